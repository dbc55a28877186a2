"""What the kernel can tell about the program that shows the notebook."""

from typing import Any

from IPython.core.getipython import get_ipython

Request = dict[str, Any]


def current_request() -> Request:
    """Return the message that the kernel is working on, which is empty outside a notebook."""
    kernel = getattr(get_ipython(), "kernel", None)  # JupyterLite's shell has no get_parent of its own
    return kernel.get_parent() if kernel else {}


def cell_of(request: Request) -> str | None:
    """Return what tells the running cell from the others. Where cells have no ids, that is its code."""
    metadata = request.get("metadata", {})
    cell_id = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    return cell_id or request.get("content", {}).get("code")


def is_vs_code_or_colab(request: Request) -> bool:
    metadata = request.get("metadata", {})
    return "colab" in metadata or str(metadata.get("cellId")).startswith("vscode-notebook-cell:")
