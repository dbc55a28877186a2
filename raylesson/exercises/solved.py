"""Remember which exercises have been passed in a folder, so that an experiment does not undo one.

The file names its own folder and machine, so a copy of the folder starts with nothing solved.
"""

import hashlib
import json
import platform
from contextlib import suppress
from pathlib import Path

from IPython.core.getipython import get_ipython

from ..levels.files import replace_file

FILE = Path(".raylesson-solved")


def this_place() -> str:
    return hashlib.sha256(ascii([platform.node(), Path.home(), Path.cwd()]).encode()).hexdigest()


def is_in_notebook() -> bool:
    return hasattr(get_ipython(), "kernel")


def solved_here() -> set[str]:
    if not is_in_notebook():
        return set()
    try:
        saved = json.loads(FILE.read_bytes())
        return set(map(str, saved["solved"])) if saved["place"] == this_place() else set()
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def note(exercise: str, is_solved: bool) -> None:
    """Write only if something has changed. A folder that cannot be written to just does not remember."""
    before = solved_here()
    after = before | {exercise} if is_solved else before - {exercise}
    if is_in_notebook() and after != before:
        with suppress(OSError):
            replace_file(FILE, json.dumps({"place": this_place(), "solved": sorted(after)}).encode())
