"""Which span is nearest? The depth test is made once for each run of pixels, not for each pixel."""

from typing import NamedTuple

import numpy as np

from .spans import CUTOUT, LEVEL, Spans
from .stages import Projection


class Runs(NamedTuple):
    """The visible parts of spans: each covers the rows from `first` up to `last`."""

    span: np.ndarray
    first: np.ndarray
    last: np.ndarray

    def only(self, chosen: np.ndarray) -> "Runs":
        places = chosen.nonzero()[0] if chosen.dtype == bool else chosen
        return Runs(self.span[places], self.first[places], self.last[places])


def counting(first: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Return many ranges end to end: [5, 20] and [3, 2] give [5, 6, 7, 20, 21]."""
    numbers = (first - (counts.cumsum() - counts)).repeat(counts)
    numbers += np.arange(len(numbers))
    return numbers


def ranked(numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the different numbers in order, and each number's place among them. It beats sorting them."""
    is_used = np.zeros(numbers.max() + 1, dtype=bool)
    is_used[numbers] = True
    different, places = is_used.nonzero()[0], np.empty(len(is_used), dtype=np.int32)
    places[different] = np.arange(len(different))
    return different, places[numbers].astype(np.intp)


def pixel_row(row: np.ndarray, height: int) -> np.ndarray:
    """Return the first row of pixels whose middle is at or below this row, kept on the screen."""
    return np.ceil(row - 0.5).clip(0, height).astype(np.intp)


def visible_runs(spans: Spans, projection: Projection) -> Runs:
    """Cut each column wherever a span starts or ends, and keep what shows in each piece."""
    height = projection.camera.height
    first, last = pixel_row(spans.top, height), pixel_row(spans.bottom, height)
    shown = (first < last).nonzero()[0]
    if np.bincount(spans.ray[shown], minlength=1).max() <= 1:
        return Runs(shown, first[shown], last[shown])  # nothing overlaps

    origin = spans.ray[shown] * height
    cuts, places = ranked(np.concatenate([origin + first[shown], origin + last[shown]]))
    starts, counts = places[: len(shown)], places[len(shown) :] - places[: len(shown)]
    piece, span, origin = counting(starts, counts), shown.repeat(counts), origin.repeat(counts)
    runs = Runs(span, cuts[piece] - origin, cuts[piece + 1] - origin)

    # 1 / depth is constant on an upright surface, and a straight line in the row on a level one.
    is_level = spans.sort == LEVEL
    slope = np.where(is_level, 1 / (spans.depth * projection.focal), 0)
    base = np.where(is_level, -slope * projection.horizon, 1 / spans.depth)
    nearness = base[span] + slope[span] * (runs.first + runs.last) / 2
    is_cutout = spans.sort[span] == CUTOUT
    nearest = np.zeros(len(cuts))
    np.maximum.at(nearest, piece, np.where(is_cutout, 0, nearness))
    wins = (~is_cutout & (nearness == nearest[piece])).nonzero()[0]

    # A cutout hides nothing, and may be only partly in front of a level surface.
    winner = np.full(len(cuts), -1)
    winner[piece[wins]] = span[wins]
    cutouts = is_cutout.nonzero()[0]
    rival = winner[piece[cutouts]]
    lead = nearness[cutouts] - np.append(base, 0)[rival]
    in_front = clipped(runs.only(cutouts), lead, np.append(slope, 0)[rival], height)
    return Runs._make(map(np.concatenate, zip(runs.only(wins), in_front)))


def clipped(runs: Runs, lead: np.ndarray, slope: np.ndarray, height: int) -> Runs:
    """Return the rows of each run where `lead` is at least `slope * row`."""
    crossing = pixel_row(lead / np.where(slope == 0, 1, slope), height)
    first = np.where(slope < 0, np.maximum(runs.first, crossing), runs.first)
    last = np.where(slope > 0, np.minimum(runs.last, crossing), runs.last)
    return Runs(runs.span, first, last).only((first < last) & ((slope != 0) | (lead >= 0)))
