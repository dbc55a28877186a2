"""Build a JupyterLite site of the course, in site/: uv run --isolated --group site tools/make_site.py"""

import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import nbformat
from hatchling.builders.wheel import WheelBuilder

PROJECT = Path(__file__).resolve().parents[1]
KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}


def set_up_cell(wheel: str) -> nbformat.NotebookNode:
    """Return the cell that installs the course. The widgets must match the scripts that the site holds."""
    widgets = [f"{name}=={version(name)}" for name in ("anywidget", "ipywidgets")]
    lines = [
        "# Run this cell first. It sets the course up in your browser, which takes a little while.",
        "import piplite",
        "",
        f"await piplite.install({[*widgets, f'emfs:./{wheel}']})",
    ]
    return nbformat.v4.new_code_cell("\n".join(lines))


def write_contents(folder: Path) -> None:
    """Put our wheel in the folder, beside lessons that begin by installing it."""
    [wheel] = WheelBuilder(str(PROJECT)).build(directory=str(folder), versions=["standard"])
    for lesson in sorted((PROJECT / "notebooks").glob("*.ipynb")):
        notebook = nbformat.read(lesson, as_version=4)
        notebook.metadata.kernelspec = nbformat.from_dict(KERNEL)
        notebook.cells.insert(1, set_up_cell(Path(wheel).name))  # under the title
        nbformat.write(notebook, folder / lesson.name)


if __name__ == "__main__":
    site = Path("site").resolve()
    with tempfile.TemporaryDirectory() as work:
        write_contents(Path(work, "files"))
        build = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={site}", "--apps=lab"]
        subprocess.run(build, cwd=work, check=True)
    print(f"Put {site} on any web server. To try it: python -m http.server --bind 127.0.0.1 -d site")
