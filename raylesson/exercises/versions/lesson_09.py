"""Textured walls, pixel by pixel."""

import math

import numpy as np

from ...raycaster import SHADES, Player, World, focal_length, light_level, plane_angles, point_at
from .lesson_06 import find_hit


def strip_at(world: World, x: float, y: float, wall: int, face: str) -> np.ndarray:
    """Return the upright strip of texture that shows at this point on a wall."""
    if face in ["west", "east"]:
        along = y % 1
    else:
        along = x % 1
    if face in ["east", "north"]:  # from these sides, left and right have changed places
        along = 1 - along
    texture = world.textures[wall]
    size = len(texture)
    return texture[:, min(int(along * size), size - 1)]


def paint_strip(frame: np.ndarray, column: int, height: float, strip: np.ndarray, light: int) -> None:
    """Stretch a strip of texture to this height, and paint it in the middle of one column."""
    top = len(frame) / 2 - height / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
    shades = SHADES[light]
    for row in range(first, last):
        fraction = (row + 0.5 - top) / height
        down = min(int(fraction * len(strip)), len(strip) - 1)
        red, green, blue = strip[down]
        frame[row, column] = shades[red], shades[green], shades[blue]


def draw(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint what the player sees."""
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
