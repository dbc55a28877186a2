"""A course in raycasting. Lessons use it as `import raylesson as rl`."""

from . import classics
from .engine.art import Picture
from .engine.camera import Camera
from .engine.frames import render
from .engine.map import Map
from .engine.movement import walk
from .engine.player import Player
from .engine.rays import Hit, cast, march
from .engine.scenes.aiming import aiming
from .engine.scenes.circle import circle
from .engine.scenes.game import game
from .engine.stages import EXACT, MARCHING, Stages
from .engine.style import FLAT, OUTDOORS, TEXTURED, Style
from .engine.things import Block, Sprite
from .exercises import Exercise, Mistake, add_exercise, check, hint, solution
from .exercises.lessons.bug_hunt import name_the_bug
from .figures import plot
from .levels import load_map, parse_map, save_map
from .levels.pictures import load_picture
from .widgets.explorer import Explorer
from .widgets.film import record
from .widgets.screen import Screen

# The engine knows nothing of matplotlib, so its values are taught to show themselves here.
Map._repr_png_ = lambda level: plot.level(level)._repr_png_()  # type: ignore[attr-defined]
Picture._repr_png_ = lambda picture: plot.pictures({"": picture})._repr_png_()  # type: ignore[attr-defined]

__all__ = [
    "EXACT",
    "FLAT",
    "MARCHING",
    "OUTDOORS",
    "TEXTURED",
    "Block",
    "Camera",
    "Exercise",
    "Explorer",
    "Hit",
    "Map",
    "Mistake",
    "Player",
    "Screen",
    "Sprite",
    "Stages",
    "Style",
    "add_exercise",
    "aiming",
    "cast",
    "check",
    "circle",
    "classics",
    "game",
    "hint",
    "load_map",
    "load_picture",
    "march",
    "name_the_bug",
    "parse_map",
    "plot",
    "record",
    "render",
    "save_map",
    "solution",
    "walk",
]
