"""Where a level begins, marked on the editor's map."""

from ..world.trig import point_at
from .colours import RIGHT
from .diagram import Moment
from .pen import Pen

RADIUS = 0.42  # of a cell: wide enough to show round a player who stands there


def draw_start(plan: Pen, view: Pen, moment: Moment) -> None:
    """A ring round the start, with a tick for the way that it faces."""
    place = moment.scene.level.start
    ring = [point_at(place.x, place.y, angle, RADIUS) for angle in range(0, 361, 15)]
    tick = [point_at(place.x, place.y, place.heading, far * RADIUS) for far in (1, 1.6)]
    plan.line(ring, RIGHT, 2, halo=True)
    plan.line(tick, RIGHT, 2)
    plan.text((place.x, place.y + RADIUS), "start", RIGHT, 12, (0, -9), clip=True)
