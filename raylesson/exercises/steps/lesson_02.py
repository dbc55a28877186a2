"""Lesson 2: the table that makes fog."""

from ...figures.pen import Pen
from ...raycaster import shade_table
from ..exercise import Exercise, Mistake
from ..sources import altered


def draw_table(pen: Pen, colour: str, table: list[list[float]], levels: int) -> None:
    """One line for each row of the table."""
    pen.pane.set(aspect="auto")
    pen.pane.yaxis.set_major_formatter(lambda y, _: f"{0 - y:.4g}")
    for row in table[:40]:
        pen.line([(place, -value) for place, value in enumerate(row)], colour, 1.5)


def as_whole_numbers(table: list[list[float]]) -> list[list[float]]:
    """A pixel cannot hold a fraction, so one must not pass for being near."""
    return [[value if value % 1 == 0 else -999 for value in row] for row in table]


SHADE_TABLE = Exercise(
    shade_table,
    cases=[(2,), (3,), (5,), (32,)],
    returns="a list of `levels` rows, each a list of 256 whole numbers",
    tolerance=1,
    compare_as=as_whole_numbers,
    picture=draw_table,
    hints=[
        "It takes one loop inside another: the outer one over range(levels), and the inner one over range(256).",
        "The first level has a light of 0 and the last a light of 1, so the light is level / (levels - 1).",
        "For each level, start an empty row, append round(value * light) for every value, and then append the row to the table.",
    ],
    mistakes=[
        Mistake(
            "never_full_light",
            "The last row is still darkened. It should be full light, and the last level is levels - 1.",
            altered(shade_table, "(levels - 1)", "levels"),
        ),
        Mistake(
            "bright_first",
            "The rows are in the wrong order. Row 0 is black, and the last row is full light.",
            lambda levels: shade_table(levels)[::-1],
        ),
        Mistake(
            "stops_at_254",
            "Each row is one short. The values run from 0 to 255, which is 256 of them.",
            lambda levels: [row[:255] for row in shade_table(levels)],
        ),
    ],
)

EXERCISES = [SHADE_TABLE]
