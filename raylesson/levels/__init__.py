"""Files and text -> Map."""

from pathlib import Path

from ..engine.map import Map
from ..engine.player import Player

HEADINGS = {">": 0, "v": 90, "<": 180, "^": 270}


def parse_map(text: str) -> Map:
    """Read rows of numbers, or character art."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if "#" not in text:
        return Map([[int(cell) for cell in line.split()] for line in lines])
    marks = ((x, y, mark) for y, line in enumerate(lines) for x, mark in enumerate(line))
    start = next((Player(x + 0.5, y + 0.5, HEADINGS[mark]) for x, y, mark in marks if mark in HEADINGS), None)
    return Map([[mark == "#" for mark in line] for line in lines], start)


def load_map(path: str | Path) -> Map:
    """Read a map from a file, or a bundled level by its name."""
    bundled = {file.stem: file for file in Path(__file__).parent.glob("*.txt")}
    level = parse_map(bundled.get(str(path), Path(path)).read_text(encoding="utf-8-sig"))
    return level.changed(start=Player(8.5, 10.5, 270)) if path in ("qbasic", "rebol") else level
