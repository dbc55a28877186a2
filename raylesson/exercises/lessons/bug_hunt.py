"""Lesson 13. Each suspect is an earlier exercise with one classic bug planted in it."""

import math
from dataclasses import replace
from typing import Any

from ...world.limits import brief
from ...world.map import Map
from ...world.rays import Hit, cast
from ...world.trig import Point
from ..adapters import Swaps, staged
from ..advice import Note
from ..cases import Rows
from ..exercise import Exercise, Function, find
from .circles import POINT_AT
from .exact_rays import CAST_RAY, SLIDE
from .ray_stepping import WALL_AT
from .sprites_doors_windows import SPRITE_VIEW
from .straight_walls import DEPTH_OF, FOCAL_LENGTH, PLANE_ANGLES
from .textures import TEXTURE_U

SYMPTOMS = {
    "fisheye": "a flat wall bulges towards you in the middle",
    "equal_angles": "a wall that you face is straight, but one that runs away from you curves",
    "overshoot": "the edges of walls are jagged, and ripple as you walk",
    "fixed_scale": "blocks that should be square stretch as the field of view changes",
    "transposed": "rays stop in empty cells and pass through walls",
    "flipped_y": "the rays go one way while you face another, and turning is backwards",
    "corner_cutting": "walking at the very corner of a block takes you inside it",
    "mirror_writing": "writing reads backwards on some faces",
    "unwrapped_angle": "sprites vanish when you face certain ways",
    "straight_line_size": "a sprite shrinks as it nears the edge of the view",
}

# Two of the suspects run only in a marcher. With steps this short, a repaired one shows no second fault.
FINE_STEPS = staged(step=0.02)


def steering(point_at: Function) -> Swaps:
    """Ask the suspect only which way each ray goes. To ask it at every short step would be too slow to play."""

    def march(level: Map, x: float, y: float, angle: float, step: float, **_: Any) -> Hit:
        next_x, next_y = point_at(x, y, angle, 1)
        hit = cast(level, x, y, math.degrees(math.atan2(next_y - y, next_x - x)))
        return hit._replace(steps=math.ceil(math.dist((x, y), (hit.x, hit.y)) / step))

    return {"march": march, "point_at": point_at}


def slide(grid: Rows, x: float, y: float, move_x: float, move_y: float) -> Point:
    """Return the position after a move, sliding along any wall that is in the way."""
    if grid[math.floor(y)][math.floor(x + move_x)] == 0:
        x += move_x
    if grid[math.floor(y + move_y)][math.floor(x)] == 0:
        y += move_y
    return x, y


# The exercise, its bug, what to try, and what to change.
SUSPECTS = [
    (
        DEPTH_OF,
        "fisheye",
        "Compare the middle of the wall with its ends.",
        "Multiply the distance by the cosine of the angle between the ray and the heading.",
    ),
    (
        replace(WALL_AT, needs=FINE_STEPS),
        "transposed",
        "Look for the place where the rays stop, then for a wall with its x and y exchanged.",
        "The row comes first, in the test as well as in the index: grid[row][column].",
    ),
    (
        replace(POINT_AT, needs=FINE_STEPS, swaps=steering),
        "flipped_y",
        "Turn right, and watch which way the rays swing.",
        "y runs down the screen, so add the sine.",
    ),
    (
        CAST_RAY,
        "overshoot",
        "Point at a few columns, and see whether their rays end on the wall or in it.",
        "No step is small enough. Go from grid line to grid line, as in lesson 6.",
    ),
    (
        PLANE_ANGLES,
        "equal_angles",
        "Hold the ruler against the long wall.",
        "Space points evenly from -tan(fov / 2) to +tan(fov / 2), and take the atan of each.",
    ),
    (
        FOCAL_LENGTH,
        "fixed_scale",
        "The block ahead is a cube. Move the slider, and watch its shape.",
        "Divide half the width by the tangent of half the field of view.",
    ),
    (
        replace(SLIDE, answer=slide),
        "corner_cutting",
        "Walk straight ahead, at the corner of the block.",
        "Move in x first, and test the y move from the new x.",
    ),
    (
        TEXTURE_U,
        "mirror_writing",
        "Walk round the block, and read all four faces.",
        "On the east and north faces, return 1 minus the fraction.",
    ),
    (
        SPRITE_VIEW,
        "unwrapped_angle",
        "Turn a little each way, and watch the heading.",
        "Remove the test for being behind. The cosine is negative there anyway.",
    ),
]


def suspect(number: int, exercise: Exercise, bug: str, look: str, cure: str) -> Exercise:
    hints = [
        look,
        f"The symptom is that {SYMPTOMS[bug]}.",
        cure,
    ]
    return replace(exercise, alias=f"suspect_{number}", planted=bug, hints=hints)


def name_the_bug(function: str | Function, guess: str) -> Note:
    """Say whether a guess at a suspect's bug is right, and if it is not, what that bug would have looked like."""
    exercise, names = find(function), ", ".join(name.replace("_", " ") for name in SYMPTOMS)
    if not exercise.planted:
        raise ValueError(f"{exercise.name} is not one of the suspects in lesson 13.")
    if not isinstance(guess, str):
        raise ValueError(f"Put your guess in quotes, not {brief(guess)}. The bugs are: {names}.")
    bug = "_".join(guess.lower().replace("-", " ").split())
    if bug == exercise.planted:
        return Note(f"✓ Yes: {SYMPTOMS[bug]}. Now repair it.")
    if bug in SYMPTOMS:
        return Note(f"✗ Not that one. With that bug, {SYMPTOMS[bug]}. {exercise.hints[0]}")
    return Note('○ Put your guess in place of the "?".' if bug in ("?", "") else f"○ Choose one of: {names}.")


EXERCISES = [suspect(number, *details) for number, details in enumerate(SUSPECTS, start=1)]
