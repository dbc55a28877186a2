"""Lesson 10."""

import math
from dataclasses import replace

import numpy as np

from ...fast.backdrop import row_depth
from ...scenes.walking import Scene
from ..adapters import Swaps, styled
from ..cases import between
from ..exercise import Exercise, Function, Mistake


def floor_grid(start: float, rates: list[float], depths: list[float]) -> np.ndarray:
    """Return start + rate * depth, with a row for each depth and a column for each rate."""
    return start + np.array(rates) * np.array(depths)[:, None]


def sky_column(angle: float, width: int) -> int:
    """Return the column of a picture that wraps once round the horizon."""
    return math.floor(angle * width / 360) % width


def as_grid(function: Function) -> Swaps:
    """The engine has a start for each column, since mirrors can make them differ."""

    def grid(starts: np.ndarray, rates: np.ndarray, depths: np.ndarray) -> np.ndarray:
        table = np.array(function(float(starts[0]), rates.tolist(), depths.tolist()))
        if table.shape != (len(depths), len(rates)):
            raise ValueError("It needs a row for each depth and a column for each rate.")
        return (table + (starts - starts[0])).clip(-1e9, 1e9)

    return {"floor_grid": grid}


def under_the_sky(scene: Scene) -> Scene:
    return replace(scene, style=scene.style.changed(ceiling="sky"))


ROW_DEPTH = Exercise(
    row_depth,
    cases=[
        (150, 100, 0.5, 200),
        (200, 100, 0.5, 200),
        (101, 100, 0.5, 200),
        (150, 100, 0.25, 200),
        (150, 130, 0.5, 300),
    ],
    random_case=lambda dice: (
        dice.randrange(140, 200) + 0.5,
        dice.randrange(60, 130),
        between(dice, 0.1, 0.9),
        dice.randrange(100, 400),
    ),
    returns="one number, the depth",
    tolerance=1e-3,
    needs=styled(floor="tiles"),
    hints=[
        "The foot of a wall at some depth is drawn eye * focal / depth rows below the horizon.",
        "So row - horizon = eye * focal / depth. Rearrange that to get the depth by itself.",
        "Return eye * focal / (row - horizon), with the brackets.",
    ],
    mistakes=[
        Mistake(
            "forgot_horizon",
            "It counts rows from the top of the screen. Count them from the horizon: row - horizon.",
            lambda row, horizon, eye, focal: eye * focal / row,
        ),
        Mistake(
            "missing_brackets",
            "Division is done before subtraction. Put brackets round row - horizon.",
            lambda row, horizon, eye, focal: eye * focal / row - horizon,
        ),
        Mistake(
            "fixed_eye",
            "The eye is always at 0.5 here, so the floor slides when you crouch. Use the `eye` that it is given.",
            lambda row, horizon, eye, focal: 0.5 * focal / (row - horizon),
        ),
        Mistake(
            "forgot_eye",
            "The height of the eye is missing. A lower eye sees nearer floor in the same row.",
            lambda row, horizon, eye, focal: focal / (row - horizon),
        ),
        Mistake(
            "negative_depth",
            "The depth is negative. Floor rows are below the horizon, so use row - horizon.",
            lambda row, horizon, eye, focal: eye * focal / (horizon - row),
        ),
        Mistake(
            "upside_down",
            "The division is upside down. Rows near the horizon should be far away.",
            lambda row, horizon, eye, focal: (row - horizon) / (eye * focal),
        ),
    ],
)

FLOOR_GRID = Exercise(
    floor_grid,
    cases=[(10, [1, 2, 3], [1, 100]), (0, [1, 2], [3, 5]), (2.5, [-1, 0.5], [4, 2, 1]), (1, [2], [3])],
    random_case=lambda dice: (
        between(dice, 1, 9),
        *([between(dice, -2, 4) for _ in range(dice.randrange(1, 5))] for _ in "xy"),
    ),
    returns="an array with a row for each depth and a column for each rate",
    tolerance=1e-4,
    swaps=as_grid,
    needs=styled(floor="tiles"),
    hints=[
        "Turn both lists into arrays with np.array.",
        "Adding [:, None] stands an array on end, so that it runs down the rows. Which of the two should do that?",
        "Multiply the row of rates by the column of depths, and add the start.",
    ],
    mistakes=[
        Mistake(
            "transposed",
            "The rows and the columns have changed places. It is the depths that should stand on end.",
            lambda *case: floor_grid(*case).T,
        ),
        Mistake(
            "not_broadcast",
            "The two arrays are multiplied item by item. Stand the depths on end with [:, None] to get every pair.",
            lambda start, rates, depths: start + np.array(rates) * np.array(depths),
        ),
        Mistake(
            "forgot_start",
            "The start is missing, so the floor would follow the player about. Add it.",
            lambda start, *rest: floor_grid(0, *rest),
        ),
        Mistake(
            "scaled_start",
            "The start is multiplied by the depth too. Multiply first, and add the start afterwards.",
            lambda start, rates, depths: (start + np.array(rates)) * np.array(depths)[:, None],
        ),
    ],
)

SKY_COLUMN = Exercise(
    sky_column,
    cases=[(90, 8), (0, 8), (130, 8), (359, 8), (360, 8), (400, 8), (-10, 8), (-100, 1024)],
    random_case=lambda dice: (between(dice, -60, 420), dice.choice([16, 100, 1024])),
    returns="one whole number",
    wobble={"angle": 1e-9},
    needs=under_the_sky,
    hints=[
        "An angle is angle / 360 of the way round, so it is that far across the picture.",
        "Use math.floor for the whole number, since a ray's angle can be negative.",
        "Finish with % width, to wrap round.",
    ],
    mistakes=[
        Mistake(
            "no_wrap",
            "Angles below 0, or from 360 up, fall off the picture. Wrap the column with % width.",
            *(lambda angle, width, cut=cut: cut(angle * width / 360) for cut in (int, math.floor)),
        ),
        Mistake(
            "truncated",
            "int() cuts towards zero, which doubles one column for negative angles. Use math.floor.",
            lambda angle, width: int(angle * width / 360) % width,
        ),
        Mistake(
            "rounded",
            "Rounding shifts the sky by half a column. Use math.floor.",
            lambda angle, width: round(angle % 360 * width / 360),
            lambda angle, width: round(angle * width / 360) % width,
        ),
        Mistake(
            "angle_as_index",
            "The angle is used as the column, which fits only a picture 360 wide. Scale it by width / 360.",
            lambda angle, width: int(angle % 360),
            *(lambda angle, width, cut=cut: cut(angle) % width for cut in (int, math.floor)),
        ),
        Mistake(
            "not_whole",
            "A column's number is a whole number. Use math.floor.",
            lambda angle, width: angle * width / 360 % width,
        ),
    ],
)

EXERCISES = [ROW_DEPTH, FLOOR_GRID, SKY_COLUMN]
