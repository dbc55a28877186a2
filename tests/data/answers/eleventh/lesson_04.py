ANSWERS = [
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) / 2
    for r in range(len(frame)):
        if abs(r + 0.5 - horizon) <= height / 2:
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

def look(world, player, angle):
    d = march_ray(world.grid, player.x, player.y, angle, STEP)
    return d, wall_at(world.grid, *point_at(player.x, player.y, angle, d))

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:] = world.floor_colour
    frame[:h // 2] = world.ceiling_colour
    angles = ray_angles(player.heading, player.fov, w)
    for i in range(w):
        d, kind = look(world, player, angles[i])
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
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if walk:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
""",
    },
    {
        "exercise": "ray_angles",
        "lesson": None,
        "right": False,
        "mistake": "It spreads the rays from edge to edge of the view instead of through the middles of the slices.",
        "kind": "one",
        "code": """
def ray_angles(heading, fov, count):
    if count == 1:
        return [heading]
    return [heading - fov / 2 + i * fov / (count - 1) for i in range(count)]
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The horizon is taken from the frame's width, because shape is unpacked the wrong way round.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    cols, rows = frame.shape[:2]
    top = max(0, round(rows / 2 - height / 2))
    bottom = round(rows / 2 + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The column is given as the slice column: so everything to its right is painted as well.",
        "kind": "one",
        "code": """
def paint_column(frame, column, height, colour):
    mid = frame.shape[0] / 2
    start = max(0, round(mid - height / 2))
    end = round(mid + height / 2)
    frame[start:end, column:] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The wall's height is stored in height, overwriting the frame's height that is the scale for later columns.",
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
        "mistake": "The ceiling and floor are painted inside the column loop, wiping out every wall column but the last.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    for c, a in enumerate(ray_angles(player.heading, player.fov, cols)):
        frame[:rows // 2] = world.ceiling_colour
        frame[rows // 2:] = world.floor_colour
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        hx, hy = point_at(player.x, player.y, a, d)
        w = wall_at(world.grid, hx, hy)
        paint_column(frame, c, rows / d, world.colours[w])
""",
    },
    {
        "exercise": "take_step",
        "lesson": 4,
        "right": False,
        "mistake": "It tests the cell where the player stands now, not the cell where the stride ends.",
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
        "mistake": "The % 360 applies only to the turn and not to the new heading, so the heading leaves the range 0 to 360.",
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
        "mistake": "The wall reaches a whole height and not half on each side of the horizon, and the top is not kept from going negative.",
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
        "mistake": "The ceiling and floor colours are swapped, and the scale is the frame's width and not its height.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[height // 2:] = world.ceiling_colour
    frame[:height // 2] = world.floor_colour
    rays = ray_angles(player.heading, player.fov, width)
    for n, ray in enumerate(rays):
        dist = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, dist)
        paint_column(frame, n, width / dist, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "The fan of rays uses the notebook's walker.heading instead of player.heading.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(walker.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        end = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, end[0], end[1])
        paint_column(frame, column, height / distance, world.colours[wall])
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The horizon comes from the notebook's sketch instead of the frame parameter.",
        "kind": "leftover",
        "code": """
def paint_column(frame, column, height, colour):
    middle = len(sketch) / 2
    top = max(0, round(middle - height / 2))
    frame[top:round(middle + height / 2), column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 4,
        "right": False,
        "mistake": "It paints the background and casts the rays but never paints any wall column.",
        "kind": "unfinished",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        tall = height / distance
        # which wall is it??
""",
    },
    {
        "exercise": "paint_column",
        "lesson": None,
        "right": False,
        "mistake": "The helper on_screen uses min where it needs max, so the top is always 0 or negative.",
        "kind": "helper",
        "code": """
def on_screen(row):
    return min(0, round(row))

def paint_column(frame, column, height, colour):
    half = len(frame) / 2
    frame[on_screen(half - height / 2):round(half + height / 2), column] = colour
""",
    },
]
