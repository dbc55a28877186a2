ANSWERS = [
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Sends each ray through the left edge of its slice, not the middle.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    start = heading - fov / 2
    piece = fov / count
    return [start + i * piece for i in range(count)]
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def ray_angles(heading, fov, count):
    w = fov / count
    a = heading - fov / 2 + w / 2
    result = []
    for _ in range(count):
        result.append(a)
        a += w
    return result
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Does not keep the top on the screen, so a very tall wall shrinks to a stump.',
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) / 2
    top = round(horizon - height / 2)
    bottom = round(horizon + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "Takes the horizon from the frame's width.",
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    w, h = frame.shape[:2]
    mid = h // 2
    frame[max(0, round(mid - height / 2)):round(mid + height / 2), column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "Measures the horizon on the lesson's sketch rather than on frame.",
        "kind": 'leftover',
        "code": """
def paint_column(frame, column, height, colour):
    middle = len(sketch) / 2
    start = max(0, round(middle - height / 2))
    end = round(middle + height / 2)
    frame[start:end, column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'Goes a whole height each side of the horizon, and does not clamp the top.',
        "kind": 'two',
        "code": """
def paint_column(frame, column, height, colour):
    m = frame.shape[0] // 2
    h = round(height)
    frame[m - h:m + h, column] = colour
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
        if abs(r + 0.5 - rows / 2) < height / 2:
            frame[r, column] = colour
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
    H = frame.shape[0]
    top = int((H - height) / 2)
    bot = int((H + height) / 2)
    if top < 0:
        top = 0
    frame[top:bot, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Reuses height for the wall, so each column's scale is the previous column's height.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for i, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, d)
        height = height / d
        paint_column(frame, i, height, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Takes the heading and fov from walker rather than player.',
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(walker.heading, walker.fov, width)
    for col in range(width):
        dist = march_ray(world.grid, player.x, player.y, angles[col], 0.05)
        ex, ey = point_at(player.x, player.y, angles[col], dist)
        wall = wall_at(world.grid, ex, ey)
        paint_column(frame, col, height / dist, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Paints every wall grey, having not yet found which wall was hit.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for n, a in enumerate(ray_angles(player.heading, player.fov, width)):
        far = march_ray(world.grid, player.x, player.y, a, 0.05)
        # TODO colour
        paint_column(frame, n, height / far, (128, 128, 128))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "Copies the example's step of 0.1 and its scale of 200.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, width)
    distances = [march_ray(world.grid, player.x, player.y, angle, 0.1) for angle in angles]
    ends = [point_at(player.x, player.y, angles[r], distances[r]) for r in range(width)]
    walls = [wall_at(world.grid, x, y) for x, y in ends]
    for r in range(width):
        paint_column(frame, r, 200 / distances[r], world.colours[walls[r]])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'Their paint_column starts at the horizon and hangs down, rather than being centred.',
        "kind": 'helper',
        "code": """
def paint_column(frame, column, height, colour):
    top = len(frame) // 2
    frame[top:top + round(height), column] = colour

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for c, ang in enumerate(ray_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, ang, 0.05)
        hx, hy = point_at(player.x, player.y, ang, d)
        paint_column(frame, c, height / d, world.colours[wall_at(world.grid, hx, hy)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:] = world.floor_colour
    frame[0:h // 2] = world.ceiling_colour
    col = 0
    for a in ray_angles(player.heading, player.fov, w):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        end = point_at(player.x, player.y, a, d)
        kind = wall_at(world.grid, end[0], end[1])
        paint_column(frame, col, h / d, world.colours[kind])
        col += 1
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'Walks along player.heading and ignores the angle it is given.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, player.heading, stride)
    if wall_at(grid, nx, ny) == 0:
        player.x = nx
        player.y = ny
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'Uses one elif chain, so the player cannot turn and walk together.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    elif "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    elif "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    elif "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": "Multiplies by the demonstration's one_frame in place of seconds.",
        "kind": 'leftover',
        "code": """
def update(world, player, keys, seconds):
    turn = player.turn_speed * one_frame
    walk = player.speed * one_frame
    if "left" in keys:
        player.heading -= turn
    if "right" in keys:
        player.heading += turn
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, walk)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -walk)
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
    spin = ("right" in keys) - ("left" in keys)
    go = ("up" in keys) - ("down" in keys)
    player.heading = (player.heading + spin * player.turn_speed * seconds) % 360
    if go != 0:
        take_step(world.grid, player, player.heading, go * player.speed * seconds)
""",
    },
]
