"""Right and wrong answers to the exercises of lesson 4, the raycaster."""

import math

import numpy as np

from tests.exercises.angles import WRONG_DIRECTIONS, cos, direction, sin


def wall_at(grid, x, y):
    if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
        return 0
    return grid[math.floor(y)][math.floor(x)]


def ray_angles(heading, fov, count):
    return [heading - fov / 2 + (i + 0.5) * fov / count for i in range(count)]


def fan_by_adding(heading, fov, count, early=False):
    angles, angle = [], heading - fov / 2 + fov / count / 2
    for _ in range(count):
        angles.append(angle)
        angle += fov / count
        if early:
            return angles
    return angles


def turn_by_looping(heading, amount):
    heading += amount
    while heading < 0:
        heading += 360
    while heading >= 360:
        heading -= 360
    return heading


def turn_wrapping_once(heading, amount):
    heading += amount
    if heading >= 360:
        heading -= 360
    elif heading < 0:
        heading += 360
    return heading


def mover(aim=direction, look=wall_at, tenths=range(1, 11), start=1, early=False):
    def move(grid, x, y, heading, stride):
        dx, dy = aim(heading)
        for tenth in tenths:
            new_x, new_y = start * x + dx * stride * tenth / 10, start * y + dy * stride * tenth / 10
            if look(grid, new_x, new_y):
                return x, y
            if early:
                return new_x, new_y
        return new_x, new_y

    return move


def move_by_adding(grid, x, y, heading, stride):
    new_x, new_y = x, y
    for _ in range(10):
        new_x += stride / 10 * math.cos(heading / 57.2958)
        new_y += stride / 10 * math.sin(heading / 57.2958)
        if grid[int(new_y)][int(new_x)]:
            return [x, y]
    return [new_x, new_y]


def move_array(grid, x, y, heading, stride):
    path = np.array([x, y]) + np.outer(np.linspace(0.1, 1, 10) * stride, direction(heading))
    return np.array([x, y]) if any(wall_at(grid, *point) for point in path) else path[-1]


RIGHT = {
    "ray_angles": [
        ray_angles,
        fan_by_adding,
        lambda h, fov, n: np.linspace(h - fov / 2, h + fov / 2, 2 * n + 1)[1::2],
        lambda h, fov, n: tuple(angle % 360 for angle in ray_angles(h, fov, n)),
    ],
    "column_height": [
        lambda d, scale: scale / d,
        lambda d, scale: 1 / d * scale,
        lambda d, scale: np.divide(scale, d),
    ],
    "turn": [
        lambda h, amount: (h + amount) % 360,
        turn_by_looping,
        lambda h, amount: np.mod(h + amount, 360),
    ],
    "move": [mover(), move_by_adding, move_array, mover(tenths=np.linspace(0, 10, 10))],
}
WRONG = {
    "ray_angles": {
        "returns_in_loop": lambda h, fov, n: fan_by_adding(h, fov, n, early=True),
        "slice_edges": lambda h, fov, n: [h - fov / 2 + i * fov / n for i in range(n)],
        "edge_to_edge": lambda h, fov, n: [h - fov / 2 + i * fov / (n - 1) for i in range(n)],
        "forgot_heading": lambda h, fov, n: ray_angles(0, fov, n),
        "not_centred": lambda h, fov, n: [h + (i + 0.5) * fov / n for i in range(n)],
        "right_to_left": lambda h, fov, n: [h + fov / 2 - (i + 0.5) * fov / n for i in range(n)],
        "twice_as_wide": lambda h, fov, n: [h - fov + (i + 0.5) * 2 * fov / n for i in range(n)],
    },
    "column_height": {
        "upside_down": lambda d, scale: d / scale,
        "multiplied": lambda d, scale: d * scale,
        "subtracted": lambda d, scale: scale - d,
        "squared": lambda d, scale: scale / d**2,
        "whole_pixels": lambda d, scale: round(scale / d),
    },
    "turn": {
        "no_wrap": lambda h, amount: h + amount,
        "missing_brackets": lambda h, amount: h + amount % 360,
        "turns_wrong_way": lambda h, amount: (h - amount) % 360,
        "wraps_once": turn_wrapping_once,
    },
    "move": {
        **{name: mover(aim) for name, aim in WRONG_DIRECTIONS.items()},
        "transposed": mover(look=lambda g, x, y: g[math.floor(x)][math.floor(y)]),
        "forgot_start": mover(start=0),
        "returns_in_loop": mover(early=True),
        "destination_only": mover(tenths=[10]),
        "no_collision": lambda g, x, y, h, stride: (x + stride * cos(h), y + stride * sin(h)),
        "never_moves": lambda g, x, y, h, stride: (x, y),
    },
}
