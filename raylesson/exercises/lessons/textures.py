"""Lesson 9."""

from random import Random

from ...figures.answers import draw_strip
from ..adapters import styled
from ..cases import between
from ..exercise import Case, Exercise, Function, Mistake

FACES = ("west", "south", "east", "north")


def texture_u(x: float, y: float, face: str) -> float:
    """Return how far across a face the point is, from 0 at the left to 1 at the right."""
    along = y % 1 if face in ("west", "east") else x % 1
    if face in ("east", "north"):
        return 1 - along
    return along


def texel(u: float, size: int) -> int:
    """Return which of `size` texels lies a fraction u of the way along."""
    return min(int(u * size), size - 1)


def fog_amount(depth: float, reach: float) -> float:
    """Return how much of a colour is lost to fog, from 0 to 1."""
    return min(depth / reach, 1)


def on_a_face(dice: Random) -> Case:
    face, line, along = (
        dice.choice(FACES),
        float(dice.randrange(1, 9)),
        round(dice.randrange(9) + between(dice, 0.02, 0.98), 2),
    )
    return (line, along, face) if face in ("west", "east") else (along, line, face)


def flipping(*faces: str) -> Function:
    return lambda x, y, face: abs((face in faces) - (y if face in ("west", "east") else x) % 1)


MIRROR_WRITING = Mistake(
    "mirror_writing",
    "Nothing is flipped, so writing reads backwards on the east and north faces. There, use 1 minus the fraction.",
    flipping(),
)
TEXTURE_U = Exercise(
    texture_u,
    cases=[
        (3.0, 2.25, "west"),
        (3.25, 3.0, "south"),
        (4.0, 2.25, "east"),
        (3.25, 2.0, "north"),
        (2.9999999, 0.9, "west"),
        (0.9, 4.9999999, "north"),
    ],
    random_case=on_a_face,
    returns="one number from 0 to 1",
    tolerance=1e-4,
    picture=lambda pen, colour, u, *_: draw_strip(pen, colour, u),
    needs=styled(textured=True),
    hints=[
        "Along a west or east face it is y that changes; along a north or south face it is x. Take that one % 1.",
        "Someone facing a west face has the smaller y on their left, so the fraction is already right. The same holds for x on a south face.",
        "On the east and north faces left and right change places, so return 1 minus the fraction.",
    ],
    mistakes=[
        MIRROR_WRITING,
        Mistake(
            "all_backwards",
            "The wrong two faces are flipped, so writing reads backwards everywhere. Flip the east and the north.",
            flipping("west", "south"),
        ),
        Mistake(
            "one_pair_backwards",
            "One pair of opposite faces is the wrong way round. Flip the east and the north.",
            flipping("east", "south"),
            flipping("west", "north"),
        ),
        Mistake(
            "one_flip_missing",
            "Only one face is flipped. Both the east and the north need it.",
            flipping("east"),
            flipping("north"),
        ),
        Mistake(
            "wrong_axis",
            "It uses the coordinate that stays the same along the face. West and east faces need y; north and south need x.",
            lambda x, y, face: texture_u(y, x, face),
        ),
        Mistake(
            "whole_coordinate",
            "The cell's own number is still in it. % 1 keeps only the fraction.",
            lambda x, y, face: {"west": y, "south": x, "east": 1 - y, "north": 1 - x}[face],
        ),
        Mistake(
            "always_true",
            "Every face is treated alike. `face == 'west' or 'east'` is always true; write `face in ['west', 'east']`.",
            lambda x, y, face: y % 1,
            lambda x, y, face: x % 1,
            lambda x, y, face: 1 - y % 1,
            lambda x, y, face: 1 - x % 1,
        ),
    ],
)

TEXEL = Exercise(
    texel,
    cases=[(0.3, 4), (0.0, 4), (0.7, 4), (0.99, 4), (1.0, 4), (1.0, 64), (0.5, 64)],
    random_case=lambda dice: (round(dice.random(), 3), dice.choice([8, 16, 64])),
    returns="one whole number",
    picture=lambda pen, colour, column, u, size: draw_strip(pen, colour, (column + 0.5) / size),
    needs=styled(textured=True),
    hints=[
        "u * size says how many texels come before it. Drop its fraction with int().",
        "Try u = 1.0. The last texel is number size - 1.",
        "Use min to keep the result at size - 1 or below.",
    ],
    mistakes=[
        Mistake(
            "past_the_end",
            "When u is exactly 1, the result is one past the last texel. Keep it at size - 1 or below.",
            lambda u, size: int(u * size),
        ),
        Mistake(
            "wraps_at_one",
            "When u is exactly 1, it jumps back to the first texel. Use the last texel there.",
            lambda u, size: int(u * size) % size,
        ),
        Mistake(
            "last_column_lost",
            "Multiplying by size - 1 squeezes the last texel out. Multiply by size, and deal with u = 1 apart.",
            *(lambda u, size, cut=cut: cut(u * (size - 1)) for cut in (int, round)),
        ),
        Mistake(
            "rounded",
            "Rounding shifts the picture by half a texel. Drop the fraction with int().",
            lambda u, size: size - 1 if u == 1 else round(u * size),
            lambda u, size: round(u * size),
            lambda u, size: min(round(u * size), size - 1),
        ),
        Mistake(
            "not_whole",
            "An index is a whole number. Drop the fraction with int().",
            lambda u, size: size - 1 if u == 1 else u * size,
            lambda u, size: u * size,
            lambda u, size: min(u * size, size - 1),
        ),
    ],
)

FOG_AMOUNT = Exercise(
    fog_amount,
    cases=[(2, 8), (0, 8), (8, 8), (12, 8), (1.5, 5)],
    random_case=lambda dice: (between(dice, 0, 14), dice.randrange(3, 15)),
    returns="one number from 0 to 1",
    tolerance=1e-3,
    needs=styled(fog=8),
    hints=[
        "Half-way to the reach, half of the colour is lost.",
        "depth / reach is that share.",
        "Beyond the reach it must stay at 1, which min can see to.",
    ],
    mistakes=[
        Mistake(
            "no_limit",
            "Beyond the reach it goes past 1, but fog cannot hide more than everything. Use min.",
            lambda depth, reach: depth / reach,
        ),
        Mistake(
            "clear_for_foggy",
            "This is how much colour is left. Return how much is lost: 0 up close, and 1 far away.",
            lambda depth, reach: 1 - fog_amount(depth, reach),
            lambda depth, reach: 1 - depth / reach,
        ),
        Mistake(
            "max_for_min",
            "It is never below 1, so all is fog. To cap a number, take the min of it and the cap.",
            lambda depth, reach: max(depth / reach, 1),
        ),
        Mistake(
            "upside_down",
            "The division is upside down. Divide the depth by the reach.",
            lambda depth, reach: min(reach / depth, 1),
        ),
    ],
)

EXERCISES = [TEXEL, TEXTURE_U, FOG_AMOUNT]
