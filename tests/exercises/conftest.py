import pytest


@pytest.fixture
def patient_search(monkeypatch):
    """What the search can find must not hang on the speed of the machine that runs the tests."""
    monkeypatch.setattr("raylesson.exercises.checking.SEARCH_ENDS", 20)
    monkeypatch.setattr("raylesson.exercises.diagnosis.repair.TIME_TO_SIMPLIFY", 10)


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr("raylesson.exercises.checking.SEARCH_ENDS", 0)


@pytest.fixture
def no_drawing(monkeypatch):
    """Saving a picture takes longer than finding most causes."""
    monkeypatch.setattr("raylesson.figures.still_figure.StillFigure.png", lambda still: b"drawn")
