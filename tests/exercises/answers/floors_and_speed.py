"""Right and wrong answers to the exercises of lesson 10."""

import math

import numpy as np

RIGHT = {
    "row_depth": [
        lambda row, horizon, eye, focal: eye * focal / (row - horizon),
        lambda row, horizon, eye, focal: focal / ((row - horizon) / eye),
        lambda row, horizon, eye, focal: eye / np.tan(np.arctan2(row - horizon, focal)),
    ],
    "floor_grid": [
        lambda start, steps, depths: start + np.array(steps) * np.array(depths)[:, None],
        lambda start, steps, depths: np.outer(depths, steps) + start,
        lambda start, steps, depths: start + steps * np.array(depths).reshape(-1, 1),
    ],
    "sky_column": [
        lambda angle, width: int(angle % 360 / 360 * width),
        lambda angle, width: math.floor(angle * width / 360) % width,
        lambda angle, width: np.floor(np.mod(angle / 360, 1) * width).astype(int),
        lambda angle, width: int(angle % 360 // (360 / width)),
    ],
}

WRONG = {
    "row_depth": {
        "forgot_horizon": lambda row, horizon, eye, focal: eye * focal / row,
        "missing_brackets": lambda row, horizon, eye, focal: eye * focal / row - horizon,
        "fixed_eye": lambda row, horizon, eye, focal: 0.5 * focal / (row - horizon),
        "forgot_eye": lambda row, horizon, eye, focal: focal / (row - horizon),
        "negative_depth": lambda row, horizon, eye, focal: eye * focal / (horizon - row),
        "upside_down": lambda row, horizon, eye, focal: (row - horizon) / (eye * focal),
    },
    "floor_grid": {
        "transposed": lambda start, steps, depths: start + np.array(steps)[:, None] * np.array(depths),
        "not_broadcast": lambda start, steps, depths: start + np.array(steps) * np.array(depths),
        "forgot_start": lambda start, steps, depths: np.array(steps) * np.array(depths)[:, None],
        "scaled_start": lambda start, steps, depths: (start + np.array(steps)) * np.array(depths)[:, None],
    },
    "sky_column": {
        "no_wrap": lambda angle, width: int(angle / 360 * width),
        "truncated": lambda angle, width: int(angle / 360 * width) % width,
        "rounded": lambda angle, width: round(angle / 360 * width) % width,
        "angle_as_index": lambda angle, width: int(angle % 360),
    },
}
