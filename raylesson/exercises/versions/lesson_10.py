"""A floor, pixel by pixel, and the frame that has one."""

import math

import numpy as np

from ...raycaster import (
    SHADES,
    Player,
    World,
    focal_length,
    light_level,
    paint_floor,
    paint_strip,
    plane_angles,
    point_at,
)
from .lesson_06 import find_hit
from .lesson_09 import strip_at


def paint_floor_slowly(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint the floor below the horizon, and the ceiling above it, one pixel at a time."""
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            red, green, blue = world.floor[down, across]
            frame[row, column] = shades[red], shades[green], shades[blue]
            red, green, blue = world.ceiling[down, across]
            frame[height - 1 - row, column] = shades[red], shades[green], shades[blue]


def draw(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint what the player sees."""
    width = frame.shape[1]
    focal = focal_length(width, player.fov)
    paint_floor(frame, world, player)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
