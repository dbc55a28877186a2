"""Spans: stretches of one screen column that each show one surface."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..art import SIZE
from ..camera import NEAREST
from ..map import Map
from ..stages import Lens
from .atlas import Atlas
from .trace import Rays

UPRIGHT, LEVEL, CUTOUT, REFLECTION = range(4)


def texel(u: np.ndarray, size: int) -> np.ndarray:
    """Return which of `size` texels lies a fraction u of the way along."""
    return np.minimum((u * size).astype(np.intp), size - 1)


def fog_amount(depth: np.ndarray, reach: float) -> np.ndarray:
    """Return how much of a colour is lost to fog at this depth, from 0 to 1."""
    return np.minimum(depth / reach, 1)


def top_rows(
    z: np.ndarray, eye: float, near: np.ndarray, far: np.ndarray, focal: float, horizon: float
) -> np.ndarray:
    """Return the upper and lower rows of a level surface at height z, between two depths."""
    rows = horizon + (eye - z) * focal / np.array([near, far])
    return np.array([np.minimum(*rows), np.maximum(*rows)])


class Spans(NamedTuple):
    """One entry in each array for each span."""

    ray: np.ndarray
    sort: np.ndarray  # UPRIGHT, LEVEL, CUTOUT or REFLECTION
    top: np.ndarray  # rows, before any clipping
    bottom: np.ndarray
    depth: np.ndarray  # of an upright span; for a level one, how far it is below the eye
    texels: np.ndarray  # where its picture, or its strip of the picture, starts in the atlas
    first_texel: np.ndarray  # how far down that strip its top and bottom are
    last_texel: np.ndarray
    face: np.ndarray  # of a mirror

    def only(self, chosen: np.ndarray) -> "Spans":
        return Spans._make(values[chosen] for values in self)


def joined(parts: Sequence[Spans]) -> Spans:
    return parts[0] if len(parts) == 1 else Spans._make(map(np.concatenate, zip(*parts)))


@dataclass(frozen=True)
class View:
    """What a bundle of rays needs in order to become pixels."""

    level: Map
    lens: Lens
    atlas: Atlas
    rays: Rays
    heading: np.ndarray  # the way that the player seems to face; a mirror turns it
    handed: np.ndarray  # 1, or -1 after an odd number of mirrors
    squash: np.ndarray  # depth for each unit of distance along the ray

    def fog(self, depth: np.ndarray) -> np.ndarray:
        """Return what to add to a place in the atlas for the fog at each depth."""
        reach = self.atlas.style.fog
        if reach is None:
            return np.zeros(len(depth), dtype=np.intp)
        return self.atlas.fog_offset(self.lens.stages.use_on_arrays(fog_amount)(depth, reach))

    def upright(
        self,
        ray: np.ndarray,
        sort: np.ndarray | int,
        distance: np.ndarray,
        z: tuple[np.ndarray, np.ndarray],
        picture: np.ndarray,
        u: np.ndarray,
        v: tuple[np.ndarray, np.ndarray],
        face: np.ndarray | int = 0,
    ) -> Spans:
        """Return spans for upright surfaces. z and v are (top, bottom), in the world and in the picture."""
        depth = np.maximum(distance * self.squash[ray], NEAREST)
        heights = self.lens.heights(depth)
        strip = self.lens.stages.use_on_arrays(texel, int)(u, SIZE) % SIZE
        texels = picture + self.fog(depth) + strip * SIZE
        top, bottom = self.lens.rows(z[0], heights), self.lens.rows(z[1], heights)
        zeros = np.zeros_like(ray)
        return Spans(ray, zeros + sort, top, bottom, depth, texels, v[0] * SIZE, v[1] * SIZE, zeros + face)

    def level_with(
        self, ray: np.ndarray, near: np.ndarray, far: np.ndarray, z: np.ndarray, picture: np.ndarray
    ) -> Spans:
        """Return spans for the tops or undersides of blocks."""
        lens, squash, eye = self.lens, self.squash[ray], self.lens.player.eye_level
        rows = lens.stages.use_on_arrays(top_rows, results=2)
        top, bottom = rows(
            z,
            eye,
            np.maximum(near * squash, NEAREST),
            np.maximum(far * squash, NEAREST),
            lens.focal,
            lens.horizon,
        )
        zeros = np.zeros_like(ray)
        return Spans(ray, zeros + LEVEL, top, bottom, eye - z, picture, zeros, zeros, zeros)
