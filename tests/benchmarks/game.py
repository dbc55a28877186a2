"""The exported game, with no limit on its frame rate, against its own update and draw alone."""

import os
import runpy
import sys
import tempfile
import time

import pygame

import raylesson as rl
from tests.benchmarks.measuring import report

FRAMES = 400
LEVELS = [rl.load_map("dungeon"), rl.load_map("vault")]


class Clock:
    """Holds → for so many frames without ever waiting, and times the same frames drawn with no window."""

    def __init__(self):
        self.mine = rl.mine(lesson=15)
        self.world, self.player = rl.make_world(LEVELS)
        self.with_window, self.alone = [], []
        self.began = None
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))

    def tick(self, most):
        start = time.perf_counter()
        if self.began:
            self.with_window.append(start - self.began)
        self.mine.update(self.world, self.player, {"right"}, 0.016)
        self.mine.draw(rl.make_frame(), self.world, self.player)
        self.began = time.perf_counter()
        self.alone.append(self.began - start)
        if len(self.with_window) == FRAMES:
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
        return 16


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.time.Clock = Clock
    with tempfile.TemporaryDirectory() as folder:
        rl.export(folder, LEVELS, lesson=15)
        sys.path.insert(0, folder)
        clock = runpy.run_path(f"{folder}/game.py")["clock"]
    game, alone = (len(times) / sum(times) for times in (clock.with_window, clock.alone))
    report(
        "Exported game, share of the frame rate with no window",
        game / alone,
        f"{game:.0f} against {alone:.0f} a second",
    )
