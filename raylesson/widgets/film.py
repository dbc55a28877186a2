"""Record a walk as an animated GIF."""

import base64
import io
import os
from dataclasses import dataclass
from typing import Any

import ipywidgets
from PIL import Image

from ..classics.run import checked_keys
from ..classics.scene import KEYS
from ..figures.files import paletted
from ..figures.panes import WIDTH, Panes
from ..levels.files import as_path, replace_file
from ..scenes.walking import Scene
from ..world.limits import require, whole
from . import lifetime
from .explorer import PRESS_SECONDS, Explorer
from .state import MOST_FRAMES, State
from .still import show_widget

LONG = 40  # frames, beyond which there is a progress bar
FRAME_MILLISECONDS = 80
COLOURS = 128


@dataclass(frozen=True, repr=False)
class Film:
    """A GIF, which a notebook plays."""

    data: bytes
    frames: int

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the GIF to a file, such as "walk.gif"."""
        file = as_path(path)
        if file.suffix.lower() != ".gif":
            raise ValueError(f"A film is saved as a GIF, so give it a name such as '{file.stem}.gif'.")
        if not file.absolute().parent.is_dir():
            raise FileNotFoundError(f"There is no folder '{file.parent}' to save the film in.")
        replace_file(file, self.data)

    def __repr__(self) -> str:
        return f"A film of a walk, {self.frames} frame{'s' * (self.frames != 1)} long"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        source = "data:image/gif;base64," + base64.b64encode(self.data).decode()
        return {"text/html": f'<img src="{source}" alt="{self!r}">', "text/plain": repr(self)}


def record(view: Explorer, keys: str | None = None, width: int = 400, diagram: bool = False) -> Film:
    """Film the walk that you last took in a view, or one from its start given as keys such as "UUULL"."""
    require("view", view, Explorer, "an Explorer, as in view = rl.Explorer(level)")
    require("diagram", diagram, bool, "True or False")
    width = whole("width", width, 32, WIDTH)
    scenes = list(view.state.walk) if keys is None else acted_out(view.state, keys)
    panes, frames = Panes(view.panes.layers), []
    bar = ipywidgets.IntProgress(max=len(scenes) + 1, description="Filming")
    if len(scenes) > LONG:
        show_widget(bar, "Filming")
    try:
        for scene in scenes:
            moment = view.state.learner_code.run(view.state.seen, scene)
            if diagram:
                panes.show(moment)
            picture = panes.picture() if diagram else Image.fromarray(moment.rendering.frame).convert("RGB")
            size = width, max(1, round(width * picture.height / picture.width))
            frames.append(paletted(picture.resize(size, Image.Resampling.BOX), COLOURS))
            bar.value += 1
        stream = io.BytesIO()
        frames[0].save(
            stream, format="gif", save_all=True, append_images=frames[1:], duration=FRAME_MILLISECONDS, loop=0
        )
    finally:
        lifetime.close_parts(bar)
        bar.close()
    return Film(stream.getvalue(), len(frames))


def acted_out(state: State, keys: str) -> list[Scene]:
    keys, actions = checked_keys(keys), {key: action for action, key in KEYS.items()}
    if len(keys) >= MOST_FRAMES:
        raise ValueError(f"There are {len(keys)} keys, and a film has at most {MOST_FRAMES} frames.")
    scenes = [state.start]
    for action in map(actions.__getitem__, keys):
        run = state.learner_code.run
        scenes.append(run(lambda scene: scene.act(action).ticked(PRESS_SECONDS), scenes[-1]))  # noqa: B023
    return scenes
