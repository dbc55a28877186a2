"""The first whole program: marched rays, plain colours and fisheye."""

import numpy as np

from ...raycaster import Grid, Player, World, point_at, wall_at
from ...world.camera import ray_angles
from ..lessons.ray_stepping import march_ray


def paint_column(frame: np.ndarray, column: int, height: float, colour: tuple[float, ...]) -> None:
    """Paint a wall that is this many pixels tall in the middle of one column."""
    middle = len(frame) / 2
    top = max(0, round(middle - height / 2))
    bottom = round(middle + height / 2)
    frame[top:bottom, column] = colour


def draw(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint what the player sees."""
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, column, height / distance, world.colours[wall])


def take_step(grid: Grid, player: Player, angle: float, stride: float) -> None:
    """Move the player by a stride at this angle, unless that ends in a wall."""
    x, y = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, x, y) == 0:
        player.x = x
        player.y = y


def update(world: World, player: Player, keys: set[str], seconds: float) -> None:
    """Move the game on by this many seconds, with these keys held."""
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
