"""Keys and a layout for a program that is entirely the learner's own."""

import io
from collections.abc import Mapping
from typing import Any

import ipywidgets
from PIL import Image

from ..figures.files import encoded
from ..world.limits import require
from . import lifetime
from .browser_input import STYLE, BrowserInput
from .controls import ACTIONS, ARROWS, box
from .still import show_with_still

DESCRIPTION = "The picture drawn by your own program."


class Screen(ipywidgets.VBox):
    """Your own Image widget over your own four Buttons, which the arrow keys and WASD then press."""

    def __init__(self, image: ipywidgets.Image, buttons: Mapping[str, ipywidgets.Button]) -> None:
        require("image", image, ipywidgets.Image, "an ipywidgets.Image")
        require("buttons", buttons, Mapping, 'a dictionary such as {"up": button, ...}')
        for name in ARROWS:
            require(f"buttons[{name!r}]", buttons.get(name), ipywidgets.Button, "an ipywidgets.Button")
        super().__init__()
        self.image, self.buttons, self.owed = image.add_class("raylesson-picture"), dict(buttons), 0.0
        for name in ARROWS:
            buttons[name].add_class(f"raylesson-{name}").tooltip = name.capitalize()
        keys = {key: (name, True) for name in ARROWS for key in ACTIONS[name].keys}
        self.browser_input = BrowserInput(
            key_actions=keys,
            help="Click the picture, then use the arrow keys or WASD.",
            description=DESCRIPTION,
        )
        self.browser_input.on_msg(self.receive)
        pad = box(ipywidgets.GridBox, "pad", [buttons[name] for name in ARROWS])
        self.children = [ipywidgets.HTML(STYLE).add_class("raylesson-style"), image, pad, self.browser_input]
        self.add_class("raylesson-explorer").add_class("raylesson-own")
        lifetime.register(self)

    def receive(self, _: Any, request: dict[str, Any], buffers: Any = None) -> None:
        try:
            for name, amount in request.get("presses", []):
                clicks, self.owed = divmod(self.owed + amount, 1)
                for _ in range(int(clicks)):
                    self.buttons[name].click()
        finally:
            self.browser_input.send({})

    def _ipython_display_(self) -> None:
        picture = (
            Image.open(io.BytesIO(self.image.value)) if len(self.image.value) else Image.new("RGB", (1, 1))
        )
        show_with_still(self, encoded(picture, format="png"), picture.width, DESCRIPTION)

    def __repr__(self) -> str:
        return "<Screen>"

    def close(self) -> None:
        if hasattr(self, "browser_input"):
            lifetime.close_parts(self)
        super().close()
