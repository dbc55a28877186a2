"""The files in answers/ were written by a model, apart from the checker's own wrong versions."""

import runpy
from pathlib import Path

import pytest

import raylesson as rl
from raylesson.exercises import EXERCISES
from raylesson.exercises.program_steps import Step
from tests.support import model, named

RIGHT, WRONG = {}, {}
for file in sorted(Path(__file__).with_name("answers").glob("*.py")):
    answers = runpy.run_path(str(file))
    RIGHT |= answers["RIGHT"]
    for name, mistakes in answers["WRONG"].items():
        WRONG.setdefault(name, {}).update(mistakes)
NAMES = [name for name, exercise in EXERCISES.items() if not exercise.planted]
ANSWERED = [name for name in NAMES if name in RIGHT]


@pytest.mark.parametrize("name", ANSWERED)
def test_every_right_answer_passes(name):
    assert len(RIGHT[name]) >= 3
    for function in [model(name), *RIGHT[name]]:
        report = rl.check(named(name, function))
        assert report.passed, report


@pytest.mark.parametrize("name", ANSWERED)
def test_every_known_mistake_gets_its_own_diagnosis(name, monkeypatch):
    monkeypatch.setattr(
        "raylesson.figures.still_figure.StillFigure.png", lambda still: b"drawn"
    )  # saving is most of the time
    assert WRONG[name].keys() >= {mistake.name for mistake in EXERCISES[name].mistakes}
    reports = {mistake: rl.check(named(name, function)) for mistake, function in WRONG[name].items()}
    assert {mistake: report.mistake for mistake, report in reports.items()} == {
        mistake: mistake for mistake in reports
    }
    assert any(report.picture for report in reports.values())


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_that_is_shown_is_the_one_that_judges(name):
    shown, exercise = model(name), EXERCISES[name]
    assert rl.check(shown, exercise.version).passed
    if not isinstance(exercise, Step):
        assert [repr(shown(*case)) for case in exercise.all_cases] == [
            repr(exercise.answer(*case)) for case in exercise.all_cases
        ]
