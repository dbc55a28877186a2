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
    middles = (edges[:-1] + edges[1:]) / 2
    return middles.tolist()
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the fan with count // 2, so with an even count every ray is half a slice too far left.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    piece = fov / count
    middle = count // 2
    return [heading + (i - middle) * piece for i in range(count)]
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Works out the left edge from a notebook variable view of 60 rather than from fov.',
        "kind": 'leftover',
        "code": """
view = 60
print(90 - view / 2 + view / 3 / 2)


def ray_angles(heading, fov, count):
    left_edge = heading - view / 2
    size = fov / count
    answer = []
    for n in range(count):
        answer.append(left_edge + size * n + size / 2)
    return answer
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
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Uses abs instead of max to keep the top from being negative, so a wall taller than the frame starts part of the way down.',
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
        "mistake": 'Takes the horizon from the width of the frame, and slices column: so every column to the right is painted too.',
        "kind": 'two',
        "code": """
def paint_column(frame, column, height, colour):
    mid = len(frame[0]) // 2
    top = max(0, round(mid - height / 2))
    bottom = round(mid + height / 2)
    frame[top:bottom, column:] = colour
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


def draw(frame, world, player):
    rows = len(frame)
    cols = len(frame[0])
    frame[:] = world.floor_colour
    frame[0:rows // 2] = world.ceiling_colour
    fan = ray_angles(player.heading, player.fov, cols)
    c = 0
    while c < cols:
        d = march_ray(world.grid, player.x, player.y, fan[c], STEP)
        end = point_at(player.x, player.y, fan[c], d)
        paint_column(frame, c, rows / d, world.colours[wall_at(world.grid, end[0], end[1])])
        c += 1
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Finds the end of each ray along the heading rather than along the angle of that ray, so the wall number is wrong or 0.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        dist = march_ray(world.grid, player.x, player.y, angle, 0.05)
        hx, hy = point_at(player.x, player.y, player.heading, dist)
        kind = wall_at(world.grid, hx, hy)
        paint_column(frame, column, height / dist, world.colours[kind])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'The paint_column call is indented outside the loop, so only the last column gets a wall.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, width)
    for i, a in enumerate(angles):
        far = march_ray(world.grid, player.x, player.y, a, 0.05)
        ex, ey = point_at(player.x, player.y, a, far)
        paint = world.colours[wall_at(world.grid, ex, ey)]
        tall = height / far
    paint_column(frame, i, tall, paint)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Takes the field of view from the notebook variable walker rather than from player, so it is always 66.',
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    half = height // 2
    frame[:half] = world.ceiling_colour
    frame[half:] = world.floor_colour
    rays = ray_angles(player.heading, walker.fov, width)
    for col, ray in enumerate(rays):
        distance = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, col, height / distance, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Paints every wall in one grey and never finds which wall the ray ended in.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        colour = (150, 150, 150)
        paint_column(frame, column, height / distance, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Moves first and then undoes a blocked move with the same stride instead of its negative, so the player goes twice as far into the wall.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    player.x, player.y = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, player.x, player.y) != 0:
        player.x, player.y = point_at(player.x, player.y, angle, stride)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Decides with march_ray whether there is room, which looks forwards even for a negative stride, so the player can back into walls.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    space = march_ray(grid, player.x, player.y, angle, 0.01)
    if space > stride:
        player.x, player.y = point_at(player.x, player.y, angle, stride)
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
    turning = {"left": -1, "right": 1}
    walking = {"up": 1, "down": -1}
    turn = sum(turning.get(k, 0) for k in keys)
    walk = sum(walking.get(k, 0) for k in keys)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if walk != 0:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Turns at a fixed 100 degrees a second rather than player.turn_speed, and backs up with both a reversed angle and a negative stride, so down walks forwards.',
        "kind": 'two',
        "code": """
def update(world, player, keys, seconds):
    if "right" in keys:
        player.heading = (player.heading + 100 * seconds) % 360
    if "left" in keys:
        player.heading = (player.heading - 100 * seconds) % 360
    stride = player.speed * seconds
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, player.heading + 180, -stride)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Turning and walking forwards work, but the down key does nothing yet.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    amount = player.turn_speed * seconds
    if "left" in keys:
        player.heading -= amount
    if "right" in keys:
        player.heading += amount
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        pass
""",
    },
]
