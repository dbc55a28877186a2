import io

import numpy as np
import pytest
from PIL import Image

import raylesson as rl
from raylesson.levels.painting import BRUSHES
from tests.support import at_cell, drag, on_screen, room, send


@pytest.fixture
def view(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return rl.Explorer(room(8, 6), rl.Player(1.5, 2.5, 0), style=rl.TEXTURED, controls=["edit"])


def paint(view, brush, *cells):
    view.editor.brush.value = brush
    drag(view, *(at_cell(view, x + 0.5, y + 0.5) for x, y in cells))


def test_a_stroke_fills_its_gaps_changes_the_3d_view_and_is_one_undo(view):
    before, level = on_screen(view), view.level
    paint(view, "wall 3 (wood)", (4, 1), (4, 4))
    assert view.level.cells[:, 4].tolist() == [1, 3, 3, 3, 3, 1]
    assert abs(on_screen(view) - before)[:, 392:].mean() > 5
    view.editor.buttons["undo"].click()
    assert view.level == level and np.array_equal(on_screen(view), before)


@pytest.mark.parametrize("brush", BRUSHES)
def test_every_brush_paints_by_keyboard_and_survives_saving(view, brush):
    paint(view, "wall 1 (brick)" if brush == "empty floor" else "empty floor", (2, 2))
    before = view.level
    view.editor.brush.value = brush
    view.editor.buttons["paint"].click()
    view.editor.buttons["save"].click()
    assert view.error is None
    assert rl.load_map("my_level.txt") == view.level != before


def test_nobody_is_walled_in(view):
    paint(view, "wall 1 (brick)", (1, 1), (1, 3))
    assert view.level.cells[1:4, 1].tolist() == [0, 0, 1]
    assert "must stay empty" in view.panel.readout.value
    paint(view, "empty floor", (7, 2))
    view.player = rl.Player(7.5, 2.5)
    view.editor.buttons["undo"].click()
    assert view.player == view.level.start


def test_reset_keeps_the_painting(view):
    paint(view, "key", (5, 3))
    view.buttons["reset"].click()
    assert view.level.sprites == (rl.Sprite(5.5, 3.5, "key"),)


def test_a_strangers_file_needs_a_second_press_and_a_failure_is_shown(view, tmp_path):
    (tmp_path / "my_level.txt").write_text("precious")
    view.editor.buttons["save"].click()
    assert (tmp_path / "my_level.txt").read_text() == "precious"
    view.editor.buttons["save"].click()
    assert rl.load_map("my_level.txt") == view.level
    view.editor.file_name.value = "<i>/nowhere/level.txt"
    view.editor.buttons["save"].click()
    assert "was not saved" in view.error and "<i>" not in view.panel.messages.value


def test_a_film_shows_the_walk_that_was_taken(view, tmp_path):
    for name in ["up", "up", "left"]:
        view.buttons[name].click()
    film = rl.record(view, width=560)
    assert film.data == rl.record(view, "uul", width=560).data
    film.save("walk.gif")
    gif = Image.open(tmp_path / "walk.gif")
    gif.seek(3)
    last = rl.render(view.level, view.player, view.scene.camera, rl.TEXTURED)[..., :3]
    assert gif.n_frames == 4 and abs(np.asarray(gif.convert("RGB")).astype(int) - last).mean() < 3
    assert Image.open(io.BytesIO(rl.record(view, "U", 480, diagram=True).data)).size == (480, 200)


def test_only_a_long_film_has_a_progress_bar(view, monkeypatch):
    bars = []
    monkeypatch.setattr("raylesson.widgets.film.show_widget", lambda bar, text: bars.append(bar))
    rl.record(view, "L", width=32)
    rl.record(view, "L" * 45, width=32)
    assert [bar.value for bar in bars] == [46]


def test_painting_and_undo_leave_a_door_open_round_the_player(view):
    paint(view, "door", (2, 2))
    for _ in range(10):
        send(view, presses=[], seconds=0.1)
    for _ in range(4):
        view.buttons["up"].click()
    paint(view, "wall 1 (brick)", (5, 4))
    assert view.level.opened == {(2, 2): 1}
    view.editor.buttons["undo"].click()
    assert view.level.opened == {(2, 2): 1} and view.player.x == pytest.approx(2.5)


@pytest.mark.parametrize(
    ("brush", "player"),
    [
        *[(brush, rl.Player(1.5, 1.5)) for brush in ["window", "door", "locked door", "mirror", "low wall"]],
        ("step", rl.Player(4.5, 2.5, z=0.2)),
    ],
)
def test_undo_lifts_or_moves_a_player_who_stands_where_a_block_comes_back(view, brush, player):
    paint(view, "start", (1, 1))
    paint(view, brush, (4, 2))
    paint(view, "empty floor", (4, 2))
    view.player = rl.Player(4.5, 2.5)
    view.editor.buttons["undo"].click()
    assert view.player == player
