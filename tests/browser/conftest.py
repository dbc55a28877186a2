import os

import pytest

from tests.browser import harness


def need(is_there, reason):
    """Skip on a developer's machine, but fail where the browser tests are required."""
    if not is_there:
        (pytest.fail if os.environ.get("RAYLESSON_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def browser():
    need(harness.CHROMIUM, "No Chromium: put it on PATH, or name it in RAYLESSON_CHROMIUM")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with harness.jupyter(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 900}, device_scale_factor=2)
    yield context.new_page()
    context.close()


@pytest.fixture
def open_notebook(lab, page, request):
    """Write a notebook of these cells, open it in JupyterLab and run it."""
    opened = []

    def run(*cells):
        opened.append(lab.open(page, f"{request.node.originalname}_{id(page)}.ipynb", *cells).run_all())
        return opened[-1]

    yield run
    for notebook in opened:
        notebook.close()
