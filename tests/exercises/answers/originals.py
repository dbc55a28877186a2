"""Right and wrong answers to the exercises of lesson 7."""

import math

import numpy as np


def nearest_by_cases(position):
    below = math.floor(position)
    if position - below == 0.5:
        return below if below % 2 == 0 else below + 1
    return below if position - below < 0.5 else below + 1


def cos(angle):
    return math.cos(math.radians(angle))


RIGHT = {
    "nearest_cell": [
        lambda position: round(position),
        nearest_by_cases,
        lambda position: int(np.rint(position)),
    ],
    "fixed_step": [
        lambda angle: int(cos(angle) * 1024 / 10),
        lambda angle: math.trunc(102.4 * math.cos(angle / 57.2958)),
        lambda angle: np.trunc(np.cos(np.radians(angle)) * 0.1 * 1024).astype(int),
    ],
}

WRONG = {
    "nearest_cell": {
        "truncated_cell": lambda position: int(position),
        "always_up": lambda position: math.ceil(position),
        "halves_up": lambda position: int(position + 0.5),
    },
    "fixed_step": {
        "degrees_for_radians": lambda angle: int(math.cos(angle) * 1024 / 10),
        "floored": lambda angle: cos(angle) * 1024 // 10,
        "rounded": lambda angle: round(cos(angle) * 102.4),
        "not_whole": lambda angle: cos(angle) * 1024 / 10,
        "whole_cell": lambda angle: int(cos(angle) * 1024),
        "cut_too_soon": lambda angle: int(cos(angle)) * 1024 / 10,
        "sine_for_cosine": lambda angle: int(math.sin(math.radians(angle)) * 1024 / 10),
    },
}
