"""A learner's whole program in real JupyterLab."""

from playwright.sync_api import expect

import raylesson as rl

PROGRAM = """import raylesson as rl
seen = []
def update(world, player, keys, seconds):
    seen.append(keys)
    player.age = getattr(player, "age", 0) + seconds
    rl.raycaster.update(world, player, keys, seconds)
view = rl.Explorer(rl.load_map("empty"), rl.Player(2.5, 5.5), rl.Camera(80, 50), update=update)
view"""
STUB = '''def draw(frame, world, player):
    """Paint what the player sees."""
    ...


rl.check(draw, lesson=5)  # mine'''


def test_held_keys_reach_update_together_and_the_clock_runs_without_them(open_notebook, page):
    notebook = open_notebook(PROGRAM)
    view = notebook.view()
    view.button("→").click()  # Space must now go to the program, and not press this button again
    view.shows("heading 10°")
    for key in ("w", " ", "k"):
        page.keyboard.down(key)
    expect(view.readout).not_to_contain_text("x 2.50")
    page.wait_for_timeout(500)
    for key in ("w", " ", "k"):
        page.keyboard.up(key)
    for _ in range(100):
        page.wait_for_timeout(200)
        if notebook.evaluate("seen[-2:] == [set(), set()]") == "True":
            break
    assert (
        notebook.evaluate("{'up', 'space', 'k'} in seen, seen[-1], round(view.player.heading)")
        == "(True, set(), 10)"
    )
    assert len(notebook.sources()) == 1


def test_an_improved_function_starts_from_the_learners_own_kept_version(open_notebook, lab):
    first = "import raylesson as rl\nmine = rl.mine(lesson=4, into=globals())"
    own = rl.solution("draw", lesson=4).replace(
        "    height, width", "    # in my own words\n    height, width"
    )
    notebook = open_notebook(first, own, "rl.keep(draw)", "mine = rl.mine(lesson=5, into=globals())", STUB)
    try:
        expect(notebook.page.get_by_text("Improve that, and run it again")).to_be_visible()
        notebook.wait_until_idle()
        assert notebook.sources()[4] == f"{own}\n\n\nrl.check(draw, lesson=5)  # mine"
        notebook.run_cell(4)
        expect(notebook.page.get_by_text("still the earlier version")).to_be_visible()
    finally:
        (lab.folder / "my_raycaster.py").unlink(missing_ok=True)
