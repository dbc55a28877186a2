"""rl.keep and rl.mine, used from cells as a learner uses them."""

import subprocess
import sys
from pathlib import Path

import pytest

import raylesson as rl
from tests.lessons.running import run_cells

FILE = Path("my_raycaster.py")
POINT_AT = """def point_at(x, y, angle, distance):
    # my own comment
    return x + distance * math.cos(angle * PER_DEGREE), y + distance * math.sin(angle * PER_DEGREE)
"""
START = "import math\nimport raylesson as rl\nPER_DEGREE = math.pi / 180  # radians"


def last(*cells):
    return run_cells([START, *cells])[1][-1]


def in_lesson(lesson, *names, keeping=None):
    answers = [rl.solution(name, lesson=lesson) for name in names]
    return last(
        f"mine = rl.mine(lesson={lesson}, into=globals())",
        *answers,
        f"rl.keep({keeping or ', '.join(names)})",
    )


def alone(expression):
    """Return what an expression gives in a Python that has the file, but cannot import raylesson."""
    script = f"import sys; sys.modules['raylesson'] = None\nfrom my_raycaster import *\nprint({expression})"
    result = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)
    return result.stdout.strip() or result.stderr


def test_a_function_takes_its_helpers_constants_and_imports_and_nothing_else():
    last(
        "from math import floor, tau\nimport numpy as np\nunused = 5\ngrid = [[1]]",
        "SQUARES = np.array([n * n for n in range(500)])\nNAMES = []\nfor n in 'ab':\n    NAMES.append(n)",
        "class Box:\n    size = 3",
        "def helper(n, plus=Box.size):\n    return SQUARES[floor(n)] + plus",
        "def mine_alone(world):\n    return int(helper(2.5)), NAMES, [w.grid for w in world]",
        "rl.keep(mine_alone)",
    )
    assert alone("mine_alone([])") == "(7, ['a', 'b'], [])"
    text = FILE.read_text()
    assert "range(500)" in text and not any(
        word in text for word in ("unused", "tau", "grid =", "raylesson", "import math")
    )


def test_keeping_again_changes_nothing_and_a_better_version_takes_the_same_place():
    last(POINT_AT, "rl.keep(point_at)")
    first = FILE.read_text()
    assert "# my own comment" in first and "# radians" in first
    last(POINT_AT, "rl.keep(point_at)")
    assert FILE.read_text() == first
    last(rl.solution("point_at"), "rl.keep(point_at)")
    assert FILE.read_text().count("def point_at") == 1 and "my own comment" not in FILE.read_text()


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("def point_at(x, y, angle, distance): ...", "not started"),
        ("def point_at(x, y, angle, distance): return x, y", "does not pass"),
        ("def point_at(x, y, angle, distance):\n    while True: pass", "does not pass"),
        (POINT_AT + "PER_DEGREE = 1", "does not pass"),
        (POINT_AT.replace("return", "rl.Camera()\n    return"), "belongs to raylesson"),
    ],
)
def test_nothing_worse_replaces_a_working_function(cell, reason):
    last(POINT_AT, "rl.keep(point_at)")
    before = FILE.read_text()
    assert reason in last(cell, "rl.keep(point_at)")
    assert FILE.read_text() == before


def test_a_helper_cannot_break_a_kept_function_from_the_side():
    last(POINT_AT, "rl.keep(point_at)")
    before = FILE.read_text()
    note = last("PER_DEGREE = 2\ndef other(): return PER_DEGREE", "rl.keep(other)")
    assert "point_at in my_raycaster.py would not pass" in note and FILE.read_text() == before


def test_stubs_write_no_file():
    last("def draw(frame, world, player): ...", "rl.keep(draw)", "rl.mine()")
    assert not list(Path().iterdir())


def test_hand_edits_and_comments_stay_unless_the_learner_insists():
    last(POINT_AT, "rl.keep(point_at)")
    edited = (
        FILE.read_text().replace("my own comment", "typed in the file")
        + "\n# my notes\ndef extra():\n    return 'é'\n"
    )
    FILE.write_bytes(edited.replace("\n", "\r\n").encode("utf-8-sig"))
    note = last(rl.solution("point_at"), rl.solution("wall_at"), "rl.keep(point_at, wall_at)")
    assert "Kept in my_raycaster.py: wall_at" in note and "you have edited it" in note
    assert all(line in FILE.read_text(encoding="utf-8") for line in edited.splitlines())
    assert rl.mine().extra() == "é"
    last(rl.solution("point_at"), "rl.keep(point_at, anyway=True)")
    assert "typed in the file" not in FILE.read_text(encoding="utf-8") and "# my notes" in FILE.read_text(
        encoding="utf-8"
    )
    assert "typed in the file" in Path("my_raycaster_before.py").read_text(encoding="utf-8")


def test_going_back_to_an_early_lesson_does_not_undo_a_later_one():
    in_lesson(9, "strip_at", "draw")
    assert "later one, from lesson 9" in in_lesson(4, "draw")
    assert "strip_at(" in FILE.read_text().partition("def draw")[2]


def test_a_file_kept_after_skipping_lessons_runs_alone_and_says_whose_is_whose():
    in_lesson(10, "draw")
    assert alone("light_level(0, 5, 'west'), SHADE_ARRAY.shape") == "31 (32, 256)"
    yours, models = repr(rl.mine()).splitlines()
    assert yours.endswith(": draw") and "find_hit" in models and "draw" not in models
    in_lesson(6, "find_hit")
    assert "find_hit" in repr(rl.mine()).splitlines()[0]


def test_a_lesson_gets_the_version_that_it_needs():
    in_lesson(4, "draw")
    assert "Yours, from my_raycaster.py: draw" in repr(rl.mine(lesson=5))
    assert "draw (yours is from lesson 4, and this needs lesson 6's)" in repr(rl.mine(lesson=9))
    assert rl.check(rl.mine(lesson=9).draw, lesson=6).passed
    assert rl.check(rl.mine().draw, lesson=4).passed and rl.check(rl.mine().update).passed


def test_an_edited_model_answer_becomes_the_learners():
    in_lesson(4, "draw")
    FILE.write_text(FILE.read_text().replace("    return 0\n", "    return 0  # nothing there\n"))
    assert "wall_at" in repr(rl.mine()).splitlines()[0]


@pytest.mark.parametrize(
    ("line", "words"),
    [("def oops(:", "SyntaxError"), ("X = nothing", "NameError"), ("while True: pass", "still running")],
)
def test_a_broken_file_gives_the_line_and_a_way_back(line, words, monkeypatch):
    monkeypatch.setattr("raylesson.keeping.loading.LONGEST_LOAD", 0.3)
    last(POINT_AT, "rl.keep(point_at)")
    good = FILE.read_text()
    FILE.write_text(f"{good}{line}\n")
    for attempt in ("rl.mine()", "rl.keep(point_at)", "rl.export('game', rl.load_map('empty'))"):
        with pytest.raises(ValueError, match="restore=True") as error:
            last(POINT_AT, attempt)
        assert f"line {good.count(chr(10)) + 1}: {line}" in str(error.value) and words in str(error.value)
    assert "my_raycaster_broken.py" in repr(rl.mine(restore=True))
    assert FILE.read_text() == good and line in Path("my_raycaster_broken.py").read_text()


def test_a_failed_write_leaves_the_file_whole(monkeypatch):
    last(POINT_AT, "rl.keep(point_at)")
    before = {path: path.read_bytes() for path in Path().iterdir()}

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="as it was: No space"):
        last(rl.solution("wall_at"), "rl.keep(wall_at)")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
