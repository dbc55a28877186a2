"""What the lessons say will happen when the learner plays."""

from tests.lessons.playing import go, stand_still
from tests.lessons.running import run, views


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
