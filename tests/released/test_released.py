"""Learners hold copies of the first release's notebooks. Its cells, answers and names are frozen in data/."""

import inspect
import json
from operator import attrgetter
from pathlib import Path

import pytest

import raylesson as rl
from tests.lessons.running import reports, run_cells, views

FOLDER = Path(__file__).parents[1] / "data" / "released"
CELLS, ANSWERS, NAMES = (
    json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("cells", "answers", "names")
)


def test_the_record_is_whole():
    assert (len(CELLS), len(ANSWERS)) == (15, 48)


@pytest.mark.parametrize("solved", [False, True], ids=["as shipped", "solved"])
@pytest.mark.parametrize("lesson", CELLS)
def test_a_released_notebook_runs_and_its_answers_pass(lesson, solved):
    _, values = run_cells(CELLS[lesson], (lambda name: ANSWERS[name]) if solved else None)
    results = [report.result for report in reports(values)]
    checks = sum("rl.check(" in source for source in CELLS[lesson])
    assert results == ["passed" if solved else "not started"] * checks
    for view in views(values):
        pictures = {bytes(view.image.value)}
        for name in ["up", "down", "left", "right"]:
            view.buttons[name].click()
            pictures.add(bytes(view.image.value))
            assert getattr(view, "error", None) is None
        assert len(pictures) >= 3
        view.close()


@pytest.mark.parametrize("name", ANSWERS)
def test_the_model_answer_of_a_released_exercise_needs_no_other_code(name):
    namespace = {}
    exec(rl.solution(name), namespace)
    assert rl.check(namespace[name]).passed


@pytest.mark.parametrize(("name", "parameters"), NAMES.items())
def test_a_released_name_keeps_its_parameters_in_their_order(name, parameters):
    value = attrgetter(name)(rl)
    if parameters is not None:
        assert [each for each in inspect.signature(value).parameters if each in parameters] == parameters
