"""Read the walls of a map drawn in Tiled, saved as TMX or JSON.

pytiled-parser is handed the one layer that is needed, not the file. So tilesets may be missing,
no other file is opened, and the layer can be measured before it is unpacked.
"""

import base64
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from ..world.limits import MAP_SIDE, brief
from ..world.map import Map

SIGN = re.compile(r'<map\s[^<>]*?\borientation\s*+=|"type"\s*+:\s*+"tilelayer"|"tiledversion"\s*+:')
TILE_NUMBER = 0x0FFFFFFF  # the four bits above these say how a tile is flipped
MOST_BRACKETS = 200_000
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, SyntaxError, ArithmeticError)
DAMAGE_IN_PACKING = (OSError, EOFError, RecursionError, zlib.error)


class Unsuitable(ValueError):
    """The file can be read, but it cannot be used as a level."""


def read_tiled(text: str) -> Map:
    """Return the map in the text of a Tiled file. A tile's number is its kind of wall."""
    if sum(map(text.count, "<[{")) > MOST_BRACKETS or "<!ENTITY" in text:
        raise ValueError(
            "This Tiled file has too many parts. Save just its walls, with the layer format CSV."
        )
    try:
        rows = [[tile & TILE_NUMBER for tile in row] for row in tiles_in(text.strip())]
    except Unsuitable as error:
        raise ValueError(str(error)) from None
    except DAMAGE + DAMAGE_IN_PACKING as error:
        raise ValueError(
            f"The Tiled file cannot be read ({str(error)[:100]}). "
            "Open it in Tiled, set Tile Layer Format to CSV in Map Properties, and save it again."
        ) from None
    return Map(rows)


def tiles_in(text: str) -> list[list[int]]:
    is_xml = text.startswith("<")
    parser = layer_parser(is_xml)
    document: Any = ElementTree.fromstring(text) if is_xml else json.loads(text)
    if document.get("infinite") in (True, "1") or document.get("orientation") != "orthogonal":
        raise Unsuitable("In Tiled's Map Properties, set Orientation to Orthogonal and turn Infinite off.")
    layer = wall_layer(list(document.iter("layer") if is_xml else tile_layers(document)))
    width, height = int(layer.get("width")), int(layer.get("height"))
    if not (0 < width <= MAP_SIDE and 0 < height <= MAP_SIDE):
        raise Unsuitable(
            f"The map is {brief(width)} by {brief(height)}, and the limit is {MAP_SIDE} each way."
        )
    check_packing(layer, is_xml, 4 * width * height)
    rows = parser.parse(layer if is_xml else {"compression": "", **layer}, "utf-8").data
    if sum(map(len, rows)) != width * height:
        raise ValueError(f"its layer has {sum(map(len, rows))} tiles, not {width} by {height}")
    return rows


def layer_parser(is_xml: bool) -> Any:
    try:
        from pytiled_parser.parsers.json import layer as json_layer
        from pytiled_parser.parsers.tmx import layer as tmx_layer
    except ImportError:
        raise Unsuitable("Tiled maps need one more package. Run: pip install pytiled-parser") from None
    return tmx_layer if is_xml else json_layer


def tile_layers(group: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for layer in group.get("layers", []):
        yield from [layer] if layer["type"] == "tilelayer" else tile_layers(layer)


def wall_layer(layers: list[Any]) -> Any:
    """Return the only tile layer, or the one called "walls": any other might be a floor."""
    names = [layer.get("name", "") for layer in layers]
    walls = [layer for layer, name in zip(layers, names) if name.strip().lower() in ("wall", "walls")]
    if len(walls or layers) != 1:
        raise Unsuitable(
            f"The Tiled map has {len(layers)} tile layers: {brief(names)}. "
            'Name exactly one of them "walls", to say which holds the walls.'
        )
    return (walls or layers)[0]


def check_packing(layer: Any, is_xml: bool, size: int) -> None:
    """Refuse a layer that would unpack to more than `size` bytes, without unpacking the rest."""
    settings = layer.find("data") if is_xml else layer
    if settings.get("chunks") or (is_xml and len(settings)):
        raise ValueError("its tiles are not stored as one grid")
    if settings.get("encoding") in (None, "csv"):
        return
    data = base64.b64decode(settings.text if is_xml else layer["data"])
    if settings.get("compression") == "zlib":
        data = zlib.decompressobj().decompress(data, size + 1)
    elif settings.get("compression") == "gzip":
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(size + 1)
    elif settings.get("compression"):
        raise ValueError("it is compressed with neither zlib nor gzip")
    if len(data) > size:
        raise ValueError("its layer holds more tiles than its size allows")
