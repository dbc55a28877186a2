"""Lesson 1."""

import math

from ...figures.answers import draw_point, draw_points, draw_radians
from ...world.trig import Point, point_at
from ..adapters import Swaps, marching
from ..cases import any_angle, between, cos, sin
from ..common_mistakes import Direction, forgot_start, returns_in_loop, true_direction, wrong_directions
from ..exercise import Exercise, Function, Mistake


def to_radians(degrees: float) -> float:
    """Return the same angle in radians."""
    return degrees * math.pi / 180


def circle_points(x: float, y: float, radius: float, count: int) -> list[Point]:
    """Return `count` evenly spaced points round (x, y), starting at angle 0."""
    points = []
    for index in range(count):
        radians = math.radians(index * 360 / count)
        points.append((x + radius * math.cos(radians), y + radius * math.sin(radians)))
    return points


def with_radians(convert: Function) -> Swaps:
    return {
        "point_at": lambda x, y, angle, far: (
            x + far * math.cos(convert(angle)),
            y + far * math.sin(convert(angle)),
        )
    }


def pointing(direction: Direction) -> Function:
    return lambda x, y, angle, far: (x + far * direction(angle)[0], y + far * direction(angle)[1])


def evenly(count: int) -> list[float]:
    return [index * 360 / count for index in range(count)]


def ring(
    angles: Function = evenly,
    direction: Direction = true_direction,
) -> Function:
    return lambda x, y, radius, count: [pointing(direction)(x, y, angle, radius) for angle in angles(count)]


TO_RADIANS = Exercise(
    to_radians,
    cases=[(180,), (90,), (0,), (360,), (30,), (-45,), (22.5,), (450,)],
    random_case=lambda dice: (any_angle(dice),),
    returns="one number",
    tolerance=0.005,
    picture=draw_radians,
    swaps=with_radians,
    needs=marching,
    hints=[
        "Half a turn is 180 degrees, and it is also pi radians.",
        "So one degree is pi / 180 radians. Python spells pi as math.pi.",
        "Multiply `degrees` by the size of one degree, and return the result.",
    ],
    mistakes=[
        Mistake(
            "converted_backwards",
            "It converts the wrong way: 180 degrees should become pi. Multiply by pi and divide by 180.",
            math.degrees,
        ),
        Mistake(
            "unconverted",
            "The angle comes back as it went in. 180 degrees should become pi.",
            lambda degrees: degrees,
        ),
        Mistake(
            "half_turn",
            "Every result is half of what it should be. Pi is half a turn, 180 degrees, and not a whole one.",
            lambda degrees: degrees * math.pi / 360,
        ),
        Mistake(
            "forgot_pi",
            "Pi is missing. Half a turn is pi radians, about 3.14.",
            lambda degrees: degrees / 180,
            lambda degrees: degrees / 360,
        ),
    ],
)

POINT_AT = Exercise(
    point_at,
    cases=[
        (0, 0, 0, 1),
        (0, 0, 90, 1),
        (0, 0, 30, 2),
        (3, 1, 0, 2),
        (3, 1, 180, 2),
        (3, 1, 270, 2),
        (2, 5, 135, 3),
        (2, 5, -60, 3),
        (4, 2, 50, 0),
    ],
    random_case=lambda dice: (
        between(dice, -5, 9),
        between(dice, -5, 9),
        any_angle(dice),
        between(dice, 0.5, 5),
    ),
    returns="two numbers, as in `return new_x, new_y`",
    tolerance=0.02,
    picture=draw_point,
    needs=marching,
    hints=[
        "Start by turning the angle into radians, with math.radians(angle).",
        "cos of that is how far to go across for each unit of distance, and sin is how far to go down.",
        "The new x is x + distance * math.cos(radians). Work out the new y likewise, and return both.",
    ],
    mistakes=[
        *wrong_directions(pointing),
        forgot_start(lambda x, y, angle, far: point_at(0, 0, angle, far)),
        Mistake(
            "forgot_distance",
            "The point is always 1 away. Multiply cos and sin by the distance.",
            lambda x, y, angle, far: point_at(x, y, angle, 1),
        ),
        Mistake(
            "scaled_start",
            "The start is multiplied by the distance too. Multiply first, and add the start afterwards.",
            lambda x, y, angle, far: ((x + cos(angle)) * far, (y + sin(angle)) * far),
        ),
        Mistake(
            "copied_numbers",
            "A number from the example is still in it. Use the x, y and distance that the function is given.",
            lambda x, y, angle, far: point_at(6, 6, angle, far),
            lambda x, y, angle, far: point_at(x, y, angle, 4),
            lambda x, y, angle, far: point_at(6, 6, angle, 4),
        ),
    ],
)

CIRCLE_POINTS = Exercise(
    circle_points,
    cases=[(0, 0, 1, 4), (3, 1, 2, 4), (3, 1, 2, 6), (2, 5, 3, 7), (2, 5, 3, 1), (6, 4, 4, 24)],
    random_case=lambda dice: (
        between(dice, -5, 9),
        between(dice, -5, 9),
        between(dice, 1, 5),
        dice.randrange(2, 20),
    ),
    returns="a list of `count` pairs (x, y)",
    tolerance=0.02,
    picture=draw_points,
    hints=[
        "With `count` points in a whole turn, neighbours are 360 / count degrees apart.",
        "Start with an empty list and loop over range(count). Point number `index` is at the angle index * 360 / count.",
        "Append point_at(x, y, angle, radius) each time round, and return the list after the loop.",
    ],
    mistakes=[
        *wrong_directions(lambda direction: ring(direction=direction)),
        forgot_start(lambda x, y, radius, count: circle_points(0, 0, radius, count)),
        returns_in_loop(ring(lambda count: [0]), lambda x, y, radius, count: (x + radius, y)),
        Mistake(
            "one_degree_apart",
            "The points are one degree apart. They should share the whole turn: 360 / count degrees each.",
            ring(range),
        ),
        Mistake(
            "closed_twice",
            "The last point lands on the first, because 360 degrees is the same as 0. Stop one gap short of a whole turn.",
            ring(lambda count: [index * 360 / (count - 1) for index in range(count)]),
            ring(lambda count: [index * 360 / max(1, count - 1) for index in range(count)]),
            ring(lambda count: [index * 360 / count for index in range(count + 1)]),
        ),
        Mistake(
            "starts_late",
            "The first point should be at angle 0. Count from 0, as range(count) does.",
            ring(lambda count: [(index + 1) * 360 / count for index in range(count)]),
        ),
        Mistake(
            "whole_degrees",
            "The gap is cut down to whole degrees, which goes wrong when count does not divide 360. Use / and not //.",
            ring(lambda count: range(0, 360, 360 // count)),
            ring(lambda count: [index * (360 // count) for index in range(count)]),
        ),
    ],
)

EXERCISES = [TO_RADIANS, POINT_AT, CIRCLE_POINTS]
