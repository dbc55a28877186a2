"""How long Run All takes, from starting a kernel to the last cell."""

import time

from tests.benchmarks.measuring import report
from tests.lessons.running import LESSONS, read
from tools.refresh_notebooks import execute

if __name__ == "__main__":
    seconds = {}
    for lesson in LESSONS:
        start = time.perf_counter()
        execute(read(lesson))
        seconds[lesson] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.get)
    report(
        "Run All, seconds",
        seconds[slowest],
        f"{slowest}; the quickest took {min(seconds.values()):.1f}",
        most=10,
    )
