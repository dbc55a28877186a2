"""Where a function is improved, the learner starts from their own earlier version, with no pasting."""

import ast
import inspect
import linecache
import textwrap

from IPython.core.getipython import get_ipython

from ..front_end import current_request
from .exercise import EARLIER, Exercise, Function, find
from .explain import is_stub
from .sources import without_annotations


def source_of(function: Function) -> str | None:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except (OSError, TypeError):
        return None


def body_of(source: str) -> list[ast.stmt]:
    """Return a function's statements, without its docstring."""
    node = ast.parse(source).body[0]
    if not isinstance(node, ast.FunctionDef):
        return [node]
    return node.body[1:] if ast.get_docstring(node) is not None else node.body


def earlier_source(exercise: Exercise, function: Function) -> str | None:
    """Return the version to start from: the learner's, or else the model. None if it is theirs to write."""
    if exercise.starts_from is None:
        return None
    name, lesson = exercise.starts_from
    namespace = getattr(function, "__globals__", {})
    if name != exercise.name and name in namespace:  # an exercise further up the same lesson
        return None if is_stub(namespace[name]) else source_of(namespace[name])
    return namespace.get(EARLIER, {}).get(name) or without_annotations(find(name, lesson).answer)


def is_unchanged(exercise: Exercise, function: Function) -> bool:
    """Return True if the function is still just the version that it starts from."""
    earlier = earlier_source(exercise, function)
    source = source_of(function)
    if not earlier or not source:
        return False
    return list(map(ast.dump, body_of(earlier))) == list(map(ast.dump, body_of(source)))


def starting_text(exercise: Exercise, stub: Function) -> str | None:
    """Return the stub with the earlier version's code in place of its `...`."""
    earlier = earlier_source(exercise, stub)
    source = source_of(stub)
    if not earlier or not source or not body_of(source):
        return None
    if earlier.startswith(f"def {exercise.name}("):
        return earlier.rstrip()
    heading = source.splitlines()[: body_of(source)[0].lineno - 1]
    return "\n".join(heading + earlier.splitlines()[body_of(earlier)[0].lineno - 1 :])


def offer(stub: Function, text: str) -> bool:
    """Ask the notebook to put this text in place of the stub, if the stub is in the cell that is running."""
    shell = get_ipython()
    filename = stub.__code__.co_filename
    cell = "".join(linecache.getlines(filename))
    source = source_of(stub)
    running = current_request().get("content", {}).get("code", "")  # under nbval, In stays empty
    if shell is None or not source or cell.strip() != running.strip() or source not in cell:
        return False
    shell.set_next_input(cell.replace(source, text + "\n", 1).rstrip(), replace=True)
    return True


def how_to_start(exercise: Exercise, stub: Function) -> str:
    """Put the earlier version in the stub's cell if that can be done, and say what to do next."""
    text = starting_text(exercise, stub)
    name, lesson = exercise.starts_from or ("", 0)
    if text is None and name != exercise.name:
        return f"It starts from your {name}. Write that first, and then run this cell again."
    if text is not None and offer(stub, text):
        return f"Running this cell puts your program's {name} so far into it. Improve that, and run it again."
    return f'Write your code in place of the "...", starting from your {name} of lesson {lesson}.'
