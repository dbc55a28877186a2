"""From a player in a level to a frame."""

import numpy as np

from .camera import Camera
from .detail.renderer import detailed_frame, detailed_sight
from .flat import fire, flat_sight
from .limits import require
from .map import Map
from .player import Player
from .sight import Sight
from .stages import EXACT, Lens, Stages
from .style import FLAT, Style

USUAL_CAMERA = Camera()


def render(
    level: Map, player: Player, camera: Camera = USUAL_CAMERA, style: Style = FLAT, stages: Stages = EXACT
) -> np.ndarray:
    """Return what the player sees: an array of (height, width, 4) bytes, for red, green, blue and alpha."""
    check_view(level, player, camera, style, stages)
    if level.is_plain and style.is_flat:
        return look(level, player, camera, style, stages).frame
    lens = Lens(player, camera, stages)
    return detailed_frame(level, lens, style, fire(level, lens) if stages.one_by_one else None)


def look(level: Map, player: Player, camera: Camera, style: Style, stages: Stages) -> Sight:
    """Return the frame together with the rays that made it."""
    lens = Lens(player, camera, stages)
    if level.is_plain and style.is_flat:
        return flat_sight(lens, fire(level, lens), style)
    return detailed_sight(level, lens, style, fire(level, lens) if stages.one_by_one else None)


def check_view(level: Map, player: Player, camera: Camera, style: Style, stages: Stages) -> None:
    require("level", level, Map, 'a Map such as rl.Map(grid) or rl.load_map("qbasic")')
    require("camera", camera, Camera, "a Camera such as rl.Camera(640, 400)")
    require("style", style, Style, "a style such as rl.FLAT or rl.TEXTURED")
    require("stages", stages, Stages, "stages such as rl.MARCHING or rl.Stages(step=0.05)")
    level.require_room(player)
    if stages.one_by_one and (level.blocks or level.upstairs):
        raise ValueError(
            "Marching, and ray functions of your own, stop at the first wall. "
            "This level has special blocks or storeys, so it needs the built-in exact rays."
        )
