"""A saved notebook has no kernel, so each live view is shown together with a still picture of it."""

import base64

import ipywidgets
from IPython.display import display

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def show_widget(widget: ipywidgets.Widget, text: str) -> None:
    """Display a widget, with the text that stands in for it where widgets do not run."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display({WIDGET_VIEW: view, "text/plain": text}, raw=True)


def show_with_still(widget: ipywidgets.Widget, png: bytes, width: int, description: str) -> None:
    """Display the still, then the view. While the view is live, its style sheet hides the still."""
    still = {"image/png": base64.b64encode(png).decode(), "text/plain": description}
    display(still, raw=True, metadata={"image/png": {"width": width, "alt": description}})
    show_widget(widget, "Run this cell to get the buttons.")
