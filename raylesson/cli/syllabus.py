"""Which exercises a learner has been given: today's, or those of their own older copy of a lesson."""

from typing import NamedTuple

from . import course, first_release, notebook
from .notebook import Notebook

OTHER = "other"  # the heading for exercises that are not in the course


class Edition(NamedTuple):
    lesson: str
    exercises: tuple[str, ...]


class Syllabus:
    """What the lessons come with, now and in the first release."""

    def __init__(self) -> None:
        lessons = [notebook.read(path) for path in course.lessons()]
        records = [record for lesson in lessons for record in lesson.records]
        self.current = [
            Edition(lesson.path.stem, tuple(record.exercise for record in lesson.records))
            for lesson in lessons
        ]
        self.older = [Edition(lesson, tuple(names)) for lesson, names in first_release.EXERCISES.items()]
        self.repairs = {record.exercise for record in records if record.is_apart} | {
            *first_release.UNREPAIRED
        }
        # The fingerprints of results and of code that are not the learner's work.
        self.shipped = {record.fingerprint for record in records} | {*first_release.UNREPAIRED.values()}
        for lesson in lessons:
            self.shipped.update(notebook.starting_code(lesson))

    def edition_of(self, copy: Notebook) -> Edition | None:
        """Return the lesson whose exercises are most like a notebook's, whatever its file is called."""
        alike = [edition for edition in self.current + self.older if copy.exercises & {*edition.exercises}]
        return min(alike, key=lambda edition: len(copy.exercises ^ {*edition.exercises}), default=None)

    def given(self, copies: list[Notebook]) -> dict[str, str]:
        """Return each exercise to be done and its lesson, in order, for the owner of these notebooks."""
        held = {self.edition_of(copy) for copy in copies}
        editions = {edition.lesson: edition for edition in self.current}
        for edition in self.older:
            if edition in held and editions.get(edition.lesson) not in held:
                editions[edition.lesson] = edition
        exercises: dict[str, str] = {}
        for lesson in sorted(editions):
            for exercise in editions[lesson].exercises:
                exercises.setdefault(exercise, lesson)
        return exercises

    def lesson_of(self, exercise: str) -> str:
        editions = self.current + self.older
        return next((edition.lesson for edition in editions if exercise in edition.exercises), OTHER)
