ANSWERS = [
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_column(frame, column, height, colour):
    middle = len(frame) / 2
    for r in range(len(frame)):
        if abs(r + 0.5 - middle) < height / 2:
            frame[r, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
STEP = 0.05

def look(world, p, angle):
    d = march_ray(world.grid, p.x, p.y, angle, STEP)
    return d, wall_at(world.grid, *point_at(p.x, p.y, angle, d))

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:] = world.floor_colour
    frame[:h // 2] = world.ceiling_colour
    seen = [look(world, player, a) for a in ray_angles(player.heading, player.fov, w)]
    for i, (d, kind) in enumerate(seen):
        paint_column(frame, i, h / d, world.colours[kind])
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": True,
        "mistake": "",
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
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The horizon is half of the frame's width instead of half of its height.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame[0]) / 2
    top = max(0, round(horizon - height / 2))
    bottom = round(horizon + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "It indexes with two pairs of brackets, so column picks a row of the slice.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    mid = frame.shape[0] / 2
    start = max(0, round(mid - height / 2))
    end = round(mid + height / 2)
    frame[start:end][column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The wall's colour is looked up along the heading instead of along the ray's angle.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, width)
    for col, a in enumerate(angles):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        hx, hy = point_at(player.x, player.y, player.heading, dist)
        wall = wall_at(world.grid, hx, hy)
        paint_column(frame, col, height / dist, world.colours[wall])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The ceiling and floor are painted inside the loop, wiping all the earlier columns.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        frame[:height // 2] = world.ceiling_colour
        frame[height // 2:] = world.floor_colour
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        paint_column(frame, column, height / distance, colour)
""",
    },
    {
        "exercise": "ray_angles",
        "lesson": None,
        "right": False,
        "mistake": "It adds half a degree instead of half a slice to reach the middle of each slice.",
        "kind": "one",
        "code": """
def ray_angles(heading, fov, count):
    left = heading - fov / 2
    return [left + i * fov / count + 0.5 for i in range(count)]
""",
    },
    {
        "exercise": "take_step",
        "lesson": 4,
        "right": False,
        "mistake": "It tests the player's present position for a wall instead of the new one.",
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
        "mistake": "The % 360 applies only to the turn and not to the new heading, so the heading leaves 0 to 360.",
        "kind": "one",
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
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The wall reaches a whole height each side of the horizon, and the top is not kept from going negative.",
        "kind": "two",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) // 2
    frame[round(horizon - height):round(horizon + height), column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The ceiling and floor colours are swapped, and the scale is the frame's width instead of its height.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.floor_colour
    frame[height // 2:] = world.ceiling_colour
    angles = ray_angles(player.heading, player.fov, width)
    for col, a in enumerate(angles):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        hx, hy = point_at(player.x, player.y, a, dist)
        wall = wall_at(world.grid, hx, hy)
        paint_column(frame, col, width / dist, world.colours[wall])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The angles use the notebook's walker.heading in place of player.heading.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(walker.heading, player.fov, width)
    for col, a in enumerate(angles):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        hx, hy = point_at(player.x, player.y, a, dist)
        wall = wall_at(world.grid, hx, hy)
        paint_column(frame, col, height / dist, world.colours[wall])
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The horizon comes from the notebook's sketch in place of frame.",
        "kind": "leftover",
        "code": """
def paint_column(frame, column, height, colour):
    centre = len(sketch) / 2
    upper = round(centre - height / 2)
    lower = round(centre + height / 2)
    frame[max(upper, 0):lower, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "It paints the background and casts the rays but paints no walls.",
        "kind": "unfinished",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for n, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        far = march_ray(world.grid, player.x, player.y, angle, 0.05)
        tall = height / far
        # TODO colour, then paint
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The helper clamp has min and max swapped, so it always returns the low limit and nothing is painted.",
        "kind": "helper",
        "code": """
def clamp(value, low, high):
    return min(low, max(high, value))

def paint_column(frame, column, height, colour):
    rows = len(frame)
    top = clamp(round((rows - height) / 2), 0, rows)
    bottom = clamp(round((rows + height) / 2), 0, rows)
    frame[top:bottom, column] = colour
""",
    },
]
