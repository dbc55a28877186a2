"""Sprites: flat pictures that turn to face the viewer."""

import numpy as np

from .spans import CUTOUT, Spans, View

TOO_CLOSE = 0.05


def sprite_view(
    x: np.ndarray, y: np.ndarray, heading: np.ndarray, sprite_x: np.ndarray, sprite_y: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return how far ahead of a viewer a point is, and how far to their right."""
    cos, sin = np.cos(np.radians(heading)), np.sin(np.radians(heading))
    dx, dy = sprite_x - x, sprite_y - y
    return dx * cos + dy * sin, dy * cos - dx * sin


def sprite_spans(view: View, ceiling: float) -> Spans:
    """Return a span wherever a ray passes through a sprite."""
    rays, sprites = view.rays, view.level.sprites
    x, y, z, size = np.array([(sprite.x, sprite.y, sprite.z, sprite.size) for sprite in sprites]).T
    pictures = np.array([view.atlas.sprites[sprite.picture] for sprite in sprites])

    # Neighbouring rays share a viewer until mirrors part them, so each viewer is worked out once.
    is_new = np.append(True, abs(np.diff([rays.x, rays.y, view.heading])).sum(axis=0) > 1e-9)
    viewers = (values[is_new, None] for values in (rays.x, rays.y, view.heading))
    ahead, right = view.projection.stages.use_on_arrays(sprite_view, results=2)(*viewers, x, y)  # type: ignore[call-arg]
    viewer = is_new.cumsum() - 1
    ahead, right = ahead[viewer], right[viewer]

    turn = np.radians(rays.angle - view.heading)[:, None]
    distance = ahead / np.cos(turn)
    u = 0.5 + view.handed[:, None] * (ahead * np.tan(turn) - right) / size
    ray, sprite = ((ahead > TOO_CLOSE) & (distance > rays.start[:, None]) & (u >= 0) & (u < 1)).nonzero()

    top = np.minimum(z + size, ceiling)
    cut = (z + size - top) / size
    v = cut[sprite], np.ones(len(ray))
    return view.upright(
        ray, CUTOUT, distance[ray, sprite], (top[sprite], z[sprite]), pictures[sprite], u[ray, sprite], v
    )
