"""Clicks and held keys in real JupyterLab."""

import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import report
from tests.browser.harness import chromium, jupyter

CELLS = [
    f"""import io, sys, ipywidgets, raylesson as rl
from IPython.display import Image as Shown
from PIL import Image
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.benchmarks.usual_way import new_figure
view = rl.Explorer(rl.load_map("qbasic"), rl.Player(4.5, 4.5))
view""",
    """def tiny(colour):
    file = io.BytesIO()
    Image.new("RGB", (20, 20), colour).save(file, "png")
    return file.getvalue()
pair = [tiny("red"), tiny("blue")]
dot, nothing = ipywidgets.Image(value=pair[0]), ipywidgets.Button(description="→")
nothing.on_click(lambda _: (pair.reverse(), setattr(dot, "value", pair[0])))
ipywidgets.HBox([nothing, dot]).add_class("nothing")""",
    """output, usual, scenes = ipywidgets.Output(), ipywidgets.Button(description="→"), [view.scene]
def redraw(_):
    scenes[0] = scenes[0].act("right")
    with output:
        output.clear_output(wait=True)
        display(Shown(new_figure(scenes[0])))
usual.on_click(redraw)
ipywidgets.VBox([usual, output]).add_class("usual")""",
]
# From the click until the new picture has been decoded and the browser is about to paint it.
CLICK = """root => new Promise(done => {
    const start = performance.now();
    const finish = () => requestAnimationFrame(() => done(performance.now() - start));
    root.addEventListener("load", event => event.target.decode().then(finish), {capture: true, once: true});
    [...root.querySelectorAll("button")].find(button => button.textContent.includes("→")).click();
})"""
WATCH = """root => {
    window.frames_at = [];
    root.addEventListener("load", () => frames_at.push(performance.now()), true);
    window.addEventListener("keyup", () => (window.released = performance.now()), true);
}"""


def clicks(page, view, rounds=60):
    times = {view.root: [], page.locator(".nothing"): []}
    for _ in range(rounds):
        for root, spent in times.items():
            page.wait_for_timeout(1000)  # long enough for the crisp picture to come and go
            spent.append(root.evaluate(CLICK))
    ours, floor = map(statistics.median, times.values())
    report(
        "Isolated click, against drawing nothing",
        ours / floor,
        f"{ours:.0f} against {floor:.0f} ms",
        most=1.4,
    )


def held_key(page, view, rounds=5):
    view.root.evaluate(WATCH)
    rates, usual, late = [], [], []
    for _ in range(rounds):
        view.focus()
        page.wait_for_timeout(1000)
        page.evaluate("frames_at.length = 0")
        page.keyboard.down("ArrowRight")
        page.wait_for_timeout(3000)
        page.keyboard.up("ArrowRight")
        page.wait_for_timeout(500)  # the crisp picture comes later than this
        frames, released = page.evaluate("[frames_at, released]")
        rates.append(sum(frame <= released for frame in frames) / 3)
        late.append(sum(frame > released for frame in frames))
        page.wait_for_timeout(1000)
        usual.append(1000 / statistics.mean(page.locator(".usual").evaluate(CLICK) for _ in range(8)))
    ours, theirs = statistics.median(rates), statistics.median(usual)
    report(
        "Frames a second with a key held, times more",
        ours / theirs,
        f"{ours:.0f} against {theirs:.1f}",
        least=5,
    )
    report("Frames after the key is released", max(late), f"the most in {rounds} tries", most=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, jupyter(Path(home)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 1400})
        notebook = server.open(page, "speed.ipynb", *CELLS)
        notebook.command("notebook:hide-all-cell-code")
        view = notebook.run_all().view()
        page.locator(".usual").evaluate(CLICK)
        clicks(page, view)
        held_key(page, view)
