"""The built-in pictures. Each is drawn by a few lines of NumPy, so there are no image files."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ..limits import one_of
from .brushes import SIZE
from .figurines import SPRITES
from .scenery import SKY_HEIGHT, SKY_WIDTH, SURFACES, sky

__all__ = ["BY_NUMBER", "NAMES", "SIZE", "SKY_HEIGHT", "SKY_WIDTH", "SPRITES", "Picture", "picture", "sky"]

NAMES = (*SURFACES, *SPRITES)
# What walls 1, 2, 3... wear unless their block names a texture.
BY_NUMBER = ("brick", "stone", "wood", "moss", "metal", "sandstone", "blue stone", "banner")


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """A square picture: `pixels[row, column]` is (red, green, blue, alpha)."""

    pixels: np.ndarray

    @cached_property
    def colour(self) -> np.ndarray:
        """Its average colour, leaving out what is see-through."""
        return np.average(self.pixels[..., :3], axis=(0, 1), weights=self.pixels[..., [3, 3, 3]] + 1e-9)

    def __repr__(self) -> str:
        return f"<Picture, {SIZE} by {SIZE}>"


def picture(name: str) -> Picture:
    """Return a built-in picture."""
    return drawn(one_of("The name of a picture", name, NAMES))


@cache
def drawn(name: str) -> Picture:
    pixels = {**SURFACES, **SPRITES}[name]().clip(0, 255).astype(np.uint8)
    pixels.flags.writeable = False
    return Picture(pixels)
