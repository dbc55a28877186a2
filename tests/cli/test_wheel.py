"""The built wheel has all that the command needs, with no checkout beside it."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_carries_the_package_and_the_lessons(tmp_path, notebooks):
    project = tmp_path / "project"
    for name in ("raylesson", "notebooks"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, project)
    notebooks.write(project / "notebooks" / "99_extra.ipynb")
    lessons = {path.name for path in (project / "notebooks").glob("*.ipynb")}
    package = {path.relative_to(project).as_posix() for path in project.glob("raylesson/**/*.*")}
    notebooks.write(project / "notebooks" / ".ipynb_checkpoints" / "99_extra-checkpoint.ipynb")

    [built] = WheelBuilder(str(project)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(built) as wheel:
        wheel.extractall(tmp_path / "installed")
        files = {name for name in wheel.namelist() if name.startswith("raylesson/")}
    assert files == package | {f"raylesson/notebooks/{name}" for name in lessons}
    assert list((tmp_path / "installed").glob("*.data/data/share/jupyter/labextensions/raylesson/*.js"))
    [entry_points] = (tmp_path / "installed").glob("*.dist-info/entry_points.txt")
    assert "raylesson = raylesson.cli:main" in entry_points.read_text()

    init = [sys.executable, "-m", "raylesson", "init", tmp_path / "mine"]
    subprocess.run(init, cwd=tmp_path / "installed", check=True)
    assert {path.name for path in (tmp_path / "mine").glob("*.ipynb")} == lessons
