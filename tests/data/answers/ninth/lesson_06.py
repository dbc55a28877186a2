ANSWERS = [
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def cast_ray(grid, x, y, angle):
    d = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, d[0]), first_crossing(y, d[1])]
    while True:
        k = 0 if due[0] <= due[1] else 1
        cell[k] += 1 if d[k] > 0 else -1
        if grid[cell[1]][cell[0]]:
            return due[k]
        due[k] += 1 / abs(d[k])
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
DIM = {"north": 0.75, "south": 0.75, "east": 1, "west": 1}

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if not wall:
            continue
        depth = d * math.cos(math.radians(player.heading - a))
        if depth < 0.01:
            depth = 0.01
        paint_column(frame, i, f / depth, [int(c * DIM[face]) for c in world.colours[wall]])
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def is_free(grid, x, y):
    return 0 <= x < len(grid[0]) and 0 <= y < len(grid) and wall_at(grid, x, y) == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    if is_free(grid, player.x + mx + math.copysign(0.2, mx), player.y):
        player.x += mx
    if is_free(grid, player.x, player.y + my + math.copysign(0.2, my)):
        player.y += my
""",
    },
    {
        "exercise": "first_crossing",
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the edge ahead, so a whole-number position going forwards gives 0.',
        "kind": "one",
        "code": """
def first_crossing(position, direction):
    if direction > 0:
        return (math.ceil(position) - position) / direction
    if direction < 0:
        return (math.floor(position) - position) / direction
    return math.inf
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Returns the next crossing still due instead of the one just made.',
        "kind": "one",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return min(next_x, next_y)
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": 'Chooses north or south by the sign of dx instead of dy.',
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if nx <= ny:
            dist = nx
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
            face = "west" if dx > 0 else "east"
        else:
            dist = ny
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
            face = "north" if dx > 0 else "south"
        if not (0 <= cx < len(grid[0]) and 0 <= cy < len(grid)):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            return dist, grid[cy][cx], face
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": 'The test face == "north" or "south" is always true, so every face is darkened.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            red, green, blue = world.colours[wall]
            if face == "north" or "south":
                red, green, blue = red * 0.75, green * 0.75, blue * 0.75
            paint_column(frame, column, focal / depth, (red, green, blue))
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": 'Returns at the first miss instead of going on to the next column.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            return
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        r, g, b = world.colours[wall]
        k = 0.75 if face in ["north", "south"] else 1
        paint_column(frame, column, focal / depth, (r * k, g * k, b * k))
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'Always adds +0.2 to the probe whichever way the move goes, and uses elif so y moves only when x is blocked.',
        "kind": "two",
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe_x = player.x + move_x + 0.2
    probe_y = player.y + move_y + 0.2
    if 0 <= probe_x < len(grid[0]) and wall_at(grid, probe_x, player.y) == 0:
        player.x += move_x
    elif 0 <= probe_y < len(grid) and wall_at(grid, player.x, probe_y) == 0:
        player.y += move_y
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": "Reads the notebook's yard.grid instead of the parameter grid.",
        "kind": "leftover",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    distance = 0
    while yard.grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            distance = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return distance
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'Makes only the x move; the y move is not written.',
        "kind": "unfinished",
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe = player.x + move_x + math.copysign(0.2, move_x)
    if 0 <= probe < len(grid[0]) and wall_at(grid, probe, player.y) == 0:
        player.x += move_x
    # same for y
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "The helper darker returns green and blue in each other's places.",
        "kind": "helper",
        "code": """
def darker(colour):
    r, g, b = colour
    return (r * 0.75, b * 0.75, g * 0.75)

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        colour = world.colours[wall]
        if face in ("north", "south"):
            colour = darker(colour)
        paint_column(frame, column, focal / depth, colour)
""",
    },
]
