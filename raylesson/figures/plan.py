"""The map from above: its cells, and the things in them."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.colors import to_rgb

from .. import art
from ..fast.layout import layout_of
from ..world.blocks import Sprite
from ..world.map import Map
from ..world.player import Player
from ..world.style import PALETTE, Style, packed
from ..world.trig import point_at
from .colours import BRIGHTNESS, FAINT, GRID, GROUND, GUIDE, INK, PAPER
from .pen import Pen

Window = tuple[int, int, int, int]  # left, top, right and bottom, in cells
MOST_LABELLED = 20
MOST_RULED = 48


def whole_map(level: Map) -> Window:
    return 0, 0, level.width, level.height


def draw_cells(pen: Pen, level: Map, window: Window, palette: np.ndarray = PALETTE, storey: int = 0) -> None:
    """Draw the walls in their colours and with their numbers, on a ruled floor."""
    left, top, right, bottom = window
    cells, span = level.storeys[storey][top:bottom, left:right], max(right - left, bottom - top)
    # Panels are drawn on top of plain floor, and low walls are paler.
    strength = np.array(
        [0.0]
        + [
            0 if block.is_panel else min(1, 0.3 + 0.7 * block.height)
            for block in map(level.block, range(1, 256))
        ]
    )
    colours = palette * strength[:, None] + np.multiply(to_rgb(GROUND), 255) * (1 - strength[:, None])
    pen.image(packed(colours)[cells][..., None].view(np.uint8), *window)
    if span <= MOST_RULED:
        xs, ys = range(left, right + 1), range(top, bottom + 1)
        pen.lines([(x, top) for x in xs], [(x, bottom) for x in xs], GRID, 0.7)
        pen.lines([(left, y) for y in ys], [(right, y) for y in ys], GRID, 0.7)
    for y, x in np.argwhere(strength[cells] > 0).tolist() if span <= MOST_LABELLED else []:
        ink = PAPER if colours[cells[y, x]] @ BRIGHTNESS < 140 else INK
        pen.text((left + x + 0.5, top + y + 0.5), str(cells[y, x]), ink, min(11, 170 / span), halo=False)
    for y, x in np.argwhere(
        np.isin(cells, [kind for kind, block in level.blocks.items() if block.shape == "mirror"])
    ).tolist():
        pen.box(left + x + 0.06, top + y + 0.06, left + x + 0.94, top + y + 0.94, None, "#0e7490", 2)
    for above in level.upstairs[storey:]:
        corners = np.argwhere(above[top:bottom, left:right] * (cells == 0))[:, ::-1] + (left, top)
        for start, end in [((0, 0.5), (0.5, 0)), ((0, 1), (1, 0)), ((0.5, 1), (1, 0.5))]:
            pen.lines(corners + start, corners + end, FAINT, 0.8)  # hatching marks what is overhead
    pen.box(*window, None, FAINT, 1.5)
    draw_ticks(pen, window)


def draw_ticks(pen: Pen, window: Window) -> None:
    left, top, right, bottom = window
    span = max(right - left, bottom - top)
    gap = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200) if span / gap <= 14)
    for x in range(math.ceil(left / gap) * gap, right + 1, gap):
        pen.text((x, top), str(x), FAINT, 10, (0, 8), halo=False)
    for y in range(math.ceil(top / gap) * gap, bottom + 1, gap):
        pen.text((left, y), str(y), FAINT, 10, (-4, -2), align=1, halo=False)


def draw_panels(pen: Pen, level: Map, window: Window, palette: np.ndarray = PALETTE) -> None:
    """Draw each door as a bar that slides between two posts, and each window as a dashed line."""
    left, top, right, bottom = window
    kinds = [kind for kind, block in level.blocks.items() if block.is_panel]
    for y, x in (
        (np.argwhere(np.isin(level.cells[top:bottom, left:right], kinds)) + (top, left)).tolist()
        if kinds
        else []
    ):
        kind = level.cells[y, x]
        along = np.array([(0, 0.5), (level.opened.get((x, y), 0), 0.5), (1, 0.5)])
        runs_north = layout_of(level).runs_north(
            np.array(0), layout_of(level).index(np.array(x), np.array(y))
        )
        start, edge, end = (x, y) + (along[:, ::-1] if runs_north else along)
        if level.block(kind).shape == "window":
            pen.line([start, end], "#0e7490", 3, dashed=True)
        else:
            draw_door(pen, start, edge, end, palette[kind] / 255)
        if level.block(kind).locked:
            pen.dots([(x + 0.5, y + 0.5)], "#e2b648", 4, INK, "square")


def draw_door(pen: Pen, start: np.ndarray, edge: np.ndarray, end: np.ndarray, colour: np.ndarray) -> None:
    """The track and the posts stay, so that a wide open door can still be found."""
    pen.line([start, end], INK, 1, dashed=True)
    pen.line([edge, end], INK, 6)
    pen.line([edge, end], colour, 4)
    inward = 0.04 * (end - start)
    pen.dots([start + inward, end - inward], colour, 3.5, INK, "square")


def draw_sprites(pen: Pen, sprites: Sequence[Sprite], window: Window, style: Style | None = None) -> None:
    left, top, right, bottom = window
    half = max(0.42, max(right - left, bottom - top) / 50)
    for sprite in sprites:
        if left <= sprite.x <= right and top <= sprite.y <= bottom:
            own = style.pictures.get(sprite.picture) if style else None
            if own or sprite.picture in art.NAMES:
                pixels = (own or art.picture(sprite.picture)).pixels
                pen.image(pixels, sprite.x - half, sprite.y - half, sprite.x + half, sprite.y + half)
            else:
                pen.dots([(sprite.x, sprite.y)], GUIDE, 5, marker="diamond")


def draw_player(pen: Pen, player: Player, window: Window) -> None:
    """Draw an arrowhead that stays the same size on screen, whatever the size of the map."""
    size = max(window[2] - window[0], window[3] - window[1]) / 34
    corners = [(0, 1), (135, 0.85), (180, 0.3), (225, 0.85)]
    outline = [point_at(player.x, player.y, player.heading + angle, size * far) for angle, far in corners]
    pen.shape(outline, INK, PAPER, 1.3)
