"""What the lessons say will happen when the learner plays."""

import math

import pytest

import raylesson as rl
from tests.lessons.running import run, views
from tests.support import send


def go(view, *waypoints):
    """Walk from point to point with the buttons alone, until the game is over."""
    for x, y in waypoints:
        for _ in range(200):
            player = view.player
            if math.dist((player.x, player.y), (x, y)) < 0.3 or getattr(view.scene, "outcome", ""):
                break
            off = (math.degrees(math.atan2(y - player.y, x - player.x)) - player.heading + 180) % 360 - 180
            view.buttons["up" if abs(off) < 10 else "right" if off > 0 else "left"].click()
        else:
            return False
    return True


def stand_still(view):
    for _ in range(100):
        send(view, seconds=0.2)


def test_the_castle_can_be_won_and_lost_and_needs_its_key():
    view = views(run("00_start_here")[1])[0]
    assert not go(view, (4.5, 7.4), (4.5, 9.5))
    view.buttons["reset"].click()
    there = [(5.3, 5.5), (7.5, 5.5), (7.5, 2.2), (11.4, 1.6)]
    assert go(view, *there, (7.5, 2.2), (7.5, 5.5), (4.5, 5.5), (4.5, 9.6), (1.6, 10.5))
    assert view.scene.outcome == "won" and "You won!" in view.panel.readout.value
    view.buttons["reset"].click()
    go(view, *there[:2])
    stand_still(view)
    assert view.scene.outcome == "lost"


@pytest.mark.parametrize("solved", [False, True])
def test_the_learners_game_can_be_won_and_lost(solved):
    view = run("14_your_game", solved)[0]["play"]
    assert go(view, (5.5, 3.5), (7.5, 3.4), (7.5, 1.8), (7.5, 3.4), (3.5, 3.6), (3.5, 7.4), (6.5, 7.5))
    assert (view.scene.outcome, view.error) == ("won", None)
    view.buttons["reset"].click()
    go(view, (5.5, 3.5), (7.5, 3.5), (7.5, 4.5))
    stand_still(view)
    assert (view.scene.outcome, view.error) == ("lost", None)


def test_three_presses_pass_the_diagonal_gap_in_the_original_alone():
    original, exact = views(run("07_originals")[1])[1:3]
    for view, passes in [(original, True), (exact, False)]:
        for _ in range(3):
            view.buttons["up"].click()
        assert (view.player.x > 7 and view.player.y < 7) == passes


def test_the_flag_on_the_keep_can_be_reached():
    view = views(run("12_layers")[1])[0]
    assert go(view, (2.5, 2.5), (6.5, 2.5), (7.7, 4.5))
    assert view.player.z == 1.1


def test_each_suspect_shows_its_symptom_until_it_is_repaired():
    faulty, repaired = (views(run("13_bug_hunt", solved)[1])[:9] for solved in (False, True))
    presses = {6: ["up"] * 6, 8: ["left"]}
    for case, pair in enumerate(zip(faulty, repaired)):
        for view in pair:
            for name in presses.get(case, []):
                view.buttons[name].click()
        before, after = (view.state.moment.rendering.frame for view in pair)
        assert (before != after).any(axis=2).mean() > 0.01, f"case {case + 1}"
    assert "inside a wall" in faulty[6].panel.readout.value


def test_the_one_cell_raycaster_walks_turns_and_bumps():
    namespace, values = run("04_raycaster")
    screen = views(values)[-1]
    assert isinstance(screen, rl.Screen)
    screen.receive(None, {"presses": [["right", 1], ["left", 0.5], ["left", 0.5], *[["up", 1]] * 30]})
    assert namespace["player"] == {"x": 5.75, "y": 4.2, "heading": 0}
