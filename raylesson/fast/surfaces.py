"""The faces, tops and panels of the blocks that the rays visit."""

from typing import NamedTuple

import numpy as np

from .layout import DOOR, MIRROR, WINDOW
from .spans import CUTOUT, REFLECTION, UPRIGHT, Spans, View
from .trace import FACES, Visits, faces


def texture_u(x: np.ndarray, y: np.ndarray, face: np.ndarray) -> np.ndarray:
    """Return how far across a face a point is, from 0 at the left to 1 at the right of someone facing it."""
    along = np.where((face == "west") | (face == "east"), y, x) % 1
    return np.where((face == "east") | (face == "north"), 1 - along, along)


def door_stops(along: np.ndarray, opened: np.ndarray) -> np.ndarray:
    """Return True if a ray that crosses a doorway this far along it meets the door."""
    return along >= opened


class Parts(NamedTuple):
    """One entry for each layer of a block in each visited cell."""

    ray: np.ndarray
    cell: np.ndarray
    near: np.ndarray
    far: np.ndarray
    face: np.ndarray
    kind: np.ndarray
    bottom: np.ndarray
    top: np.ndarray
    across: np.ndarray  # how far across its picture it was struck; known only for a front

    def only(self, chosen: np.ndarray) -> "Parts":
        places = chosen.nonzero()[0]
        return self if places.size == chosen.size else Parts._make(values[places] for values in self)


def block_spans(view: View, visits: Visits) -> tuple[list[Spans], Parts]:
    """Return the spans of every block that was visited, and the surfaces that stop a ray at eye level."""
    layout, eye = view.layout, view.projection.player.eye_level
    layer, visit = layout.kinds.take(visits.cell, axis=1).nonzero()
    cell = visits.cell[visit]
    kind = layout.kinds[layer, cell]
    top = np.minimum(layout.bases[layer, cell] + layout.heights[kind], layer + 1)
    parts = Parts(
        visits.ray[visit],
        cell,
        visits.near[visit],
        visits.far[visit],
        visits.face[visit],
        kind,
        layer,
        top,
        top * 0,
    )

    parts = unhidden(view, parts)
    is_solid = layout.is_solid[parts.kind]
    solid = parts.only(is_solid)
    fronts = with_across(view, solid.only(solid.face >= 0))
    if not is_solid.all():
        panels = struck_panels(view, parts.only(~is_solid))
        fronts = Parts._make(map(np.concatenate, zip(fronts, panels)))
    spans = front_spans(view, fronts)

    if (solid.top < eye).any():
        lids = solid.only(solid.top < eye)
        spans.append(view.level_with(lids.ray, lids.near, lids.far, lids.top, view.atlas.top[lids.kind]))
    if (solid.bottom > eye).any():
        # Only what overhangs has an underside to show.
        hanging = solid.only((solid.bottom > eye) & (layout.bases[solid.bottom, solid.cell] == solid.bottom))
        spans.append(
            view.level_with(
                hanging.ray, hanging.near, hanging.far, hanging.bottom, view.atlas.shaded[hanging.kind]
            )
        )
    return spans, fronts.only(
        (fronts.bottom <= eye) & (eye <= fronts.top) & (layout.shapes[fronts.kind] != WINDOW)
    )


def unhidden(view: View, parts: Parts) -> Parts:
    """Drop what is certainly hidden: in the eye's own layer, nothing shows beyond a block that fills it."""
    layout = view.layout
    if len(layout.kinds) == 1:
        return parts  # the rays have stopped there already
    is_level = parts.bottom == int(view.projection.player.eye_level)
    fills = is_level & layout.is_solid[parts.kind] & (parts.top == parts.bottom + 1) & (parts.face >= 0)
    limit = np.full(len(view.squash), np.inf)
    np.minimum.at(limit, parts.ray[fills], parts.near[fills])
    return parts.only(~is_level | (parts.near <= limit[parts.ray]))


def with_across(view: View, parts: Parts, slid: np.ndarray | float = 0) -> Parts:
    """Work out how far across its picture each part was struck. A door's picture slides with it."""
    rays = view.rays
    x, y = (
        rays.x[parts.ray] + parts.near * rays.dx[parts.ray],
        rays.y[parts.ray] + parts.near * rays.dy[parts.ray],
    )
    return parts._replace(
        across=view.projection.stages.use_on_arrays(texture_u)(x - slid, y - slid, FACES[parts.face])
    )


def struck_panels(view: View, parts: Parts) -> Parts:
    """Return the doors and windows that are really struck: each stands half-way across its cell."""
    layout, rays, ray = view.layout, view.rays, parts.ray
    column, row = layout.corner(parts.cell)
    sideways = layout.runs_north(parts.bottom, parts.cell)
    x, y, dx, dy = rays.x[ray] - column, rays.y[ray] - row, rays.dx[ray], rays.dy[ray]
    with np.errstate(divide="ignore", invalid="ignore"):
        distance = np.where(sideways, (0.5 - x) / dx, (0.5 - y) / dy)
    crossed = (parts.near <= distance) & (distance < parts.far)
    distance = np.where(crossed, distance, parts.near)
    along = np.where(sideways, y + distance * dy, x + distance * dx)

    opened = np.zeros(len(ray))
    is_door = layout.shapes[parts.kind] == DOOR
    for (door_x, door_y), share in view.level.opened.items():
        opened[is_door & (column == door_x) & (row == door_y)] = share
    struck = crossed & (
        ~is_door | view.projection.stages.use_on_arrays(door_stops, bool)(along.clip(0, 1), opened)
    )
    panels = parts._replace(near=distance, face=faces(rays, ray, sideways)).only(struck)
    return with_across(view, panels, opened[struck])


def front_spans(view: View, fronts: Parts) -> list[Spans]:
    """Return the spans of upright surfaces. A mirror has two: its frame, and the glass behind that."""
    atlas, shape = view.atlas, view.layout.shapes[fronts.kind]
    spans = view.upright(
        fronts.ray,
        np.where((shape == WINDOW) | (shape == MIRROR), CUTOUT, UPRIGHT),
        fronts.near,
        (fronts.top, fronts.bottom),
        np.where(fronts.face >= 2, atlas.shaded[fronts.kind], atlas.bright[fronts.kind]),
        fronts.across,
        (fronts.bottom + 1 - fronts.top, np.ones(len(shape))),
        fronts.face,
    )
    if MIRROR not in shape:
        return [spans]
    glass = spans.only(shape == MIRROR)
    return [
        spans,
        glass._replace(sort=np.full_like(glass.sort, REFLECTION), texels=atlas.glass + view.fog(glass.depth)),
    ]
