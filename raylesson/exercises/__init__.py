"""Checked exercises. The mechanism is here, and each lesson's exercises are one file in `lessons`."""

import importlib
import pkgutil

from . import lessons
from .advice import hint, solution
from .checking import check
from .exercise import EXERCISES, Exercise, Mistake, add_exercise

__all__ = ["EXERCISES", "Exercise", "Mistake", "add_exercise", "check", "hint", "solution"]

for module in pkgutil.iter_modules(lessons.__path__):
    for exercise in importlib.import_module(f"{lessons.__name__}.{module.name}").EXERCISES:
        add_exercise(exercise)
