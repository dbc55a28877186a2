"""ipywidgets keeps every widget until it is closed, so running a cell again closes the views that it made."""

import ipywidgets
from IPython.core.getipython import get_ipython

made_in: dict[str, tuple[str, list[ipywidgets.Widget]]] = {}  # cell -> its latest run, and that run's views


def register(view: ipywidgets.Widget) -> None:
    """Note which cell is making this view, and close what that cell made last time."""
    shell = get_ipython()
    request = shell.get_parent() if shell and hasattr(shell, "kernel") else {}  # type: ignore[attr-defined]
    # A front end that gives its cells no ids still sends their code.
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    if not cell:
        return
    this_run = request["header"]["msg_id"]
    last_run, views = made_in.get(cell, (this_run, []))
    while last_run != this_run and views:
        views.pop().close()
    made_in[cell] = this_run, [*views, view]


def close_parts(widget: ipywidgets.Widget) -> None:
    """Close a widget's children, layout and style, which its own `close` leaves open."""
    for part in [
        *getattr(widget, "children", ()),
        getattr(widget, "layout", None),
        getattr(widget, "style", None),
    ]:
        if part is not None:
            close_parts(part)
            part.close()
