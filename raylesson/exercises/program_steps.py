"""Exercises whose answer is part of the learner's program: it calls their other functions, and may paint."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import SimpleNamespace
from typing import Any, ClassVar

import numpy as np

from ..figures.frames import frame_comparison
from ..scenes.plain_world import World
from .exercise import Case, Exercise, Function
from .pictures import Allowed, Painted
from .values import close, normalised, spoken

LASTING = ("x", "y", "heading", "fov", "size", "picture", "opened")


@dataclass(frozen=True)
class Step(Exercise):
    """An exercise on the main road. Its cases hold whole worlds, so they are made only when wanted."""

    cases: Sequence[Case] = ()
    make_cases: Callable[[], list[Case]] = field(kw_only=True)
    version: int | None = None  # type: ignore[misc]
    starts_from: tuple[str, int] | None = None  # type: ignore[misc]

    def __post_init__(self) -> None:
        """Only teachers' exercises need their fields checked."""

    @cached_property
    def all_cases(self) -> list[Case]:
        return self.make_cases()

    def state_of(self, argument: Any) -> Any:
        """Sorting the sprites, or giving something a new attribute, does no harm."""
        if isinstance(argument, World):
            sprites = sorted(map(self.state_of, argument.sprites))
            return repr([argument.grid, sprites, argument.doors])
        if isinstance(argument, SimpleNamespace):
            return repr([getattr(argument, name, None) for name in LASTING])
        return argument.tobytes() if isinstance(argument, np.ndarray) else repr(argument)

    def in_words(self, argument: Any) -> str:
        if isinstance(argument, World):
            parts = {"grid": argument.grid, "sprites": argument.sprites, "doors": [*argument.doors.values()]}
            return f"({', '.join(f'{name}={self.in_words(part)}' for name, part in parts.items() if part)})"
        if isinstance(argument, SimpleNamespace):
            return f"({', '.join(f'{name}={spoken(part)}' for name, part in vars(argument).items())})"
        if isinstance(argument, np.ndarray):
            size = f"{argument.shape[1]} wide and {len(argument)} high"
            return f"({size})" if argument.ndim == 3 else f"({len(argument)} texels)"
        if isinstance(argument, list) and argument and isinstance(argument[0], SimpleNamespace):
            return f"[{', '.join(map(self.in_words, argument))}]"
        if isinstance(argument, set):
            return f"{{{', '.join(map(repr, sorted(argument)))}}}" if argument else "set()"
        is_grid = isinstance(argument, list) and argument and isinstance(argument[0], list)
        return repr(argument) if is_grid else spoken(argument)


class Facts(dict[str, Any]):
    """What the world and the player are like after a call."""


@dataclass(frozen=True)
class Changing(Step):
    """The answer changes its arguments, and `observe` reads from them whatever matters."""

    observe: Callable[..., dict[str, Any]] = field(kw_only=True)
    tolerance: float = 1e-3

    works_in_place: ClassVar[bool] = True

    def call(self, function: Function, arguments: Case) -> Facts:
        function(*arguments)
        return Facts(self.observe(*arguments))

    def state_of(self, argument: Any) -> None:
        """It is meant to change them."""

    def is_like(self, value: Any, result: Any) -> bool:
        return not self.differences(value, result)

    def share_wrong(self, value: Any, case: Case) -> float:
        expected = self.result_of(self.answer, case)
        return min(1, len(self.differences(value, expected)) / len(expected))

    def differences(self, value: Facts, result: Facts) -> list[str]:
        return [
            name
            for name in {**result, **value}
            if not close(normalised(value.get(name)), normalised(result.get(name)), self.tolerance)
        ]

    def contrast(self, raw: Any, case: Case) -> list[tuple[str, str]]:
        expected = self.result_of(self.answer, case)
        if raw is None:
            return []
        names = self.differences(raw, expected)[:6]
        return [
            (label, ", ".join(f"{name} is {spoken(facts.get(name))}" for name in names))
            for label, facts in [("Afterwards", raw), ("Expected", expected)]
        ]

    def drawn(self, value: Any, case: Case) -> None:
        """The words say it all."""


@dataclass(frozen=True)
class Painting(Step):
    """The answer paints its first argument, a frame, and is judged by the picture."""

    shift: int = 1  # how many columns sideways an edge may be out; 0 where one exact column is asked for
    also_right: Sequence[Function] = ()  # other fair readings of the exercise

    works_in_place: ClassVar[bool] = True

    def call(self, function: Function, arguments: Case) -> Painted:
        function(*arguments)
        return Painted(arguments[0])

    def state_of(self, argument: Any) -> Any:
        return None if isinstance(argument, np.ndarray) and argument.ndim == 3 else super().state_of(argument)

    @cached_property
    def allowances(self) -> dict[tuple[Function, int], tuple[Case, Allowed]]:
        return {}

    def allowed(self, function: Function, case: Case) -> Allowed:
        """Return the pictures that count as the same as this function's. It is worked out once."""
        key = function, id(case)
        if key not in self.allowances:
            # Keeping the case stops any other from being given its id.
            self.allowances[key] = case, Allowed(self.result_of(function, case).pixels, self.shift)
        return self.allowances[key][1]

    def agrees(self, function: Function, case: Case, value: Any) -> bool:
        versions = [function, *self.also_right] if function is self.answer else [function]
        try:
            return any(not self.allowed(version, case).wrong_columns(value.pixels) for version in versions)
        except Exception:  # a wrong version may fail, and a call that crashed has no picture
            return False

    def share_wrong(self, value: Any, case: Case) -> float:
        return float(self.allowed(self.answer, case).wrong_pixels(value.pixels).mean())

    def quicker_cases(self, case: Case) -> list[Case]:
        frame, *rest = case
        is_any_size = self.parameters == ["frame", "world", "player"]
        sizes = [(len(frame) // (2 * times) * 2, frame.shape[1] // times) for times in (3, 2) if is_any_size]
        return [(frame[:height, :width].copy(), *rest) for height, width in sizes]

    def first_wrong_column(self, value: Any, case: Case) -> int | None:
        columns = self.allowed(self.answer, case).wrong_columns(value.pixels) if value else []
        return columns[0] if columns else None

    def contrast(self, raw: Any, case: Case) -> list[tuple[str, str]]:
        return self.allowed(self.answer, case).contrast(raw.pixels) if raw else []

    def drawn(self, value: Any, case: Case) -> bytes | None:
        if value is None:
            return None
        allowed = self.allowed(self.answer, case)
        first = self.first_wrong_column(value, case)
        return frame_comparison(value.pixels, allowed.pixels, allowed.wrong_pixels(value.pixels), first)
