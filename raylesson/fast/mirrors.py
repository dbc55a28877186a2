"""Mirrors: a ray that meets one carries on with half of its direction reversed."""

from dataclasses import replace

import numpy as np

from .layout import layout_of
from .spans import View
from .trace import FACES, Rays, directions


def bounce(angle: np.ndarray, face: np.ndarray) -> np.ndarray:
    """Return the angle of a ray after it bounces off one face of a block."""
    return np.where((face == "west") | (face == "east"), 180 - angle, -angle) % 360


def reflected(view: View, ray: np.ndarray, distance: np.ndarray, face: np.ndarray) -> View:
    """Return the view from behind the glass, for rays that met a mirror at these distances."""
    old = view.rays
    x, y = old.x[ray] + distance * old.dx[ray], old.y[ray] + distance * old.dy[ray]
    turn = view.projection.stages.use_on_arrays(bounce)
    angle, heading = turn(old.angle[ray], FACES[face]), turn(view.heading[ray], FACES[face])
    dx, dy = directions(angle)
    # Half a cell back from the face is the cell that the ray came from.
    back_x, back_y = np.array([[-0.5, 0.5, 0, 0], [0, 0, -0.5, 0.5]])[:, face]
    level = view.level
    cell = layout_of(level).index(
        (x + back_x).clip(0, level.width - 0.5), (y + back_y).clip(0, level.height - 0.5)
    )
    rays = Rays(x - distance * dx, y - distance * dy, angle, dx, dy, cell, distance)
    return replace(view, rays=rays, heading=heading, handed=-view.handed[ray], squash=view.squash[ray])
