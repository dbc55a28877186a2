"""Spans: stretches of one screen column that each show one surface."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..art import SIZE
from ..world.camera import NEAREST
from ..world.map import Map
from .atlas import Atlas
from .layout import Layout, layout_of
from .stages import Projection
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
    projection: Projection
    atlas: Atlas
    rays: Rays
    heading: np.ndarray  # the way that the player seems to face; a mirror turns it
    handed: np.ndarray  # 1, or -1 after an odd number of mirrors
    squash: np.ndarray  # depth for each unit of distance along the ray

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.level)

    def fog(self, depth: np.ndarray) -> np.ndarray:
        """Return what to add to a place in the atlas for the fog at each depth."""
        reach = self.atlas.style.fog
        if reach is None:
            return np.zeros(len(depth), dtype=np.intp)
        return self.atlas.fog_offset(self.projection.stages.use_on_arrays(fog_amount)(depth, reach))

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
        heights = self.projection.heights(depth)
        strip = self.projection.stages.use_on_arrays(texel, int)(u, SIZE) % SIZE
        texels = picture + self.fog(depth) + strip * SIZE
        top, bottom = self.projection.rows(z[0], heights), self.projection.rows(z[1], heights)
        zeros = np.zeros_like(ray)
        return Spans(ray, zeros + sort, top, bottom, depth, texels, v[0] * SIZE, v[1] * SIZE, zeros + face)

    def level_with(
        self, ray: np.ndarray, near: np.ndarray, far: np.ndarray, z: np.ndarray, picture: np.ndarray
    ) -> Spans:
        """Return spans for the tops or undersides of blocks."""
        projection, squash, eye = self.projection, self.squash[ray], self.projection.player.eye_level
        rows = projection.stages.use_on_arrays(top_rows, results=2)
        top, bottom = rows(
            z,
            eye,
            np.maximum(near * squash, NEAREST),
            np.maximum(far * squash, NEAREST),
            projection.focal,
            projection.horizon,
        )
        zeros = np.zeros_like(ray)
        return Spans(ray, zeros + LEVEL, top, bottom, eye - z, picture, zeros, zeros, zeros)
