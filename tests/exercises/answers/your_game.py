"""Right and wrong answers to the exercises of lesson 14."""

import math

import numpy as np

import raylesson as rl


def chase_with(move):
    def chase(x, y, target_x, target_y, stride):
        dx, dy = target_x - x, target_y - y
        if math.hypot(dx, dy) <= stride:
            return target_x, target_y
        return move(x, y, dx, dy, stride, stride / math.hypot(dx, dy))

    return chase


def chase_by_angle(x, y, target_x, target_y, stride):
    angle = math.atan2(target_y - y, target_x - x)
    stride = min(stride, math.dist((x, y), (target_x, target_y)))
    return [x + stride * math.cos(angle), y + stride * math.sin(angle)]


def chase_with_arrays(x, y, target_x, target_y, stride):
    gap = np.array([target_x - x, target_y - y])
    length = np.linalg.norm(gap)
    return np.array([x, y]) + (gap if length < stride else gap / length * stride)


def chase_past(x, y, target_x, target_y, stride):
    dx, dy = target_x - x, target_y - y
    share = stride / math.hypot(dx, dy)
    return x + dx * share, y + dy * share


def chase_backwards(x, y, target_x, target_y, stride):
    dx, dy = x - target_x, y - target_y
    if math.hypot(dx, dy) <= stride:
        return target_x, target_y
    share = stride / math.hypot(dx, dy)
    return x + dx * share, y + dy * share


def see_by_cast(grid, x, y, target_x, target_y):
    dx, dy = target_x - x, target_y - y
    return rl.cast(rl.Map(grid), x, y, math.degrees(math.atan2(dy, dx))).distance > math.hypot(dx, dy)


def samples(x, y, target_x, target_y, limit=None):
    angle = math.atan2(target_y - y, target_x - x)
    distance = 0
    while distance < (limit or math.hypot(target_x - x, target_y - y)):
        yield math.floor(x + distance * math.cos(angle)), math.floor(y + distance * math.sin(angle))
        distance += 0.05


def see_with_arrays(grid, x, y, target_x, target_y):
    count = int(math.hypot(target_x - x, target_y - y) / 0.05) + 2
    columns, rows = np.linspace((x, y), (target_x, target_y), count).astype(int).T
    return (np.array(grid)[rows, columns] == 0).all()


def see_first_sample(grid, *line):
    for column, row in samples(*line):
        return grid[row][column] == 0
    return True


def see_by_shares(grid, x, y, target_x, target_y, count):
    dx, dy = target_x - x, target_y - y
    return all(grid[int(y + dy * i / count)][int(x + dx * i / count)] == 0 for i in range(count + 1))


def see_by_unit_step(grid, x, y, target_x, target_y):
    length = math.hypot(target_x - x, target_y - y)
    dx, dy = (target_x - x) / length, (target_y - y) / length
    return all(grid[int(y + dy * i * 0.05)][int(x + dx * i * 0.05)] == 0 for i in range(int(length / 0.05)))


RIGHT = {
    "chase": [
        chase_with(lambda x, y, dx, dy, stride, share: (x + dx * share, y + dy * share)),
        chase_by_angle,
        chase_with_arrays,
    ],
    "can_see": [
        see_by_cast,
        lambda grid, *line: all(grid[row][column] == 0 for column, row in samples(*line)),
        see_with_arrays,
    ],
}

WRONG = {
    "chase": {
        "forgot_start": chase_with(lambda x, y, dx, dy, stride, share: (dx * share, dy * share)),
        "overshoots": chase_past,
        "speed_by_distance": chase_with(
            lambda x, y, dx, dy, stride, share: (x + dx * stride, y + dy * stride)
        ),
        "runs_away": chase_backwards,
    },
    "can_see": {
        "transposed": lambda grid, *line: all(grid[column][row] == 0 for column, row in samples(*line)),
        "returns_in_loop": see_first_sample,
        "inside_out": lambda *arguments: not see_by_cast(*arguments),
        "looks_past_target": lambda grid, *line: all(
            grid[row][column] == 0 for column, row in samples(*line, limit=100)
        ),
        "too_few_samples": lambda *arguments: see_by_shares(*arguments, count=10),
        "same_place": see_by_unit_step,
    },
}
