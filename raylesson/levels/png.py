"""Read a map from a PNG: one pixel to a cell, dark for wall."""

import io
import struct

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from ..world.limits import MAP_SIDE
from ..world.map import Map

SIGNATURE = b"\x89PNG"


def read_picture(data: bytes) -> Map:
    """Return the map in the bytes of a PNG file."""
    try:
        PngImageFile(io.BytesIO(data)).verify()
        # Opening reads only the header, so a huge picture is never unpacked.
        image = PngImageFile(io.BytesIO(data))
        walls = brightness(image) < 128 if max(image.size) <= MAP_SIDE else None
    except (OSError, SyntaxError, ValueError, IndexError, struct.error):
        raise ValueError("The PNG file is damaged. Save it again from your drawing program.") from None
    if walls is None:
        raise ValueError(
            f"The picture is {image.width} by {image.height} pixels, and the limit is {MAP_SIDE} each way. "
            "Draw one pixel for each cell."
        )
    if walls.all():
        raise ValueError("Every pixel is dark, so the map is all wall. Paint the floor white.")
    return Map(walls)


def brightness(image: Image.Image) -> np.ndarray:
    """Return each pixel from 0 to 255, as it would look on white paper."""
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip instead of scaling
        return np.asarray(image) // 256
    paper = Image.new("RGBA", image.size, "white")
    return np.asarray(Image.alpha_composite(paper, image.convert("RGBA")).convert("L"))
