"""What lessons 7, 8, 12 and 13 say will happen."""

from dataclasses import replace

import numpy as np
import pytest

import raylesson as rl
from tests.lessons.running import run, views
from tests.support import send


@pytest.fixture(scope="module")
def originals():
    return run("07_originals", solved=True)


@pytest.mark.parametrize("name", ["qbasic", "rebol", "mallah"])
@pytest.mark.parametrize("keys", ["", "UUULL", "RRRUUURRRRRRRRUU", "UUUUUUUUUUUULLLLLLLLLLLLLLLLLLLLLUUU"])
def test_the_loop_that_is_shown_draws_what_the_original_draws(name, keys, originals, monkeypatch):
    monkeypatch.setattr(rl.plot, "columns", lambda heights, walls: (heights, walls))
    original = rl.classics.play(name, keys)
    heights, walls = originals[0][f"{name}_screen"](original.x, original.y, original.heading)
    is_same = np.isclose(heights, 2 * original.half_heights, rtol=1e-4) & (walls == original.colours)
    # The lesson leaves out QBasic's short floats, which can tip a sample that lies on a cell's edge.
    assert (~is_same).sum() <= (2 if name == "qbasic" else 0)


def test_a_converted_player_is_where_the_diagram_has_them(originals):
    original = rl.classics.play("qbasic", "UUULLLUURRRRRRRUU")
    place = originals[0]["from_qbasic"](original.x, original.y, original.heading)
    assert place == pytest.approx((original.player.x, original.player.y, original.player.heading))


def test_the_mended_rebol_shows_a_flat_wall(originals):
    mended, bulging = (
        views(values)[3].state.moment.rendering.heights for _, values in (originals, run("07_originals"))
    )
    assert mended.min() / mended.max() > 0.93 and bulging.min() / bulging.max() < 0.75


def test_auto_aim_clears_the_range_with_the_learners_functions():
    view = views(run("08_looking_and_aiming", solved=True)[1])[3]
    for x, y in [(1.6, 3.5), (1.6, 6.5), (10.5, 6.5)]:
        view.player = rl.Player(x, y)
        for _ in range(3):
            send(view, presses=[["aim", 1], ["fire", 1]])
            for _ in range(12):
                send(view, seconds=0.2)
    assert "cleared the range" in view.panel.readout.value


@pytest.mark.parametrize("case", [2, 3])
def test_a_repaired_marcher_looks_like_the_exact_picture(case):
    view = views(run("13_bug_hunt", solved=True)[1])[case - 1]
    exact = rl.Explorer(view.level, view.player, view.scene.camera)
    errors = abs(view.state.moment.rendering.heights / exact.state.moment.rendering.heights - 1)
    assert np.percentile(errors, 95) < 0.01


@pytest.mark.parametrize("solved", [False, True])
def test_the_painted_blocks_cover_the_rows_that_the_fast_renderer_gives_them(solved):
    namespace = run("12_layers", solved)[0]
    yard, eye = namespace["yard"], namespace["EYE_HEIGHT"]
    world, player = rl.make_world(yard)
    frame = rl.make_frame(320, 200)
    namespace["draw_blocks"](frame, world, player)
    level = yard.changed(
        blocks={kind: rl.Block(height=height) for kind, height in namespace["HEIGHTS"].items()}
    )
    fast = rl.render(level, replace(yard.start, eye=eye), rl.Camera(320, 200))[..., :3]

    def background(picture):
        return (picture == world.ceiling_colour).all(axis=2) | (picture == world.floor_colour).all(axis=2)

    assert 1 - background(frame).mean() > 0.1 and (background(frame) != background(fast)).mean() < 0.005


def test_the_experiment_that_climbs_anything_ends_on_the_roof_instead_of_in_the_room():
    view = views(run("12_layers")[1])[-1]
    view.player = rl.Player(5.5, 4.5, 0)
    send(view, presses=[["up", 6]])
    assert (view.player.x, view.player.z) == pytest.approx((7, 1.1))
