"""Lesson 4."""

import math

from ...figures.answers import draw_column, draw_fan, draw_move
from ...world.camera import column_height, ray_angles
from ...world.map import wall_at
from ...world.trig import Point, turn
from ..adapters import as_walk, projected
from ..cases import Rows, any_angle, between, cell, cos, room, sin, somewhere, such_that
from ..common_mistakes import (
    Direction,
    forgot_start,
    returns_in_loop,
    transposed,
    true_direction,
    wrong_directions,
)
from ..exercise import Exercise, Function, Mistake
from .ray_stepping import INSET


def move(grid: Rows, x: float, y: float, heading: float, stride: float) -> Point:
    """Return the position after a stride, or the old one if a wall is in the way."""
    radians = math.radians(heading)
    for tenth in range(1, 11):
        new_x = x + stride * tenth / 10 * math.cos(radians)
        new_y = y + stride * tenth / 10 * math.sin(radians)
        if grid[math.floor(new_y)][math.floor(new_x)] != 0:
            return x, y
    return new_x, new_y


def mover(direction: Direction = true_direction, samples: int = 10, read: Function = wall_at) -> Function:
    def moved(grid: Rows, x: float, y: float, heading: float, stride: float) -> Point:
        dx, dy = (stride * part for part in direction(heading))
        is_blocked = any(
            read(grid, x + dx * part / samples, y + dy * part / samples) for part in range(1, samples + 1)
        )
        return (x, y) if is_blocked else (x + dx, y + dy)

    return moved


def is_clear_cut(grid: Rows, x: float, y: float, heading: float, stride: float) -> bool:
    """Return True if every sensible way to sample the stride agrees on whether it is blocked."""
    ends = [
        mover(samples=samples)(grid, x, y, heading + turn, stride * scale)
        for samples in (5, 7, 10, 100)
        for turn in (-1, 1)
        for scale in (0.9, 1.1)
    ]
    return len({end == (x, y) for end in ends}) == 1


def as_turns(angles: list[float] | float) -> list[object]:
    """Angles a whole turn apart point the same way."""
    return [[cos(angle), sin(angle)] for angle in (angles if isinstance(angles, list) else [angles])]


def fan(place: Function) -> Function:
    return lambda heading, fov, count: [place(heading, fov, count, index) for index in range(count)]


RAY_ANGLES = Exercise(
    ray_angles,
    cases=[(90, 60, 3), (0, 60, 1), (0, 40, 2), (270, 64, 4), (10, 90, 7), (350, 64, 64)],
    random_case=lambda dice: (dice.randrange(360), dice.randrange(20, 150), dice.randrange(1, 12)),
    returns="a list of `count` angles",
    compare_as=as_turns,
    tolerance=2e-4,
    picture=draw_fan,
    needs=projected("raw", "cosine"),
    hints=[
        "The view starts at heading - fov / 2, and each slice is fov / count degrees wide.",
        "The middle of slice 0 is half a slice from the left edge, and the middle of slice 1 is one and a half.",
        "For each index in range(count), the angle is left_edge + (index + 0.5) * slice_width.",
    ],
    mistakes=[
        returns_in_loop(lambda *case: ray_angles(*case)[:1]),
        Mistake(
            "slice_edges",
            "The rays go along an edge of each slice, so the fan is lopsided. The middle of slice `index` is index + 0.5 slices along.",
            fan(lambda heading, fov, count, index: heading - fov / 2 + (index + 1) * fov / count),
            fan(lambda heading, fov, count, index: heading - fov / 2 + index * fov / count),
        ),
        Mistake(
            "edge_to_edge",
            "The first and last rays are on the very edges of the view. Each should go through the middle of its slice.",
            *(
                fan(
                    lambda heading, fov, count, index, least=least: (
                        heading - fov / 2 + index * fov / max(least, count - 1)
                    )
                )
                for least in (0, 1)
            ),
            fan(
                lambda heading, fov, count, index: (
                    heading - fov / 2 + index * fov / (count - 1) if count > 1 else heading
                )
            ),
        ),
        Mistake(
            "forgot_heading",
            "The fan always points at angle 0. Add the heading.",
            lambda heading, fov, count: ray_angles(0, fov, count),
        ),
        Mistake(
            "not_centred",
            "The fan starts at the heading. It should start half the field of view before it.",
            lambda heading, fov, count: ray_angles(heading + fov / 2, fov, count),
        ),
        Mistake(
            "right_to_left",
            "The rays run from right to left, which mirrors the picture. Start with the smallest angle.",
            lambda *case: ray_angles(*case)[::-1],
        ),
        Mistake(
            "twice_as_wide",
            "The fan is twice as wide as it should be. `fov` is the whole width, so go half of it each way.",
            lambda heading, fov, count: ray_angles(heading, 2 * fov, count),
        ),
    ],
)

COLUMN_HEIGHT = Exercise(
    column_height,
    cases=[(2, 200), (1, 200), (4, 200), (0.5, 100), (3, 100), (0.01, 180)],
    random_case=lambda dice: (between(dice, 0.1, 12), dice.randrange(50, 500)),
    returns="one number, the height in pixels",
    tolerance=0.01,
    picture=draw_column,
    hints=[
        "At distance 1, the wall is `scale` pixels tall.",
        "At twice the distance it is half as tall, and at three times the distance a third.",
        "Divide the scale by the distance.",
    ],
    mistakes=[
        Mistake(
            "upside_down",
            "The division is upside down, so far walls grow. Divide the scale by the distance.",
            lambda distance, scale: distance / scale,
        ),
        Mistake(
            "multiplied",
            "Far walls come out taller. Divide by the distance; do not multiply.",
            lambda distance, scale: distance * scale,
        ),
        Mistake(
            "subtracted",
            "Subtracting does not give perspective. Twice as far is half as tall, which takes a division.",
            lambda distance, scale: scale - distance,
        ),
        Mistake(
            "squared",
            "It shrinks too quickly. Divide by the distance itself, not by its square.",
            lambda distance, scale: scale / distance**2,
        ),
        Mistake(
            "whole_pixels",
            "The fraction is thrown away. Use / and leave the rounding to the drawing.",
            *(lambda distance, scale, cut=cut: cut(scale / distance) for cut in (int, round)),
            lambda distance, scale: scale // distance,
        ),
    ],
)

TURN = Exercise(
    turn,
    cases=[(90, 10), (90, -10), (350, 20), (0, -10), (355, 5), (10, 725), (5, -725), (12.5, 0.25)],
    random_case=lambda dice: (dice.randrange(360), dice.randrange(-200, 200)),
    returns="one number, the new heading",
    picture=lambda pen, colour, heading, before, amount: draw_fan(pen, colour, heading, before),
    hints=[
        "Turning right adds, and a negative amount turns left, so one sum does both.",
        "The sum may be 360 or more, or less than 0. Lesson 2 had an operator that wraps numbers round.",
        "Put brackets round the sum, then take % 360.",
    ],
    mistakes=[
        Mistake(
            "no_wrap",
            "The heading can leave the range from 0 up to 360. Wrap the sum with % 360.",
            lambda heading, amount: heading + amount,
        ),
        Mistake(
            "missing_brackets",
            "% is done before +, so only the amount is wrapped. Put brackets round the sum.",
            lambda heading, amount: heading + amount % 360,
        ),
        Mistake(
            "turns_wrong_way",
            "It turns the wrong way. A positive amount turns right, which adds.",
            lambda heading, amount: (heading - amount) % 360,
        ),
        Mistake(
            "wraps_once",
            "It adds or takes 360 only once, which is not enough for a large turn. % 360 does it as often as needed.",
            lambda heading, amount: (
                heading + amount - 360 * (heading + amount >= 360) + 360 * (heading + amount < 0)
            ),
            lambda heading, amount: (
                heading + amount - 360 * (heading + amount > 360) + 360 * (heading + amount < 0)
            ),
        ),
    ],
)

THIN_WALL = room(6, 3, [(2, 1)])
MOVE = Exercise(
    move,
    cases=[
        (room(5, 3), 1.5, 1.5, 0, 0.3),
        (room(3, 5), 1.5, 1.5, 90, 0.3),
        (room(5, 3), 3.9, 1.5, 0, 0.3),
        (room(5, 3), 2.5, 1.5, 0, -0.3),
        (room(5, 3), 1.1, 1.5, 0, -0.3),
        (room(5, 4), 2.5, 1.5, 150, 0.8),
        (INSET, 2.25, 2.25, 30, 0.6),
        # The stride ends only just inside a wall, or only just short of one.
        *((room(3, 3), x, 1.5, 0, 0.3) for x in (1.72, 1.705, 1.69)),
        *((room(3, 3), 1.5, y, 90, -0.3) for y in (1.29, 1.31)),
        (THIN_WALL, 1.9, 1.5, 0, 1.2),
        (THIN_WALL, 3.1, 1.5, 0, -1.3),
    ],
    random_case=such_that(
        lambda dice: (*somewhere(dice), any_angle(dice), dice.choice([0.3, -0.3, 0.6, 0.9])), is_clear_cut
    ),
    returns="two numbers, as in `return new_x, new_y`",
    tolerance=0.005,
    picture=draw_move,
    swaps=as_walk,
    hints=[
        "point_at(x, y, heading, stride) is where the player wants to go. It works for a negative stride too.",
        "Loop over range(1, 11), and look at the point stride * tenth / 10 along the way.",
        "If any of those points is in a wall, return x, y at once. Only after the loop, return the far point.",
    ],
    mistakes=[
        *wrong_directions(mover),
        transposed(*(mover(read=lambda grid, x, y, read=read: read(grid, y, x)) for read in (wall_at, cell))),
        forgot_start(
            lambda grid, x, y, *rest: (
                (x, y) if mover()(grid, 0, 0, *rest) == (0, 0) else mover()(grid, 0, 0, *rest)
            ),
            lambda grid, x, y, heading, stride: tuple(
                new - old for new, old in zip(move(grid, x, y, heading, stride), (x, y))
            ),
        ),
        returns_in_loop(
            lambda grid, x, y, heading, stride: mover(samples=1)(grid, x, y, heading, stride / 10),
            lambda grid, x, y, heading, stride: (
                (x, y)
                if wall_at(grid, x + stride / 10 * cos(heading), y + stride / 10 * sin(heading))
                else mover(read=lambda *_: 0)(grid, x, y, heading, stride)
            ),
        ),
        Mistake(
            "destination_only",
            "Only the destination is tested, so a long stride jumps a thin wall. Test points along the way too.",
            mover(samples=1),
        ),
        Mistake(
            "no_collision",
            "It walks into walls. If one is in the way, return the old x and y.",
            mover(read=lambda *_: 0),
        ),
        Mistake(
            "never_moves",
            "The player never moves. Measure the points from x and y, and if they are all clear, return the last one.",
            lambda grid, x, y, *_: (x, y),
        ),
        Mistake(
            "stops_short",
            "The last point is only nine tenths of the way. Count the tenths from 1 to 10, with range(1, 11).",
            lambda grid, x, y, heading, stride: mover(samples=9)(grid, x, y, heading, 0.9 * stride),
        ),
    ],
)

EXERCISES = [RAY_ANGLES, COLUMN_HEIGHT, TURN, MOVE]
