"""Run a learner's code so that it cannot hang the kernel or flood the notebook."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any, TextIO

PATIENCE = 1.5  # seconds
MOST_PRINTED = 600  # characters


class Stopped(BaseException):
    """Raised inside code that has run for too long. `except Exception` does not catch it."""


@dataclass
class Outcome:
    """What came of running some code."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""
    is_endless: bool = False


class Tap:
    """A stream that keeps the start of what one thread prints, and passes other threads' output on."""

    def __init__(self, stream: TextIO, thread: threading.Thread, outcome: Outcome) -> None:
        self.stream, self.thread, self.outcome = stream, thread, outcome

    def write(self, text: str) -> int:
        if threading.current_thread() is not self.thread:
            return self.stream.write(text)
        if len(self.outcome.printed) <= MOST_PRINTED:
            self.outcome.printed += text[: MOST_PRINTED + 1]
        return len(text)

    def flush(self) -> None:
        if threading.current_thread() is not self.thread:
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def guarded(work: Callable[[], Any], is_overdue: Callable[[], bool] | None = None) -> Outcome:
    """Run the work in a thread of its own, and stop it once it is overdue."""
    outcome, deadline = Outcome(), time.monotonic() + PATIENCE

    def run() -> None:
        try:
            outcome.value = work()
        except BaseException as error:
            outcome.error = error

    thread = threading.Thread(target=run, daemon=True)
    out: Any = Tap(sys.stdout, thread, outcome)
    err: Any = Tap(sys.stderr, thread, outcome)
    with redirect_stdout(out), redirect_stderr(err):
        thread.start()
        try:
            while thread.is_alive() and not (is_overdue() if is_overdue else time.monotonic() > deadline):
                thread.join(0.05)
            outcome.is_endless = thread.is_alive()
        finally:  # also when the learner interrupts the kernel
            stop(thread)
    return outcome


def stop(thread: threading.Thread) -> None:
    """Raise Stopped inside a thread. Unlike an alarm signal, this works on Windows too."""
    deadline = time.monotonic() + 0.4
    # Again and again, because a bare `except:` in the loop swallows most of them.
    while thread.is_alive() and time.monotonic() < deadline:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stopped)
        )
        thread.join(0.001)
