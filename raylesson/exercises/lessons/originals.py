"""Lesson 7."""

import math

from ..cases import between, cos, sin
from ..common_mistakes import degrees_for_radians
from ..exercise import Exercise, Mistake


def nearest_cell(position: float) -> int:
    """Return the nearest whole number, or the even one of two that are equally near."""
    return round(position)


def fixed_step(angle: int) -> int:
    """Return the cosine of the angle, times a tenth of a cell of 1024 units, cut towards zero."""
    return int(math.cos(math.radians(angle)) * 1024 / 10)


NEAREST_CELL = Exercise(
    nearest_cell,
    cases=[(2.2,), (2.7,), (3.0,), (3.5,), (2.5,), (8.5,), (7.5,), (8.51,)],
    random_case=lambda dice: (between(dice, 1, 12),),
    returns="one whole number",
    hints=[
        "Look back at the table of ways to make a whole number. Which column sends 2.5 to 2 and 3.5 to 4?",
        "Python has this very rule built in.",
        "Return round(position).",
    ],
    mistakes=[
        Mistake(
            "truncated_cell",
            "It always goes down, as our own cells do. QBasic takes the nearest whole number.",
            int,
        ),
        Mistake("always_up", "It always goes up. QBasic takes the nearest whole number.", math.ceil),
        Mistake(
            "halves_up",
            "Halves always go up here. QBasic sends them to the even neighbour, so 2.5 gives 2.",
            lambda position: math.floor(position + 0.5),
        ),
    ],
)

FIXED_STEP = Exercise(
    fixed_step,
    cases=[(0,), (60,), (30,), (90,), (180,), (120,), (225,), (270,), (-44,), (450,)],
    random_case=lambda dice: (dice.randrange(360),),
    returns="one whole number",
    wobble={"angle": 0.03},
    hints=[
        "A cell is 1024 units, so a step of a tenth of a cell is 1024 / 10 units.",
        "Multiply the cosine of the angle by that.",
        "int() cuts towards zero. // and math.floor go down, which differs for negative numbers.",
    ],
    mistakes=[
        degrees_for_radians(lambda angle: int(math.cos(angle) * 102.4)),
        Mistake(
            "floored",
            "Negative steps come out one too low, because // and math.floor go down. REBOL cuts towards zero, as int() does.",
            lambda angle: math.floor(cos(angle) * 102.4),
        ),
        Mistake(
            "rounded",
            "It rounds to the nearest whole number. REBOL just drops the fraction, as int() does.",
            lambda angle: round(cos(angle) * 102.4),
        ),
        Mistake(
            "not_whole",
            "The result still has its fraction. Fixed-point numbers are whole numbers.",
            lambda angle: cos(angle) * 102.4,
        ),
        Mistake(
            "whole_cell",
            "This step is a whole cell long. It should be a tenth of one.",
            lambda angle: int(cos(angle) * 1024),
        ),
        Mistake(
            "cut_too_soon",
            "The fraction is dropped before the multiplying, when the cosine is nearly all fraction. Use int() last.",
            lambda angle: int(cos(angle)) * 102.4,
            lambda angle: int(int(cos(angle)) * 102.4),
        ),
        Mistake(
            "sine_for_cosine",
            "This is the sine. The listing uses the cosine, and adds 90 degrees itself for the other axis.",
            lambda angle: int(sin(angle) * 102.4),
        ),
        Mistake(
            "step_cut_first",
            "102.4 is cut down to 102 before the multiplying. Keep its fraction until the very end.",
            lambda angle: int(cos(angle) * 102),
        ),
    ],
)

EXERCISES = [NEAREST_CELL, FIXED_STEP]
