"""Lesson 11."""

import math

from ...fast.surfaces import door_stops
from ...figures.answers import draw_arrow, draw_fan
from ...raycaster import sprite_view
from ...world.trig import Point
from ..cases import between, cos, sin, such_that
from ..common_mistakes import degrees_for_radians
from ..exercise import Exercise, Mistake
from .raycaster import as_turns
from .textures import FACES


def bounce(angle: float, face: str) -> float:
    """Return the angle of a ray after it bounces off one face of a block."""
    if face in ("west", "east"):
        return 180 - angle
    return -angle


def unwrapped(x: float, y: float, heading: float, sprite_x: float, sprite_y: float) -> Point:
    turn = math.degrees(math.atan2(sprite_y - y, sprite_x - x)) - heading
    ahead, right = sprite_view(x, y, heading, sprite_x, sprite_y)
    return (-abs(ahead) if abs(turn) > 90 else ahead), right


UNWRAPPED_ANGLE = Mistake(
    "unwrapped_angle",
    "A difference of -355 degrees is really 5, but here it counts as behind, so sprites vanish. cos and sin need no such test.",
    unwrapped,
)
STRAIGHT_LINE_SIZE = Mistake(
    "straight_line_size",
    "The first number is the straight-line distance, so sprites shrink near the edge of the view. It should be the depth: only the part that is ahead.",
    lambda *case: (math.dist(case[:2], case[3:]), sprite_view(*case)[1]),
    lambda *case: (
        math.copysign(math.dist(case[:2], case[3:]), sprite_view(*case)[0]),
        sprite_view(*case)[1],
    ),
)
SPRITE_VIEW = Exercise(
    sprite_view,
    cases=[
        (0, 0, 0, 2, 0),
        (0, 0, 0, 2, 1),
        (1, 2, 90, 1, 5),
        (1, 2, 90, 0, 5),
        (3, 2, 350, 4, 1.9),
        (3, 2, 180, 1, 1.5),
        (3, 2, 0, 1, 2.5),
        (3, 4, 270, 4, 1),
    ],
    random_case=lambda dice: (
        between(dice, 1, 6),
        between(dice, 1, 6),
        dice.randrange(360),
        between(dice, 1, 6),
        between(dice, 1, 6),
    ),
    returns="two numbers, as in `return ahead, right`",
    tolerance=0.02,
    picture=lambda pen, colour, place, *_: draw_arrow(
        pen, colour, (0, 0), (place[1], -place[0]), upwards=True
    ),
    hints=[
        "With dx and dy from the player to the sprite, math.hypot gives its distance and math.atan2 its angle, in radians.",
        "Subtract the heading, also in radians, to get the angle as the player sees it.",
        "The distance times the cosine of that angle is how far ahead it is; times the sine, how far to the right.",
    ],
    mistakes=[
        UNWRAPPED_ANGLE,
        STRAIGHT_LINE_SIZE,
        degrees_for_radians(
            lambda x, y, heading, *sprite: sprite_view(x, y, math.degrees(heading), *sprite),
            lambda x, y, heading, far_x, far_y: [
                math.hypot(far_x - x, far_y - y)
                * wave(math.degrees(math.atan2(far_y - y, far_x - x)) - heading)
                for wave in (math.cos, math.sin)
            ],
        ),
        Mistake(
            "forgot_heading",
            "The result does not turn with the player. Subtract the heading from the sprite's angle.",
            lambda x, y, heading, *sprite: sprite_view(x, y, 0, *sprite),
        ),
        Mistake(
            "added_heading",
            "It turns the wrong way with the player. Subtract the heading; do not add it.",
            lambda x, y, heading, *sprite: sprite_view(x, y, -heading, *sprite),
        ),
        Mistake(
            "forgot_start",
            "The sprite is measured from (0, 0). Subtract the player's position first.",
            lambda x, y, *rest: sprite_view(0, 0, *rest),
        ),
        Mistake(
            "left_for_right",
            "Left and right have changed places. Take the sprite's angle minus the heading, in that order.",
            lambda *case: (sprite_view(*case)[0], -sprite_view(*case)[1]),
        ),
        Mistake(
            "swapped_result",
            "The two numbers are in the wrong order. Return how far ahead first.",
            lambda *case: sprite_view(*case)[::-1],
        ),
        Mistake(
            "aims_away",
            "Ahead and behind have changed places. Subtract the player's position from the sprite's.",
            lambda x, y, heading, far_x, far_y: sprite_view(far_x, far_y, heading, x, y),
        ),
        Mistake(
            "swapped_atan2",
            "atan2 takes the y part first: math.atan2(dy, dx).",
            lambda x, y, heading, far_x, far_y: sprite_view(y, x, heading, far_y, far_x),
        ),
    ],
)

DOOR_STOPS = Exercise(
    door_stops,
    cases=[(0.5, 0.0), (0.5, 1.0), (0.2, 0.3), (0.8, 0.3), (0.4, 0.3), (0.6, 0.7)],
    random_case=such_that(
        lambda dice: (between(dice, 0, 1), between(dice, 0, 1)), lambda along, opened: along != opened
    ),
    returns="True or False",
    hints=[
        "When opened is 0.3, the gap runs from 0 to 0.3, and the door fills the rest.",
        "A ray is stopped if it crosses beyond the gap.",
        "Return the comparison along >= opened.",
    ],
    mistakes=[
        Mistake(
            "inside_out",
            "It is the wrong way round: rays are stopped by the gap, and pass through the door.",
            lambda along, opened: along < opened,
        ),
        Mistake(
            "opens_from_far_end",
            "The gap is at the wrong end. It runs from 0 up to `opened`.",
            lambda along, opened: along < 1 - opened,
        ),
        Mistake(
            "all_or_nothing",
            "The door is either all there or all gone. Compare `along` with `opened`, so that it slides.",
            lambda along, opened: opened < 1,
            lambda along, opened: opened == 0,
        ),
    ],
)

BOUNCE = Exercise(
    bounce,
    cases=[
        (30, "west"),
        (60, "north"),
        (0, "west"),
        (150, "east"),
        (300, "south"),
        (-20, "west"),
        (90, "north"),
    ],
    random_case=such_that(
        lambda dice: (dice.randrange(360), dice.choice(FACES)),
        lambda angle, face: (
            {"west": cos(angle), "east": -cos(angle), "north": sin(angle), "south": -sin(angle)}[face] > 0
        ),
    ),
    returns="one angle",
    compare_as=as_turns,
    tolerance=0.003,
    picture=lambda pen, colour, angle, before, face: draw_fan(pen, colour, angle, before + 180),
    hints=[
        "A north or south face reverses the y part of the direction, and keeps the x part. Which angle has the same cos and the opposite sin?",
        "That is -angle. A west or east face keeps the sin and reverses the cos.",
        "For those two faces, return 180 - angle.",
    ],
    mistakes=[
        Mistake(
            "straight_back",
            "The ray goes straight back the way it came. A mirror reverses only one of its two parts.",
            lambda angle, face: angle + 180,
        ),
        Mistake(
            "wrong_axis",
            "The two rules have changed places. West and east faces give 180 - angle.",
            lambda angle, face: bounce(angle, face) + 180,
        ),
        Mistake(
            "one_rule",
            "The same rule is used for every face. North and south need one, and west and east another.",
            lambda angle, face: -angle,
            lambda angle, face: 180 - angle,
        ),
    ],
)

EXERCISES = [SPRITE_VIEW, DOOR_STOPS, BOUNCE]
