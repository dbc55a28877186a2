"""An answer that has the package do the very thing that was asked is no answer."""

from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from ..fast.frames import render
from ..world.rays import cast, march
from .exercise import Exercise, Function
from .linking import is_model, names_in
from .program_steps import Painting

RAYS = ("march_ray", "march_safely", "cast_ray", "find_hit")


def shortcut_in(exercise: Exercise, function: Function) -> str | None:
    """Return the name of a function of ours that does the exercise, if the learner's relies on one."""
    ready_made: dict[Any, str] = {render: "rl.render"} if isinstance(exercise, Painting) else {}
    if exercise.name in RAYS:
        ready_made = {cast: "rl.cast", march: "rl.march"}
    if not isinstance(function, FunctionType) or is_model(function):
        return None
    return next((ready_made[used] for used in functions_used(function, set()) if used in ready_made), None)


def functions_used(function: FunctionType, seen: set[Function]) -> Iterator[Function]:
    """Yield the functions that one names, and those that its own helpers name."""
    names = list(names_in(function.__code__))
    values = [function.__globals__.get(name) for name in names]
    modules = [value for value in values if isinstance(value, ModuleType)]
    for value in [*values, *(vars(module).get(name) for module in modules for name in names)]:
        if isinstance(value, FunctionType) and value not in seen:
            seen.add(value)
            yield value
            if value.__globals__ is function.__globals__:
                yield from functions_used(value, seen)
