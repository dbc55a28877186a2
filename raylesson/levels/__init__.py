"""Files and text -> Map, and back. The bundled levels are the text files in this folder."""

from .files import as_path, load_map, parse_map, replace_file
from .pictures import load_picture
from .saving import save_map

__all__ = ["as_path", "load_map", "load_picture", "parse_map", "replace_file", "save_map"]
