import numpy as np
import pytest
from PIL import Image

from raylesson.levels import load_map

WALLS = np.array([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]])
GREY = Image.fromarray(np.where(WALLS, 20, 240).astype(np.uint8))
PICTURES = {
    **{mode: GREY.convert(mode, dither=Image.Dither.NONE) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")},
    "16-bit": Image.fromarray(np.where(WALLS, 9000, 60000).astype(np.uint16)),
    "transparent black floor": Image.fromarray((WALLS[..., None] * [0, 0, 0, 255]).astype(np.uint8)),
    "navy on yellow": Image.fromarray(
        np.where(WALLS[..., None], [0, 0, 128], [255, 255, 0]).astype(np.uint8)
    ),
}


@pytest.mark.parametrize("name", PICTURES)
def test_dark_pixels_are_walls(tmp_path, name):
    PICTURES[name].save(tmp_path / "maze.png")
    assert load_map(tmp_path / "maze.png").grid == WALLS.tolist()


@pytest.mark.parametrize(("size", "message"), [((1025, 2), "1025 by 2 pixels"), ((3, 3), "all wall")])
def test_unsuitable_pictures(tmp_path, size, message):
    Image.new("1", size).save(tmp_path / "maze.png")
    with pytest.raises(ValueError, match=message):
        load_map(tmp_path / "maze.png")


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    file = tmp_path / "maze.png"
    GREY.save(file)
    data = file.read_bytes()
    for place in range(len(data)):
        for damaged in (data[:place], data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]):
            file.write_bytes(damaged)
            try:
                assert load_map(file).grid == WALLS.tolist()
            except ValueError as error:
                assert str(error).startswith("maze.png: ")
