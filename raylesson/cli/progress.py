"""Gather the progress of everyone in some folders."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from .folders import folders_among, named, notebooks_in, read_all
from .learner import Learner
from .notebook import Notebook
from .syllabus import Syllabus

COPY_ENDING = re.compile(r"(?:_fresh(?:_\d+)?|-Copy\d+)+$")  # added by `raylesson fresh` and by Jupyter


class Survey(NamedTuple):
    exercises: dict[str, str]  # each exercise's lesson, in the order of the course
    learners: list[Learner]
    problems: list[str]


def survey(paths: list[Path]) -> Survey:
    syllabus = Syllabus()
    problems: list[str] = []
    owned = {
        folder: list(read_all(notebooks_in(folder, problems), problems))
        for folder in folders_among(paths, problems)
    }
    if len(owned) == 1:
        [(folder, notebooks)] = owned.items()
        owned = by_owner(folder, notebooks, syllabus, problems)
    learners = [Learner(name, owned[folder], syllabus) for name, folder in named(list(owned)).items()]
    exercises: dict[str, str] = {}
    for learner in learners:
        exercises |= {name: lesson for name, lesson in learner.exercises.items() if name not in exercises}
    return Survey(dict(sorted(exercises.items(), key=lambda entry: entry[1])), learners, problems)


def returning_learner(folder: Path) -> Learner:
    """Return the owner of a lessons folder. Folders inside it are left out, since they may be huge."""
    return Learner(folder.name, list(read_all(folder.glob("[!.]*.ipynb"), [])), Syllabus())


def by_owner(
    folder: Path, notebooks: list[Notebook], syllabus: Syllabus, problems: list[str]
) -> dict[Path, list[Notebook]]:
    """Split a folder that holds a whole class into its learners. Say so, and also if it only may be one."""
    inner: dict[Path, list[Notebook]] = defaultdict(list)
    versions: dict[str, set[tuple[Path, str]]] = defaultdict(set)  # where each lesson is, and under what name
    for copy in notebooks:
        parts = copy.path.relative_to(folder).parts
        place = folder / parts[0] if len(parts) > 1 else folder
        inner[place].append(copy)
        if edition := syllabus.edition_of(copy):
            versions[edition.lesson].add((place, COPY_ENDING.sub("", copy.path.stem)))
    is_shared = any(len({place for place, _ in found}) > 1 for found in versions.values())
    if is_shared and folder not in inner:
        problems.append(
            f"Several folders in {folder} hold the same lessons, so each is counted as a learner."
        )
        return {path: inner[path] for path in sorted(folder.glob("[!.]*")) if path.is_dir()}
    if len(inner.keys() - {folder}) > 1 or any(len(found) > 1 for found in versions.values()):
        problems.append(
            f"Everything in {folder} is counted as one learner's. For a class, give each learner a folder "
            f"and run: raylesson progress {folder / '*'}"
        )
    return {folder: notebooks}
