"""A learner's matplotlib settings change nothing in our pictures, which leave them as they were."""

import matplotlib
import matplotlib.style
import pytest

import raylesson as rl
from raylesson.figures import answers, pen
from tests.figures.test_diagrams import DIAGRAMS

ODD = {
    "text.usetex": True,
    "font.size": 30,
    "font.weight": "bold",
    "font.family": "monospace",
    "axes.grid": True,
    "figure.frameon": False,
    "image.origin": "lower",
    "lines.linewidth": 9,
    "path.sketch": (1, 100, 2),
    "savefig.bbox": "tight",
    "savefig.transparent": True,
}
PICTURES = {
    **{name: lambda name=name: getattr(rl.plot, name)().png() for name in DIAGRAMS},
    "points": lambda: rl.plot.points([(0, 0), (1, 2)]).png(),
    "curves": lambda: rl.plot.curves([1, 2], {"a": [3, 4]}, "x", "y", log=True).png(),
    "level": lambda: rl.plot.level(rl.load_map("keep")).png(),
    "columns": lambda: rl.plot.columns([40, 90]).png(),
    "pictures": lambda: rl.plot.pictures({"a key": rl.load_picture("key")}).png(),
    "a check": lambda: answers.comparison(answers.draw_numbers, 1, 2, ()),
    "a view at rest": lambda: rl.Explorer(rl.load_map("keep"), show=["side"]).panes.still(),
    "a moving view": lambda: rl.Explorer(rl.load_map("keep"), show=["side"]).panes.quick(),
}


@pytest.mark.parametrize("name", PICTURES)
def test_the_learners_settings_change_nothing(name):
    usual = PICTURES[name]()
    pen.plain_font.cache_clear()
    pen.text_outline.cache_clear()
    with matplotlib.style.context(["dark_background", ODD]):
        is_same = PICTURES[name]() == usual
        assert is_same and matplotlib.rcParams["font.size"] == 30
