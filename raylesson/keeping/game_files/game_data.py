"""Load the levels and the pictures from the folders beside this file."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
from plain_world import start

FOLDER = Path(__file__).resolve().parent
SIZE = 64


def load_game() -> tuple[SimpleNamespace, SimpleNamespace]:
    """Return the world and the player at the start of the game."""
    index = read(FOLDER / "game.json")
    levels = [read(FOLDER / file) for file in index["levels"]]
    pictures = {name: load_picture(FOLDER / file) for name, file in index["pictures"].items()}
    return start(levels, pictures)


def read(file: Path) -> dict:
    try:
        return json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        raise SystemExit(f"{file.name} cannot be read: {error}") from None


def load_picture(file: Path) -> np.ndarray:
    """Return a picture as (red, green, blue, alpha). One that was repainted at another size is scaled."""
    try:
        picture = pygame.image.load(file).convert_alpha()
    except (OSError, pygame.error) as error:
        raise SystemExit(f"{file.name} cannot be read: {error}") from None
    data = pygame.image.tobytes(pygame.transform.scale(picture, (SIZE, SIZE)), "RGBA")
    return np.frombuffer(data, dtype=np.uint8).reshape(SIZE, SIZE, 4)
