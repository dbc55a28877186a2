"""The same loop, with straight walls."""

import math

import numpy as np

from ...raycaster import Player, World, focal_length, plane_angles, point_at, wall_at
from ..lessons.ray_stepping import march_ray
from .lesson_04 import paint_column


def draw(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint what the player sees."""
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        depth = distance * math.cos(math.radians(angle - player.heading))
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, column, focal / depth, world.colours[wall])
