ANSWERS = [
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": True,
        "mistake": "",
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
        "mistake": "",
        "kind": "right",
        "code": """
DIM = {"north": 0.75, "south": 0.75, "east": 1, "west": 1}

def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    f = focal_length(cols, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, cols)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if not wall:
            continue
        z = d * math.cos(math.radians(player.heading - a))
        if z < 0.01:
            z = 0.01
        paint_column(frame, c, f / z, [round(v * DIM[face]) for v in world.colours[wall]])
""",
    },
    {
        "exercise": "first_crossing",
        "lesson": None,
        "right": False,
        "mistake": "Going backwards, the gap is positive but is divided by the negative direction, so the distance is negative.",
        "kind": "one",
        "code": """
def first_crossing(position, direction):
    inside = position % 1
    if direction > 0:
        return (1 - inside) / direction
    elif direction < 0:
        return inside / direction
    return math.inf
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": "The off-map test checks only the right and bottom sides, so rays leaving by the left or top wrap round.",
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
            nx += 1 / abs(dx)
            cx += 1 if dx > 0 else -1
            face = "west" if dx > 0 else "east"
        else:
            dist = ny
            ny += 1 / abs(dy)
            cy += 1 if dy > 0 else -1
            face = "north" if dy > 0 else "south"
        if cx >= len(grid[0]) or cy >= len(grid):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            return dist, grid[cy][cx], face
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "The test face == \"north\" or \"south\" is always true, so every face is darkened.",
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
            r, g, b = world.colours[wall]
            if face == "north" or "south":
                r, g, b = r * 0.75, g * 0.75, b * 0.75
            paint_column(frame, column, focal / depth, (r, g, b))
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "A missed ray uses break and not continue, so all the columns to its right are left unpainted.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    scale = focal_length(w, player.fov)
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            break
        depth = max(d * math.cos(math.radians(a - player.heading)), 0.01)
        colour = world.colours[wall]
        if face in ("north", "south"):
            colour = tuple(int(c * 0.75) for c in colour)
        paint_column(frame, i, scale / depth, colour)
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": "The arguments of copysign are swapped, so the probe is not 0.2 beyond the move.",
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    px = player.x + mx + math.copysign(mx, 0.2)
    if 0 <= px < len(grid[0]) and wall_at(grid, px, player.y) == 0:
        player.x += mx
    py = player.y + my + math.copysign(my, 0.2)
    if 0 <= py < len(grid) and wall_at(grid, player.x, py) == 0:
        player.y += my
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": "The distance is read after the interval has been added, and cell_y always goes up the map whatever the sign of dy.",
        "kind": "two",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            distance = next_x
        else:
            cell_y -= 1
            next_y += 1 / abs(dy)
            distance = next_y
    return distance
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": "The y probe takes its sign from some_move, left at -0.1 by an earlier cell, instead of move_y.",
        "kind": "leftover",
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe = player.x + move_x + math.copysign(0.2, move_x)
    if 0 <= probe < len(grid[0]) and not wall_at(grid, probe, player.y):
        player.x = player.x + move_x
    probe = player.y + move_y + math.copysign(0.2, some_move)
    if 0 <= probe < len(grid) and not wall_at(grid, player.x, probe):
        player.y = player.y + move_y
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": "The face is never worked out, so it is always an empty string.",
        "kind": "unfinished",
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    i, j = math.floor(x), math.floor(y)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    face = ""  # do the faces later
    while True:
        t = min(tx, ty)
        if tx <= ty:
            i += 1 if dx > 0 else -1
            tx += 1 / abs(dx)
        else:
            j += 1 if dy > 0 else -1
            ty += 1 / abs(dy)
        if not (0 <= i < len(world.grid[0]) and 0 <= j < len(world.grid)):
            return math.inf, 0, ""
        if world.grid[j][i]:
            return t, world.grid[j][i], face
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "The helper darker returns the green and blue in swapped places.",
        "kind": "helper",
        "code": """
def darker(colour):
    r, g, b = colour
    return round(r * 0.75), round(b * 0.75), round(g * 0.75)

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall > 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            colour = world.colours[wall]
            if face in ["north", "south"]:
                colour = darker(colour)
            paint_column(frame, column, focal / depth, colour)
""",
    },
]
