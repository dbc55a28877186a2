"""Mistakes that turn up in many exercises, so that each is explained in the same words everywhere."""

import math
from collections.abc import Callable

import numpy as np

from .cases import cos, sin
from .exercise import Function, Mistake

Direction = Callable[[float], tuple[float, float]]


def true_direction(angle: float) -> tuple[float, float]:
    return cos(angle), sin(angle)


def degrees_for_radians(*versions: Function) -> Mistake:
    return Mistake(
        "degrees_for_radians",
        "cos, sin and tan want radians, and are being given degrees. Convert with math.radians first.",
        *versions,
    )


def radians_for_degrees(*versions: Function) -> Mistake:
    return Mistake(
        "radians_for_degrees", "An angle is still in radians. Turn it back with math.degrees.", *versions
    )


def transposed(*versions: Function) -> Mistake:
    return Mistake("transposed", "x and y have changed places. The row comes first: grid[y][x].", *versions)


def rounded_cell(*versions: Function) -> Mistake:
    return Mistake(
        "rounded_cell",
        "The cell is found by rounding, which is off by half a cell: 1.9 is still in cell 1. Use math.floor.",
        *versions,
    )


def returns_in_loop(*versions: Function) -> Mistake:
    return Mistake(
        "returns_in_loop",
        "It returns on the first time round its loop. Look at how far the `return` is indented.",
        *versions,
    )


def forgot_start(*versions: Function) -> Mistake:
    return Mistake(
        "forgot_start",
        "It measures from (0, 0), and not from the start. Add the x and y that it was given.",
        *versions,
    )


def wrong_directions(*makers: Callable[[Direction], Function]) -> list[Mistake]:
    """Return the usual ways to turn an angle into a direction wrongly, for functions made by the makers."""

    def versions(*directions: Direction) -> list[Function]:
        return [make(direction) for make in makers for direction in directions]

    return [
        degrees_for_radians(*versions(lambda angle: (math.cos(angle), math.sin(angle)))),
        Mistake(
            "converted_backwards",
            "The angle is converted the wrong way. From degrees to radians is math.radians, or times pi / 180.",
            *versions(lambda angle: (math.cos(math.degrees(angle)), math.sin(math.degrees(angle)))),
        ),
        Mistake(
            "swapped_cos_sin",
            "cos and sin have changed places. cos goes with x, and sin goes with y.",
            *versions(lambda angle: (sin(angle), cos(angle))),
        ),
        Mistake(
            "flipped_y",
            "y goes the wrong way. On a screen y runs down, so add the sine; do not subtract it.",
            *versions(lambda angle: (cos(angle), -sin(angle))),
        ),
        Mistake(
            "same_for_both",
            "x and y both use the same one of cos and sin. x needs cos, and y needs sin.",
            *versions(lambda angle: (cos(angle), cos(angle)), lambda angle: (sin(angle), sin(angle))),
        ),
    ]


def mistakes_in_any_result(answer: Function) -> list[Mistake]:
    """Return the ways to spoil a result that was worked out rightly."""

    def each(change: Function) -> Function:
        return lambda *case: np.vectorize(change)(answer(*case))

    return [
        Mistake(
            "rounded_result",
            "The result is cut down to whole numbers. Keep the fractions.",
            each(round),
            each(int),
            each(math.floor),
        ),
        Mistake(
            "swapped_result",
            "The numbers are right but in the wrong order.",
            lambda *case: answer(*case)[::-1],
        ),
    ]
