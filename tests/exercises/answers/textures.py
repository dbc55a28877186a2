"""Right and wrong answers to the exercises of lesson 9."""

import math

import numpy as np


def flipping(*flipped):
    def texture_u(x, y, face):
        u = y % 1 if face in ["west", "east"] else x % 1
        return 1 - u if face in flipped else u

    return texture_u


def u_by_rounding(x, y, face):
    if face == "west":
        return y - math.floor(y)
    if face == "south":
        return x - int(x)
    return math.ceil(y) - y if face == "east" else math.ceil(x) - x


RIGHT = {
    "texel": [
        lambda u, size: size - 1 if u == 1 else int(u * size),
        lambda u, size: min(math.floor(u * size), size - 1),
        lambda u, size: np.clip(u * size, 0, size - 1).astype(int),
    ],
    "texture_u": [
        lambda x, y, face: {"west": y % 1, "south": x % 1, "east": 1 - y % 1, "north": 1 - x % 1}[face],
        u_by_rounding,
        lambda x, y, face: np.mod({"west": y, "south": x, "east": -y, "north": -x}[face], 1),
    ],
    "fog_amount": [
        lambda depth, reach: min(depth / reach, 1),
        lambda depth, reach: 1 if depth > reach else depth / reach,
        lambda depth, reach: np.interp(depth, [0, reach], [0, 1]),
    ],
}

WRONG = {
    "texel": {
        "past_the_end": lambda u, size: int(u * size),
        "wraps_at_one": lambda u, size: int(u * size) % size,
        "last_column_lost": lambda u, size: int(u * (size - 1)),
        "rounded": lambda u, size: size - 1 if u == 1 else round(u * size),
        "not_whole": lambda u, size: size - 1 if u == 1 else u * size,
    },
    "texture_u": {
        "mirror_writing": flipping(),
        "all_backwards": flipping("west", "south"),
        "one_pair_backwards": flipping("east", "south"),
        "one_flip_missing": flipping("east"),
        "wrong_axis": lambda x, y, face: flipping("east", "north")(y, x, face),
        "whole_coordinate": lambda x, y, face: {"west": y, "south": x, "east": 1 - y, "north": 1 - x}[face],
    },
    "fog_amount": {
        "no_limit": lambda depth, reach: depth / reach,
        "clear_for_foggy": lambda depth, reach: max(1 - depth / reach, 0),
        "max_for_min": lambda depth, reach: max(depth / reach, 1),
        "upside_down": lambda depth, reach: min(reach / depth, 1),
    },
}
