"""Lesson 5."""

import math

from ...figures.answers import draw_column, draw_fan
from ...raycaster import plane_angles
from ...world.camera import focal_length, ray_angles
from ..adapters import projected
from ..cases import between, cos, sin, tan
from ..common_mistakes import (
    degrees_for_radians,
    radians_for_degrees,
    returns_in_loop,
)
from ..exercise import Exercise, Function, Mistake
from .raycaster import as_turns, fan


def depth_of(distance: float, angle: float, heading: float) -> float:
    """Return how far ahead a hit is, leaving out how far it is to the side."""
    return distance * math.cos(math.radians(angle - heading))


def on_plane(
    half_width: Function = lambda fov: tan(fov / 2),
    angle: Function = lambda sideways: math.degrees(math.atan(sideways)),
    middle: float = 0.5,
) -> Function:
    return fan(
        lambda heading, fov, count, index: (
            heading + angle(half_width(fov) * (2 * (index + middle) / count - 1))
        )
    )


FISHEYE = Mistake(
    "fisheye",
    "This is still the length of the ray, so walls bulge. Multiply by the cosine of the angle between the ray and the heading.",
    lambda distance, angle, heading: distance,
)
DEPTH_OF = Exercise(
    depth_of,
    cases=[(2, 60, 0), (1.5, 0, 0), (1.732, 30, 0), (2, 90, 90), (4, 60, 90), (3, 10, 350), (3, 340, 5)],
    random_case=lambda dice: (
        between(dice, 0.5, 9),
        (heading := dice.randrange(360)) + dice.randrange(-60, 60),
        heading,
    ),
    returns="one number, the depth",
    tolerance=0.02,
    picture=lambda pen, colour, depth, *_: draw_column(pen, colour, 200 / (depth or 1e-3)),
    needs=projected("cosine", "plane"),
    hints=[
        "The ray is the long side of a right-angled triangle, and the depth is the side that points straight ahead.",
        "The angle between those two sides is angle - heading.",
        "Multiply the distance by the cosine of that angle, in radians.",
    ],
    mistakes=[
        FISHEYE,
        degrees_for_radians(lambda distance, angle, heading: distance * math.cos(angle - heading)),
        Mistake(
            "forgot_heading",
            "It uses the ray's angle on the map. What counts is its angle from the heading: angle - heading.",
            lambda distance, angle, heading: distance * cos(angle),
        ),
        Mistake(
            "added_heading",
            "The heading is added to the angle. Subtract it, to get the angle between them.",
            lambda distance, angle, heading: distance * cos(angle + heading),
        ),
        Mistake(
            "divided",
            "Dividing by the cosine doubles the bulge. The depth is shorter than the ray, so multiply.",
            lambda distance, angle, heading: distance / cos(angle - heading),
        ),
        Mistake(
            "sine_for_cosine",
            "The sine gives how far the hit is to the side. How far ahead is the cosine.",
            lambda distance, angle, heading: distance * sin(angle - heading),
        ),
        Mistake(
            "half_converted",
            "Only one of the two angles is turned into radians. Subtract first, then convert the difference.",
            lambda distance, angle, heading: distance * math.cos(math.radians(angle) - heading),
            lambda distance, angle, heading: distance * math.cos(angle - math.radians(heading)),
        ),
    ],
)

EQUAL_ANGLES = Mistake(
    "equal_angles",
    "The angles are evenly spaced, so walls still curve. Space points evenly on the plane, and find the angle of each.",
    ray_angles,
)
PLANE_ANGLES = Exercise(
    plane_angles,
    cases=[(0, 90, 2), (0, 90, 1), (90, 90, 4), (270, 60, 3), (350, 120, 7)],
    random_case=lambda dice: (dice.randrange(360), dice.randrange(30, 130), dice.randrange(2, 12)),
    returns="a list of `count` angles",
    compare_as=as_turns,
    tolerance=1e-3,
    picture=draw_fan,
    needs=projected("plane"),
    hints=[
        "The plane is 1 ahead, and reaches math.tan(math.radians(fov / 2)) to each side. Call that half_width.",
        "The middle of slice `index` is at -half_width + (index + 0.5) * 2 * half_width / count. Call that sideways.",
        "Its angle is heading + math.degrees(math.atan(sideways)).",
    ],
    mistakes=[
        EQUAL_ANGLES,
        degrees_for_radians(on_plane(half_width=lambda fov: math.tan(fov / 2))),
        radians_for_degrees(on_plane(angle=math.atan)),
        returns_in_loop(lambda *case: plane_angles(*case)[:1]),
        Mistake(
            "whole_fov",
            "The plane's half-width comes from half of the field of view: tan(fov / 2).",
            on_plane(half_width=tan),
        ),
        Mistake(
            "slice_edges",
            "The rays go through the left edge of each slice, so the fan is lopsided. Add half a slice.",
            on_plane(middle=0),
        ),
        Mistake(
            "forgot_heading",
            "The fan always points at angle 0. Add the heading.",
            lambda heading, fov, count: plane_angles(0, fov, count),
        ),
        Mistake(
            "forgot_atan",
            "A place on the plane is used as if it were an angle. math.atan turns it into one.",
            on_plane(angle=math.degrees),
        ),
    ],
)

FIXED_SCALE = Mistake(
    "fixed_scale",
    "The scale ignores the field of view, so blocks stretch when that changes. Divide half the width by tan(fov / 2).",
    lambda width, fov: width / 2,
    lambda width, fov: width,
    lambda width, fov: 200,
)
FOCAL_LENGTH = Exercise(
    focal_length,
    cases=[(320, 60), (320, 90), (640, 90), (200, 120), (321, 45)],
    random_case=lambda dice: (dice.randrange(100, 900), dice.randrange(30, 130)),
    returns="one number, in pixels",
    tolerance=0.02,
    picture=lambda pen, colour, focal, *_: draw_column(pen, colour, focal / 2),
    hints=[
        "A plane 1 away reaches tan(fov / 2) to each side.",
        "A plane `focal` away reaches focal * tan(fov / 2), and that must be half of the width.",
        "Divide width / 2 by math.tan(math.radians(fov / 2)).",
    ],
    mistakes=[
        FIXED_SCALE,
        degrees_for_radians(lambda width, fov: width / 2 / math.tan(fov / 2)),
        Mistake(
            "whole_width",
            "It is twice too large. The triangle holds only half of the width.",
            lambda width, fov: width / tan(fov / 2),
        ),
        Mistake(
            "whole_fov",
            "The triangle holds only half of the field of view: tan(fov / 2).",
            lambda width, fov: width / 2 / tan(fov),
            lambda width, fov: width / tan(fov),
        ),
        Mistake(
            "multiplied",
            "A wider view should make things smaller. Divide by the tangent; do not multiply.",
            lambda width, fov: width / 2 * tan(fov / 2),
        ),
    ],
)

EXERCISES = [DEPTH_OF, PLANE_ANGLES, FOCAL_LENGTH]
