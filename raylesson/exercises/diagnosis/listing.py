"""A learner's function as text, with the helpers and the notebook variables that it reaches."""

import ast
import dis
import inspect
import linecache
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import accumulate
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from ..exercise import FINISHED_LESSON, versions_of
from ..road import stand_ins

OURS = "_our_"  # begins every name that the checker puts into a copy of the learner's code


class Place(NamedTuple):
    """One line, as the learner sees it in their cell."""

    number: int
    function: str
    text: str
    is_kept: bool  # it is in my_raycaster.py

    def __str__(self) -> str:
        file = " of my_raycaster.py" if self.is_kept else ""
        return f"line {self.number}{file}, in {self.function}: {self.text.strip()[:200]}"


class Listing:
    """The text of one or more functions. `places` says where each of its lines came from."""

    def __init__(self, text: str, places: list[Place] | None = None) -> None:
        self.text = text
        self.places = places or []
        self.tree = ast.parse(text)
        self.spans: dict[ast.AST, tuple[int, int]] = {}
        self.lines = text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def main(self) -> ast.FunctionDef:
        return self.functions[0]

    @property
    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]

    @property
    def parameters(self) -> list[str]:
        return [argument.arg for argument in self.main.args.posonlyargs + self.main.args.args]

    @cached_property
    def parents(self) -> dict[ast.AST, Any]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Every statement inside a function, in the order of the text, apart from docstrings."""
        found = (node for node in ast.walk(self.tree) if isinstance(node, ast.stmt))
        wanted = (node for node in found if node not in self.tree.body and not is_docstring(node))
        return sorted(wanted, key=self.start)

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """Every expression whose value is used, apart from the names of functions and modules."""
        found = (node for statement in self.statements for node in expressions_in(statement))
        return [node for node in found if not self.is_label(node)]

    @cached_property
    def first_set(self) -> dict[str, int]:
        """The first line that gives each variable a value. For a parameter it is 0."""
        nodes = list(ast.walk(self.tree))
        names = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        lines = {name.id: name.lineno for name in sorted(names, key=self.start, reverse=True)}
        return lines | {node.arg: 0 for node in nodes if isinstance(node, ast.arg)}

    @cached_property
    def last_set(self) -> dict[str, int]:
        names = (node for node in ast.walk(self.tree) if isinstance(node, ast.Name))
        return {
            name.id: name.lineno for name in sorted(names, key=self.start) if isinstance(name.ctx, ast.Store)
        }

    @cached_property
    def reads(self) -> Counter[str]:
        return Counter(names_in(self.main))

    def helpers_on(self, line: int) -> list[ast.FunctionDef]:
        """Return the learner's own helpers that a line calls."""
        others = (helper for helper in self.functions[1:] if helper.lineno != line)
        return [helper for helper in others if f"{helper.name}(" in self.lines[line - 1]]

    def is_label(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        is_module = isinstance(node, ast.Name) and node.id in ("math", "np", "numpy", "rl")
        return is_module or getattr(parent, "func", None) is node

    def offset(self, line: int, column: int) -> int:
        """Python counts columns in bytes."""
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def span(self, node: Any) -> tuple[int, int]:
        if node not in self.spans:
            start = self.offset(node.lineno, node.col_offset)
            self.spans[node] = start, self.offset(node.end_lineno, node.end_col_offset)
        return self.spans[node]

    def start(self, node: Any) -> int:
        return self.span(node)[0]

    def end(self, node: Any) -> int:
        return self.span(node)[1]

    def of(self, node: Any) -> str:
        return self.text[self.start(node) : self.end(node)]

    def quoted(self, node: Any) -> str:
        text = " ".join(self.of(node).replace("`", "'").split())
        return f"`{text}`" if len(text) < 70 else f"`{text[:60]} ...`"

    def statement_of(self, node: Any) -> ast.stmt:
        return node if isinstance(node, ast.stmt) else self.statement_of(self.parents[node])

    def function_of(self, node: Any) -> ast.FunctionDef:
        return node if node in self.tree.body else self.function_of(self.parents[node])


def expressions_in(node: ast.AST) -> Iterator[ast.expr]:
    """Yield a statement's own expressions, and not those of the statements inside it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.stmt, ast.JoinedStr)):
            continue
        is_read = isinstance(getattr(child, "ctx", ast.Load()), ast.Load)
        if isinstance(child, ast.expr) and is_read and not isinstance(child, (ast.Slice, ast.Starred)):
            yield child
        yield from expressions_in(child)


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def names_in(node: ast.AST, context: type = ast.Load) -> list[str]:
    found = (inner for inner in ast.walk(node) if isinstance(inner, ast.Name))
    return [name.id for name in found if isinstance(name.ctx, context)]


@lru_cache(maxsize=16)
def variables_of(function: ast.FunctionDef) -> list[str]:
    parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
    return list(dict.fromkeys(parameters + names_in(function, ast.Store)))


def listing_of(functions: dict[str, FunctionType]) -> Listing | None:
    """Return these functions as one text, each under the name given, or None if any has no source."""
    places = []
    for name, function in functions.items():
        if not (found := places_of(name, function)):
            return None
        places += found
    text = "".join(f"{place.text}\n" for place in places)
    try:
        return Listing(text, places)
    except SyntaxError:
        return None


def places_of(name: str, function: FunctionType) -> list[Place]:
    code = function.__code__
    cell = "".join(linecache.getlines(code.co_filename))
    found = [node for node in definitions_in(cell) if is_definition_of(node, code)]
    if len(found) != 1:
        return []
    node = found[0]
    is_kept = code.co_filename.endswith("my_raycaster.py")
    if isinstance(node, ast.Lambda):
        lines = [f"def {name}({ast.unparse(node.args)}):", f"    return {ast.unparse(node.body)}"]
        return [Place(node.lineno, name, line, is_kept) for line in lines]
    text = textwrap.dedent("\n".join(cell.split("\n")[node.lineno - 1 : node.end_lineno]))
    lines = re.sub(r"def \w+", f"def {name}", text, count=1).split("\n")
    return [Place(number, name, line, is_kept) for number, line in enumerate(lines, node.lineno)]


@lru_cache(maxsize=16)
def definitions_in(cell: str) -> list[ast.FunctionDef | ast.Lambda]:
    try:
        return [node for node in ast.walk(ast.parse(cell)) if isinstance(node, (ast.FunctionDef, ast.Lambda))]
    except SyntaxError:
        return []


def is_definition_of(node: ast.FunctionDef | ast.Lambda, code: CodeType) -> bool:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return first == code.co_firstlineno and getattr(node, "name", "<lambda>") == code.co_name


def global_names(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for inner in filter(inspect.iscode, code.co_consts):
        yield from global_names(inner)


def outside_values(function: FunctionType) -> dict[str, Any]:
    """Return what a function reads from its notebook, or from a function round it."""
    home = function.__globals__
    values = {name: home[name] for name in global_names(function.__code__) if name in home}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with suppress(ValueError):  # the cell is still empty
            values[name] = cell.cell_contents
    return values


def own_functions(name: str, function: FunctionType) -> dict[str, FunctionType]:
    """Return a function, and then all that it reaches in its own notebook, each by the name that it uses."""
    found = [(name, function)]
    for _, caller in found:  # the list grows as it is read
        for name, value in outside_values(caller).items():
            is_own = isinstance(value, FunctionType) and value.__globals__ is function.__globals__
            if is_own and name not in dict(found):
                found.append((name, value))
    return dict(found)


def is_exercise(name: str, helper: FunctionType) -> bool:
    """A helper of the learner's own may happen to have the name of an exercise, such as `turn`."""
    versions = versions_of(name) if helper.__globals__.get(name) is helper else []
    parameters = list(inspect.signature(helper).parameters)
    return any(name in stand_ins(FINISHED_LESSON) or parameters == version.parameters for version in versions)
