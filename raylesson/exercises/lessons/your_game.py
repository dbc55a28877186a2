"""Lesson 14."""

import math
from random import Random

from ...figures.answers import draw_point, draw_sight_line
from ...scenes.game import chase
from ...world.map import wall_at
from ..cases import Rows, between, room, somewhere, such_that
from ..common_mistakes import forgot_start, returns_in_loop, transposed
from ..exercise import Case, Exercise, Function, Mistake
from .exact_rays import cast_ray


def can_see(grid: Rows, x: float, y: float, target_x: float, target_y: float) -> bool:
    """Return True if no wall lies on the straight line between two points."""
    samples = math.ceil(math.hypot(target_x - x, target_y - y) / 0.05)
    for sample in range(1, samples):
        ray_x = x + (target_x - x) * sample / samples
        ray_y = y + (target_y - y) * sample / samples
        if grid[math.floor(ray_y)][math.floor(ray_x)] != 0:
            return False
    return True


def looking(shares: list[float], read: Function = wall_at) -> Function:
    return lambda grid, x, y, far_x, far_y: (
        not any(read(grid, x + (far_x - x) * share, y + (far_y - y) * share) for share in shares)
    )


def casting(angle: Function) -> Function:
    return lambda grid, x, y, far_x, far_y: (
        cast_ray(grid, x, y, angle(far_y - y, far_x - x)) >= math.hypot(far_x - x, far_y - y)
    )


def two_places(dice: Random) -> Case:
    grid, x, y = somewhere(dice)
    return grid, x, y, between(dice, 1.2, len(grid[0]) - 1.2), between(dice, 1.2, len(grid) - 1.2)


def is_clear_cut(grid: Rows, x: float, y: float, far_x: float, far_y: float) -> bool:
    """Return True unless the line ends near a wall or just clips one, where sampling and casting may differ."""
    shifts = [(dx, dy) for dx in (-0.15, 0.15) for dy in (-0.15, 0.15)]
    if any(wall_at(grid, far_x + dx, far_y + dy) for dx, dy in shifts):
        return False
    return (
        len({looking(EVENLY)(grid, x + dx, y + dy, far_x + dx, far_y + dy) for dx, dy in [*shifts, (0, 0)]})
        == 1
    )


EVENLY = [share / 100 for share in range(1, 100)]
CAN_SEE = Exercise(
    can_see,
    cases=[
        (room(5, 3), 1.5, 1.5, 3.5, 1.5),
        (room(5, 3, [(2, 1)]), 1.5, 1.5, 3.5, 1.5),
        (room(7, 3, [(2, 1)]), 5.5, 1.5, 1.5, 1.5),
        (room(3, 5), 1.5, 3.5, 1.5, 1.5),
        (room(5, 3), 1.5, 1.5, 1.5, 1.5),
        (room(5, 4, [(2, 2)]), 1.53, 1.57, 3.75, 2.63),
        (room(30, 3, [(2, 1)]), 1.5, 1.5, 28.5, 1.5),
        (room(3, 7, [(1, 3)]), 1.5, 1.5, 1.5, 5.5),
    ],
    random_case=such_that(two_places, is_clear_cut),
    returns="True or False",
    picture=draw_sight_line,
    hints=[
        "This is a ray that has somewhere to get to. math.hypot gives the distance to the target, and math.atan2 the angle.",
        "rl.cast needs a Map, but rl.Map(grid) makes one. Or march along the line in steps of 0.05.",
        "The target is seen if the first wall is farther away than it is.",
    ],
    mistakes=[
        transposed(looking(EVENLY, lambda grid, x, y: wall_at(grid, y, x))),
        returns_in_loop(looking([0.01])),
        Mistake(
            "inside_out",
            "It is the wrong way round. Return True when nothing is in the way.",
            lambda *case: not can_see(*case),
        ),
        Mistake(
            "looks_past_target",
            "Walls behind the target hide it. Stop looking once you have gone as far as the target.",
            lambda *case: False,
            lambda grid, *points: points[:2] == points[2:],
        ),
        Mistake(
            "too_few_samples",
            "On a long line the samples are so far apart that they jump a wall. Use a fixed step, not a fixed count.",
            *(looking([share / count for share in range(1, count)]) for count in (2, 10)),
        ),
        Mistake(
            "same_place",
            "When both points are the same, the distance is 0, and dividing by it fails. Return True then.",
            lambda *case: can_see(*case) + 0 / math.dist(case[1:3], case[3:]),
        ),
        Mistake(
            "radians_for_degrees",
            "atan2 gives radians, and the ray wants degrees. Convert with math.degrees.",
            casting(math.atan2),
        ),
        Mistake(
            "swapped_atan2",
            "atan2 takes the y part first: math.atan2(dy, dx).",
            casting(lambda dy, dx: math.degrees(math.atan2(dx, dy))),
        ),
    ],
)

CHASE = Exercise(
    chase,
    cases=[
        (1, 1, 5, 1, 0.5),
        (1, 1, 4, 5, 1),
        (4, 5, 1, 1, 1),
        (2, 3, 2, 1, 0.5),
        (1, 1, 1.2, 1, 0.5),
        (2, 3, 2, 3, 0.5),
    ],
    random_case=lambda dice: (*(between(dice, 1, 6) for _ in "xyxy"), between(dice, 0.2, 1.5)),
    returns="two numbers, as in `return new_x, new_y`",
    tolerance=0.005,
    picture=draw_point,
    hints=[
        "Find dx and dy to the target, and the distance with math.hypot.",
        "If the distance is no more than the stride, return the target itself. That also avoids dividing by 0.",
        "Otherwise go stride / distance of the way: add that share of dx to x, and of dy to y.",
    ],
    mistakes=[
        forgot_start(
            lambda x, y, far_x, far_y, stride: (
                (far_x, far_y)
                if math.dist((x, y), (far_x, far_y)) <= stride
                else chase(0, 0, far_x - x, far_y - y, stride)
            ),
            lambda x, y, *rest: [new - old for new, old in zip(chase(x, y, *rest), (x, y))],
        ),
        Mistake(
            "overshoots",
            "It runs past a target that is less than a stride away. Stop on the target.",
            *(
                lambda x, y, far_x, far_y, stride, way=way: (
                    x + stride * way(far_x - x, far_y - y)[0],
                    y + stride * way(far_x - x, far_y - y)[1],
                )
                for way in (
                    lambda dx, dy: (dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)),
                    lambda dx, dy: (math.cos(math.atan2(dy, dx)), math.sin(math.atan2(dy, dx))),
                )
            ),
        ),
        Mistake(
            "speed_by_distance",
            "It goes faster the farther away the target is. Divide dx and dy by the distance first.",
            lambda x, y, far_x, far_y, stride: (
                (far_x, far_y)
                if math.dist((x, y), (far_x, far_y)) <= stride
                else (x + (far_x - x) * stride, y + (far_y - y) * stride)
            ),
            lambda x, y, far_x, far_y, stride: (x + (far_x - x) * stride, y + (far_y - y) * stride),
        ),
        Mistake(
            "runs_away",
            "It runs away. Subtract your own position from the target's.",
            lambda x, y, far_x, far_y, stride: (
                (far_x, far_y)
                if math.dist((x, y), (far_x, far_y)) <= stride
                else chase(x, y, 2 * x - far_x, 2 * y - far_y, stride)
            ),
        ),
    ],
)

EXERCISES = [CHASE, CAN_SEE]
