"""Files and text -> Map, and back. The bundled levels are the text files in this folder."""

from .files import load_map, parse_map, save_map

__all__ = ["load_map", "parse_map", "save_map"]
