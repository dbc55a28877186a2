"""An exercise is data: a model answer, cases to try, hints, and the wrong versions that people write."""

import inspect
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from random import Random
from typing import Any

from ..figures.answers import draw_numbers
from ..scenes.walking import Scene
from ..world.limits import brief, number, require, require_function
from .values import close, normalised

Function = Callable[..., Any]
Case = tuple[Any, ...]
RANDOM_CASES = 40
MOST_HINTS = 3
EXERCISES: dict[str, "Exercise"] = {}


class Mistake:
    """A name for a mistake, a sentence that explains it, and one or more functions that make it."""

    def __init__(self, name: str, sentence: str, *versions: Function) -> None:
        require("A mistake's name", name, str, "text")
        require("A mistake's sentence", sentence, str, "text")
        if not versions or not all(map(callable, versions)):
            raise ValueError("A mistake needs at least one function that makes it.")
        self.name, self.sentence, self.versions = name, sentence, versions


@dataclass(frozen=True)
class Exercise:
    """What `check`, `hint`, `solution` and the Explorer need to know about one function."""

    answer: Function
    cases: Sequence[Case]  # simplest first, since the first to fail is the one that is shown
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    random_case: Callable[[Random], Case] | None = None
    returns: str = ""  # in words, for a result of the wrong shape
    tolerance: float = 1e-6
    # At a tie either answer is right, so the answer for arguments nudged by these amounts passes too.
    wobble: Mapping[str, float] = field(default_factory=dict)
    # Rewrites a result before it is compared, so that 350 and -10 can be the same angle.
    compare_as: Function | None = None
    picture: Function = draw_numbers  # called with a pen, a colour, the result and the arguments
    # Turns the learner's function into the stages that it replaces. By default: the one of its own name.
    swaps: Callable[[Function], Mapping[str, Function]] | None = None
    needs: Callable[[Scene], Scene] | None = None  # changes a scene so that it uses those stages
    planted: str = ""  # the name of a mistake that the learner's code starts out with
    alias: str = ""  # the name that learners give the function, if it is not the answer's

    def __post_init__(self) -> None:
        if not inspect.isfunction(self.answer):
            raise ValueError(f"answer must be a function, not {brief(self.answer)}.")
        require("cases", self.cases, (list, tuple), "a list of tuples of arguments")
        if not self.cases or not all(
            isinstance(case, tuple) and len(case) == len(self.parameters) for case in self.cases
        ):
            raise ValueError(f"cases must be a list of tuples, each with the arguments of {self.signature}.")
        require("hints", self.hints, (list, tuple), "a list of sentences")
        if len(self.hints) > MOST_HINTS:
            raise ValueError(f"An exercise has at most {MOST_HINTS} hints.")
        require("mistakes", self.mistakes, (list, tuple), "a list of rl.Mistake")
        for mistake in self.mistakes:
            require("Each mistake", mistake, Mistake, "an rl.Mistake")
        for text in (*self.hints, self.returns, self.planted, self.alias):
            require("Each hint, and returns, planted and alias,", text, str, "text")
        for name in ("random_case", "compare_as", "picture", "swaps", "needs"):
            if getattr(self, name) is not None:
                require_function(name, getattr(self, name))
        require("wobble", self.wobble, Mapping, 'a dictionary such as {"x": 0.0001}')
        for amount in (self.tolerance, *self.wobble.values()):
            number("tolerance, and each wobble,", amount, 0)

    @property
    def name(self) -> str:
        return self.alias or self.answer.__name__

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.answer).parameters)

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @cached_property
    def all_cases(self) -> list[Case]:
        """The chosen cases, then random ones that are the same every time, shortest first."""
        dice = Random(self.answer.__name__)
        extra = [self.random_case(dice) for _ in range(RANDOM_CASES)] if self.random_case else []
        return [*self.cases, *sorted(extra, key=lambda case: len(repr(case)))]

    @cached_property
    def expected(self) -> list[Any]:
        return [normalised(self.answer(*case)) for case in self.all_cases]

    def nudged(self, case: Case) -> Iterator[Case]:
        """Yield the case itself, then its near neighbours."""
        choices = [
            (value, value - self.wobble[name], value + self.wobble[name]) if name in self.wobble else (value,)
            for name, value in zip(self.parameters, case)
        ]
        return itertools.product(*choices)

    def agrees(self, function: Function, case: Case, value: Any) -> bool:
        """Return True if the function gives this value for the case, or would at a tie."""
        rewrite = self.compare_as or (lambda result: result)
        for arguments in self.nudged(case):
            try:
                if close(rewrite(value), rewrite(normalised(function(*arguments))), self.tolerance):
                    return True
            except Exception:  # a wrong version may fail, and a wrong value may not be fit to rewrite
                continue
        return False


def add_exercise(exercise: Exercise) -> Exercise:
    """Make an exercise known to `check`, `hint` and `solution`, in place of any other of its name."""
    require("The exercise", exercise, Exercise, "an rl.Exercise")
    EXERCISES[exercise.name] = exercise
    return exercise


def find(wanted: str | Function) -> Exercise:
    """Return the exercise with this name, or with this function's name."""
    name = wanted if isinstance(wanted, str) else getattr(wanted, "__name__", None)
    if name is None:
        raise ValueError(f"Give the function itself, with no brackets after its name, not {brief(wanted)}.")
    if name not in EXERCISES:
        likely = get_close_matches(name[:50], EXERCISES, n=1)
        advice = (
            f"Did you mean {likely[0]}?" if likely else "Keep the name that the lesson gave the function."
        )
        raise ValueError(f"There is no exercise called {brief(name)}. {advice}")
    return EXERCISES[name]
