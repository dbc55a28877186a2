"""Print other people's words as plain text."""

from typing import TextIO


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def say(line: str, file: TextIO | None = None) -> None:
    print(printable(line), file=file, flush=True)


def explain(error: Exception) -> str:
    """Return an error's message without Python's "[Errno 13]"."""
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    return str(error)


def spoken(exercise: str) -> str:
    """Return "draw@5" as "draw (lesson 5)", and any other name as it is."""
    name, _, lesson = exercise.partition("@")
    return f"{name} (lesson {lesson})" if lesson.isdecimal() else exercise


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
