"""Pictures as the bytes of a file."""

import io
from typing import Any

from PIL import Image


def encoded(picture: Image.Image, **options: Any) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, **options)
    return stream.getvalue()


def paletted(picture: Image.Image, colours: int = 256) -> Image.Image:
    """Cut a picture down to a few colours, so that a notebook full of them stays small."""
    # This method keeps small marks of rare colours, and the k-means pass takes the tint out of large areas.
    return picture.convert("RGB").quantize(
        colours, Image.Quantize.MAXCOVERAGE, 20_000, dither=Image.Dither.NONE
    )
