"""Which rows and columns are the map: not a second map, and not the numbers along its side."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from ..world.limits import brief, whole
from .symbols import HEADINGS, kind_of

Span = tuple[int, int]  # the first and the last, counted from 1
SMALLEST_MAP = 3  # rows: a wall, some floor and a wall
FEWEST_HEADINGS = 4  # "1 2 3" is as likely to be three kinds of wall


def chosen(name: str, span: Any, count: int) -> slice:
    """Return the slice for a user's `rows` or `columns`."""
    if span is None:
        return slice(None)
    if not isinstance(span, (tuple, list)) or len(span) != 2:
        raise ValueError(f"{name} must be the first and the last, as in {name}=(2, 6), not {brief(span)}.")
    first = whole(f"The first of {name}", span[0], 1, count)
    return slice(first - 1, whole(f"The last of {name}", span[1], first, count))


def is_outer_wall(cells: Sequence[str]) -> bool:
    """Return True for a line of walls, allowing for a doorway."""
    filled = "\n".join(cells).strip().split("\n")
    floor = sum(kind_of(cell) == 0 and not (cell.isalpha() and cell.lower() in HEADINGS) for cell in filled)
    return floor < len(filled) / 5


def check_one_map(places: list[int], cells_at: Callable[[int], list[str]]) -> None:
    """Refuse rows in which one outer wall ends and, after a gap, another begins. `places` are their lines."""
    gaps = [y for y in range(1, len(places)) if places[y] - places[y - 1] > 1]
    edges = [0, *gaps, len(places)]
    seams = [
        y
        for before, y, after in zip(edges, gaps, edges[2:])
        if min(y - before, after - y) >= SMALLEST_MAP
        and is_outer_wall(cells_at(places[y - 1]))
        and is_outer_wall(cells_at(places[y]))
    ]
    if seams:
        maps = [f"rows=({start + 1}, {end})" for start, end in pairwise([0, *seams, len(places)])]
        raise ValueError(
            f"The text seems to hold {len(maps)} maps, with a gap after row {seams[0]}. To choose one, add "
            f"{' or '.join(maps[:4])} to the call. If it is all one map, add rows=(1, {len(places)})."
        )


def check_headings(lines: Sequence[Sequence[str]], name: str, numbered: str) -> None:
    """Refuse a first row, or column, that seems to count the cells instead of holding walls."""
    if len(lines) < 2 or len(lines[0]) < FEWEST_HEADINGS or not counts_up(lines[0]):
        return
    # Walls of kinds 1, 2, 3 and 4 are believed unless the real outer wall comes next.
    if lines[0][0] == "0" or all(map(kind_of, lines[1])):
        raise ValueError(
            f"{name.capitalize()} 1 seems to number the {numbered}s. To leave it out, add "
            f"{name}s=(2, {len(lines)}) to the call. If it is part of the map, add {name}s=(1, {len(lines)})."
        )


def counts_up(cells: Sequence[str]) -> bool:
    numbers = [str(number) for number in range(len(cells) + 1)]
    return len(cells) > 1 and list(cells) in (numbers[:-1], numbers[1:])
