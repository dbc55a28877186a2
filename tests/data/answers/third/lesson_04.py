ANSWERS = [
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
import numpy as np

def ray_angles(heading, fov, count):
    edges = np.linspace(heading - fov / 2, heading + fov / 2, count + 1)
    return ((edges[:-1] + edges[1:]) / 2).tolist()
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_column(frame, column, height, colour):
    middle = len(frame) / 2
    for r in range(len(frame)):
        if abs(r + 0.5 - middle) <= height / 2:
            frame[r, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
STEP = 0.05

def background(frame, world):
    half = len(frame) // 2
    frame[:] = world.floor_colour
    frame[:half] = world.ceiling_colour

def draw(frame, world, player):
    h, w = frame.shape[:2]
    background(frame, world)
    rays = ray_angles(player.heading, player.fov, w)
    i = 0
    while i < w:
        d = march_ray(world.grid, player.x, player.y, rays[i], STEP)
        end = point_at(player.x, player.y, rays[i], d)
        paint_column(frame, i, h / d, world.colours[wall_at(world.grid, end[0], end[1])])
        i += 1
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def update(world, player, keys, seconds):
    turn = ("right" in keys) - ("left" in keys)
    walk = ("up" in keys) - ("down" in keys)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if walk:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the left edge of each slice rather than its middle.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    a = heading - fov / 2
    out = []
    while len(out) < count:
        out.append(a)
        a += fov / count
    return out
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Uses abs(top) rather than max(0, top), so walls taller than the frame lose their upper rows.',
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = frame.shape[0] / 2
    start = abs(round(horizon - height / 2))
    stop = round(horizon + height / 2)
    frame[start:stop, column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the frame's width instead of its height.",
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    w, h = frame.shape[:2]
    top = max(0, round(h / 2 - height / 2))
    bottom = round(h / 2 + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Overwrites the frame's height with each wall's height, so the scale changes from column to column.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for col, ang in enumerate(ray_angles(player.heading, player.fov, width)):
        dist = march_ray(world.grid, player.x, player.y, ang, 0.05)
        hx, hy = point_at(player.x, player.y, ang, dist)
        kind = wall_at(world.grid, hx, hy)
        height = height / dist
        paint_column(frame, col, height, world.colours[kind])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Uses a fixed field of view of 66 rather than player.fov.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[0:rows // 2] = world.ceiling_colour
    frame[rows // 2:rows] = world.floor_colour
    angles = ray_angles(player.heading, 66, cols)
    for c in range(cols):
        far = march_ray(world.grid, player.x, player.y, angles[c], 0.05)
        x, y = point_at(player.x, player.y, angles[c], far)
        colour = world.colours[wall_at(world.grid, x, y)]
        paint_column(frame, c, rows / far, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Steps along player.heading and ignores the angle given.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, player.heading, stride)
    if wall_at(grid, nx, ny) != 0:
        return
    player.x = nx
    player.y = ny
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'One if/elif chain for all four keys, so the player cannot turn and walk at once.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    elif "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    elif "left" in keys:
        player.heading -= player.turn_speed * seconds
    elif "right" in keys:
        player.heading += player.turn_speed * seconds
    player.heading = player.heading % 360
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Left and right are swapped, and the stride is not multiplied by seconds.',
        "kind": 'two',
        "code": """
def update(world, player, keys, seconds):
    amount = player.turn_speed * seconds
    for key in keys:
        if key == "left":
            player.heading = (player.heading + amount) % 360
        if key == "right":
            player.heading = (player.heading - amount) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "The ceiling and floor colours are swapped, and the scale is 200 instead of the frame's height.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[height // 2:] = world.ceiling_colour
    frame[:height // 2] = world.floor_colour
    for n, a in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, a, 0.05)
        ex, ey = point_at(player.x, player.y, a, distance)
        wall = wall_at(world.grid, ex, ey)
        tall = 200 / distance
        paint_column(frame, n, tall, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Takes the rays' heading from the notebook's walker instead of player.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    fan = ray_angles(walker.heading, player.fov, width)
    for number, angle in enumerate(fan):
        d = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, d)
        w = wall_at(world.grid, x, y)
        paint_column(frame, number, height / d, world.colours[w])
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Multiplies by one_frame from the earlier cell instead of seconds.',
        "kind": 'leftover',
        "code": """
def update(world, player, keys, seconds):
    spin = player.turn_speed * one_frame
    stride = player.speed * one_frame
    if "right" in keys:
        player.heading = (player.heading + spin) % 360
    if "left" in keys:
        player.heading = (player.heading - spin) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -stride)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Never finds which wall was hit, and paints every wall red.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        paint_column(frame, column, height / distance, (255, 60, 60))
""",
    },
]
