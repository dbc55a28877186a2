"""The limits on input, and the messages that explain them."""

import math
import reprlib
from collections.abc import Collection
from numbers import Real
from typing import Any

MAP_SIDE = 1024
FRAME_WIDTH = 3840
FRAME_HEIGHT = 2160
STOREYS = 8
SPRITES = 1000
STEPS_PER_RAY = 1_000_000
STEPS_PER_FRAME = 50_000_000
LARGEST = 1e12


def brief(value: object) -> str:
    """Return a value as a message should quote it: never pages long."""
    if isinstance(value, int) and abs(value) > LARGEST:
        return "a huge number"
    return str(value) if isinstance(value, Real) else reprlib.repr(value)


def number(name: str, value: Any, low: float = -LARGEST, high: float = LARGEST) -> float:
    """Return the value as a float, or say why it cannot be used."""
    if not isinstance(value, (float, int, Real)) or isinstance(value, bool):
        raise ValueError(f"{name} must be a number, not {brief(value)}.")
    given: Any = value
    if low <= given <= high:
        return float(given)
    if given != given or abs(given) == math.inf:
        raise ValueError(f"{name} must be a finite number, not {'NaN' if given != given else 'infinity'}.")
    raise ValueError(f"{name} must be between {low:g} and {high:g}, not {brief(value)}.")


def whole(name: str, value: Any, low: int, high: int) -> int:
    """Return the value as an int, or say why it cannot be used."""
    if not number(name, value, low, high).is_integer():
        raise ValueError(f"{name} must be a whole number, not {brief(value)}.")
    return int(value)


def one_of(name: str, value: Any, choices: Collection[str]) -> str:
    """Return the value if it is one of the choices; otherwise list them."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {brief(value)}.")
    return value


def require(name: str, value: object, kind: type | tuple[type, ...], example: str) -> None:
    """Refuse a value of the wrong type, with an example of the right one."""
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be {example}, not {brief(value)}.")


def require_function(name: str, value: object) -> None:
    if not callable(value):
        raise ValueError(f"{name} must be a function, with no brackets after its name, not {brief(value)}.")


def set_fields(instance: object, **fields: object) -> None:
    """Store checked values in a frozen dataclass while it is being made."""
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
