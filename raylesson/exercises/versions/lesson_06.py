"""Exact rays, and shaded sides."""

import math

import numpy as np

from ...raycaster import Player, World, first_crossing, focal_length, plane_angles, point_at
from .lesson_04 import paint_column


def find_hit(world: World, x: float, y: float, angle: float) -> tuple[float, int, str]:
    """Return the distance to the first wall, its number, and the face that was struck."""
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        # Cross whichever grid line comes first. Only one, even at a tie, or rays slip between blocks.
        if next_x <= next_y:
            distance = next_x
            face = "west" if dx > 0 else "east"
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            face = "north" if dy > 0 else "south"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cell_y < len(world.grid) and 0 <= cell_x < len(world.grid[0])):
            return math.inf, 0, ""
        wall = world.grid[cell_y][cell_x]
        if wall != 0:
            return distance, wall, face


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
            red, green, blue = world.colours[wall]
            if face in ["north", "south"]:
                red, green, blue = 0.75 * red, 0.75 * green, 0.75 * blue
            paint_column(frame, column, focal / depth, (red, green, blue))
