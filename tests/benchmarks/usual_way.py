"""The same two panes as most notebooks would draw them: a new pyplot figure for every press."""

import io

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection

from raylesson.world.style import PALETTE


def new_figure(scene):
    """Return the panes as a PNG. The numbers in the cells are left out, which favours this side."""
    rendering, level, player = scene.look(), scene.level, scene.player
    figure, (plan, view) = plt.subplots(1, 2, figsize=(9.6, 4), dpi=100, width_ratios=(350, 560))
    plan.imshow(
        np.where(level.cells[..., None], PALETTE[level.cells], 245), extent=(0, level.width, level.height, 0)
    )
    every = max(1, len(rendering.ends) // 56)
    rays = [[(player.x, player.y), end] for end in rendering.ends[::every]]
    plan.add_collection(LineCollection(rays, colors=rendering.colours[::every] / 255))
    plan.plot(player.x, player.y, "ko")
    plan.set(title="From above", xticks=range(level.width + 1), yticks=range(level.height + 1))
    plan.grid()
    view.imshow(rendering.frame, interpolation="nearest")
    view.set(title="What you see", xticks=[], yticks=[])
    file = io.BytesIO()
    figure.savefig(file, format="png", bbox_inches="tight")  # as Jupyter's inline backend does
    plt.close(figure)
    return file.getvalue()
