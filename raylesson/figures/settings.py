"""The figures look the same whatever a learner has done to matplotlib's settings for their own plots."""

from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib.style


@contextmanager
def default_settings() -> Iterator[None]:
    """Use as a decorator on whatever makes or draws matplotlib's own objects, which read the settings."""
    with matplotlib.style.context("default"):
        yield
