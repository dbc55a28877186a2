"""How surfaces look: plain colours or pictures, shading and fog."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from .limits import number, require, set_fields, whole
from .picture import Picture

# Walls 1 to 15 follow the hues of the old VGA palette, softened. Higher numbers go round again.
HUES = (
    "3f63c8 3f9c54 2a9d9f c9463d 9a4fb5 b07433 9aa0ab 5f6673 7396ee 7cc456 4cc3d4 ee7f62 df79c4 e3b92e b9ab8e"
)
COLOURS = np.array([list(bytes.fromhex(hue)) for hue in HUES.split()], dtype=np.uint8)
PALETTE = COLOURS[(np.arange(256) - 1) % len(COLOURS)]
CEILING = (226, 236, 247)
FLOOR = (56, 54, 62)
MOST_PICTURES = 64


@dataclass(frozen=True, eq=False)
class Style:
    """The look of a frame. Start from rl.FLAT, rl.TEXTURED or rl.OUTDOORS, and use `changed`."""

    textured: bool = False  # pictures on the walls, in place of plain colours
    floor: str | None = None  # the name of a picture; None is a plain colour
    ceiling: str | None = None  # the same, or "sky"
    shade: float = 0.2  # how much darker the north and south faces are
    fog: float | None = None  # the depth at which fog hides everything
    fog_colour: tuple[int, ...] = (10, 11, 18)
    pictures: Mapping[int | str, Picture] = field(default_factory=dict)  # your own, by wall number or name

    def __post_init__(self) -> None:
        require("textured", self.textured, bool, "True or False")
        require("floor", self.floor, (str, type(None)), 'a name such as "tiles"')
        require("ceiling", self.ceiling, (str, type(None)), 'a name such as "sky"')
        require("fog_colour", self.fog_colour, (tuple, list), "(red, green, blue)")
        if len(self.fog_colour) != 3:
            raise ValueError("fog_colour must be three numbers: (red, green, blue).")
        set_fields(
            self,
            shade=number("shade", self.shade, 0, 1),
            fog=None if self.fog is None else number("fog", self.fog, 0.01),
            fog_colour=tuple(whole("Each part of fog_colour", part, 0, 255) for part in self.fog_colour),
            pictures=checked_pictures(self.pictures),
        )

    @property
    def is_flat(self) -> bool:
        return not (self.textured or self.floor or self.ceiling or self.fog or self.pictures)

    def changed(self, **changes: Any) -> "Style":
        """Return a copy with some settings replaced, such as `rl.TEXTURED.changed(fog=5)`."""
        unknown = changes.keys() - vars(self).keys()
        if unknown:
            raise ValueError(f"A style has no {unknown.pop()!r}. It has {', '.join(vars(self))}.")
        return replace(self, **changes)


def checked_pictures(pictures: Mapping[int | str, Picture]) -> dict[int | str, Picture]:
    require("pictures", pictures, Mapping, 'a dictionary such as {1: rl.load_picture("cat.png")}')
    if len(pictures) > MOST_PICTURES:
        raise ValueError(f"There are {len(pictures)} pictures, and the limit is {MOST_PICTURES}.")
    for key, picture in pictures.items():
        if not isinstance(key, str):
            whole("A wall number in pictures", key, 1, 255)
        require(f"pictures[{key!r}]", picture, Picture, "a picture from rl.load_picture")
    return dict(pictures)


def packed(colours: Any) -> np.ndarray:
    """Pack each (red, green, blue) into one number, since NumPy moves one faster than three."""
    colours = np.asarray(colours)
    pixels = np.full((*colours.shape[:-1], 4), 255, dtype=np.uint8)
    pixels[..., :3] = colours
    return pixels.view(np.uint32)[..., 0]


FLAT = Style()
TEXTURED = Style(textured=True, floor="tiles", ceiling="beams", shade=0.25, fog=20)
OUTDOORS = Style(textured=True, floor="grass", ceiling="sky", shade=0.25, fog=40, fog_colour=(205, 224, 238))
