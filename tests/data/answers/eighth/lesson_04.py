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
    for r in range(len(frame)):
        if abs(r + 0.5 - middle) <= height / 2:
            frame[r][column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def look(world, player, a):
    d = march_ray(world.grid, player.x, player.y, a, 0.05)
    return d, wall_at(world.grid, *point_at(player.x, player.y, a, d))

def draw(frame, world, player):
    H, W = len(frame), len(frame[0])
    frame[:] = world.floor_colour
    frame[: H // 2] = world.ceiling_colour
    seen = [look(world, player, a) for a in ray_angles(player.heading, player.fov, W)]
    for i in range(W):
        paint_column(frame, i, H / seen[i][0], world.colours[seen[i][1]])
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
    go = ("up" in keys) - ("down" in keys)
    player.heading += turn * player.turn_speed * seconds
    player.heading %= 360
    if go:
        take_step(world.grid, player, player.heading, go * player.speed * seconds)
""",
    },
    {
        "exercise": "ray_angles",
        "lesson": None,
        "right": False,
        "mistake": 'The angle is advanced before it is appended, so every ray is one whole slice too far right.',
        "kind": "one",
        "code": """
def ray_angles(heading, fov, count):
    piece = fov / count
    a = heading - fov / 2 + piece / 2
    out = []
    for _ in range(count):
        a = a + piece
        out.append(a)
    return out
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "It unpacks frame.shape as width then height, so the horizon is at half the frame's width.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    w, h = frame.shape[:2]
    top = round(h / 2 - height / 2)
    if top < 0:
        top = 0
    bottom = round(h / 2 + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'The ceiling and floor are repainted inside the column loop, wiping out every wall but the last column.',
        "kind": "one",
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
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "It finds the wall's colour along the player's heading instead of along the column's own ray angle.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[0 : rows // 2, :] = world.ceiling_colour
    frame[rows // 2 : rows, :] = world.floor_colour
    angles = ray_angles(player.heading, player.fov, cols)
    for c in range(cols):
        far = march_ray(world.grid, player.x, player.y, angles[c], 0.05)
        end = point_at(player.x, player.y, player.heading, far)
        number = wall_at(world.grid, end[0], end[1])
        tall = rows / far
        paint_column(frame, c, tall, world.colours[number])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "It passes the wall's number to paint_column instead of looking up its colour.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    '''Paint what the player sees.'''
    height, width = frame.shape[:2]
    half = height // 2
    frame[:half] = world.ceiling_colour
    frame[half:] = world.floor_colour
    n = 0
    for ray in ray_angles(player.heading, player.fov, width):
        distance = march_ray(world.grid, player.x, player.y, ray, 0.05)
        hx, hy = point_at(player.x, player.y, ray, distance)
        colour = wall_at(world.grid, hx, hy)
        paint_column(frame, n, height / distance, colour)
        n = n + 1
""",
    },
    {
        "exercise": "take_step",
        "lesson": 4,
        "right": False,
        "mistake": 'It undoes a blocked move only in the local x and y, so the player stays inside the wall.',
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    x, y = player.x, player.y
    player.x, player.y = point_at(x, y, angle, stride)
    if wall_at(grid, player.x, player.y) != 0:
        x, y = point_at(player.x, player.y, angle, -stride)
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": False,
        "mistake": 'The % 360 applies only to the amount turned and not to the heading, so the heading leaves the range 0 to 360.',
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
    for key in sorted(keys, key=lambda k: k in ["up", "down"]):
        if key == "left":
            player.heading = player.heading - player.turn_speed * seconds % 360
        if key == "right":
            player.heading = player.heading + player.turn_speed * seconds % 360
        if key == "up":
            take_step(world.grid, player, player.heading, player.speed * seconds)
        if key == "down":
            take_step(world.grid, player, player.heading, -player.speed * seconds)
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'The wall reaches its whole height to each side of the horizon, so it is twice as tall. The top is not kept from going negative.',
        "kind": "two",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = frame.shape[0] // 2
    frame[horizon - round(height) : horizon + round(height), column] = colour
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": False,
        "mistake": 'The keys are one elif chain, so only one held key works at a time. The stride is not multiplied by seconds.',
        "kind": "two",
        "code": """
def update(world, player, keys, seconds):
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed)
    elif "down" in keys:
        take_step(world.grid, player, player.heading, 0 - player.speed)
    elif "left" in keys:
        player.heading = (player.heading - seconds * player.turn_speed) % 360
    elif "right" in keys:
        player.heading = (player.heading + seconds * player.turn_speed) % 360
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "It takes the rays' heading from the notebook's walker instead of from the player parameter.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    angles = ray_angles(walker.heading, player.fov, width)
    distances = [march_ray(world.grid, player.x, player.y, a, 0.05) for a in angles]
    ends = [point_at(player.x, player.y, angles[r], distances[r]) for r in range(width)]
    walls = [wall_at(world.grid, x, y) for x, y in ends]
    for r, w in enumerate(walls):
        paint_column(frame, r, height / distances[r], world.colours[w])
""",
    },
    {
        "exercise": "update",
        "lesson": 4,
        "right": False,
        "mistake": "It multiplies the speeds by the notebook's one_frame instead of by the seconds parameter.",
        "kind": "leftover",
        "code": """
def update(world, player, keys, seconds):
    swing = player.turn_speed * one_frame
    stride = player.speed * one_frame
    if "left" in keys:
        player.heading -= swing
    if "right" in keys:
        player.heading += swing
    player.heading = player.heading % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -stride)
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": 'Finding which wall was hit is not written yet, so every wall is painted one grey.',
        "kind": "unfinished",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for i, a in enumerate(ray_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        # which wall??
        paint_column(frame, i, height / d, (128, 128, 128))
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": 'The helper keep_inside has min and max swapped, so it always returns the upper limit and nothing is painted.',
        "kind": "helper",
        "code": """
def keep_inside(n, low, high):
    return max(high, min(low, n))

def paint_column(frame, column, height, colour):
    rows = len(frame)
    start = keep_inside(round((rows - height) / 2), 0, rows)
    stop = keep_inside(round((rows + height) / 2), 0, rows)
    frame[start:stop, column] = colour
""",
    },
]
