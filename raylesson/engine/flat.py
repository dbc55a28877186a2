"""The classic picture: one ray, one distance and one plain column of colour at a time."""

import numpy as np

from .detail.trace import cast_many
from .detail.visibility import pixel_row
from .limits import STEPS_PER_FRAME
from .map import Map
from .rays import Hit, most_steps
from .sight import Sight
from .stages import Lens
from .style import CEILING, FLOOR, PALETTE, Style, packed

MISSED = (150, 150, 150)


def fire(level: Map, lens: Lens) -> Hit:
    """Follow every ray, and return one Hit whose fields are arrays."""
    player, stages = lens.player, lens.stages
    if not stages.one_by_one:
        return cast_many(level, player.x, player.y, lens.angles)
    if stages.step and most_steps(level, stages.step) * len(lens.angles) > STEPS_PER_FRAME:
        raise ValueError(
            f"A step of {stages.step} is too small for so many rays. Use a longer step or fewer rays."
        )
    ray = stages.ray()
    return Hit.gathered([ray(level, player.x, player.y, angle) for angle in lens.angles.tolist()])


def painted(lens: Lens, heights: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """Paint the ceiling and the floor, and then each column's wall over them."""
    height = lens.camera.height
    rows = np.arange(height, dtype=np.int16)[:, None]  # small numbers are the quickest to compare
    top, bottom = (pixel_row(lens.rows(z, heights), height).astype(np.int16) for z in (1, 0))
    columns = np.where(rows + 0.5 < lens.horizon, packed(CEILING), packed(FLOOR)).repeat(len(heights), axis=1)
    np.copyto(columns, packed(colours), where=(rows >= top) & (rows < bottom))
    return lens.camera.widen(columns)


def flat_sight(lens: Lens, hits: Hit, style: Style) -> Sight:
    """Turn each hit into a column: the farther the wall, the shorter the column."""
    distances = np.asarray(hits.distance)
    found = np.isfinite(distances)
    depths = lens.depths(np.where(found, distances, 1))
    heights = np.where(found, lens.heights(depths), 0)

    shaded = (hits.face == "north") | (hits.face == "south")
    colours = (PALETTE[hits.wall] * (1 - style.shade * np.asarray(shaded))[:, None]).astype(np.uint8)
    colours[~found] = MISSED

    frame = painted(lens, heights, colours)

    ends = np.column_stack([hits.x, hits.y])
    depths = np.where(found, depths, np.inf)
    walls, steps = np.asarray(hits.wall), np.asarray(hits.steps)
    return Sight(
        frame, lens.angles, distances, ends, walls, steps, depths, heights, colours, PALETTE, lens.horizon
    )
