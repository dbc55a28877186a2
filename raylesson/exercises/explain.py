"""Put what went wrong in a learner's function into words, without showing them our own code."""

import dis
import inspect
import linecache
import os
import traceback
from bdb import BdbQuit
from functools import cache
from itertools import islice
from pathlib import Path
from types import CellType, CodeType, FrameType
from typing import Any

from .diverting import MOST_PRINTED
from .exercise import MODEL_FILE, Function, versions_of
from .guard import Outcome

PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"
STUBS = (
    "...",
    "pass",
    "return ...",
    "raise NotImplementedError",
    "raise NotImplementedError()",
    "raise NotImplementedError('any words')",
)
STILL_WORKING = (
    "It was still running after more than a second, so it was stopped. Either a loop never ends, or it does "
    "far more work than it needs to. Check that what each loop tests really changes each time round."
)
STILL_WAITING = (
    "It had not finished after several seconds, so it was stopped. For most of that time it was waiting. "
    "If it calls time.sleep, take that out. If not, the computer may just be very busy: try again."
)
ADVICE = {
    NameError: "Python has not met that name. Check its spelling, and run the earlier cells.",
    UnboundLocalError: "That variable is used before any line has given it a value.",
    ZeroDivisionError: "Something was divided by zero.",
    RecursionError: "The function keeps calling itself and never stops.",
    EOFError: "Take input() out. A function gets its values from its parameters.",
    SystemExit: "exit() and quit() end a whole program. To leave a function, use return.",
    BdbQuit: "The debugger cannot be used here. To pause in the function, call it yourself in a cell.",
}
# By words in the error's own message. Each says only what that message proves.
CLOSER_ADVICE = {
    "or slices, not tuple": "A list of rows takes a pair of brackets for each index, as in grid[y][x].",
    "can't multiply sequence": "A whole list or tuple is multiplied there. Only a number or an array can be.",
    "indices must be integers": "An index must be a whole number, and this one is not.",
    "only integers, slices": "An index must be a whole number, and this one is not.",
    "interpreted as an integer": "A whole number is needed there, and it was given something else.",
    "arrays used as indices": "An array of indexes must hold whole numbers, as it does after .astype(int).",
    "converted to a scalar index": "A plain list cannot take a whole array as its index. Only an array can.",
    "truth value of an array": "min, max and `if` take single numbers, and one of them is given an array.",
    "converted to Python scalars": "int and the functions in math take single numbers, and not an array.",
    "for -: 'list'": "A list cannot do sums with all of its items at once. An array can: see np.array.",
    "for /: 'list'": "A list cannot do sums with all of its items at once. An array can: see np.array.",
    "values to unpack": "The names to the left of the `=` and the values to its right do not pair up.",
    "out of range": "An index is past the end.",
    "out of bounds for axis": "An index is past the end.",
}


def is_stub(function: Function) -> bool:
    """Return True if the function's body is only `...`, `pass` or `raise NotImplementedError`.

    Its source may be gone or out of date, so it is compared with what this Python makes of each stub.
    """
    return inspect.isfunction(function) and outline(function.__code__) in stub_outlines()


@cache
def stub_outlines() -> list[list[tuple[str, str]]]:
    namespace: dict[str, Any] = {}
    outlines = []
    for body in STUBS:
        exec(f"def stub():\n    {body}", namespace)
        outlines.append(outline(namespace["stub"].__code__))
    return outlines


def outline(code: CodeType) -> list[tuple[str, str]]:
    """Return the start of some compiled code, without what its layout, docstring and messages change."""
    steps = (step for step in dis.get_instructions(code) if step.opname != "NOP")
    return [
        (step.opname, "text" if step.argrepr.startswith(("'", '"')) else step.argrepr)
        for step in islice(steps, 20)
    ]


def undecorated(function: Function, name: str) -> Function:
    """Return the function of this name that a decorator's wrapper holds, or else the function itself."""
    function = inspect.unwrap(function)
    cells = [cell for cell in getattr(function, "__closure__", None) or () if cell != CellType()]
    inside = (cell.cell_contents for cell in cells if cell.cell_contents is not function)
    return next((inner for inner in inside if getattr(inner, "__name__", "") == name), function)


def helpers(function: Function) -> list[Function]:
    """Return the learner's answers to other exercises that this function calls."""
    if not inspect.isfunction(function):
        return []
    codes = [function.__code__, *(inner for inner in function.__code__.co_consts if inspect.iscode(inner))]
    names = dict.fromkeys(name for code in codes for name in code.co_names)
    found = [function.__globals__.get(name) for name in names if versions_of(name)]
    return [
        other
        for other in found
        if inspect.isfunction(other) and other is not function and versions_of(other.__name__)
    ]


def own_line(function: Function, error: BaseException | None) -> str:
    """Return the last line of the learner's own that was running, with its number in their cell."""
    module = getattr(inspect.unwrap(function), "__globals__", {}).get("__name__")
    trace = error.__traceback__ if error else None
    lines = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace) if is_own(frame, module)]
    if not lines:
        return ""
    code, line = lines[-1]
    text = linecache.getline(code.co_filename, line or 0).strip()[:200]
    file = " of my_raycaster.py" if code.co_filename.endswith("my_raycaster.py") else ""
    return f"line {line}{file}, in {code.co_name}" + (f": {text}" if text else "")


def is_own(frame: FrameType, module: str | None) -> bool:
    """Return True for the learner's notebook or their kept file, but not for a model answer standing in."""
    is_model = frame.f_code.co_filename.startswith((MODEL_FILE, PACKAGE))
    return frame.f_globals.get("__name__") in (module, "my_raycaster") and not is_model


def error_words(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].strip()[:300]


def advice_for(error: BaseException) -> str:
    for words, advice in CLOSER_ADVICE.items():
        if isinstance(error, (TypeError, IndexError, ValueError)) and words in str(error):
            return advice
    return ADVICE.get(type(error), "")


def why_stopped(outcome: Outcome) -> str:
    return STILL_WAITING if outcome.was_waiting else STILL_WORKING


def shortened(outcome: Outcome) -> str:
    """Return the first few lines that were printed."""
    lines = outcome.printed[:MOST_PRINTED].splitlines()
    is_cut = len(lines) > 6 or len(outcome.printed) > MOST_PRINTED
    return "\n".join(lines[:6] + ["... (cut short)"] * is_cut)
