"""What a level can hold besides plain walls."""

from dataclasses import dataclass
from typing import NamedTuple

from .limits import number, one_of, require, set_fields


class Shape(NamedTuple):
    """How one shape of block behaves. The renderer, walking and the game all go by this."""

    is_solid: bool = True  # it fills its cell; otherwise it is a thin panel across the middle
    is_see_through: bool = False  # what is behind it shows through the holes in its picture
    reflects: bool = False  # a reflection shows through those holes
    opens: bool = False  # it slides aside for a player who comes near


# A new shape needs a line here, and a picture of the same name in art/scenery.py.
SHAPES = {
    "wall": Shape(),
    "door": Shape(is_solid=False, opens=True),
    "window": Shape(is_solid=False, is_see_through=True),
    "mirror": Shape(reflects=True),
}


@dataclass(frozen=True)
class Block:
    """What one number in a map stands for. A door or a window is a thin panel across its cell."""

    shape: str = "wall"
    height: float = 1
    texture: str | None = None  # the name of a picture; None chooses one by shape and number
    locked: bool = False  # a locked door does not open for a player who comes near

    def __post_init__(self) -> None:
        one_of("shape", self.shape, SHAPES)
        set_fields(self, height=number("height", self.height, 0.01, 8))
        require("texture", self.texture, (str, type(None)), 'a name such as "brick"')
        require("locked", self.locked, bool, "True or False")
        if self.locked and not self.properties.opens:
            raise ValueError(f"Only a door can be locked, not a {self.shape}.")

    @property
    def properties(self) -> Shape:
        return SHAPES[self.shape]

    @property
    def is_panel(self) -> bool:
        """True if the block is thin, so that a ray may get past it."""
        return not self.properties.is_solid


@dataclass(frozen=True)
class Sprite:
    """A flat, square picture that stands at a point and always faces the viewer."""

    x: float
    y: float
    picture: str = "barrel"
    z: float = 0  # height of its lower edge
    size: float = 0.75

    def __post_init__(self) -> None:
        require("picture", self.picture, str, 'a name such as "barrel"')
        set_fields(
            self,
            x=number("x", self.x),
            y=number("y", self.y),
            z=number("z", self.z, 0, 100),
            size=number("size", self.size, 0.01, 8),
        )
