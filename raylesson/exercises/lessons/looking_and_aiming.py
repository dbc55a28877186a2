"""Lesson 8."""

import math

from ...figures.answers import draw_arrow, draw_fan, draw_rows
from ...scenes.aiming import aim_at, shot_height
from ...world.camera import horizon_row, screen_row
from ..cases import between, cos, sin, tan
from ..common_mistakes import degrees_for_radians, radians_for_degrees
from ..exercise import Exercise, Function, Mistake


def aiming(
    heading: Function = lambda dx, dy: math.atan2(dy, dx),
    pitch: Function = lambda dx, dy, dz: math.atan2(dz, math.hypot(dx, dy)),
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
        "On a screen `focal` pixels away, an angle covers focal * tan(angle) pixels.",
        "Looking up moves the horizon down the screen, and rows count downwards, so add that to height / 2.",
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
        "First find dx, dy and dz: the target's coordinates minus your own.",
        "The heading is math.atan2(dy, dx), turned into degrees.",
        "From the side, the target is math.hypot(dx, dy) along and dz up. Use atan2 and math.degrees again for the pitch.",
    ],
    mistakes=[
        radians_for_degrees(aiming(unit=float)),
        Mistake(
            "atan_loses_side",
            "math.atan(dy / dx) cannot tell ahead from behind, and fails when dx is 0. Use math.atan2(dy, dx).",
            aiming(heading=lambda dx, dy: math.atan(dy / dx)),
        ),
        Mistake(
            "swapped_atan2",
            "The two numbers in an atan2 have changed places. It is math.atan2(dy, dx) for the heading, and math.atan2(up, along) for the pitch.",
            aiming(pitch=lambda dx, dy, dz: math.atan2(math.hypot(dx, dy), dz)),
            aiming(heading=math.atan2),
        ),
        Mistake(
            "aims_away",
            "It points away from the target. Subtract your own position from the target's.",
            lambda *case: aim_at(*case[3:], *case[:3]),
            aiming(heading=lambda dx, dy: math.atan2(-dy, -dx)),
        ),
        Mistake(
            "pitch_from_x",
            "The pitch uses only dx as the distance. The distance on the map is math.hypot(dx, dy).",
            aiming(pitch=lambda dx, dy, dz: math.atan2(dz, dx)),
        ),
        Mistake(
            "forgot_eye",
            "The pitch is measured from the floor. Use the target's height minus your own.",
            lambda x, y, z, *target: aim_at(x, y, 0, *target),
        ),
    ],
)

EXERCISES = [HORIZON_ROW, SCREEN_ROW, SHOT_HEIGHT, AIM_AT]
