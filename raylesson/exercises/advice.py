"""Hints, one at a time, and the model answers."""

import ast
import inspect
import re
import textwrap
from collections import Counter

from .exercise import Function, find
from .report import marked_up, panel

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


def hint(name: str | Function) -> Note:
    """Show the next hint for an exercise. Run it again for another."""
    exercise = find(name)
    count = len(exercise.hints)
    given = hints_given[exercise.name] = min(hints_given[exercise.name] + 1, count)
    last = f'That is every hint. The model answer is rl.solution("{exercise.name}").'
    lines = [f"Hint {given} of {count}: {exercise.hints[given - 1]}"] if count else []
    return Note("\n".join([*lines, last if given == count else "Run this again for the next hint."]))


def solution(name: str | Function) -> Code:
    """Show the model answer to an exercise, ready to paste."""
    exercise = find(name)
    source = textwrap.dedent(inspect.getsource(exercise.answer))
    function = ast.parse(source).body[0]
    if not isinstance(function, ast.FunctionDef):
        return Code(source)
    # The first line is written afresh, without type annotations, which the course does not teach.
    body = source.splitlines()[function.body[0].lineno - 1 :]
    code = "\n".join([f"def {exercise.signature}:", *body]) if function.body[0].lineno > 1 else source
    imports = [
        line
        for module, line in [("math", "import math"), ("np", "import numpy as np")]
        if re.search(rf"\b{module}\.", code)
    ]
    return Code("\n".join([*imports, "", "", code]).strip())
