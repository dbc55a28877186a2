"""Run an exported game.py with scripted events and a steady clock: drive_game.py GAME SCRIPT RESULT.

The script is JSON: the milliseconds of a frame, and a list of events for each frame.
"""

import importlib.util
import json
import runpy
import sys
from pathlib import Path

import pygame

game, script, result = map(Path, sys.argv[1:])
milliseconds, frames = json.loads(script.read_text())
frames = iter(frames)
real_get = pygame.event.get


class Clock:
    def tick(self, most):
        return milliseconds


def scripted_get():
    """Post this frame's events to the real queue, and read them back from it."""
    for kind, value in next(frames, [("down", "escape")]):
        if kind == "size":
            pygame.display.set_mode(value, pygame.RESIZABLE)
        elif kind == "mouse":
            pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, rel=(value, 0)))
        else:
            kinds = {"down": pygame.KEYDOWN, "up": pygame.KEYUP}
            pygame.event.post(pygame.event.Event(kinds[kind], key=pygame.key.key_code(value)))
    return real_get()


pygame.time.Clock, pygame.event.get = Clock, scripted_get
sys.path.insert(0, str(game.parent))  # as `python game.py` does
names = runpy.run_path(str(game), run_name="__main__")
facts = {
    "player": vars(names["player"]),
    "frame": names["frame"].tolist(),
    "place": list(names["place"]),
    "has_raylesson": importlib.util.find_spec("raylesson") is not None,
}
result.write_text(json.dumps(facts))
