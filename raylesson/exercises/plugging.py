"""Put a learner's functions in place of the built-in stages, and take out any that misbehave."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from ..scenes.walking import Scene
from ..world.limits import LARGEST, require
from .exercise import Exercise, Function, find
from .explain import advice_for, error_words, helpers, is_stub, own_line, shortened
from .guard import PATIENCE, guarded
from .values import fits, normalised, spoken

SLOWEST_FRAME = 5  # seconds
Result = TypeVar("Result")


class Nonsense(Exception):
    """A learner's function returned something that cannot be drawn."""


class Plugs:
    """The learner's functions in one view: those running, those not written yet, and those at fault."""

    def __init__(self, functions: Sequence[Function]) -> None:
        require("using", functions, (list, tuple), "a list of your functions, such as [march_ray]")
        for function in functions:
            if isinstance(function, str):
                raise ValueError("using takes the functions themselves, without quotes: using=[march_ray].")
        self.functions = {find(function).name: function for function in functions}
        self.exercises = {name: find(name) for name in self.functions}
        self.unwritten = [
            name
            for name, function in self.functions.items()
            if any(map(is_stub, [function, *helpers(function)]))
        ]
        self.faults: dict[str, str] = {}
        self.printed = ""
        self.last_called, self.entered = "", math.inf

    @property
    def running(self) -> list[str]:
        return [name for name in self.functions if name not in self.unwritten and name not in self.faults]

    def prepared(self, scene: Scene) -> Scene:
        """Return the scene, set up so that the learner's stages are really used."""
        self.functions = {**scene.stages.swaps, **self.functions}  # such as a game's rules
        for exercise in self.exercises.values():
            scene = exercise.needs(scene) if exercise.needs else scene
        return scene

    def plugged(self, scene: Scene) -> Scene:
        swaps: dict[str, Function] = {}
        for name in self.running:
            exercise, function = self.exercises.get(name), self.watched(name)
            if exercise and exercise.swaps:
                swaps.update(exercise.swaps(function))
            else:
                swaps[exercise.answer.__name__ if exercise else name] = function
        return replace(scene, stages=replace(scene.stages, swaps=swaps))

    def run(self, work: Callable[[Scene], Result], scene: Scene) -> Result:
        """Do some work on a scene. If a learner's function spoils it, do it again without that function."""
        while self.running:
            self.last_called, self.entered, began = "", math.inf, time.monotonic()
            outcome = guarded(
                lambda: work(self.plugged(scene)),
                lambda began=began: time.monotonic() > min(self.entered + PATIENCE, began + SLOWEST_FRAME),  # type: ignore[misc]
            )
            self.printed = shortened(outcome)
            if not (outcome.error or outcome.is_endless):
                return outcome.value
            if not self.last_called:
                break  # the trouble is not the learner's, so let it show for what it is
            self.blame(self.last_called, outcome.error, outcome.is_endless)
        return work(self.plugged(scene) if self.functions else scene)

    def blame(self, name: str, error: BaseException | None, is_endless: bool) -> None:
        line = own_line(self.functions[name], error)
        place = f"\nAt {line}\n" if line else " "
        if isinstance(error, NotImplementedError):
            self.unwritten.append(name)
        elif is_endless or error is None:
            self.faults[name] = f"{name} was still running after too long, so it was stopped.{place}"
        elif isinstance(error, Nonsense):
            self.faults[name] = f"{name} {error} "
        elif math.isinf(self.entered):
            self.faults[name] = f"The view could not use what {name} returned: {error} "
        else:
            self.faults[name] = f"{name} stopped with {error_words(error)}. {advice_for(error)}{place}"

    def watched(self, name: str) -> Function:
        """Return the learner's function with its calls timed and its results vetted."""
        function, exercise = self.functions[name], self.exercises.get(name)
        takes_grid = exercise and exercise.parameters[:1] == ["grid"]
        is_number = exercise and isinstance(exercise.expected[0], float)
        grids: dict[int, list[list[int]]] = {}

        def call(*arguments: Any, **options: Any) -> Any:
            if takes_grid:  # the learner gets lists of their own, so they cannot damage the level
                grid = grids.get(id(arguments[0])) or grids.setdefault(
                    id(arguments[0]), list(map(list, arguments[0]))
                )
                arguments = (grid, *arguments[1:])
            self.last_called, self.entered = name, time.monotonic()
            result = function(*arguments, **options)
            if exercise and not (
                is_number and type(result) in (float, int) and -LARGEST <= result <= LARGEST
            ):
                result = vetted(exercise, result)
            self.entered = math.inf
            return result

        return call


def vetted(exercise: Exercise, result: Any) -> Any:
    """Return a result as floats and lists, or raise Nonsense."""
    if result is ...:
        raise NotImplementedError
    if (
        isinstance(result, np.ndarray)
        and result.ndim == 2 == np.ndim(exercise.expected[0])
        and result.dtype.kind == "f"
        and np.isfinite(result).all()
    ):
        return result  # a whole floor is too large to go through number by number
    value, models = normalised(result), exercise.expected
    if value is None and None in models:
        return None
    lengths = {len(model) for model in models if isinstance(model, list)}
    model = next(model for model in models if model is not None)
    has_shape = fits(value, model) if len(lengths) < 2 else is_table(value, model)
    if not has_shape or not is_sane(value, math.inf in models):
        raise Nonsense(
            f"returned {spoken(result)}, but the view needs {exercise.returns or 'another kind of result'}."
        )
    return (
        tuple(value) if isinstance(value, list) else value
    )  # np.vectorize takes only a tuple as two results


def is_table(value: Any, model: Any) -> bool:
    """Return True for a list that is nested as deeply as the model, however long."""
    if not isinstance(model, list):
        return fits(value, model)
    return isinstance(value, list) and bool(value) and all(is_table(item, model[0]) for item in value)


def is_sane(value: Any, may_be_endless: bool) -> bool:
    if isinstance(value, list):
        return all(is_sane(item, may_be_endless) for item in value)
    return not isinstance(value, float) or abs(value) <= LARGEST or (may_be_endless and value == math.inf)
