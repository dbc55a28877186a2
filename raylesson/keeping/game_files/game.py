# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy", "pygame-ce"]
# ///
"""The window, the clock and the keys. Start it with `python game.py` or `uv run game.py`."""

import numpy as np
import pygame
from game_data import load_game
from my_raycaster import draw, take_step, update

WIDTH, HEIGHT = 320, 200
SAME_AS = {"w": "up", "s": "down", "return": "enter"}

pygame.display.init()
window = pygame.display.set_mode((3 * WIDTH, 3 * HEIGHT), pygame.RESIZABLE)
pygame.display.set_caption("Arrows or WASD, Space. Click to hold the mouse. R restarts, Escape quits.")
clock = pygame.time.Clock()
world, player = load_game()
held = set()

while "escape" not in held:
    # The keys. One that was tapped since the last frame counts as held for this one.
    tapped = set()
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN:
            tapped.add(pygame.key.name(event.key))
            held.add(pygame.key.name(event.key))
        elif event.type == pygame.KEYUP and event.key != pygame.K_ESCAPE:
            held.discard(pygame.key.name(event.key))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            pygame.mouse.set_relative_mode(not pygame.mouse.get_relative_mode())
        elif event.type == pygame.MOUSEMOTION:
            player.heading = (player.heading + 0.15 * event.rel[0]) % 360
    keys = {SAME_AS.get(name, name) for name in held | tapped}

    # The clock. After a long pause, one stride must still be too short to jump a wall.
    seconds = min(0.2, clock.tick(60) / 1000)
    if "r" in tapped:
        world, player = load_game()
    for key, side in [("a", -90), ("d", 90)]:
        if key in keys:
            take_step(world.grid, player, player.heading + side, player.speed * seconds)
    update(world, player, keys, seconds)

    # The window.
    frame = np.zeros((HEIGHT, WIDTH, 3), dtype=np.uint8)
    draw(frame, world, player)
    picture = pygame.image.frombytes(frame.tobytes(), (WIDTH, HEIGHT), "RGB")
    place = picture.get_rect().fit(window.get_rect())
    window.fill("black")
    window.blit(pygame.transform.scale(picture, place.size), place)
    pygame.display.flip()
