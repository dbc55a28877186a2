"""Find an exercise's function, and its check, in the source of a cell. Nothing is run."""

import ast
import hashlib
import json
import re
import warnings
from typing import Any, NamedTuple

CHECK = re.compile(r"^[^#\n]*?\brl\.check\(\s*+(\w++)\s*+(?:,\s*+lesson\s*+=\s*+(\d++)[\s,]*+)?\)", re.M)
MAGIC = re.compile(r"^[%!].*", re.M)
BLANKS = {"...", "pass", "return ...", "raise NotImplementedError", "raise NotImplementedError()"}


class Definition(NamedTuple):
    fingerprint: str  # of the code, whatever its spacing, comments and docstring
    is_blank: bool = False
    has_gap: bool = False  # some of it is still "..."


def fingerprint(parts: list[Any]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def checks_in(source: str) -> list[str]:
    """Return the exercises that a cell checks. `rl.check(draw, lesson=5)` checks "draw@5"."""
    return [f"{name}@{lesson}" if lesson else name for name, lesson in CHECK.findall(source)]


def function_name(exercise: str) -> str:
    return exercise.partition("@")[0]


def statements(source: str) -> list[ast.stmt] | None:
    """Return a cell's statements, or None if it is not valid Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(MAGIC.sub("", source)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def definition_in(source: str, name: str) -> Definition | None:
    """Return what a cell last gives this name to, if it gives it to anything."""
    if name not in source:
        return None
    body = statements(source)
    if body is None:
        return Definition(fingerprint([source])) if f"def {name}(" in source else None
    last = next((statement for statement in reversed(body) if gives_name(statement, name)), None)
    if not isinstance(last, ast.FunctionDef):
        return Definition(fingerprint([source])) if last else None
    lines = [ast.unparse(statement) for statement in last.body[ast.get_docstring(last) is not None :]]
    has_gap = any(isinstance(part, ast.Constant) and part.value is ... for part in ast.walk(last))
    return Definition(fingerprint([name, ast.unparse(last.args), *lines]), set(lines) <= BLANKS, has_gap)


def gives_name(statement: ast.stmt, name: str) -> bool:
    match statement:
        case ast.FunctionDef():
            return statement.name == name
        case ast.Assign(targets=[ast.Name() as target]):
            return target.id == name
        case ast.ImportFrom():
            return any((alias.asname or alias.name) == name for alias in statement.names)
    return False
