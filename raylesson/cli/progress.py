"""Work out what each learner has solved, from the records in their saved notebooks."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import copies, course, notebook
from .notebook import FAILED, NOT_STARTED, PASSED, UNKNOWN, Record
from .text import explain

OTHER = "other"  # the heading for exercises that are not in the course


class Learner(NamedTuple):
    name: str
    attempts: list[Record]

    def result(self, exercise: str) -> str:
        """Return the best result in any of the learner's notebooks."""
        results = {record.result for record in self.attempts if record.exercise == exercise}
        return next((result for result in (PASSED, UNKNOWN, FAILED) if result in results), NOT_STARTED)

    def solved(self) -> set[str]:
        return {record.exercise for record in self.attempts if record.result == PASSED}

    def mistakes(self) -> list[Record]:
        """Return the recognised mistakes that the learner has not put right in another copy."""
        return [
            record for record in self.attempts if record.mistake and self.result(record.exercise) == FAILED
        ]


class Survey(NamedTuple):
    exercises: dict[str, str]  # each exercise's lesson, in the order of the course
    learners: list[Learner]
    problems: list[str]


def survey(paths: list[Path]) -> Survey:
    found = Survey({}, [], [])
    shipped = set()
    for lesson in course.lessons():
        for record in notebook.read(lesson).records:
            found.exercises.setdefault(record.exercise, lesson.stem)
            shipped.add(record.fingerprint)
    for name, folder in named(folders_among(paths, found.problems)).items():
        found.learners.append(Learner(name, list(attempts_in(folder, shipped, found.problems))))
    for learner in found.learners:
        for record in learner.attempts:
            found.exercises.setdefault(record.exercise, OTHER)
    return found


def folders_among(paths: list[Path], problems: list[str]) -> list[Path]:
    """Return each folder once. Windows shells leave a pattern such as class/* for us to expand."""
    folders: dict[Path, Path] = {}
    for path in paths:
        matches = [path] if path.exists() else sorted(map(Path, glob.glob(str(path))))  # noqa: PTH207
        if not matches:
            raise FileNotFoundError(f"There is no folder {path}")
        problems += [f"Skipped: {match} is not a folder." for match in matches if not match.is_dir()]
        folders |= {match.resolve(): match for match in matches if match.is_dir()}
    if not folders:
        raise NotADirectoryError(f"{paths[0]} is not a folder. Name the folder that holds the notebooks.")
    return list(folders.values())


def named(folders: list[Path]) -> dict[str, Path]:
    """Name learners by their folders, with enough of the path to tell ada/my-lessons from bo/my-lessons."""
    paths = [Path(os.path.abspath(folder)) for folder in folders]  # noqa: PTH100 (a link keeps its name)
    for depth in range(1, max(len(path.parts) for path in paths) + 1):
        names = [Path(*path.parts[-depth:]).as_posix() for path in paths]
        if len(set(names)) == len(names):
            break
    return dict(zip(names, folders))


def attempts_in(folder: Path, shipped: set[str], problems: list[str]) -> Iterator[Record]:
    """Yield the records in a folder and below, except those that came with the lessons."""
    for path in notebooks_in(folder, problems):
        try:
            untouched = shipped | copies.untouched_records(path.parent)
            sources, records = notebook.read(path)
        except (ValueError, OSError) as error:
            problems.append(f"Skipped: {explain(error)}")
            continue
        if not records and not any("raylesson" in source for source in sources):
            problems.append(f"Skipped: {path} is not a raylesson notebook.")
        if any(record.result == UNKNOWN for record in records):
            problems.append(f"{path} has results from a newer raylesson. Upgrade raylesson to read them.")
        for record in records:
            if record.exercise and (record.result == PASSED or record.fingerprint not in untouched):
                yield record


def notebooks_in(folder: Path, problems: list[str]) -> Iterator[Path]:
    """Hidden names are passed over: .ipynb_checkpoints holds old saves, and .venv holds other people's."""
    for place, inner, names in os.walk(
        folder, onerror=lambda error: problems.append(f"Skipped: {explain(error)}")
    ):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        paths = (Path(place, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() == ".ipynb" and path.is_file())
