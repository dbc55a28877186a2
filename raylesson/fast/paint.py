"""Fill a frame in: first the backdrop with each column's main wall, then the other runs over that."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from .backdrop import FARTHEST, Backdrop, floor_rays, floor_texels
from .spans import Spans, View
from .visibility import Runs, counting

# Pixels at a time. Small arrays stay in the processor's cache, and their memory is used again.
BAND = 48_000
BATCH = 12_000


def strips(spans: Spans, span: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return start and rate, such that a row of a span shows the place start + rate * row in the atlas."""
    # A hair's breadth is trimmed from both ends, so that rounding cannot reach the next strip.
    first, top = spans.first_texel[span] + 1e-4, spans.top[span]
    rate = (spans.last_texel[span] - 1e-4 - first) / (spans.bottom[span] - top)
    return spans.texels[span] + first + (0.5 - top) * rate, rate


def paint_main(view: View, backdrop: Backdrop, spans: Spans, walls: Runs) -> tuple[np.ndarray, Runs]:
    """Return a frame with the backdrop and the longest wall of each column, and the walls that are left."""
    height, width = view.projection.camera.height, len(view.squash)
    order, chosen = (walls.last - walls.first).astype(np.int16).argsort(kind="stable"), np.full(width, -1)
    chosen[spans.ray[walls.span[order]]] = order  # the last to be written stays
    has_wall = chosen >= 0
    main, left = walls.only(chosen[has_wall]), np.ones(len(order), dtype=bool)
    left[chosen[has_wall]] = False
    (start, rate), (first, last) = np.zeros((2, width)), np.zeros((2, width), dtype=np.int16)
    start[has_wall], rate[has_wall] = strips(spans, main.span)
    first[has_wall], last[has_wall] = main.first, main.last

    frame, rows = np.empty((height, width), dtype=np.uint32), np.arange(height, dtype=np.int16)[:, None]
    ramp, lines = np.column_stack([np.ones(height), rows]), np.array([start, rate])
    any_wall = range(main.first.min(initial=height), last.max())
    edges = sorted({*range(0, height, max(1, BAND // width)), backdrop.sky_rows, height})
    for top, bottom in pairwise(edges):
        band = slice(top, bottom)
        if bottom <= any_wall.start or any_wall.stop <= top:
            places = backdrop.places(band, slice(None))
        else:
            # Fill the band with wall, then work the backdrop out only where some of it can show.
            places = (ramp[band] @ lines).astype(np.int32)
            gaps = ((first > top) | (last < bottom)).nonzero()[0]
            if gaps.size:
                part = slice(gaps[0], gaps[-1] + 1)
                shows = (rows[band] < first[part]) | (rows[band] >= last[part])
                np.copyto(places[:, part], backdrop.places(band, part), where=shows)
        view.atlas.colours.take(places, out=frame[band], mode="wrap")
    return frame, walls.only(left)


def batches(counts: np.ndarray) -> Iterator[slice]:
    """Split runs of these lengths into batches, in order."""
    totals = counts.cumsum()
    if totals.size:
        ends = totals.searchsorted(range(BATCH, totals[-1], BATCH)).tolist()
        yield from map(slice, [0, *ends], [*ends, len(totals)])


def paint_upright(frame: np.ndarray, view: View, spans: Spans, runs: Runs, cut_out: bool = False) -> None:
    """Stretch a strip of a picture over each run. Later runs cover earlier ones."""
    if not runs.span.size:
        return
    (start, rate), ray, lengths = strips(spans, runs.span), spans.ray[runs.span], runs.last - runs.first
    for batch in batches(lengths):
        counts = lengths[batch]
        rows = counting(runs.first[batch], counts)
        places = (start[batch].repeat(counts) + rate[batch].repeat(counts) * rows).astype(np.intp)
        pixels = rows * frame.shape[1] + ray[batch].repeat(counts)
        if cut_out:
            seen = view.atlas.is_opaque.take(places, mode="wrap")
            pixels, places = pixels[seen], places[seen]
        frame.ravel()[pixels] = view.atlas.colours.take(places, mode="wrap")


def paint_level(frame: np.ndarray, view: View, spans: Spans, runs: Runs) -> None:
    """Paint tops and undersides, which are small floors at other heights."""
    projection, (height, width) = view.projection, frame.shape
    # Depth and fog depend only on the row and the surface's height, and few heights are in view.
    drops, table = np.unique(spans.depth[runs.span], return_inverse=True)
    below = np.arange(height) + 0.5 - projection.horizon
    depths = (
        abs(drops[:, None] * projection.focal / np.where(below == 0, 1e-6, below)).clip(0, FARTHEST).ravel()
    )
    fog, depths = view.fog(depths).astype(np.int32), depths.astype(np.float32)
    ray, pictures, lengths = (
        spans.ray[runs.span],
        spans.texels[runs.span].astype(np.int32),
        runs.last - runs.first,
    )
    x, y, rate_x, rate_y = (values[ray] for values in floor_rays(view))
    for batch in batches(lengths):
        counts, offsets = lengths[batch], table[batch] * height
        entry = counting(offsets + runs.first[batch], counts)
        depth = depths.take(entry)
        places = floor_texels(
            x[batch].repeat(counts) + rate_x[batch].repeat(counts) * depth,
            y[batch].repeat(counts) + rate_y[batch].repeat(counts) * depth,
        )
        places += pictures[batch].repeat(counts) + fog.take(entry)
        pixels = entry * width + (ray[batch] - offsets * width).repeat(counts)
        frame.ravel()[pixels] = view.atlas.colours.take(places, mode="wrap")
