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
    rows = len(frame)
    for r in range(rows):
        if abs(r + 0.5 - rows / 2) <= height / 2:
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
    frame[:] = world.floor_colour
    frame[: len(frame) // 2] = world.ceiling_colour

def draw(frame, world, player):
    h, w = frame.shape[:2]
    background(frame, world)
    fan = ray_angles(player.heading, player.fov, w)
    i = 0
    while i < w:
        d = march_ray(world.grid, player.x, player.y, fan[i], STEP)
        end = point_at(player.x, player.y, fan[i], d)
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
    if walk != 0:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the fan with count // 2, so for an even count every ray is half a slice to the left.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    piece = fov / count
    middle = count // 2
    return [heading + (i - middle) * piece for i in range(count)]
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "The horizon is taken from the frame's width, len(frame[0]), and not from its number of rows.",
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame[0]) / 2
    top = max(0, round(horizon - height / 2))
    frame[top : top + round(height), column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'The ceiling and floor are repainted inside the column loop, which wipes every wall column but the last.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        frame[: height // 2] = world.ceiling_colour
        frame[height // 2 :] = world.floor_colour
        dist = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, dist)
        paint_column(frame, column, height / dist, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Finds the column with distances.index(d), so of the columns with equal distances only the first is painted.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, width)
    distances = [march_ray(world.grid, player.x, player.y, a, 0.05) for a in angles]
    for d in distances:
        column = distances.index(d)
        x, y = point_at(player.x, player.y, angles[column], d)
        kind = wall_at(world.grid, x, y)
        paint_column(frame, column, height / d, world.colours[kind])
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Tests for a wall by marching forwards along the angle, so a negative stride backs into walls.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    space = march_ray(grid, player.x, player.y, angle, 0.001)
    if stride < space:
        player.x, player.y = point_at(player.x, player.y, angle, stride)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'The % 360 applies to the turn alone and not to the sum, so the heading leaves the range 0 to 360.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading -= player.turn_speed * seconds % 360
    if "right" in keys:
        player.heading += player.turn_speed * seconds % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Walks backwards by negating the heading and not the stride.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    turn = player.turn_speed * seconds
    stride = player.speed * seconds
    for key in keys:
        if key == "left":
            player.heading = (player.heading - turn) % 360
        if key == "right":
            player.heading = (player.heading + turn) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, -player.heading, stride)
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Goes a whole height each way from the horizon, and does not stop the top from going negative.',
        "kind": 'two',
        "code": """
def paint_column(frame, column, height, colour):
    mid = len(frame) // 2
    h = round(height)
    frame[mid - h : mid + h, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Uses the frame's width as the scale, and looks up the wall along the heading and not along the column's ray.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    ahead = march_ray(world.grid, player.x, player.y, player.heading, 0.05)
    x, y = point_at(player.x, player.y, player.heading, ahead)
    colour = world.colours[wall_at(world.grid, x, y)]
    for n, a in enumerate(ray_angles(player.heading, player.fov, width)):
        far = march_ray(world.grid, player.x, player.y, a, 0.05)
        paint_column(frame, n, width / far, colour)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": "The stride uses the notebook's one_frame (0.025) and not seconds.",
        "kind": 'leftover',
        "code": """
def update(world, player, keys, seconds):
    if "right" in keys:
        player.heading += player.turn_speed * seconds
    if "left" in keys:
        player.heading -= player.turn_speed * seconds
    player.heading %= 360
    stride = player.speed * one_frame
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
        "mistake": "Takes the field of view from the notebook's walker and not from player.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    rays = ray_angles(player.heading, walker.fov, width)
    for col, ray in enumerate(rays):
        distance = march_ray(world.grid, player.x, player.y, ray, 0.05)
        hx, hy = point_at(player.x, player.y, ray, distance)
        paint_column(frame, col, height / distance, world.colours[wall_at(world.grid, hx, hy)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Paints every wall in one placeholder grey, and never finds which wall was hit.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        paint_column(frame, column, height / distance, (128, 128, 128))
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'The helper is_free returns False for a wall but nothing for empty floor, so the player never moves.',
        "kind": 'helper',
        "code": """
def is_free(grid, x, y):
    if wall_at(grid, x, y) != 0:
        return False

def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, angle, stride)
    if is_free(grid, nx, ny):
        player.x = nx
        player.y = ny
""",
    },
]
