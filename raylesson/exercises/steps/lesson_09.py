"""Lesson 9: textures and fog."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...figures.frames import strip_comparison
from ...raycaster import light_level
from ..drawing_mistakes import projection_mistakes, strip_mistakes, zero_depth
from ..exercise import Case, Function, Mistake
from ..program_steps import Painting, Step
from ..sources import altered
from ..values import spoken
from ..versions.lesson_09 import draw, paint_strip, strip_at
from ..worlds import PILLAR, a_frame, a_world, awkward_views, textures, views


@dataclass(frozen=True)
class Strip(Step):
    """The answer is one column of a texture. No two columns of these are alike, so it can be named."""

    def column_of(self, value: Any, case: Case) -> int | None:
        world, _, _, wall, _ = case
        columns = world.textures[wall].swapaxes(0, 1).tolist()
        return columns.index(value) if value in columns else None

    def contrast(self, raw: Any, case: Case) -> list[tuple[str, str]]:
        def words(strip: Any) -> str:
            column = self.column_of(np.asarray(strip, dtype=object).tolist(), case)
            return spoken(strip)[:120] if column is None else f"column {column} of the texture"

        return [("Returned", words(raw)), ("Expected", words(self.answer(*case)))]

    def drawn(self, value: Any, case: Case) -> bytes | None:
        yours, right = self.column_of(value, case), self.column_of(self.answer(*case).tolist(), case)
        texture = case[0].textures[case[3]]
        return None if yours is None or right is None else strip_comparison(texture, yours, right)


def points_on_faces() -> list[Case]:
    points = [(4.0, 2.3, "west"), (4.3, 3.0, "south"), (5.0, 2.3, "east"), (4.3, 2.0, "north")]
    points += [(3.9999999, 2.9, "west"), (4.9, 1.9999999, "north"), (5.0000001, 2.71, "east")]
    points += [(5.0, 2.0, "east"), (4.0, 2.0, "west"), (7.0, 3.6, "west"), (1.2, 1.0, "south")]
    return [
        *((a_world(PILLAR), x, y, 4, face) for x, y, face in points),
        (a_world(PILLAR), 2.6, 1.0, 3, "south"),
    ]


def strips() -> list[Case]:
    strip, other = textures()[4][:, 35], textures()[1][::2, 35]
    return [
        (a_frame(12, 60), 3, 40, strip, 31),
        (a_frame(12, 60), 8, 51.3, strip, 16),
        (a_frame(12, 80), 0, 70.6, other, 24),
        (a_frame(12, 60), 11, 130, strip, 31),
        (a_frame(12, 60), 5, 85.5, other, 20),
        (a_frame(12, 60), 5, 30_000, strip, 31),
        (a_frame(12, 60, grey=120), 6, 25, strip, 8),
        (a_frame(12, 60), 6, 3, strip, 31),
        (a_frame(12, 60), 6, 1.4, strip, 31),
    ]


def face_mistakes(answer: Function) -> list[Mistake]:
    return [
        Mistake(
            "mirror_writing",
            "On the east and north faces the strip comes from the wrong end, so writing would read backwards there. Count down from 1 on those two.",
            altered(answer, "along = 1 - along", "pass"),
        ),
        Mistake(
            "other_faces_backwards",
            "Writing would read backwards on some faces. It is the east and the north, and only those, that count down from 1.",
            *(
                altered(answer, '["east", "north"]', faces)
                for faces in (
                    '["west", "south"]',
                    '["east", "south"]',
                    '["west", "north"]',
                    '["east"]',
                    '["north"]',
                    "face",
                )
            ),
        ),
        Mistake(
            "row_for_column",
            "This is a row of the texture, which would lay the picture on its side. A column is texture[:, index].",
            altered(answer, "texture[:, ", "texture["),
        ),
    ]


def textured_mistakes(answer: Function) -> list[Mistake]:
    return [
        *projection_mistakes(answer),
        zero_depth(answer),
        Mistake(
            "hit_from_depth",
            "The texture slides along the walls towards the sides of the view. The hit is at the ray's distance, and not at its depth.",
            altered(answer, "angle, distance)", "angle, depth)"),
        ),
        Mistake(
            "fog_from_distance",
            "The sides of the view are a little too dark, as they are when fog goes by the length of the ray. It goes by the depth.",
            altered(answer, "light_level(depth,", "light_level(distance,"),
        ),
        Mistake(
            "no_light",
            "Every wall is at full brightness. Give paint_strip the light_level for its depth and face.",
            altered(answer, "light_level(depth, world.fog, face)", "31"),
        ),
    ]


STRIP_AT = Strip(
    strip_at,
    version=9,
    make_cases=points_on_faces,
    returns="one column of the texture, as in `return texture[:, index]`",
    wobble={"x": 1e-9, "y": 1e-9},
    hints=[
        'First find the fraction: y % 1 if the face is in ["west", "east"], and x % 1 if not.',
        'If the face is in ["east", "north"], use 1 minus that fraction.',
        "With size = len(texture), the index is int(along * size), but never more than size - 1, which min can see to. Return texture[:, index].",
    ],
    mistakes=face_mistakes(strip_at),
)

LIGHT_LEVEL = Step(
    light_level,
    make_cases=lambda: [
        (0, 10, "west"),
        (10, 10, "west"),
        (2, 10, "east"),
        (2, 10, "north"),
        (1, 8, "south"),
        (14, 10, "west"),
        (30, 12, "south"),
        (3, 20, "floor"),
        (4.4, 5, "sprite"),
        (0.5, 40, "north"),
    ],
    returns="one whole number from 0 to 31",
    hints=[
        "Work out the light as a fraction first: 1 at the eye, falling steadily to 0 at the depth `fog`. That is 1 - depth / fog.",
        'Beyond the fog that goes negative, so keep it at 0 or more with max. Then multiply by 0.75 if the face is in ["north", "south"].',
        "The last row of SHADES is number len(SHADES) - 1. Multiply the fraction by that, and round.",
    ],
    mistakes=[
        Mistake(
            "negative_level",
            "Beyond the fog the level is negative, which would count from the bright end of the table. Keep it at 0 or more.",
            altered(light_level, "max(0, 1 - depth / fog)", "1 - depth / fog"),
        ),
        Mistake(
            "past_the_end",
            "Full light gives 32, but the rows of SHADES are numbered from 0 to 31.",
            altered(light_level, "(len(SHADES) - 1)", "32"),
        ),
        Mistake(
            "truncated",
            "Some levels are one too low, because the fraction is cut off. Take the nearest level, with round.",
            altered(light_level, "round(", "int("),
        ),
    ],
)

PAINT_STRIP = Painting(
    paint_strip,
    version=9,
    make_cases=strips,
    shift=0,
    hints=[
        "The wall's top is len(frame) / 2 - height / 2, and may be negative. Loop only over the rows that are on the screen: from max(0, round(top)) up to min(len(frame), round(top + height)).",
        "For each row, the fraction is (row + 0.5 - top) / height, and the texel's index is int(fraction * len(strip)), but at most len(strip) - 1.",
        "With shades = SHADES[light] and red, green, blue = strip[index], set frame[row, column] = shades[red], shades[green], shades[blue].",
    ],
    mistakes=strip_mistakes(paint_strip, "row + 0.5 - top"),
)

DRAW = Painting(
    draw,
    version=9,
    starts_from=("draw", 6),
    make_cases=lambda: views(fog=6) + awkward_views(),
    hints=[
        "Only the lines under `if wall != 0:` change. The shading that was there is now light_level's job.",
        "point_at(player.x, player.y, angle, distance) is where the ray struck. Give that point to strip_at.",
        "Then call paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face)).",
    ],
    mistakes=textured_mistakes(draw),
)

EXERCISES = [STRIP_AT, LIGHT_LEVEL, PAINT_STRIP, DRAW]
