"""Put what went wrong in a learner's function into words, without showing them our own code."""

import dis
import inspect
import linecache
import traceback

from .exercise import EXERCISES, Function
from .guard import MOST_PRINTED, Outcome

ADVICE = {
    NameError: "Python has not met that name. Check its spelling, and run the earlier cells.",
    UnboundLocalError: "Give that variable a starting value before the line that uses it.",
    IndexError: "An index went past the end of a list.",
    ZeroDivisionError: "Something was divided by zero. Give that case an if of its own.",
    RecursionError: "The function keeps calling itself and never stops.",
}
NOT_AN_ARRAY = "A plain list cannot do that. Turn it into an array with np.array first."
TYPE_ADVICE = {
    "or slices, not tuple": NOT_AN_ARRAY + " (For a list of rows, write grid[y][x].)",
    "can't multiply sequence": NOT_AN_ARRAY,
    "indices must be integers": "An index must be a whole number. math.floor turns a coordinate into one.",
    "interpreted as an integer": "range takes only whole numbers. Loop over a count instead.",
}


def is_stub(function: Function) -> bool:
    """Return True if the function's body is only `...`, `pass` or `raise NotImplementedError`."""
    if not inspect.isfunction(function):
        return False
    steps = list(dis.get_instructions(function))
    if "NotImplementedError" in function.__code__.co_names and len(function.__code__.co_names) == 1:
        return not any("JUMP" in step.opname or "FAST" in step.opname for step in steps)
    return all(
        step.opname in ("RESUME", "NOP") or step.argval in (None, ...) and is_idle(step) for step in steps
    )


def is_idle(step: dis.Instruction) -> bool:
    return step.opname in ("LOAD_CONST", "RETURN_CONST", "RETURN_VALUE", "POP_TOP")


def helpers(function: Function) -> list[Function]:
    """Return the learner's answers to other exercises that this function calls."""
    if not inspect.isfunction(function):
        return []
    codes = [function.__code__, *(inner for inner in function.__code__.co_consts if inspect.iscode(inner))]
    names = dict.fromkeys(name for code in codes for name in code.co_names)
    found = [function.__globals__.get(name) for name in names if name in EXERCISES]
    return [
        other
        for other in found
        if inspect.isfunction(other) and other is not function and other.__name__ in EXERCISES
    ]


def own_line(function: Function, error: BaseException | None) -> str:
    """Return the last line of the learner's own that was running, with its number in their cell."""
    namespace = getattr(inspect.unwrap(function), "__globals__", None)
    trace = error.__traceback__ if error else None
    lines = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace) if frame.f_globals is namespace]
    if not lines:
        return ""
    code, line = lines[-1]
    text = linecache.getline(code.co_filename, line or 0).strip()[:200]
    return f"line {line}, in {code.co_name}" + (f": {text}" if text else "")


def error_words(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].strip()[:300]


def advice_for(error: BaseException) -> str:
    for words, advice in TYPE_ADVICE.items():
        if isinstance(error, TypeError) and words in str(error):
            return advice
    return ADVICE.get(type(error), "")


def shortened(outcome: Outcome) -> str:
    """Return the first few lines that were printed."""
    lines = outcome.printed[:MOST_PRINTED].splitlines()
    is_cut = len(lines) > 6 or len(outcome.printed) > MOST_PRINTED
    return "\n".join(lines[:6] + ["... (cut short)"] * is_cut)
