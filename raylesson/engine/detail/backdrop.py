"""The floor and the ceiling or sky: what shows wherever no block does."""

import numpy as np

from ..art import SIZE, SKY_HEIGHT, SKY_WIDTH
from .spans import View

BAND = 40_000  # pixels at a time: small arrays stay in the processor's cache, and their memory is reused
FARTHEST = 2000
SKY_ROWS_PER_SLOPE = 160


def row_depth(row: np.ndarray, horizon: float, eye: np.ndarray, focal: float) -> np.ndarray:
    """Return the depth of the floor that shows in a row below the horizon."""
    return eye * focal / (row - horizon)


def floor_grid(start: np.ndarray, rates: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """Return one coordinate of the floor for each column's rate (across) at each row's depth (down)."""
    return (start[:, None] + rates[:, None] * depths).T


def sky_column(angle: np.ndarray, width: int) -> np.ndarray:
    """Return the column of a picture that wraps once round the horizon."""
    return np.floor(angle * width / 360).astype(np.intp) % width


def floor_texels(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return places within a picture that repeats in every cell. x and y are in texels, and positive."""
    texels, down = x.astype(np.int32), y.astype(np.int32)
    texels &= SIZE - 1  # the same as % SIZE, but much quicker
    texels *= SIZE
    down &= SIZE - 1
    texels += down
    return texels


def floor_rays(view: View) -> list[np.ndarray]:
    """Return each ray's start (x, y) and its rate (x, y) for one unit of depth, all in texels."""
    rays = view.rays
    # Whole cells are added to keep the numbers positive, because casting to int rounds towards zero.
    starts = [(position % 1 + 256) * SIZE for position in (rays.x, rays.y)]
    rates = [direction * SIZE / np.maximum(view.squash, 1e-3) for direction in (rays.dx, rays.dy)]
    return [values.astype(np.float32) for values in starts + rates]


def backdrop(view: View, ceiling: float) -> np.ndarray:
    """Return an image of places in the atlas, with one row of the array for each ray."""
    lens, atlas, eye = view.lens, view.atlas, view.lens.player.eye_level
    rows = np.arange(lens.camera.height) + 0.5
    above = int(np.count_nonzero(rows < lens.horizon))
    sky = above if atlas.has_sky else 0

    # The ceiling is a floor upside down: mirror its rows in the horizon.
    below = lens.horizon + np.maximum(abs(rows[sky:] - lens.horizon), 1e-6)
    is_floor = rows[sky:] >= lens.horizon
    drop = np.where(is_floor, eye, min(ceiling - eye, FARTHEST))
    depths = lens.stages.use_on_arrays(row_depth)(below, lens.horizon, drop, lens.focal).clip(
        -FARTHEST, FARTHEST
    )
    is_plain = np.where(is_floor, atlas.style.floor is None, atlas.style.ceiling is None)
    starts = (np.where(is_floor, atlas.floor, atlas.ceiling) + view.fog(depths) * ~is_plain).astype(np.int32)

    image = np.empty((len(view.squash), len(rows)), dtype=np.int32)
    x, y, rate_x, rate_y = floor_rays(view)
    depths, grid, width = depths.astype(np.float32), lens.stages.use(floor_grid), max(1, BAND // len(rows))
    for left in range(0, len(image) if depths.size else 0, width):
        band = slice(left, left + width)
        texels = floor_texels(grid(x[band], rate_x[band], depths).T, grid(y[band], rate_y[band], depths).T)
        np.add(texels, starts, out=image[band, sky:])
    if sky:
        paint_sky(view, image[:, :sky], (lens.horizon - rows[:sky]) / lens.focal)
    return image


def paint_sky(view: View, image: np.ndarray, slopes: np.ndarray) -> None:
    """The sky is endlessly far away, so only the direction of a pixel matters."""
    columns = view.lens.stages.use_on_arrays(sky_column, int)(view.rays.angle, SKY_WIDTH) % SKY_WIDTH
    image[:] = view.squash.astype(np.float32)[:, None] * (slopes * SKY_ROWS_PER_SLOPE).astype(np.float32)
    image.clip(0, SKY_HEIGHT - 1, out=image)
    np.subtract(((columns + 1) * SKY_HEIGHT - 1).astype(np.int32)[:, None], image, out=image)
