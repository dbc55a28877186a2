"""Turn rows of numbers into an array of cells, or say exactly what is wrong with them."""

from typing import Any

import numpy as np

from .limits import MAP_SIDE, require, whole

ROWS = (list, tuple, np.ndarray)


def as_cells(rows: Any) -> np.ndarray:
    """Return a read-only copy of the rows as a 2-D integer array."""
    require("A map", rows, ROWS, "a list of rows such as [[1, 1], [1, 0]] (for text, use rl.parse_map)")
    if isinstance(rows, np.ndarray) and rows.ndim != 2:
        raise ValueError(f"A map needs rows and columns (2 dimensions), but this array has {rows.ndim}.")
    check_shape(rows)
    cells = np.array([as_row(row, y) for y, row in enumerate(rows)], dtype=np.int16)
    cells.flags.writeable = False
    return cells


def check_shape(rows: Any) -> None:
    """Refuse a map that is empty, too large or ragged, before any of it is copied."""
    if len(rows) > MAP_SIDE:
        raise ValueError(f"The map has {len(rows)} rows, and the limit is {MAP_SIDE}.")
    for y, row in enumerate(rows):
        require(f"Row {y + 1}", row, ROWS, "a list of numbers (for text, use rl.parse_map)")
        if len(row) > MAP_SIDE:
            raise ValueError(f"Row {y + 1} has {len(row)} cells, and the limit is {MAP_SIDE}.")
        if len(row) != len(rows[0]):
            raise ValueError(
                f"Row {y + 1} has {len(row)} cells, but row 1 has {len(rows[0])}. "
                "Every row must be the same length."
            )
    if len(rows) == 0 or len(rows[0]) == 0:
        raise ValueError("The map is empty. It needs at least one row with one cell.")


def as_row(row: Any, y: int) -> list[int]:
    """Return one row as ints from 0 to 255. True and False count as 1 and 0."""
    values = row.tolist() if isinstance(row, np.ndarray) else row
    return [
        int(value)
        if isinstance(value, (int, np.bool_)) and 0 <= value <= 255
        else whole(f"The cell in row {y + 1}, column {x + 1}", value, 0, 255)
        for x, value in enumerate(values)
    ]
