import pytest
from playwright.sync_api import expect

from raylesson.cli import main

START = "import raylesson as rl\nlevel = rl.load_map('qbasic')"
VIEW = "rl.Explorer(level, rl.Player(1.5, 4.5, 0))"


def save(notebook):
    notebook.wait_until_idle()
    notebook.command("docmanager:save")


def test_a_shipped_lesson_shows_its_pictures_before_anything_runs(lab, page):
    notebook = lab.open(page, "01_circles.ipynb")
    expect(page.locator(".jp-RenderedImage img").first).to_be_visible()
    assert "Error displaying widget" not in page.content()
    notebook.close()


def test_a_saved_notebook_reopens_with_a_still_and_with_its_progress(open_notebook, lab, page, capsys):
    notebook = open_notebook(
        START, VIEW, "def turn(heading, amount):\n    return (heading + amount) % 360\nrl.check(turn)"
    )
    notebook.view().button("↑").click()
    expect(page.locator(".jp-OutputArea", has_text="turn passes")).to_be_visible()
    save(notebook)
    notebook.close()
    lab.open(page, notebook.path.name)
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()
    assert page.locator(".raylesson-explorer").count() == 0
    assert main(["progress", str(lab.folder)]) == 0
    assert "1 of " in capsys.readouterr().out


@pytest.mark.parametrize("is_trusted", [True, False])
def test_a_reopened_view_says_how_to_wake_it_and_that_works(lab, page, is_trusted):
    notebook = lab.open(page, f"reopened_{is_trusted}.ipynb", START, VIEW).run_all()
    notebook.view()
    save(notebook)
    notebook.close()
    if not is_trusted:
        notebook.path.write_text(notebook.path.read_text("utf-8").replace("import", "import "), "utf-8")
    notebook = lab.open(page, notebook.path.name)
    assert page.evaluate(f"{notebook.PANEL}.model.cells.get(1).trusted") == is_trusted
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()
    expect(page.get_by_text("run the cells from the top down to this one")).to_be_visible()
    assert "Error displaying widget" not in page.content()
    view = notebook.run_all().view()
    view.button("↑").click()
    view.shows("x 1.75")
    notebook.close()


def test_play_goes_on_after_the_page_is_reloaded(open_notebook, lab, page):
    notebook = open_notebook(START, VIEW)
    notebook.view().button("↑").click()
    notebook.view().shows("x 1.75")
    save(notebook)
    view = lab.open(page, notebook.path.name).view()
    view.focus()
    page.keyboard.press("ArrowUp")
    view.shows("x 2.00")


def test_a_restart_in_mid_play_says_what_to_do_and_that_works(open_notebook, page):
    notebook = open_notebook(START, VIEW)
    view = notebook.view()
    view.focus()
    page.keyboard.down("ArrowRight")
    page.evaluate(f"{notebook.PANEL}.sessionContext.restartKernel()")
    page.keyboard.up("ArrowRight")
    view.button("↑").click()
    expect(view.root).to_contain_text("run the cells again")
    notebook.wait_until_idle()
    notebook.run_cell(1)  # out of order, with nothing imported
    expect(page.locator(".jp-OutputArea").nth(1)).to_contain_text("name 'rl' is not defined")
    view = notebook.run_all().view()
    view.button("↑").click()
    view.shows("x 1.75")


def test_running_an_earlier_cell_again_disturbs_no_other_view(open_notebook, page):
    notebook = open_notebook(START, VIEW, VIEW)
    notebook.view(1).button("↑").click()
    for index in (1, 0, 1):
        notebook.run_cell(index)
    expect(page.locator(".raylesson-ready")).to_have_count(2)
    for index, position in [(0, "x 1.75"), (1, "x 2.00")]:
        view = notebook.view(index)
        view.focus()
        page.keyboard.press("w")
        view.shows(position)


def test_running_a_cell_again_leaves_no_listeners_behind(open_notebook, page):
    notebook = open_notebook(START, VIEW)
    tools = page.context.new_cdp_session(page)

    def listeners():
        notebook.view()
        window = tools.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]
        found = tools.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"]
        return sum(listener["type"] in ("keyup", "blur") for listener in found)

    before = listeners()
    for _ in range(8):
        notebook.run_cell(1)
        notebook.view()
    assert listeners() == before >= 2
