"""BASIC's numbers have about 7 digits where Python's have 16, and the lost digits show in the pictures."""

import math

import numpy as np


def single(value: float) -> float:
    """Round to the nearest 32-bit float, as BASIC does after each operation."""
    return float(np.float32(value))


def cos(radians: float) -> float:
    return single(math.cos(radians))


def sin(radians: float) -> float:
    return single(math.sin(radians))
