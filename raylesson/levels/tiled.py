"""Read the walls of a map drawn in Tiled, saved as TMX or JSON.

pytiled-parser is handed one layer's size and tiles, and nothing else. So tilesets may be missing, no other
file is opened, no setting can upset it, and the layer can be measured before it is unpacked.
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

from ..world.limits import MAP_SIDE, brief, require
from ..world.map import Map

SIGN = re.compile(r'<map\s[^<>]*?\borientation\s*+=|"type"\s*+:\s*+"tilelayer"|"tiledversion"\s*+:')
TILE_NUMBER = 0x0FFFFFFF  # the four bits above these say how a tile is flipped
MOST_BRACKETS = 200_000
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, SyntaxError, ArithmeticError)
DAMAGE_IN_PACKING = (OSError, EOFError, RecursionError, zlib.error)


class Unsuitable(ValueError):
    """The file can be read, but it cannot be used as a level."""


def read_tiled(text: str, layer: str | None) -> Map:
    """Return the map in the text of a Tiled file. A tile's number is its kind of wall."""
    if layer is not None:
        require("layer", layer, str, 'the name of a layer, such as "walls"')
    if sum(map(text.count, "<[{")) > MOST_BRACKETS or "<!ENTITY" in text:
        raise ValueError(
            "This Tiled file has too many parts. Save just its walls, with the layer format CSV."
        )
    try:
        rows = [[tile & TILE_NUMBER for tile in row] for row in tiles_in(text.strip(), layer)]
    except Unsuitable as error:
        raise ValueError(str(error)) from None
    except DAMAGE + DAMAGE_IN_PACKING as error:
        raise ValueError(
            f"The Tiled file cannot be read ({str(error)[:100]}). "
            "Open it in Tiled, set Tile Layer Format to CSV in Map Properties, and save it again."
        ) from None
    return Map(rows)


def tiles_in(text: str, name: str | None) -> list[list[int]]:
    is_xml = text.startswith("<")
    parser = layer_parser(is_xml)
    document: Any = ElementTree.fromstring(text) if is_xml else json.loads(text)
    if document.get("infinite") in (True, "1") or document.get("orientation") != "orthogonal":
        raise Unsuitable("In Tiled's Map Properties, set Orientation to Orthogonal and turn Infinite off.")
    layer = wall_layer(list(document.iter("layer") if is_xml else tile_layers(document)), name)
    width, height = int(layer.get("width")), int(layer.get("height"))
    if not (0 < width <= MAP_SIDE and 0 < height <= MAP_SIDE):
        raise Unsuitable(
            f"The map is {brief(width)} by {brief(height)}, and the limit is {MAP_SIDE} each way."
        )
    check_packing(layer, is_xml, 4 * width * height)
    rows = parser.parse(bare_xml(layer) if is_xml else bare_json(layer), "utf-8").data
    if sum(map(len, rows)) != width * height:
        raise ValueError(f"its layer has {sum(map(len, rows))} tiles, not {width} by {height}")
    return rows


def bare_xml(layer: Any) -> ElementTree.Element:
    bare = ElementTree.Element("layer", width=layer.get("width"), height=layer.get("height"))
    bare.append(layer.find("data"))
    return bare


def bare_json(layer: dict[str, Any]) -> dict[str, Any]:
    bare = {"type": "tilelayer", "name": "", "opacity": 1, "visible": True}
    bare |= {key: layer[key] for key in ("width", "height", "data")}
    if layer.get("encoding") == "base64":
        bare |= {"encoding": "base64", "compression": layer.get("compression", "")}
    return bare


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


def wall_layer(layers: list[Any], wanted: str | None) -> Any:
    """Return the layer asked for, the only one, or the one called "walls": another might be a floor."""
    names = [layer.get("name", "") for layer in layers]
    choices = ("wall", "walls") if wanted is None else (wanted.strip().lower(),)
    found = [layer for layer, name in zip(layers, names) if name.strip().lower() in choices]
    if len(found) > 1 and names.count(wanted) == 1:
        found = [layers[names.index(wanted)]]
    if wanted is None and len(layers) == 1:
        found = layers
    if not layers:
        raise Unsuitable("The Tiled map has no tile layer. Add one, and paint the walls on it.")
    if len(found) != 1:
        raise Unsuitable(
            f"The Tiled map has {len(layers)} tile layer{'s' * (len(layers) > 1)}: {brief(names)}. "
            f"Say which one holds the walls, by adding its name to the call, as in layer={brief(names[-1])}."
        )
    return found[0]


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
