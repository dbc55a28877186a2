"""Still pictures for the lessons, as `rl.plot`. The idea stays in the notebook, and the plotting is here."""

from .explainers import compass, faces, flicker, perspective, spacing, triangle
from .floors_and_sprites import ahead_and_right, floor_heading, floor_row, sprite_square
from .grid_lines import clipped_corner, crossings, door, sliding_trap
from .projection import column_rows, depth, focal_length, strip_rows, tangent
from .results import columns, curves, level, pictures, points

__all__ = [
    "ahead_and_right",
    "clipped_corner",
    "column_rows",
    "columns",
    "compass",
    "crossings",
    "curves",
    "depth",
    "door",
    "faces",
    "flicker",
    "floor_heading",
    "floor_row",
    "focal_length",
    "level",
    "perspective",
    "pictures",
    "points",
    "sliding_trap",
    "spacing",
    "sprite_square",
    "strip_rows",
    "tangent",
    "triangle",
]
