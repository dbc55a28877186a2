import pytest


@pytest.fixture(autouse=True)
def empty_working_folder(tmp_path_factory, monkeypatch):
    """A solved lesson writes my_raycaster.py, and the next one reads it, so no two tests share a folder."""
    monkeypatch.chdir(tmp_path_factory.mktemp("work"))
