"""Once solved, an exercise stays solved, but only for the learner who solved it."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import raylesson as rl
from raylesson.cli.progress import returning_learner
from raylesson.exercises.report import RECORD
from tests.exercises.cells import checked

RIGHT = rl.solution("point_at")
EXPERIMENT = RIGHT.replace("y + distance", "y + 0.5 * distance")
STUB = "def point_at(x, y, angle, distance):\n    ..."


@pytest.fixture
def in_a_notebook(monkeypatch, no_search):
    monkeypatch.setattr("raylesson.exercises.solved.is_in_notebook", lambda: True)


def run_in_a_new_kernel(answer):
    cell = nbformat.v4.new_code_cell(f"import raylesson as rl\n{answer}\n\nrl.check(point_at)")
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=[cell]), kernel_name="python3").execute()
    nbformat.write(notebook, "mine.ipynb")
    return notebook.cells[0].outputs[-1].data


def test_an_experiment_after_a_restart_still_counts_as_solved():
    run_in_a_new_kernel(RIGHT)
    shown = run_in_a_new_kernel(EXPERIMENT)
    assert (
        shown["text/plain"].startswith("✓ point_at is solved already.") and "Expected" in shown["text/plain"]
    )
    assert (shown[RECORD]["result"], shown[RECORD]["mistake"]) == ("passed", None)
    assert returning_learner(Path.cwd()).solved() == {"point_at"}


def test_an_experiment_does_not_pass_and_is_not_red(in_a_notebook):
    red = checked("point_at", EXPERIMENT)
    checked("point_at", RIGHT)
    report = checked("point_at", EXPERIMENT)
    assert not report.passed and "solved already" in report.headline
    assert "#d9480f" in red.html() and "#d9480f" not in report.html()


def test_a_stub_forgets_it(in_a_notebook):
    checked("point_at", RIGHT)
    checked("point_at", STUB)
    assert checked("point_at", EXPERIMENT).result == "failed"


def test_a_copy_of_the_folder_or_another_machine_does_not_inherit_it(in_a_notebook, tmp_path, monkeypatch):
    checked("point_at", RIGHT)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("platform.node", lambda: "another machine")
        assert checked("point_at", EXPERIMENT).result == "failed"
    monkeypatch.chdir(shutil.copytree(Path.cwd(), tmp_path / "copy"))
    assert checked("point_at", EXPERIMENT).result == "failed"


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[1]", b'{"place": 1}'])
def test_a_damaged_file_is_started_afresh(in_a_notebook, damage):
    Path(".raylesson-solved").write_bytes(damage)
    assert checked("point_at", RIGHT).passed
    assert checked("point_at", EXPERIMENT).result == "solved already"


def test_nothing_is_written_until_something_is_solved_in_a_notebook(request):
    checked("point_at", RIGHT)
    request.getfixturevalue("in_a_notebook")
    checked("point_at", STUB)
    checked("point_at", EXPERIMENT)
    assert not list(Path.cwd().iterdir())
