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
            frame[row][column] = colour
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

def background(frame, world):
    frame[:] = world.floor_colour
    frame[: len(frame) // 2] = world.ceiling_colour

def draw(frame, world, player):
    background(frame, world)
    rows, cols = frame.shape[:2]
    angles = ray_angles(player.heading, player.fov, cols)
    dists = [march_ray(world.grid, player.x, player.y, a, STEP) for a in angles]
    for c in range(cols):
        end = point_at(player.x, player.y, angles[c], dists[c])
        paint_column(frame, c, rows / dists[c], world.colours[wall_at(world.grid, end[0], end[1])])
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
    walk = ("up" in keys) - ("down" in keys)
    turn = ("right" in keys) - ("left" in keys)
    if walk:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
""",
    },
    {
        "exercise": "ray_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Sends each ray along the left edge of its slice instead of through the middle.',
        "kind": "one",
        "code": """
def ray_angles(heading, fov, count):
    angles = []
    a = heading - fov / 2
    for _ in range(count):
        angles.append(a)
        a += fov / count
    return angles
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the frame's width (shape[1]) instead of its height.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = frame.shape[1] / 2
    top = max(0, round(horizon - height / 2))
    bottom = round(horizon + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'Uses min instead of max on the top, so a wall starts at row 0 or at a negative index.',
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    mid = len(frame) // 2
    half = round(height / 2)
    frame[min(0, mid - half):mid + half, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'Paints the ceiling and the floor inside the column loop, wiping every wall column except the last.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        frame[:height // 2] = world.ceiling_colour
        frame[height // 2:] = world.floor_colour
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, column, height / distance, world.colours[wall])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "Passes the wall's number to paint_column instead of its colour.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[0:h // 2] = world.ceiling_colour
    frame[h // 2:h] = world.floor_colour
    col = 0
    for a in ray_angles(player.heading, player.fov, w):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        hx, hy = point_at(player.x, player.y, a, d)
        colour = wall_at(world.grid, hx, hy)
        paint_column(frame, col, h / d, colour)
        col += 1
""",
    },
    {
        "exercise": "take_step",
        "lesson": 4,
        "right": False,
        "mistake": 'Steps along player.heading instead of the angle that it is given.',
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, player.heading, stride)
    if wall_at(grid, nx, ny) == 0:
        player.x = nx
        player.y = ny
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": False,
        "mistake": 'One elif chain means that the player cannot walk while turning.',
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
        "mistake": 'Goes a whole height each side of the horizon instead of half, and does not keep the top at 0 or more.',
        "kind": "two",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) / 2
    start = round(horizon - height)
    end = round(horizon + height)
    frame[start:end, column] = colour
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
    frame[:height // 2] = world.floor_colour
    frame[height // 2:] = world.ceiling_colour
    for i, ray in enumerate(ray_angles(player.heading, player.fov, width)):
        far = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, far)
        paint_column(frame, i, width / far, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the notebook's sketch instead of the frame parameter.",
        "kind": "leftover",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(sketch) / 2
    top = round(horizon - height / 2)
    bottom = round(horizon + height / 2)
    frame[max(0, top):bottom, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "Takes the field of view from the notebook's walker instead of the player parameter.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(player.heading, walker.fov, width)
    for column, angle in enumerate(angles):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        paint_column(frame, column, height / distance, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'Paints the background and casts the rays, but paints no walls yet.',
        "kind": "unfinished",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        wall_height = height / distance
        # TODO which wall? then paint
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'The helper clamp returns the low limit for a value above the high limit, so walls taller than the frame vanish.',
        "kind": "helper",
        "code": """
def clamp(value, low, high):
    if value < low:
        return low
    if value > high:
        return low
    return value

def paint_column(frame, column, height, colour):
    n = len(frame)
    top = clamp(round((n - height) / 2), 0, n)
    bottom = clamp(round((n + height) / 2), 0, n)
    frame[top:bottom, column] = colour
""",
    },
]
