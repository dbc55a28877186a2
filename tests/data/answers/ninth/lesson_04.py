ANSWERS = [
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_column(frame, column, height, colour):
    middle = len(frame) / 2
    for row in range(len(frame)):
        if abs(row + 0.5 - middle) <= height / 2:
            frame[row, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
STEP = 0.05

def look(world, player, angle):
    d = march_ray(world.grid, player.x, player.y, angle, STEP)
    return d, wall_at(world.grid, *point_at(player.x, player.y, angle, d))

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:] = world.floor_colour
    frame[:h // 2] = world.ceiling_colour
    angles = ray_angles(player.heading, player.fov, w)
    for i in range(w):
        d, wall = look(world, player, angles[i])
        paint_column(frame, i, h / d, world.colours[wall])
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def update(world, player, keys, seconds):
    turn = ("right" in keys) - ("left" in keys)
    walk = ("up" in keys) - ("down" in keys)
    if walk:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
""",
    },
    {
        "exercise": "ray_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Sends each ray through the left edge of its slice instead of the middle.',
        "kind": "one",
        "code": """
def ray_angles(heading, fov, count):
    left = heading - fov / 2
    return [left + fov / count * i for i in range(count)]
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'Finds the bottom by adding the height to the horizon instead of half the height.',
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) // 2
    top = max(0, round(horizon - height / 2))
    bottom = round(horizon + height)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the frame's width instead of its height.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    mid = frame.shape[1] / 2
    frame[max(0, round(mid - height / 2)):round(mid + height / 2), column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "Reuses the name height for the wall's height, so the scale changes after each column.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        height = height / distance
        paint_column(frame, column, height, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'The paint_column call is outside the loop, so only the last column gets a wall.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    rays = ray_angles(player.heading, player.fov, width)
    for col, a in enumerate(rays):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        ex, ey = point_at(player.x, player.y, a, dist)
        wall = wall_at(world.grid, ex, ey)
    paint_column(frame, col, height / dist, world.colours[wall])
""",
    },
    {
        "exercise": "take_step",
        "lesson": 4,
        "right": False,
        "mistake": "Tests the player's present position for a wall instead of the new one.",
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, player.x, player.y) == 0:
        player.x = nx
        player.y = ny
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": False,
        "mistake": 'Uses one elif chain, so the player cannot turn and walk at once.',
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading -= player.turn_speed * seconds
    elif "right" in keys:
        player.heading += player.turn_speed * seconds
    elif "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    elif "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    player.heading %= 360
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'Does not keep the top at 0 or more, and fixes the horizon at row 100.',
        "kind": "two",
        "code": """
def paint_column(frame, column, height, colour):
    top = round(100 - height / 2)
    bottom = round(100 + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "Swaps the ceiling and floor colours, and uses the frame's width as the scale.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[height // 2:] = world.ceiling_colour
    frame[:height // 2] = world.floor_colour
    for n, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, d)
        paint_column(frame, n, width / d, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "Takes the heading from the notebook's walker instead of from player.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(walker.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, column, height / distance, world.colours[wall])
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the notebook's sketch instead of from frame.",
        "kind": "leftover",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(sketch) / 2
    start = max(0, round(horizon - height / 2))
    end = round(horizon + height / 2)
    frame[start:end, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'Paints the ceiling and floor and casts the rays, but paints no walls.',
        "kind": "unfinished",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        # which wall??
        ...
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'The helper clamp has min and max swapped, so it always returns the low limit and nothing is painted.',
        "kind": "helper",
        "code": """
def clamp(value, low, high):
    return min(low, max(value, high))

def paint_column(frame, column, height, colour):
    rows = len(frame)
    top = clamp(round((rows - height) / 2), 0, rows)
    bottom = clamp(round((rows + height) / 2), 0, rows)
    frame[top:bottom, column] = colour
""",
    },
]
