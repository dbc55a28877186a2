"""What one written cell means: a number, a wall, a floor or the start."""

import re

from ..world.limits import LARGEST, brief
from ..world.player import Player

WALLS = "#█▓▒░■▉▇⬛"
FLOORS = "._·⬜"
HEADINGS = {">": 0, "v": 90, "<": 180, "^": 270, "e": 0, "s": 90, "w": 180, "n": 270}
SYMBOLS = {
    **{str(kind): kind for kind in range(256)},
    **dict.fromkeys([*WALLS, "true"], 1),
    **dict.fromkeys([*FLOORS, *HEADINGS, "", " ", "-1", "false"], 0),
}
NUMBER = re.compile(r"[+-]?\d++(?:[.,]\d*+)?(?:e[+-]?\d++)?")
THOUSANDS = re.compile(r"[1-9],000")
LIKE_DIGITS = {"O": 0, "o": 0, "l": 1, "I": 1}


def kind_of(cell: str) -> int | None:
    """Return the number from 0 to 255 that a cell stands for, or None if it is not a cell."""
    return SYMBOLS.get(cell if cell in SYMBOLS else shortest(cell).lower())


def shortest(cell: str) -> str:
    """Return a whole number as its digits alone, so that 1.0 and 01 are 1. Other cells stay as they are."""
    if not NUMBER.fullmatch(cell.lower()) or THOUSANDS.fullmatch(cell):
        return cell
    value = float(cell.replace(",", "."))
    return str(int(value)) if value.is_integer() and abs(value) < LARGEST else cell


def read_row(cells: list[str], y: int) -> list[int]:
    """Return the numbers in one row, or name the first cell that has none."""
    kinds = {}
    for cell in dict.fromkeys(cells):
        kind = kind_of(cell)
        if kind is None:
            raise ValueError(f"The cell in row {y + 1}, column {cells.index(cell) + 1} is {fault(cell)}")
        kinds[cell] = kind
    return [kinds[cell] for cell in cells]


def fault(cell: str) -> str:
    """Say what is wrong with a cell and what to write instead."""
    if cell in LIKE_DIGITS:
        return f"the letter {cell!r}. Did you mean the digit {LIKE_DIGITS[cell]}?"
    if cell in ("...", "…"):
        return "'...', so part of the map was left out when it was printed. Print array.tolist() instead."
    if NUMBER.fullmatch(cell.lower()):
        return f"{brief(cell)}, but a cell must be a whole number from 0 (empty) to 255."
    return (
        f"{brief(cell)}. Write a number from 0 to 255, # for a wall, a dot for floor or one of ^ > v < "
        "for the start. If the line is a title or a note, begin it with //."
    )


def find_start(rows: list[list[str]]) -> Player | None:
    """Return a player in the middle of the cell with a start mark, if there is one."""
    marks = ((x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
    starts = (mark for mark in marks if mark[2].lower() in HEADINGS)
    first = next(starts, None)
    second = next(starts, None)
    if first and second:
        places = " and ".join(f"{cell!r} in row {y + 1}, column {x + 1}" for x, y, cell in (first, second))
        advice = f' If {second[2]} is a wall, add legend={{"{second[2]}": 1}} to the call.'
        raise ValueError(f"The map has two starts: {places}. Keep only one.{advice * second[2].isalpha()}")
    return Player(first[0] + 0.5, first[1] + 0.5, HEADINGS[first[2].lower()]) if first else None
