"""The main road: what each lesson adds to the learner's program, or improves in it."""

from functools import cache
from types import ModuleType
from typing import Any, NamedTuple

from .. import raycaster
from .exercise import Exercise, find
from .sources import assignment_in, without_annotations
from .versions import lesson_14

EXERCISES_BY_LESSON = {
    1: ["point_at"],
    2: ["shade_table"],
    3: ["wall_at", "march_ray"],
    4: ["ray_angles", "paint_column", "draw", "take_step", "update"],
    5: ["plane_angles", "focal_length", "draw"],
    6: ["first_crossing", "cast_ray", "find_hit", "draw", "take_step"],
    9: ["strip_at", "light_level", "paint_strip", "draw"],
    10: ["paint_floor_slowly", "paint_strip", "paint_floor", "draw"],
    11: [
        "sprite_view",
        "paint_sprite",
        "draw",
        "door_distance",
        "find_hit",
        "strip_at",
        "slide_doors",
        "update",
    ],
    14: ["pick_up", "move_guards", "shoot", "reach_flag", "paint_status", "update", "draw"],
}
# What a lesson hands over ready-made, and where its text is.
GIVEN_BY_LESSON: dict[int, tuple[ModuleType, list[str]]] = {
    9: (raycaster, ["SHADES"]),
    10: (raycaster, ["SHADE_ARRAY"]),
    14: (lesson_14, ["set_up", "gap_between", "angle_to", "paint_text", "paint_wand"]),
}


class Part(NamedTuple):
    """One function or constant of the model program, as it stands after one lesson."""

    name: str
    lesson: int
    value: Any
    module: ModuleType | None = None  # for what is given, and is no exercise

    @property
    def exercise(self) -> Exercise | None:
        return None if self.module else find(self.name, self.lesson)

    @property
    def source(self) -> str:
        if self.module and not callable(self.value):
            return assignment_in(self.module, self.name)
        return without_annotations(self.value)


def every_part() -> list[Part]:
    """Return every version of every part, in the order of the course."""
    parts = []
    for lesson, names in EXERCISES_BY_LESSON.items():
        module, given = GIVEN_BY_LESSON.get(lesson, (None, []))
        parts += [Part(name, lesson, getattr(module, name), module) for name in given]
        parts += [Part(name, lesson, find(name, lesson).answer) for name in names]
    return parts


def parts_after(lesson: int) -> dict[str, Part]:
    """Return the model program as it stands after a lesson."""
    return {part.name: part for part in every_part() if part.lesson <= lesson}


@cache
def stand_ins(lesson: int) -> dict[str, Part]:
    """The same, together with the first version of each part that comes later."""
    return {part.name: part for part in reversed(every_part())} | parts_after(lesson)
