"""Play a view as a learner would."""

import math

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


def keys_towards(player, x, y):
    """Return the keys that turn a player towards a point, and walk there once they face it."""
    off = (math.degrees(math.atan2(y - player.y, x - player.x)) - player.heading + 180) % 360 - 180
    keys = {"up"} if abs(off) < 25 else set()
    return keys | ({"right"} if off > 3 else {"left"} if off < -3 else set())


class Champion:
    """Chooses the keys that win lesson 14's game: along a route, stopping to shoot any guard in sight."""

    ROUTES = [
        [(7.5, 2.5), (10.5, 2.5), (10.5, 8.5), (9.5, 10.5), (7.5, 10.4), (7.5, 8.6), (7.5, 10.4), (9.5, 10.5),
         (10.5, 8.5), (10.5, 2.5), (3.5, 2.5), (3.5, 8.5), (1.6, 9.5)],
        [(6.5, 7.5), (10.5, 7.4), (10.5, 2.3), (11.4, 1.4), (10.5, 2.3), (10.5, 4.5), (6.5, 4.5), (6.5, 1.4)],
    ]  # fmt: skip

    def __init__(self, find_hit):
        self.find_hit = find_hit
        self.routes = [list(route) for route in self.ROUTES]

    def keys(self, world, player):
        for guard in sorted(
            world.sprites, key=lambda each: math.dist((each.x, each.y), (player.x, player.y))
        ):
            gap = math.dist((guard.x, guard.y), (player.x, player.y))
            angle = math.degrees(math.atan2(guard.y - player.y, guard.x - player.x))
            if guard.picture == "guard" and gap < self.find_hit(world, player.x, player.y, angle)[0]:
                return keys_towards(player, guard.x, guard.y) - {"up"} | {"space"}
        route = self.routes[world.next_level is None]
        if len(route) > 1 and math.dist(route[0], (player.x, player.y)) < 0.25:
            route.pop(0)
        return keys_towards(player, *route[0])
