"""Film the game that the course builds, for the README: python tools/readme_film.py"""

from pathlib import Path

import raylesson as rl

FILM = Path(__file__).parents[1] / "docs" / "images" / "walk.gif"
# Each button, and how many times it is clicked.
PRESSES = [("up", 19), ("space", 11), ("up", 17), ("right", 9), ("up", 14)]

if __name__ == "__main__":
    program = rl.mine(lesson=15)
    view = rl.Explorer(rl.load_map("dungeon"), draw=program.draw, update=program.update)
    for name, clicks in PRESSES:
        for _ in range(clicks):
            view.buttons[name].click()
    rl.record(view, width=640, diagram=True).save(FILM)
