"""Shapes and noise for drawing pictures. A shape is an array of True and False, one for each texel."""

import numpy as np

from ..world.picture import SIZE

Y, X = np.mgrid[:SIZE, :SIZE]
Colour = tuple[int, int, int]

LETTERS = {
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "I": "### .#. .#. .#. ###",
    "T": "### .#. .#. .#. .#.",
    "X": "#.# #.# .#. #.# #.#",
}


def blank() -> np.ndarray:
    """Return a picture that is see-through all over."""
    return np.zeros((SIZE, SIZE, 4))


def fill(picture: np.ndarray, shape: np.ndarray, colour: Colour, light: np.ndarray | float = 1) -> np.ndarray:
    """Paint a shape, brighter or darker at each texel as `light` says, and return the picture."""
    picture[shape, :3] = np.broadcast_to(light, shape.shape)[shape, None] * colour
    picture[shape, 3] = 255
    return picture


def wash(colour: Colour, light: np.ndarray | float = 1) -> np.ndarray:
    """Return a picture that is one colour all over."""
    return fill(blank(), X >= 0, colour, light)


def box(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return (left <= X) & (right > X) & (top <= Y) & (bottom > Y)


def oval(x: float, y: float, across: float, down: float) -> np.ndarray:
    return ((X + 0.5 - x) / across) ** 2 + ((Y + 0.5 - y) / down) ** 2 <= 1


def rounded(x: float, radius: float) -> np.ndarray:
    """Return the light on an upright cylinder, which is lit from the left."""
    return (1.15 - 0.42 * ((X - x) / radius + 0.3) ** 2).clip(0.4)


def writing(text: str, left: int, top: int, scale: int) -> np.ndarray:
    shape = np.zeros((SIZE, SIZE), dtype=bool)
    for letter in text:
        dots = np.array([[mark == "#" for mark in row] for row in LETTERS[letter].split()])
        dots = dots.repeat(scale, axis=0).repeat(scale, axis=1)
        shape[top : top + dots.shape[0], left : left + dots.shape[1]] = dots
        left += dots.shape[1] + scale
    return shape


def noise(
    seed: int, across: int = SIZE, down: int = SIZE, width: int = SIZE, height: int = SIZE
) -> np.ndarray:
    """Return blotches from -1 to 1 that join up at the edges, with so many across and down."""
    values = np.random.RandomState(seed).uniform(-1, 1, (down, across))
    for axis, (count, size) in enumerate([(down, height), (across, width)]):
        whole, part = np.divmod(np.arange(size) * count / size, 1)
        ease = np.expand_dims(part * part * (3 - 2 * part), 1 - axis)
        before = whole.astype(int)
        values = values.take(before, axis) * (1 - ease) + values.take(before + 1, axis, mode="wrap") * ease
    return values
