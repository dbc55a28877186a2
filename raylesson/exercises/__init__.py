"""Checked exercises. The mechanism is here, and the exercises are data in `lessons` and `steps`."""

import importlib
import pkgutil

from . import lessons, steps
from .advice import hint, solution
from .checking import check
from .exercise import EXERCISES, Exercise, Mistake, add_exercise

__all__ = ["EXERCISES", "Exercise", "Mistake", "add_exercise", "check", "hint", "solution"]

for folder in (lessons, steps):
    for module in pkgutil.iter_modules(folder.__path__):
        for exercise in importlib.import_module(f"{folder.__name__}.{module.name}").EXERCISES:
            add_exercise(exercise)
