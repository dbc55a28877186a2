"""Fill visible runs in. The image holds places in the atlas until `coloured` looks them all up."""

from collections.abc import Iterator

import numpy as np

from .backdrop import BAND, FARTHEST, floor_rays, floor_texels
from .spans import Spans, View
from .visibility import Runs, counting


def batches(runs: Runs) -> Iterator[Runs]:
    """Yield the runs a band's worth of pixels at a time, in order."""
    totals = (runs.last - runs.first).cumsum()
    if totals.size:
        ends = [*totals.searchsorted(range(BAND // 2, totals[-1], BAND // 2)).tolist(), len(totals)]
        for start, end in zip([0, *ends], ends):
            yield Runs._make(values[start:end] for values in runs)


def paint_upright(image: np.ndarray, spans: Spans, runs: Runs, is_opaque: np.ndarray | None = None) -> None:
    """Stretch a strip of a picture over each run. With `is_opaque`, see-through texels are left out."""
    span = runs.span
    # A hair's breadth is trimmed from both ends, so that rounding cannot reach the next strip.
    rate = (spans.last_texel[span] - spans.first_texel[span] - 2e-4) / (spans.bottom[span] - spans.top[span])
    start = spans.texels[span] + spans.first_texel[span] + 1e-4 + (runs.first + 0.5 - spans.top[span]) * rate
    origin = spans.ray[span] * image.shape[1] + runs.first
    for batch in batches(runs._replace(span=np.arange(len(span)))):
        counts = batch.last - batch.first
        before = counts.cumsum() - counts
        ramp = np.arange(counts.sum())
        texels = rate[batch.span].repeat(counts)
        texels *= ramp
        texels += (start[batch.span] - before * rate[batch.span]).repeat(counts)
        ramp += (origin[batch.span] - before).repeat(counts)
        places = texels.astype(np.int32)
        if is_opaque is not None:
            seen = is_opaque.take(places, mode="clip").nonzero()[0]
            ramp, places = ramp[seen], places[seen]
        image.ravel()[ramp] = places


def paint_level(image: np.ndarray, view: View, spans: Spans, runs: Runs) -> None:
    """Paint tops and undersides, which are small floors at other heights."""
    lens, height = view.lens, image.shape[1]
    # Depth and fog depend only on the row and the surface's height, and few heights are in view.
    drops, which = np.unique(spans.depth[runs.span], return_inverse=True)
    below = np.arange(height) + 0.5 - lens.horizon
    depths = abs(drops[:, None] * lens.focal / np.where(below == 0, 1e-6, below)).clip(0, FARTHEST).ravel()
    fog, depths = view.fog(depths).astype(np.int32), depths.astype(np.float32)
    x, y, rate_x, rate_y = floor_rays(view)
    for batch in batches(runs._replace(span=np.arange(len(which)))):
        span, counts = runs.span[batch.span], batch.last - batch.first
        ray, table = spans.ray[span], which[batch.span]
        entry = counting(table * height + batch.first, counts)
        depth = depths.take(entry)
        texels = floor_texels(
            x[ray].repeat(counts) + rate_x[ray].repeat(counts) * depth,
            y[ray].repeat(counts) + rate_y[ray].repeat(counts) * depth,
        )
        texels += spans.texels[span].astype(np.int32).repeat(counts)
        texels += fog.take(entry)
        entry += ((ray - table) * height).repeat(counts)
        image.ravel()[entry] = texels


def coloured(image: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """Return rows of packed colours, from an image that has one row of places for each ray."""
    frame = np.empty(image.shape[::-1], dtype=np.uint32)
    rows = max(1, BAND // len(image))
    for top in range(0, len(frame), rows):
        colours.take(image[:, top : top + rows].T, out=frame[top : top + rows], mode="clip")
    return frame
