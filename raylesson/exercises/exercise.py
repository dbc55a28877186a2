"""An exercise is data: a model answer, cases to try, hints, and the wrong versions that people write."""

import copy
import inspect
import itertools
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from ..figures.answers import comparison, draw_numbers
from ..scenes.walking import Scene
from ..world.limits import brief, number, require, require_function, whole
from .values import close, fits, normalised, share_apart, spoken

Function = Callable[..., Any]
Case = tuple[Any, ...]
RANDOM_CASES = 40
MOST_HINTS = 3
FINISHED_LESSON = 11  # after it, the program is the one in raycaster.py
# rl.mine leaves these two among a notebook's variables: its lesson, and the text of each function so far.
LESSON = "__lesson__"
EARLIER = "__earlier__"
MODEL_FILE = "<model answers>"
EXERCISES: dict[str, "Exercise"] = {}  # by key


class OneLineError(ValueError):
    """A notebook shows only its message. The traceback would be all our code, and none of the learner's."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Mistake:
    """A name for a mistake, a sentence that explains it, and one or more functions that make it."""

    def __init__(self, name: str, sentence: str, *versions: Function) -> None:
        require("A mistake's name", name, str, "text")
        require("A mistake's sentence", sentence, str, "text")
        if not versions or not all(map(callable, versions)):
            raise ValueError("A mistake needs at least one function that makes it.")
        self.name = name
        self.sentence = sentence
        self.versions = versions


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

    version: ClassVar[int | None] = None  # its lesson, if the function is written in more than one
    starts_from: ClassVar[tuple[str, int] | None] = None  # the name and lesson of the function it improves
    works_in_place: ClassVar[bool] = False  # it changes its arguments, and returns nothing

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

    @property
    def key(self) -> str:
        return f"{self.name}@{self.version}" if self.version else self.name

    @property
    def as_arguments(self) -> str:
        """What to give rl.hint or rl.solution for this exercise."""
        return f'"{self.name}", lesson={self.version}' if self.version else f'"{self.name}"'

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
        return [normalised(self.result_of(self.answer, case)) for case in self.all_cases]

    def call(self, function: Function, arguments: Case) -> Any:
        """Return whatever is to be judged about one call."""
        return function(*arguments)

    def result_of(self, function: Function, case: Case) -> Any:
        return self.call(function, copy.deepcopy(case) if self.works_in_place else case)

    def state_of(self, argument: Any) -> Any:
        """Return something that differs if the call has changed an argument that it should only read."""
        return repr(argument)

    def in_words(self, argument: Any) -> str:
        return repr(argument)

    def contrast(self, raw: Any, case: Case) -> list[tuple[str, str]]:
        """Return labelled facts that set a result against the right one."""
        return [("Returned", spoken(raw)), ("Expected", spoken(self.answer(*case)))]

    def drawn(self, value: Any, case: Case) -> bytes | None:
        """Return a result drawn beside the right one, if it can be drawn."""
        model = normalised(self.answer(*case))
        is_drawable = model is not None and fits(value, model, exact_length=False)
        return comparison(self.picture, value if is_drawable else None, model, case)

    def share_wrong(self, value: Any, case: Case) -> float:
        """Return how much of a wrong result is wrong, from 0 to 1, so that a repair can tell it is nearer."""
        return share_apart(value, normalised(self.result_of(self.answer, case)), self.tolerance)

    def quicker_cases(self, case: Case) -> list[Case]:
        """Return cases like this one that take less time, for a search that must try hundreds of edits."""
        return []

    def first_wrong_column(self, value: Any, case: Case) -> int | None:
        """Only a picture has one."""
        return None

    def nudged(self, case: Case) -> Iterator[Case]:
        """Yield the case itself, then its near neighbours."""
        choices = [
            (value, value - self.wobble[name], value + self.wobble[name]) if name in self.wobble else (value,)
            for name, value in zip(self.parameters, case)
        ]
        return itertools.product(*choices)

    def agrees(self, function: Function, case: Case, value: Any) -> bool:
        """Return True if the function gives this value for the case, or would at a tie."""
        for arguments in self.nudged(case):
            try:
                if self.is_like(value, normalised(self.result_of(function, arguments))):
                    return True
            except Exception:  # a wrong version may fail, and a wrong value may not be fit to rewrite
                continue
        return False

    def is_like(self, value: Any, result: Any) -> bool:
        rewrite = self.compare_as or (lambda result: result)
        return close(rewrite(value), rewrite(result), self.tolerance)


def add_exercise(exercise: Exercise) -> Exercise:
    """Make an exercise known to `check`, `hint` and `solution`, in place of any other of its name."""
    require("The exercise", exercise, Exercise, "an rl.Exercise")
    EXERCISES[exercise.key] = exercise
    return exercise


def versions_of(name: str) -> list[Exercise]:
    """Return every exercise with this name, the earliest first."""
    if name in EXERCISES:  # written only once, or a teacher's own
        return [EXERCISES[name]]
    found = (exercise for key, exercise in EXERCISES.items() if key.startswith(f"{name}@"))
    return sorted(found, key=lambda exercise: exercise.version or 0)


def name_of(function: Any) -> str | None:
    """A lambda, or a decorator's wrapper, goes by the name of the variable that holds it."""
    name = getattr(function, "__name__", None)
    if callable(function) and not versions_of(name or ""):
        for frame, _ in traceback.walk_stack(inspect.currentframe()):
            for variable, value in list(frame.f_locals.items()):
                if value is function and versions_of(variable):
                    return variable
    return name


def find(wanted: str | Function, lesson: int | None = None) -> Exercise:
    """Return the exercise with this name, or with this function's name, as it stands in a lesson."""
    name = wanted if isinstance(wanted, str) else name_of(wanted)
    if name is None:
        raise OneLineError(f"Give the function itself, with no brackets after its name, not {brief(wanted)}.")
    versions = versions_of(name)
    if not versions:
        likely = get_close_matches(name[:50], {exercise.name for exercise in EXERCISES.values()}, n=1)
        advice = (
            f"Did you mean {likely[0]}?" if likely else "Keep the name that the lesson gave the function."
        )
        raise OneLineError(f"There is no exercise called {brief(name)}. {advice}")
    if lesson is None:
        lesson = getattr(wanted, "__globals__", {}).get(LESSON) or FINISHED_LESSON
    lesson = whole("lesson", lesson, 0, 99)
    so_far = [exercise for exercise in versions if (exercise.version or 0) <= lesson]
    return so_far[-1] if so_far else versions[0]
