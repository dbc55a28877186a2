import math

import numpy as np
import pytest

import raylesson as rl
from raylesson.exercises import EXERCISES
from tests.support import model, named, room

MAZE, GALLERY, KEEP = rl.load_map("qbasic"), rl.load_map("gallery"), rl.load_map("keep")
SMALL = rl.Camera(48, 30)
RANGE = rl.aiming(rl.load_map("range"), rl.Player(1.6, 3.5, 0, 11))
PLACES = {
    "circle_points": lambda: [rl.circle()],
    "room_distance": lambda: [room(9, 7), rl.Player(3.3, 2.6, 20), SMALL],
    "nearest_cell": lambda: [rl.classics.play("qbasic")],
    "fixed_step": lambda: [rl.classics.play("rebol")],
    "shot_height": lambda: [RANGE, None, SMALL],
    "aim_at": lambda: [RANGE, None, SMALL],
    "sprite_view": lambda: [GALLERY, None, SMALL],
    "door_stops": lambda: [GALLERY, rl.Player(4.9, 4.5, 3), SMALL],
    "bounce": lambda: [GALLERY, rl.Player(2.2, 9.3, 352), SMALL],
    "top_rows": lambda: [KEEP, rl.Player(1.4, 2.5, 3), SMALL],
    "footing": lambda: [KEEP, rl.Player(1.7, 2.5, 3), SMALL],
    "chase": lambda: [rl.game(room(9, 3, sprites=[rl.Sprite(6.5, 1.5, "guard")])), None, SMALL],
}
PLACES["can_see"] = PLACES["chase"]
NAMES = [name for name, exercise in EXERCISES.items() if not exercise.planted]


def played(name, function):
    view = rl.Explorer(
        *PLACES.get(name, lambda: [MAZE, rl.Player(4.31, 4.62, 321), SMALL])(), using=[function]
    )
    for button in ["up", "up", "left", "aim", "down"]:
        if button in view.buttons:
            view.buttons[button].click()
    return view


def stub(name):
    namespace = {}
    exec(f"def {EXERCISES[name].signature}: ...", namespace)
    return namespace[name]


@pytest.mark.parametrize("name", NAMES)
def test_a_right_answer_is_really_called_and_draws_what_the_built_in_does(name):
    calls, answer = [], model(name)
    mine = played(name, named(name, lambda *arguments: calls.append(arguments) or answer(*arguments)))
    built_in = played(name, stub(name))
    assert calls and mine.error is None and built_in.error is None
    assert f"Your code is running:</b> {name}" in mine.panel.messages.value
    assert f"built-in code stands in:</b> {name}" in built_in.panel.messages.value
    assert vars(mine.player) == pytest.approx(vars(built_in.player))
    assert (mine.state.moment.rendering.frame != built_in.state.moment.rendering.frame).any(
        axis=2
    ).mean() < 0.01


def test_a_wrong_answer_draws_its_wrong_world():
    view = rl.Explorer(
        room(9, 9), rl.Player(4.55, 4.5), rl.Camera(rays=1), using=[named("march_ray", lambda *_: 7)]
    )
    assert (view.state.moment.rendering.distances.tolist(), view.error) == ([7], None)


def test_a_wrong_move_can_enter_a_wall_but_not_leave_the_map():
    view = rl.Explorer(room(3, 3), using=[named("move", lambda grid, x, y, heading, stride: (x + 1, y))])
    view.buttons["up"].click()
    assert (view.player.x, view.error) == (2.5, None) and "inside a wall" in view.panel.readout.value
    view.buttons["up"].click()
    assert view.player.x == 2.5


def forever(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "<b>far</b>", "returned '<b>far</b>'"),
        (lambda *_: math.nan, "returned nan"),
        (lambda *_: print("far"), "returned None"),
        (lambda *_: np.zeros((3, 3)), "needs one number"),
        (forever, "still running"),
    ],
)
def test_a_broken_function_is_reported_and_the_view_carries_on(function, message):
    view = rl.Explorer(MAZE, camera=SMALL, using=[named("march_ray", function), model("turn")])
    view.buttons["right"].click()
    assert message in view.error and "<b>far" not in view.panel.messages.value
    assert view.player.heading == 280 and "Your code is running:</b> turn" in view.panel.messages.value


@pytest.mark.parametrize("name", NAMES)
def test_no_result_however_odd_breaks_a_view(name):
    for result in [0, -1e11, [], [1e11, -5], [[1, 2]], None]:
        view = played(name, named(name, lambda *_, result=result: result))
        assert view.state.trouble == "", result


def test_a_function_cannot_damage_the_level():
    def wall_at(grid, x, y):
        grid.clear()
        return 1

    view = rl.Explorer(MAZE, camera=SMALL, using=[wall_at])
    assert view.level.rows == rl.load_map("qbasic").rows


@pytest.mark.parametrize("rules", [forever, lambda game, seconds: game.fly()])
def test_broken_rules_are_reported_too(rules):
    view = rl.Explorer(rl.game(room(9, 3), rules), camera=SMALL)
    view.buttons["up"].click()
    assert view.error.startswith("rules ") and view.player.x == pytest.approx(1.75)
