"""Lesson 8. `shot_height` is checked for copies of the first release's notebook."""

import math
from random import Random
from typing import Any

from ...figures.answers import WALL, draw_arrow, draw_fan, draw_rows
from ...figures.pen import Pen
from ...scenes.aiming import aim_at, shot_height
from ...world.camera import horizon_row, screen_row
from ..cases import any_angle, between, cos, sin, tan
from ..common_mistakes import degrees_for_radians, radians_for_degrees, transposed
from ..exercise import Case, Exercise, Function, Mistake

Heights = list[list[float]]
LANE: Heights = [[0, 0, 0, 0.4, 0, 2], [0, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0]]


def shot_length(heights: Heights, x: float, y: float, eye: float, heading: float, pitch: float) -> float:
    """Return how far across the map a rocket flies."""
    dx, dy = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    climb = math.tan(math.radians(pitch))
    distance = 0.0
    while True:
        distance += 0.05
        rocket_x = x + distance * dx
        rocket_y = y + distance * dy
        if not (0 <= rocket_x < len(heights[0]) and 0 <= rocket_y < len(heights)):
            return distance
        # An empty cell is 0 high, so this one test finds the floor as well as the walls.
        if eye + distance * climb < heights[math.floor(rocket_y)][math.floor(rocket_x)]:
            return distance


def rocket(
    height: Function = shot_height,
    stops: Function = lambda z, top: z < top,
    off_map: Function = lambda distance: distance,
) -> Function:
    """Return a `shot_length` with one of its parts replaced."""

    def length(heights: Heights, x: float, y: float, eye: float, heading: float, pitch: float) -> float:
        distance = 0.0
        while True:
            distance += 0.05
            column, row = math.floor(x + distance * cos(heading)), math.floor(y + distance * sin(heading))
            if not (0 <= column < len(heights[0]) and 0 <= row < len(heights)):
                return off_map(distance)
            if stops(height(eye, pitch, distance), heights[row][column]):
                return distance

    return length


def a_shot(dice: Random) -> Case:
    width, depth = dice.sample(range(3, 7), 2)
    heights = [[dice.choice([0, 0, 0, 0, 0.3, 1, 2]) for _ in range(width)] for _ in range(depth)]
    heights[1][1] = 0
    x, y = between(dice, 1.1, 1.9), between(dice, 1.1, 1.9)
    return heights, x, y, between(dice, 0.2, 0.9), any_angle(dice), dice.randrange(-25, 35)


def draw_flight(pen: Pen, colour: str, length: float, *case: Any) -> None:
    """The blocks under a rocket's path, from the side."""
    heights, x, y, eye, heading, pitch = case
    for step in range(200):
        distance = step * 0.05
        column, row = math.floor(x + distance * cos(heading)), math.floor(y + distance * sin(heading))
        if 0 <= column < len(heights[0]) and 0 <= row < len(heights):
            pen.box(distance, -heights[row][column], distance + 0.05, 0.05, WALL, WALL, 0.5)
    shown = max(-1, min(10, length))
    draw_arrow(pen, colour, (0, -eye), (shown, -shot_height(eye, pitch, shown)), upwards=True)


def aiming(
    heading: Function = lambda gap_x, gap_y: math.atan2(gap_y, gap_x),
    pitch: Function = lambda gap_x, gap_y, gap_z: math.atan2(gap_z, math.hypot(gap_x, gap_y)),
    unit: Function = math.degrees,
) -> Function:
    return lambda x, y, z, far_x, far_y, far_z: (
        unit(heading(far_x - x, far_y - y)),
        unit(pitch(far_x - x, far_y - y, far_z - z)),
    )


def sine_for_tangent(version: Function) -> Mistake:
    return Mistake(
        "sine_for_tangent",
        "This uses the sine. The rise for each unit along the level is the tangent.",
        version,
    )


HORIZON_ROW = Exercise(
    horizon_row,
    cases=[(200, 100, 0), (200, 100, 45), (200, 100, -20), (200, 250, 10), (151, 300, 30)],
    random_case=lambda dice: (
        dice.choice([120, 160, 200]),
        dice.randrange(100, 300),
        dice.randrange(-30, 30),
    ),
    returns="one number, the row",
    tolerance=0.1,
    picture=draw_rows,
    hints=[
        "With a pitch of 0, the horizon is half-way down: height / 2.",
        "In lesson 5, a ray at some angle crossed a plane 1 away at tan(angle) from its middle. This screen is `focal` pixels away.",
        "Looking up moves the horizon down the screen, and rows count downwards, so add focal * tan(pitch) to height / 2.",
    ],
    mistakes=[
        degrees_for_radians(lambda height, focal, pitch: height / 2 + focal * math.tan(pitch)),
        sine_for_tangent(lambda height, focal, pitch: height / 2 + focal * sin(pitch)),
        Mistake(
            "tilts_wrong_way",
            "The horizon moves the wrong way. When you look up it goes down the screen, to a larger row.",
            lambda height, focal, pitch: horizon_row(height, focal, -pitch),
        ),
        Mistake(
            "forgot_middle",
            "This is only how far the horizon moves. Add the middle row, height / 2.",
            lambda height, focal, pitch: focal * tan(pitch),
        ),
        Mistake(
            "degrees_as_pixels",
            "The pitch is added as if degrees were pixels. The shift is focal * tan(pitch).",
            lambda height, focal, pitch: height / 2 + pitch,
        ),
        Mistake(
            "copied_numbers",
            "The middle row is always 100 here. Use height / 2.",
            lambda height, focal, pitch: horizon_row(200, focal, pitch),
        ),
    ],
)

SCREEN_ROW = Exercise(
    screen_row,
    cases=[
        (1, 0.5, 80, 100),
        (0, 0.5, 80, 100),
        (0.5, 0.5, 80, 100),
        (1, 0.25, 80, 100),
        (0, 0.25, 80, 130),
        (2, 0.9, 40, 70),
    ],
    random_case=lambda dice: (
        between(dice, 0, 2),
        between(dice, 0.1, 0.9),
        dice.randrange(20, 120),
        dice.randrange(50, 150),
    ),
    returns="one number, the row",
    tolerance=0.01,
    picture=draw_rows,
    hints=[
        "A point that is level with the eye is on the horizon.",
        "The point is eye - z below the eye, and at its depth one unit covers wall_height pixels.",
        "Rows count downwards, so add (eye - z) * wall_height to the horizon.",
    ],
    mistakes=[
        Mistake(
            "upside_down",
            "The world is upside down. Rows count downwards, so a higher point has a smaller row.",
            lambda z, eye, tall, horizon: horizon + (z - eye) * tall,
        ),
        Mistake(
            "fixed_eye",
            "The eye is always at 0.5 here, so crouching does nothing. Use the `eye` that it is given.",
            lambda z, eye, tall, horizon: horizon + (0.5 - z) * tall,
        ),
        Mistake(
            "forgot_eye",
            "It measures from the floor. What counts is how far the point is below the eye: eye - z.",
            lambda z, eye, tall, horizon: horizon - z * tall,
        ),
        Mistake(
            "forgot_horizon",
            "This is how far the point is from the horizon. Add the horizon's row.",
            lambda z, eye, tall, horizon: (eye - z) * tall,
        ),
        Mistake(
            "missing_brackets",
            "Multiplying is done before subtracting. Put brackets round eye - z.",
            lambda z, eye, tall, horizon: horizon + eye - z * tall,
        ),
    ],
)

SHOT_HEIGHT = Exercise(
    shot_height,
    cases=[(0.5, 45, 2), (0.5, 0, 2), (0.5, -10, 2), (0.25, 20, 3), (0.9, 30, 0)],
    random_case=lambda dice: (between(dice, 0.1, 0.9), dice.randrange(-30, 40), between(dice, 0.5, 8)),
    returns="one number, the height",
    tolerance=0.01,
    picture=lambda pen, colour, z, eye, pitch, distance: draw_arrow(
        pen, colour, (0, -eye), (distance, -z), upwards=True
    ),
    hints=[
        "The shot starts at the height of the eye.",
        "For each unit across the map, it climbs tan(pitch).",
        "Return eye + distance * math.tan(math.radians(pitch)).",
    ],
    mistakes=[
        degrees_for_radians(lambda eye, pitch, distance: eye + distance * math.tan(pitch)),
        sine_for_tangent(lambda eye, pitch, distance: eye + distance * sin(pitch)),
        Mistake(
            "forgot_eye",
            "The shot starts on the floor. Add the height of the eye.",
            lambda eye, pitch, distance: distance * tan(pitch),
        ),
        Mistake(
            "tilts_wrong_way",
            "Aiming up sends it down. Heights count upwards, unlike rows, so add the climb.",
            lambda eye, pitch, distance: eye - distance * tan(pitch),
        ),
        Mistake(
            "fixed_eye",
            "The shot always starts at 0.5 here. Use the `eye` that it is given.",
            lambda eye, pitch, distance: 0.5 + distance * tan(pitch),
        ),
    ],
)

SHOT_LENGTH = Exercise(
    shot_length,
    cases=[
        (LANE, 1.52, 0.5, 0.3, 0, 0),
        (LANE, 1.52, 0.5, 0.5, 0, 0),
        (LANE, 1.52, 0.5, 0.3, 0, 10),
        (LANE, 1.52, 1.5, 0.5, 0, -20),
        (LANE, 1.52, 0.5, 0.8, 0, -12),
        (LANE, 1.52, 0.5, 0.5, 0, 30),
        (LANE, 1.5, 0.52, 0.5, 90, 5),
        (LANE, 1.52, 1.5, 0.5, 180, 0),
        (LANE, 2.5, 1.52, 0.5, 270, 0),
    ],
    random_case=a_shot,
    returns="one number, the distance",
    tolerance=0.001,
    wobble={"x": 0.001, "y": 0.001, "eye": 0.001},
    picture=draw_flight,
    hints=[
        "Start from lesson 3's marcher: add 0.05 to a distance each time round a loop, and find the point that far along the heading.",
        "The rocket's height there is the eye's, plus the distance times the tangent of the pitch. Before you look in `heights`, make sure that the point is on the map.",
        "Return the distance if the point is off the map, or if the height is less than heights[row][column]. An empty cell holds 0, so that finds the floor too.",
    ],
    mistakes=[
        degrees_for_radians(rocket(height=lambda eye, pitch, distance: eye + distance * math.tan(pitch))),
        sine_for_tangent(rocket(height=lambda eye, pitch, distance: eye + distance * sin(pitch))),
        transposed(lambda heights, *rest: shot_length([*map(list, zip(*heights))], *rest)),
        Mistake(
            "never_clears",
            "The rocket stops at every block, even one that it is above. Compare its height with the block's.",
            rocket(stops=lambda z, top: top > 0 or z < 0),
            rocket(stops=lambda z, top: top > 0),
        ),
        Mistake(
            "through_the_floor",
            "The rocket carries on below the floor. An empty cell is 0 high, and stops a rocket that is lower than that.",
            rocket(stops=lambda z, top: top > 0 and z < top),
        ),
        Mistake(
            "flies_level",
            "The pitch makes no difference to the result. The rocket's height changes with every step.",
            rocket(height=lambda eye, pitch, distance: eye),
        ),
        Mistake(
            "forgot_eye",
            "The rocket starts on the floor. Add the height of the eye.",
            rocket(height=lambda eye, pitch, distance: distance * tan(pitch)),
        ),
        Mistake(
            "endless_miss",
            "A rocket that leaves the map gives infinity. Here it should give the distance of its first sample outside.",
            rocket(off_map=lambda distance: math.inf),
        ),
    ],
)

AIM_AT = Exercise(
    aim_at,
    cases=[
        (0, 0, 0, 2, 2, 0),
        (1, 2, 0.5, 3, 2, 2.5),
        (1, 2, 0.5, 1, 5, 0.5),
        (4, 2, 0.5, 1, 3, 1.5),
        (4, 3, 0.5, 2, 1, 0.1),
        (1, 4, 0.25, 1, 1, 2),
    ],
    random_case=lambda dice: (
        between(dice, 4, 5),
        between(dice, 4, 5),
        0.5,
        dice.choice([1, 2, 7, 8]),
        between(dice, 1, 8),
        between(dice, 0, 2),
    ),
    returns="two angles, as in `return heading, pitch`",
    compare_as=lambda angles: [cos(angles[0]), sin(angles[0]), math.radians(angles[1]), float(len(angles))],
    tolerance=0.003,
    picture=draw_fan,
    hints=[
        "First find gap_x, gap_y and gap_z: the target's coordinates minus your own.",
        "The heading is math.atan2(gap_y, gap_x), turned into degrees.",
        "From the side, the target is math.hypot(gap_x, gap_y) along and gap_z up. Use atan2 and math.degrees again for the pitch.",
    ],
    mistakes=[
        radians_for_degrees(aiming(unit=float)),
        Mistake(
            "atan_loses_side",
            "math.atan(gap_y / gap_x) cannot tell ahead from behind, and fails when gap_x is 0. Use math.atan2(gap_y, gap_x).",
            aiming(heading=lambda gap_x, gap_y: math.atan(gap_y / gap_x)),
        ),
        Mistake(
            "swapped_atan2",
            "The two numbers in an atan2 have changed places. It is math.atan2(gap_y, gap_x) for the heading, and math.atan2(up, along) for the pitch.",
            aiming(pitch=lambda gap_x, gap_y, gap_z: math.atan2(math.hypot(gap_x, gap_y), gap_z)),
            aiming(heading=math.atan2),
        ),
        Mistake(
            "aims_away",
            "It points away from the target. Subtract your own position from the target's.",
            lambda *case: aim_at(*case[3:], *case[:3]),
            aiming(heading=lambda gap_x, gap_y: math.atan2(-gap_y, -gap_x)),
        ),
        Mistake(
            "pitch_from_x",
            "The pitch takes the gap across as the whole distance. "
            "The distance on the map is math.hypot of the gaps across and down.",
            aiming(pitch=lambda gap_x, gap_y, gap_z: math.atan2(gap_z, gap_x)),
        ),
        Mistake(
            "forgot_eye",
            "The pitch is measured from the floor. Use the target's height minus your own.",
            lambda x, y, z, *target: aim_at(x, y, 0, *target),
        ),
    ],
)

EXERCISES = [HORIZON_ROW, SCREEN_ROW, SHOT_HEIGHT, SHOT_LENGTH, AIM_AT]
