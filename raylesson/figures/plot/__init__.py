"""Still pictures for the lessons, as `rl.plot`. The idea stays in the notebook, and the plotting is here."""

from .explainers import compass, faces, flicker, perspective, spacing, triangle
from .results import columns, curves, level, pictures, points

__all__ = [
    "columns",
    "compass",
    "curves",
    "faces",
    "flicker",
    "level",
    "perspective",
    "pictures",
    "points",
    "spacing",
    "triangle",
]
