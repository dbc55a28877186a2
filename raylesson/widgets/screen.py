"""Keys and a layout for a program that is entirely the learner's own."""

import io
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets
from PIL import Image

from ..exercises.explain import advice_for, error_words, own_line, shortened
from ..exercises.guard import Outcome, TimeLimit, guarded
from ..figures.files import encoded
from ..world.limits import require
from . import lifetime, words
from .browser_input import STYLE, BrowserInput
from .controls import ACTIONS, ARROWS, box
from .still import show_with_still

DESCRIPTION = "The picture drawn by your own program."
SLOWEST_PRESS = 4  # seconds


class Screen(ipywidgets.VBox):
    """Your own Image widget over your own four Buttons, which the arrow keys and WASD then press."""

    def __init__(self, image: ipywidgets.Image, buttons: Mapping[str, ipywidgets.Button]) -> None:
        require("image", image, ipywidgets.Image, "an ipywidgets.Image")
        require("buttons", buttons, Mapping, 'a dictionary such as {"up": button, ...}')
        for name in ARROWS:
            require(f"buttons[{name!r}]", buttons.get(name), ipywidgets.Button, "an ipywidgets.Button")
        super().__init__()
        self.image = image.add_class("raylesson-picture")
        self.buttons = dict(buttons)
        self.owed: dict[str, float] = defaultdict(float)  # a held key gives fractions of a click
        self.error: str | None = None
        self.is_stopped = False
        for name in ARROWS:
            button = buttons[name].add_class(f"raylesson-{name}")
            button.tooltip = button.tooltip or name.capitalize()
            # A Button's own click() has no guard, and sends errors to a log that nobody reads.
            button.click = partial(self.click, button)
        keys = {key: (name, True) for name in ARROWS for key in ACTIONS[name].keys}
        self.browser_input = BrowserInput(
            key_actions=keys,
            help="Click the picture, then use the arrow keys or WASD.",
            description=DESCRIPTION,
        )
        self.browser_input.on_msg(self.receive)
        self.messages = ipywidgets.HTML()
        style = ipywidgets.HTML(STYLE).add_class("raylesson-style")
        pad = box(ipywidgets.GridBox, "pad", [buttons[name] for name in ARROWS])
        self.children = [style, image, pad, self.messages, self.browser_input]
        self.add_class("raylesson-explorer").add_class("raylesson-own")
        lifetime.register(self)

    def receive(self, _: Any, request: dict[str, Any], buffers: Any = None) -> None:
        try:
            for name, amount in request.get("presses", []):
                clicks, self.owed[name] = divmod(self.owed[name] + amount, 1)
                for _ in range(int(clicks)):
                    self.buttons[name].click()
        finally:
            if not request.get("needs_no_answer"):
                self.browser_input.send({})

    def click(self, button: ipywidgets.Button) -> None:
        """Call the functions that were given to the button's on_click, and show how that went."""
        if self.is_stopped:
            return
        self.error = None
        printed = []
        for function in list(button._click_handlers.callbacks):
            outcome = guarded(partial(function, button), TimeLimit(SLOWEST_PRESS))
            printed.append(shortened(outcome))
            if outcome.error:
                self.error = fault_in_words(function, outcome)
                self.is_stopped = outcome.is_endless
                break
        self.messages.value = words.messages(self.error, {}, "\n".join(filter(None, printed)))

    def _ipython_display_(self) -> None:
        try:
            picture = Image.open(io.BytesIO(self.image.value)).convert("RGBA")
        except OSError:  # nothing is drawn yet, or only a browser can read it
            picture = Image.new("RGBA", (1, 1))
        show_with_still(self, encoded(picture, format="png"), picture.width, DESCRIPTION)

    def __repr__(self) -> str:
        return "<Screen>"

    def close(self) -> None:
        """Close what the Screen made, and hand the learner's own widgets back."""
        if hasattr(self, "messages"):
            for button in self.buttons.values():
                if getattr(vars(button).get("click"), "func", None) == self.click:  # or a newer Screen has it
                    del button.click
            lifetime.close_parts(self, spared=[self.image, *self.buttons.values()])
        super().close()


def fault_in_words(function: Callable[..., Any], outcome: Outcome) -> str:
    assert outcome.error is not None
    while isinstance(function, partial):
        function = function.func
    line = own_line(function, outcome.error)
    if outcome.is_endless:
        what = "Your program was still running after several seconds, so it was stopped."
        what_next = "The buttons are off. Mend it first, and then run its cell and this one again."
    else:
        what = f"Your program stopped with {error_words(outcome.error)}. {advice_for(outcome.error)}"
        what_next = ""
    return "\n".join(filter(None, [what.strip(), line and f"At {line}", what_next]))
