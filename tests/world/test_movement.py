import math

import numpy as np
import pytest

import raylesson as rl
from raylesson.world.movement import RADIUS
from tests.support import random_level, room


def reachable(level, x, y):
    """Flood-fill through the sides of cells, never their corners."""
    found, waiting = set(), [(int(x), int(y))]
    while waiting:
        x, y = cell = waiting.pop()
        if cell not in found and level.contains(x, y) and not level.cells[y, x]:
            found.add(cell)
            waiting += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return found


def clearance(level, player):
    corners = np.argwhere(np.pad(level.cells, 1, constant_values=1))[:, ::-1] - 1
    place = np.array([player.x, player.y])
    return np.hypot(*(place.clip(corners, corners + 1) - place).T).min()


def test_a_free_walk_goes_just_as_far_as_asked():
    player = rl.walk(room(9, 9), rl.Player(4.5, 4.5, 30), -2)
    assert (player.x, player.y, player.heading) == pytest.approx((4.5 - math.sqrt(3), 3.5, 30))


def test_the_player_slides_along_a_wall_at_arms_length():
    player = rl.walk(room(9, 5), rl.Player(1.5, 1.5, -45), 2)
    assert (player.x, player.y) == pytest.approx((1.5 + math.sqrt(2), 1 + RADIUS))


def test_a_player_who_starts_against_a_wall_can_walk_along_it_and_away():
    level = room(9, 5)
    assert rl.walk(level, rl.Player(1.5, 1.01, 0), 3).x == pytest.approx(4.5)
    assert rl.walk(level, rl.Player(1.5, 1.01, 90), 1).y == pytest.approx(2.01)
    assert rl.walk(level, rl.Player(1.5, 1.01, 270), 1).y == 1.01


@pytest.mark.parametrize("stride", [0.1, 0.3, 1.2, 5, 1e9])
def test_no_stride_passes_a_thin_wall_a_diagonal_join_or_the_edge(stride):
    assert rl.walk(room(5, 3, [(2, 1)]), rl.Player(1.8, 1.5, 0), stride).x == pytest.approx(1.8)
    assert rl.walk(rl.Map([[0, 0]]), rl.Player(0.25, 0.5, 180), stride).x == pytest.approx(RADIUS)
    for start in (1.5, 1.9, 1.999):
        player = rl.walk(room(4, 4, [(2, 1), (1, 2)]), rl.Player(start, start, 45), stride)
        assert player.x < 2 and player.y < 2


def test_the_corner_of_a_pillar_is_solid():
    player = rl.walk(room(5, 5, [(2, 2)]), rl.Player(1.9, 1.9, 45), math.hypot(0.2, 0.2))
    assert (int(player.x), int(player.y)) != (2, 2)


def test_random_walks_stay_in_their_own_region_and_keep_their_distance():
    dice = np.random.default_rng(4)
    for trial in range(120):
        level, x, y = random_level(dice, density=0.4)
        player = rl.Player(x, y) if trial % 2 else rl.Player(x // 1 + 0.5, y // 1 + 0.5)
        region = reachable(level, x, y)
        for _ in range(15):
            heading = dice.choice([dice.uniform(0, 360), 45 * dice.integers(8)])
            player = rl.walk(level, rl.Player(player.x, player.y, heading), dice.normal(0, 1.5))
            assert (math.floor(player.x), math.floor(player.y)) in region
            assert trial % 2 or clearance(level, player) >= RADIUS - 1e-8


def test_stairs_are_climbed_a_step_at_a_time_and_ledges_are_dropped_from():
    keep = rl.load_map("keep")
    assert [rl.walk(keep, rl.Player(1.5, 2.5, 0), far).z for far in range(6)] == [0, 0.25, 0.5, 0.75, 1, 1.1]
    assert rl.walk(keep, rl.Player(3.5, 3.5, 270), 1) == rl.Player(3.5, 3 + RADIUS, 270)
    assert rl.walk(keep, rl.Player(5.5, 2.5, 270, z=1), 1).z == 0


def test_the_player_walks_under_a_bridge_but_not_into_it():
    blocks = {2: rl.Block(height=0.25), 3: rl.Block(height=0.5)}
    level = rl.Map([[0, 2, 3, 0], [0, 0, 0, 0]], blocks=blocks, upstairs=[[[0, 0, 1, 0], [0, 0, 1, 0]]])
    assert rl.walk(level, rl.Player(0.5, 1.5, 0), 3).x == pytest.approx(3.5)
    assert rl.walk(level, rl.Player(0.5, 0.5, 0), 3).x == pytest.approx(2 - RADIUS)


@pytest.mark.parametrize(
    ("shape", "opened", "passes"),
    [("door", 0, False), ("door", 0.9, False), ("door", 1, True), ("window", 0, False), ("mirror", 0, False)],
)
def test_only_a_fully_open_door_lets_the_player_by(shape, opened, passes):
    level = rl.Map([[0, 5, 0]], blocks={5: rl.Block(shape)}, opened={(1, 0): opened} if opened else {})
    assert rl.walk(level, level.start, 2).x == pytest.approx(2.5 if passes else 1 - RADIUS)
