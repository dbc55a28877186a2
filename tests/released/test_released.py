"""Learners hold copies of the first release's notebooks. Its cells, answers and names are frozen in data/."""

import inspect
import json
from operator import attrgetter
from pathlib import Path

import pytest

import raylesson as rl
from tests.lessons.playing import go, stand_still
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


@pytest.mark.parametrize("solved", [False, True])
def test_the_released_game_can_be_won_and_lost(solved):
    view = run_cells(CELLS["14_your_game"], ANSWERS.get if solved else None)[0]["play"]
    assert go(view, (5.5, 3.5), (7.5, 3.4), (7.5, 1.8), (7.5, 3.4), (3.5, 3.6), (3.5, 7.4), (6.5, 7.5))
    assert (view.scene.outcome, view.error) == ("won", None)
    view.buttons["reset"].click()
    go(view, (5.5, 3.5), (7.5, 3.5), (7.5, 4.5))
    stand_still(view)
    assert (view.scene.outcome, view.error) == ("lost", None)


def test_the_one_cell_raycaster_walks_turns_and_bumps():
    namespace, values = run_cells(CELLS["04_raycaster"])
    screen = views(values)[-1]
    assert isinstance(screen, rl.Screen)
    screen.receive(None, {"presses": [["right", 1], ["left", 0.5], ["left", 0.5], *[["up", 1]] * 30]})
    assert namespace["player"] == {"x": 5.75, "y": 4.2, "heading": 0}
