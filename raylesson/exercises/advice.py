"""Hints, one at a time, and the model answers."""

from collections import Counter

from IPython.core.getipython import get_ipython

from .exercise import LESSON, Function, find
from .report import marked_up, panel
from .sources import imports_for, without_annotations

hints_given: Counter[str] = Counter()


class Note(str):
    """Text that a notebook shows without quotes."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return panel(marked_up(self), "#3f63c8")


class Code(str):
    """Python that a notebook shows in colour."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return f"```python\n{self}\n```"


def hint(name: str | Function, lesson: int | None = None) -> Note:
    """Show the next hint for an exercise. Run it again for another."""
    exercise = find(name, lesson_in_hand() if lesson is None else lesson)
    count = len(exercise.hints)
    given = hints_given[exercise.key] = min(hints_given[exercise.key] + 1, count)
    last = f"That is every hint. The model answer is rl.solution({exercise.as_arguments})."
    lines = [f"Hint {given} of {count}: {exercise.hints[given - 1]}"] if count else []
    return Note("\n".join([*lines, last if given == count else "Run this again for the next hint."]))


def solution(name: str | Function, lesson: int | None = None) -> Code:
    """Show the model answer to an exercise, ready to paste."""
    exercise = find(name, lesson_in_hand() if lesson is None else lesson)
    code = without_annotations(exercise.answer, exercise.name)
    return Code("\n".join([*imports_for(code), "", "", code]).strip())


def lesson_in_hand() -> int | None:
    """Return the lesson that the running notebook gave to rl.mine, if any."""
    shell = get_ipython()
    return shell.user_ns.get(LESSON) if shell else None
