"""The exported folder, run by a Python that has NumPy and pygame-ce, and no raylesson."""

import json
import os
import subprocess
import tomllib
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from shutil import copytree

import numpy as np
import pytest
from PIL import Image

import raylesson as rl
from tests.lessons.playing import Champion
from tests.lessons.running import run
from tests.support import room, send

HALL = room(12, 12, start=rl.Player(5.5, 5.5))


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Return the Python of a new environment, into which only the two libraries are copied."""
    home = tmp_path_factory.mktemp("friend")
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(home)
    program = builder.ensure_directories(home).env_exe
    packages = next(path for path in home.rglob("site-packages"))
    for library in map(distribution, ("numpy", "pygame-ce")):
        for name in {file.parts[0] for file in library.files} - {".."}:
            if library.locate_file(name).is_dir():
                copytree(library.locate_file(name), packages / name, dirs_exist_ok=True)
    return program


@pytest.fixture
def play(python, tmp_path):
    def played(frames, milliseconds=50):
        script, result = tmp_path / "script.json", tmp_path / "result.json"
        script.write_text(json.dumps([milliseconds, frames]))
        driver = Path(__file__).with_name("drive_game.py")
        command = [python, "-I", driver, Path("game/game.py").resolve(), script, result]
        environment = {**os.environ, "SDL_VIDEODRIVER": "dummy"}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        facts = json.loads(result.read_text())
        assert not facts["has_raylesson"]
        return facts

    return played


def test_keys_that_win_in_the_notebook_win_in_the_folder_with_the_same_last_frame(play):
    names, _ = run("14_your_game", solved=True)
    levels, mine = [rl.load_map("dungeon"), rl.load_map("vault")], rl.mine(lesson=15)
    assert "shoot" in repr(rl.mine()).splitlines()[0]
    world, player = rl.make_world(levels, style=names["my_style"])
    champion, presses = Champion(mine.find_hit), []
    while not getattr(player, "ending", "") and len(presses) < 4000:
        presses.append(champion.keys(world, player))
        mine.update(world, player, presses[-1], 0.05)
    assert player.ending == "You win!" and player.health < 100

    rl.export("game", levels, style=names["my_style"], lesson=15)
    changes = zip([set(), *presses], presses)
    facts = play(
        [[("up", key) for key in old - new] + [("down", key) for key in new - old] for old, new in changes]
    )
    assert (facts["player"]["ending"], facts["player"]["score"]) == ("You win!", player.score)
    frame = rl.make_frame()
    mine.draw(frame, world, player)
    assert np.array_equal(facts["frame"], frame)


def test_its_frames_are_the_views(play):
    level = rl.load_map("castle")
    assert "windows and mirrors are solid" in repr(rl.export("game", level))
    view = rl.Explorer(level, draw=rl.mine().draw, update=rl.mine().update)
    for _ in range(31):  # the frame in which Escape goes down is played too
        send(view, held=["up", "right"], seconds=0.05)
    facts = play([[("down", "w"), ("down", "right")], *[[]] * 29])
    assert np.array_equal(facts["frame"], view.state.moment.rendering.frame[..., :3])


@pytest.mark.parametrize("milliseconds", [20, 100])
@pytest.mark.parametrize(
    ("key", "pose"),
    [
        ("w", (8, 5.5, 0)),
        ("down", (3, 5.5, 0)),
        ("a", (5.5, 3, 0)),
        ("d", (5.5, 8, 0)),
        ("left", (5.5, 5.5, 260)),
    ],
)
def test_a_key_held_for_a_second_does_the_same_at_any_frame_rate(play, key, pose, milliseconds):
    rl.export("game", HALL)
    player = play([[("down", key)], *[[]] * (1000 // milliseconds - 1), [("up", key)]], milliseconds)[
        "player"
    ]
    assert (player["x"], player["y"], player["heading"]) == pytest.approx(pose)


def test_the_mouse_turns_and_the_frame_keeps_its_shape_in_any_window(play):
    rl.export("game", HALL)
    facts = play([[("mouse", 200)], [("size", (1000, 400))]])
    assert (facts["player"]["heading"], facts["place"]) == (30, [180, 0, 640, 400])


def test_exporting_again_keeps_what_was_changed_and_renews_the_rest(play):
    rl.export("game", HALL)
    Image.new("RGB", (200, 90), (0, 0, 255)).save("game/pictures/brick.png")
    program = Path("game/my_raycaster.py")
    program.write_text(program.read_text() + "# my change\n")
    run("04_raycaster", solved=True)
    report = repr(rl.export("game", room(4, 4)))
    assert "my_raycaster.py there, so it stays as it is. The new one is beside it" in report
    assert program.read_text().endswith("# my change\n")
    assert "# Mine" in Path("game/my_raycaster.py.new").read_text()
    facts = play([])
    red, green, blue = facts["frame"][100][160]
    assert (facts["player"]["x"], red, green) == (1.5, 0, 0) and blue > 200


def test_files_that_were_there_before_are_never_replaced():
    Path("game").mkdir()
    Path("game/game.py").write_text("mine")
    Path("game/game.py.new").write_text("mine too")
    Path("game.zip").write_text("holiday photos")
    exported = rl.export("game", HALL)
    assert [Path(f"game/game.py{end}").read_text()[:8] for end in ("", ".new", ".new.new")] == [
        "mine",
        "mine too",
        "# /// sc",
    ]
    with pytest.raises(FileExistsError):
        exported.zip()


def test_the_folder_marks_stand_ins_names_its_needs_and_can_be_packed():
    odd = rl.TEXTURED.changed(pictures={"../My cat": rl.load_picture("key")})
    exported = rl.export("game", HALL, odd)
    assert "# Model answer, from lesson 11" in Path("game/my_raycaster.py").read_text()
    header = Path("game/game.py").read_text().split("# ///")[1].removeprefix(" script\n").replace("# ", "")
    assert tomllib.loads(header)["dependencies"] == ["numpy", "pygame-ce"]
    exported.zip()
    assert {"game/game.py", "game/pictures/_my_cat.png"} <= set(zipfile.ZipFile(exported.zip()).namelist())


def test_a_program_that_needs_more_than_the_friend_has_is_pointed_out():
    Path("my_raycaster.py").write_text("import random\nfrom PIL import Image\n")
    assert "imports PIL, so whoever plays it" in repr(rl.export("game", HALL))
    Path("my_raycaster.py").write_text("def draw(frame, world, player):\n    import raylesson\n")
    with pytest.raises(ValueError, match="imports raylesson"):
        rl.export("game", HALL)
