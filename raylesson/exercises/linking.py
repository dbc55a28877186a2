"""Make a working copy of a learner's program, in which model answers stand in for what is not written.

A function finds its helpers among its notebook's variables. The copy gets variables of its own, so it
stays as it was when later cells redefine things, and the notebook never sees a stand-in.
"""

import inspect
from collections.abc import Callable, Iterator
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from ..world.limits import require_function
from .exercise import FINISHED_LESSON, LESSON, MODEL_FILE, Exercise, Function, find
from .explain import is_stub
from .program_steps import Step
from .road import stand_ins

Namespace = dict[str, Any]
Wrapper = Callable[[str, Function], Function]


class LinkedProgram:
    """Copies functions, and all that they call. `wrap` may put each in a wrapper, given its name."""

    def __init__(self, wrap: Wrapper = lambda name, function: function) -> None:
        self.wrap = wrap
        self.copies: dict[tuple[Function, int], Function] = {}
        self.namespaces: list[tuple[Namespace, Namespace, Namespace]] = []  # the real, the copy, as last seen
        self.names_used: set[str] = set()
        self.called: dict[str, bool] = {}  # each function that has run, and whether it is a model answer

    def link(self, function: Function, name: str) -> Function:
        """Return the copy of one function, or of its stand-in if it is not started."""
        if not isinstance(function, FunctionType):
            return self.counted(name, self.wrap(name, function), is_model=False)
        home = function.__globals__
        parts = stand_ins(home.get(LESSON) or FINISHED_LESSON)
        if function.__name__ in parts and is_stub(function):
            return self.copied(parts[function.__name__].value, name, home)
        return self.copied(function, name, home)

    def copied(self, function: FunctionType, name: str, home: Namespace) -> Function:
        if (function, id(home)) in self.copies:
            return self.copies[function, id(home)]
        namespace = self.copy_of(home)
        cells = [CellType() if holds_function(cell) else cell for cell in function.__closure__ or ()]
        copy = rebound(function, namespace, tuple(cells))
        own_name = function.__name__ if function.__name__.isidentifier() else name  # a lambda has none
        linked = self.wrap(own_name, copy)
        if not is_stub(function):  # one with no stand-in does nothing, so it is not said to be running
            linked = self.counted(own_name, linked, is_model(function))
        self.copies[function, id(home)] = linked

        for cell, old, inner in zip(cells, function.__closure__ or (), function.__code__.co_freevars):
            if cell is not old:
                cell.cell_contents = self.value_for(old.cell_contents, inner, home)
        parts = stand_ins(home.get(LESSON) or FINISHED_LESSON)
        for inner in names_in(function.__code__):
            self.names_used.add(inner)
            if inner in home:
                self.supply(home, inner, self.value_for(home[inner], inner, home))
            elif inner in parts and callable(parts[inner].value):
                self.supply(home, inner, self.copied(parts[inner].value, inner, home))
            elif inner in parts or inner in function.__globals__:  # a constant, or a stand-in's import
                self.supply(
                    home, inner, parts[inner].value if inner in parts else function.__globals__[inner]
                )
        return linked

    def value_for(self, value: Any, name: str, home: Namespace) -> Any:
        if isinstance(value, FunctionType) and (value.__globals__ is home or is_program(value)):
            return self.link(value, name)
        if isinstance(value, FunctionType) and value.__module__ == "raylesson.world.rays":
            return self.wrap(value.__name__, value)
        if isinstance(value, ModuleType) and value.__name__.endswith(("raylesson", "raycaster")):
            return LinkedModule(self, value)
        return value

    def counted(self, name: str, function: Function, is_model: bool) -> Function:
        def call(*arguments: Any, **options: Any) -> Any:
            self.called[name] = is_model
            return function(*arguments, **options)

        call.__name__ = name
        return call

    def copy_of(self, home: Namespace) -> Namespace:
        if not any(real is home for real, _, _ in self.namespaces):
            self.namespaces.append((home, dict(home), dict(home)))
        return next(copy for real, copy, _ in self.namespaces if real is home)

    def supply(self, home: Namespace, name: str, value: Any) -> None:
        for real, copy, seen in self.namespaces:
            if real is home:
                copy[name] = seen[name] = value

    def write_back(self) -> None:
        """Pass on to the notebook whatever the program has set with `global`."""
        for real, copy, seen in self.namespaces:
            for name in self.names_used & copy.keys():
                if name not in seen or copy[name] is not seen[name]:
                    real[name] = seen[name] = copy[name]


class LinkedModule:
    """Stands for `mine` or `raycaster`, so that `mine.draw(...)` runs a copy too."""

    def __init__(self, program: LinkedProgram, module: ModuleType) -> None:
        self._program = program
        self._module = module

    def __getattr__(self, name: str) -> Any:
        value = self._program.value_for(getattr(self._module, name), name, {})
        setattr(self, name, value)
        return value


def runnable(exercise: Exercise, function: Function) -> Function:
    """Return the function as a check should call it. On the main road, a skipped step holds nothing up."""
    return LinkedProgram().link(function, "") if isinstance(exercise, Step) else function


def stand_in(function: Function) -> Function:
    """Return your function or, while it is not started, the model answer that stands in for it."""
    require_function("function", function)
    if not is_stub(function):
        return function
    exercise = find(function)
    is_on_road = exercise.name in stand_ins(FINISHED_LESSON)
    linked = LinkedProgram().link(function, exercise.name) if is_on_road else exercise.answer
    print(f"{function.__name__} is not started, so the model answer stands in.")
    return linked


def rebound(function: FunctionType, namespace: Namespace, cells: Any = None) -> FunctionType:
    """Return a function with the same code, which looks its names up in another namespace."""
    closure = cells or function.__closure__
    copy = FunctionType(function.__code__, namespace, function.__name__, function.__defaults__, closure)
    copy.__kwdefaults__ = function.__kwdefaults__
    vars(copy).update(vars(function))
    return copy


def names_in(code: CodeType) -> Iterator[str]:
    """Yield every name that some code may look up, attributes among them."""
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from names_in(inner)


def holds_function(cell: CellType) -> bool:
    return cell != CellType() and isinstance(cell.cell_contents, FunctionType)


def is_model(function: FunctionType) -> bool:
    module = function.__module__ or ""
    return function.__code__.co_filename.startswith(MODEL_FILE) or module.startswith("raylesson.")


def is_program(function: FunctionType) -> bool:
    """Return True for a function from raycaster.py or my_raycaster.py, and False for a library's."""
    return (function.__module__ or "").endswith("raycaster")
