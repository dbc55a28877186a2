"""One pass from rays to pixels, repeated for whatever shows in a mirror."""

from typing import NamedTuple

import numpy as np

from .. import art
from ..world.map import Map
from ..world.rays import Hit
from ..world.style import Style
from .atlas import atlas_for
from .backdrop import Backdrop
from .flat import MISSED
from .layout import CLOSED, MIRROR, OUTSIDE, layout_of
from .mirrors import reflected
from .paint import paint_level, paint_main, paint_upright
from .rendering import Bounce, Rendering
from .spans import CUTOUT, LEVEL, REFLECTION, UPRIGHT, Spans, View, joined
from .sprites import sprite_spans
from .stages import Projection
from .surfaces import Parts, block_spans
from .trace import Visits, fan, trace, visits_of
from .visibility import Runs, counting, visible_runs


class Stops(NamedTuple):
    """Where each ray ended at eye level, for the diagram."""

    distance: np.ndarray
    ends: np.ndarray
    kind: np.ndarray
    face: np.ndarray
    cell: np.ndarray
    across: np.ndarray


def first_pass(level: Map, projection: Projection, style: Style, hits: Hit | None) -> tuple[View, Visits]:
    """Send the rays out from the eye. `hits` is given if they were followed one by one."""
    layout, player = layout_of(level), projection.player
    # All the built-in sprites go in together, so that one more in mid-game needs no new atlas.
    names = {sprite.picture for sprite in level.sprites}.union(art.SPRITES if level.sprites else ())
    atlas = atlas_for(layout, style, frozenset(names))
    rays, ones = fan(layout, player.x, player.y, projection.angles), np.ones(len(projection.angles))
    view = View(level, projection, atlas, rays, ones * player.heading, ones, projection.depths(ones))
    return view, follow(view) if hits is None else visits_of(layout, rays, hits)


def full_frame(level: Map, projection: Projection, style: Style, hits: Hit | None) -> np.ndarray:
    """Draw a level with all that it holds."""
    return projection.camera.widen(
        draw(*first_pass(level, projection, style, hits), projection.stages.bounces)[0]
    )


def full_rendering(level: Map, projection: Projection, style: Style, hits: Hit | None) -> Rendering:
    """The same, together with where each ray went."""
    view, visits = first_pass(level, projection, style, hits)
    frame, obstacles, legs = draw(view, visits, projection.stages.bounces)
    layout, player, atlas, first = (
        layout_of(level),
        projection.player,
        view.atlas,
        stops_of(view, visits, obstacles),
    )

    final = Stops._make(values.copy() for values in first)
    bounces = []
    for columns, stops in legs:
        bounces.append(Bounce(columns, final.ends[columns], stops.ends))
        for values, later in zip(final, stops):
            values[columns] = later
    distance, kind, face = final.distance, final.kind, final.face
    found = kind > 0
    colours = (atlas.palette[kind] * (1 - style.shade * (face >= 2))[:, None]).astype(np.uint8)
    colours[~found] = MISSED
    column, row = layout.corner(first.cell)
    steps = abs(column - int(player.x)) + abs(row - int(player.y)) if hits is None else np.asarray(hits.steps)
    depths = distance * view.squash
    return Rendering(
        projection.camera.widen(frame),
        projection.angles,
        np.where(found, distance, np.inf),
        first.ends,
        kind,
        steps,
        np.where(found, depths, np.inf),
        np.where(found, projection.heights(depths), 0),
        colours,
        atlas.palette,
        projection.horizon,
        bounces,
        final.across,
        level.sprites,
    )


def follow(view: View) -> Visits:
    """Trace the rays. An eye above the highest block can see over everything."""
    layout = view.layout
    return trace(layout, view.rays, CLOSED if view.projection.player.eye_level <= layout.roof else OUTSIDE)


def draw(
    view: View, visits: Visits, bounces: int
) -> tuple[np.ndarray, Parts, list[tuple[np.ndarray, Stops]]]:
    """Return the frame for a bundle of rays, their obstacles, and where their reflections stopped."""
    roof, style = view.layout.roof, view.atlas.style
    is_covered = style.ceiling not in (None, "sky") and view.projection.player.eye_level < roof
    ceiling = roof if is_covered else np.inf
    parts, obstacles = block_spans(view, visits)
    spans = joined([*parts, sprite_spans(view, ceiling)] if view.level.sprites else parts)
    runs = visible_runs(spans, view.projection)
    sort = spans.sort[runs.span]

    walls = runs.only((sort == UPRIGHT) | ((sort == REFLECTION) & (bounces == 0)))
    frame, other_walls = paint_main(view, Backdrop(view, ceiling), spans, walls)
    paint_upright(frame, view, spans, other_walls)
    if LEVEL in sort:
        paint_level(frame, view, spans, runs.only(sort == LEVEL))
    legs = []
    if bounces and REFLECTION in sort:
        stops = stops_of(view, visits, obstacles)
        legs = paint_reflections(frame, view, spans, runs.only(sort == REFLECTION), stops, bounces)
    if CUTOUT in sort:
        cutouts = runs.only(sort == CUTOUT)
        far_to_near = (-spans.depth[cutouts.span]).argsort(kind="stable")
        paint_upright(frame, view, spans, cutouts.only(far_to_near), cut_out=True)
    return frame, obstacles, legs


def paint_reflections(
    frame: np.ndarray, view: View, spans: Spans, runs: Runs, stops: Stops, bounces: int
) -> list[tuple[np.ndarray, Stops]]:
    """Draw the view from behind the glass, and copy in the rows where the glass shows."""
    # A stack of mirrors in one cell sends out one ray, not one for each layer.
    keys = spans.ray[runs.span] + 1j * spans.depth[runs.span]
    _, firsts, source = np.unique(keys, return_index=True, return_inverse=True)
    glass = spans.only(runs.span[firsts])
    distance = glass.depth / view.squash[glass.ray]
    behind = reflected(view, glass.ray, distance, glass.face)
    visits = follow(behind)
    reflection, obstacles, later = draw(behind, visits, bounces - 1)
    next_stops = stops_of(behind, visits, obstacles)

    counts = runs.last - runs.first
    rows, source = counting(runs.first, counts), source.repeat(counts)
    frame[rows, glass.ray[source]] = reflection[rows, source]

    at_eye = view.layout.shapes[stops.kind[glass.ray]] == MIRROR
    at_eye &= abs(stops.distance[glass.ray] - distance) < 1e-6
    return [
        (glass.ray[rays[at_eye[rays]]], Stops._make(values[at_eye[rays]] for values in leg))
        for rays, leg in [(np.arange(len(distance)), next_stops), *later]
    ]


def stops_of(view: View, visits: Visits, obstacles: Parts) -> Stops:
    """Return each ray's nearest obstacle, or failing that the end of its journey."""
    rays, count = view.rays, len(view.squash)
    (distance, across), (kind, face, cell) = np.zeros((2, count)), np.zeros((3, count), dtype=np.intp)
    # Where one ray is written to twice, the later entry stays.
    distance[visits.ray], cell[visits.ray] = visits.near, visits.cell
    order = (-obstacles.near).argsort()
    ray = obstacles.ray[order]
    distance[ray], cell[ray] = obstacles.near[order], obstacles.cell[order]
    kind[ray], face[ray], across[ray] = obstacles.kind[order], obstacles.face[order], obstacles.across[order]
    ends = np.column_stack([rays.x + distance * rays.dx, rays.y + distance * rays.dy])
    return Stops(distance, ends, kind, face, cell, across)
