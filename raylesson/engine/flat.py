"""The classic picture: one ray, one distance and one plain column of colour at a time."""

import numpy as np

from .detail.trace import cast_many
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


def flat_sight(lens: Lens, hits: Hit, style: Style) -> Sight:
    """Turn each hit into a column: the farther the wall, the shorter the column."""
    distances = np.asarray(hits.distance)
    found = np.isfinite(distances)
    depths = lens.depths(np.where(found, distances, 1))
    heights = np.where(found, lens.heights(depths), 0)

    shaded = (hits.face == "north") | (hits.face == "south")
    colours = (PALETTE[hits.wall] * (1 - style.shade * np.asarray(shaded))[:, None]).astype(np.uint8)
    colours[~found] = MISSED

    rows = np.arange(lens.camera.height)[:, None] + 0.5  # the middle of each row of pixels
    in_wall = (rows >= lens.rows(1, heights)) & (rows < lens.rows(0, heights))
    background = np.where(rows < lens.horizon, packed(CEILING), packed(FLOOR))
    frame = lens.camera.widen(np.where(in_wall, packed(colours), background))

    ends = np.column_stack([hits.x, hits.y])
    depths = np.where(found, depths, np.inf)
    walls, steps = np.asarray(hits.wall), np.asarray(hits.steps)
    return Sight(
        frame, lens.angles, distances, ends, walls, steps, depths, heights, colours, PALETTE, lens.horizon
    )
