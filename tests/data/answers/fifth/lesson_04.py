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
    horizon = len(frame) / 2
    for r in range(len(frame)):
        if abs(r + 0.5 - horizon) <= height / 2:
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
RAY_STEP = 0.05

def background(frame, above, below):
    frame[:] = below
    frame[: len(frame) // 2] = above

def draw(frame, world, player):
    h, w = frame.shape[:2]
    background(frame, world.ceiling_colour, world.floor_colour)
    rays = ray_angles(player.heading, player.fov, w)
    i = 0
    while i < w:
        far = march_ray(world.grid, player.x, player.y, rays[i], RAY_STEP)
        end = point_at(player.x, player.y, rays[i], far)
        paint_column(frame, i, h / far, world.colours[wall_at(world.grid, *end)])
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
    turning = ("right" in keys) - ("left" in keys)
    walking = ("up" in keys) - ("down" in keys)
    player.heading = (player.heading + turning * player.turn_speed * seconds) % 360
    if walking:
        take_step(world.grid, player, player.heading, walking * player.speed * seconds)
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the rays with count // 2, so for an even count they are all half a slice too far left.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    piece = fov / count
    middle = count // 2
    return [heading + (k - middle) * piece for k in range(count)]
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the frame's width, shape[1], rather than from its height.",
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = frame.shape[1] / 2
    top = max(0, round(horizon - height / 2))
    bottom = round(horizon + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Uses abs rather than max(0, ...) on the top, so a wall taller than the frame starts part of the way down.',
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    mid = len(frame) / 2
    start = abs(round(mid - height / 2))
    stop = round(mid + height / 2)
    frame[start:stop, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Finds the end point along player.heading rather than the ray's angle, so the wall colour is looked up in the wrong cell.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for col, a in enumerate(ray_angles(player.heading, player.fov, width)):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        ex, ey = point_at(player.x, player.y, player.heading, dist)
        number = wall_at(world.grid, ex, ey)
        paint_column(frame, col, height / dist, world.colours[number])
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Moves first and undoes the move on a wall by stepping back along player.heading rather than along angle.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    player.x, player.y = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, player.x, player.y) != 0:
        player.x, player.y = point_at(player.x, player.y, player.heading, -stride)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'The % 360 applies to the amount turned rather than to the heading, so the heading leaves the range 0 to 360.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    spin = player.turn_speed * seconds
    walk = player.speed * seconds
    if "left" in keys:
        player.heading = player.heading - spin % 360
    if "right" in keys:
        player.heading = player.heading + spin % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, walk)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -walk)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Walking backwards both adds 180 degrees and negates the stride, so down walks forwards.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    for key in ["left", "right", "up", "down"]:
        if key not in keys:
            continue
        if key == "left":
            player.heading -= player.turn_speed * seconds
        elif key == "right":
            player.heading += player.turn_speed * seconds
        elif key == "up":
            take_step(world.grid, player, player.heading, player.speed * seconds)
        else:
            take_step(world.grid, player, player.heading + 180, -player.speed * seconds)
    player.heading %= 360
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "The ceiling and floor colours are swapped, and the frame's width is used as the scale.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    half = height // 2
    frame[half:] = world.ceiling_colour
    frame[:half] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, width)
    for c in range(width):
        d = march_ray(world.grid, player.x, player.y, angles[c], 0.05)
        x, y = point_at(player.x, player.y, angles[c], d)
        tall = width / d
        paint_column(frame, c, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Compares keys with one-key sets so that two held keys do nothing, and turning is not multiplied by seconds.',
        "kind": 'two',
        "code": """
def update(world, player, keys, seconds):
    if keys == {"left"}:
        player.heading = (player.heading - player.turn_speed) % 360
    if keys == {"right"}:
        player.heading = (player.heading + player.turn_speed) % 360
    if keys == {"up"}:
        take_step(world.grid, player, player.heading, seconds * player.speed)
    if keys == {"down"}:
        take_step(world.grid, player, player.heading, -seconds * player.speed)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": "Uses the notebook's one_frame (0.025) instead of the parameter seconds.",
        "kind": 'leftover',
        "code": """
def update(world, player, keys, seconds):
    degrees = player.turn_speed * one_frame
    stride = player.speed * one_frame
    if "right" in keys:
        player.heading = (player.heading + degrees) % 360
    if "left" in keys:
        player.heading = (player.heading - degrees) % 360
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
        "mistake": "Takes the field of view from the notebook's walker (66) rather than from player.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    fan = ray_angles(player.heading, walker.fov, width)
    for n, ray in enumerate(fan):
        length = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, length)
        paint = world.colours[wall_at(world.grid, x, y)]
        paint_column(frame, n, height / length, paint)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Finds the new point and tests it, but returns it without ever moving the player.',
        "kind": 'unfinished',
        "code": """
def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, nx, ny) == 0:
        return nx, ny
    return player.x, player.y
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'The helper clamp has min and max swapped, so it always returns the low limit and nothing is painted.',
        "kind": 'helper',
        "code": """
def clamp(value, low, high):
    return min(low, max(value, high))

def paint_column(frame, column, height, colour):
    rows = len(frame)
    first = clamp(round((rows - height) / 2), 0, rows)
    last = clamp(round((rows + height) / 2), 0, rows)
    frame[first:last, column] = colour
""",
    },
]
