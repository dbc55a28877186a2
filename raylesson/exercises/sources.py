"""Model answers as text that a learner could have typed."""

import ast
import inspect
import re
import textwrap
from functools import cache
from types import ModuleType

from .exercise import Function

INNER_FUNCTION = re.compile(r"(def \w+\(\w+): \w+\) -> \w+:")
IMPORTS = {"math": "import math", "np": "import numpy as np"}


def without_annotations(function: Function, name: str | None = None) -> str:
    """Return a function's source with its first line written afresh, since the course teaches no types."""
    source = textwrap.dedent(inspect.getsource(function))
    node = ast.parse(source).body[0]
    if not isinstance(node, ast.FunctionDef) or node.body[0].lineno == 1:
        return source
    header = f"def {name or node.name}({', '.join(inspect.signature(function).parameters)}):"
    body = "\n".join(source.splitlines()[node.body[0].lineno - 1 :])
    return header + "\n" + INNER_FUNCTION.sub(r"\1):", body)


@cache
def assignment_in(module: ModuleType, name: str) -> str:
    """Return the line of a module that sets a constant."""
    return next(line for line in inspect.getsource(module).splitlines() if line.startswith(f"{name} = "))


def imports_for(source: str) -> list[str]:
    return [line for module, line in IMPORTS.items() if re.search(rf"\b{module}\.", source)]


def altered(function: Function, *changes: str) -> Function:
    """Return a wrong version of a model answer, given pairs of text to find and text to put in its place."""

    @cache
    def compiled() -> Function:
        source = without_annotations(function)
        for old, new in zip(changes[::2], changes[1::2]):
            if old not in source:
                raise LookupError(f"{function.__name__} has no {old!r}")
            source = source.replace(old, new)
        namespace = dict(function.__globals__)
        exec(source, namespace)
        return namespace[function.__name__]

    return lambda *arguments: compiled()(*arguments)
