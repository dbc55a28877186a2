ANSWERS = [
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def find_hit(world, x, y, angle):
    d = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, d[0]), first_crossing(y, d[1])]
    names = [("east", "west"), ("south", "north")]
    while True:
        k = 0 if due[0] <= due[1] else 1
        cell[k] += 1 if d[k] > 0 else -1
        if cell[1] not in range(len(world.grid)) or cell[0] not in range(len(world.grid[0])):
            return math.inf, 0, ""
        wall = world.grid[cell[1]][cell[0]]
        if wall:
            return due[k], wall, names[k][int(d[k] > 0)]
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
    rows, cols, _ = frame.shape
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    for c, a in enumerate(plane_angles(player.heading, player.fov, cols)):
        length, wall, face = find_hit(world, player.x, player.y, a)
        if not wall:
            continue
        depth = length * math.cos(math.radians(player.heading - a))
        if depth < 0.01:
            depth = 0.01
        paint_column(frame, c, focal_length(cols, player.fov) / depth, [int(v * DIM[face]) for v in world.colours[wall]])
""",
    },
    {
        "exercise": "first_crossing",
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the far edge, so a ray going forwards from a whole number gets 0 instead of a whole cell.',
        "kind": "one",
        "code": """
def first_crossing(position, direction):
    if direction > 0:
        return (math.ceil(position) - position) / direction
    elif direction < 0:
        return (math.floor(position) - position) / direction
    return math.inf
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Notes the distance after adding the interval, so it returns the following crossing.',
        "kind": "one",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    distance = 0
    while grid[cy][cx] == 0:
        if nx <= ny:
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
            distance = nx
        else:
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
            distance = ny
    return distance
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
        "mistake": 'Returns at the first ray that misses instead of continuing, so the later columns get no walls.',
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
        depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
        shade = 0.75 if face in ["north", "south"] else 1
        red, green, blue = world.colours[wall]
        paint_column(frame, column, focal / depth, (red * shade, green * shade, blue * shade))
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'Always adds +0.2 for the probe, so going left or up it probes the wrong way.',
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    px = player.x + mx + 0.2
    if 0 <= px < len(grid[0]) and wall_at(grid, px, player.y) == 0:
        player.x += mx
    py = player.y + my + 0.2
    if 0 <= py < len(grid) and wall_at(grid, player.x, py) == 0:
        player.y += my
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": 'Swaps the north and south faces, and returns only math.inf for a miss instead of three values.',
        "kind": "two",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance = next_x
            face = "west" if dx > 0 else "east"
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            face = "south" if dy > 0 else "north"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cell_x < len(grid[0]) and 0 <= cell_y < len(grid)):
            return math.inf
        if grid[cell_y][cell_x] != 0:
            return distance, grid[cell_y][cell_x], face
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": "The loop still reads the notebook's yard.grid, copied from the timetable, instead of the grid parameter.",
        "kind": "leftover",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    travelled = 0
    while yard.grid[cell_y][cell_x] == 0:
        travelled = min(next_x, next_y)
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return travelled
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'Only the x move is written.',
        "kind": "unfinished",
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe = player.x + move_x + math.copysign(0.2, move_x)
    if 0 <= probe < len(grid[0]) and wall_at(grid, probe, player.y) == 0:
        player.x += move_x
    ...
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": 'The helper darker returns the channels as red, blue, green, so shaded faces change hue.',
        "kind": "helper",
        "code": """
def darker(colour):
    r, g, b = colour
    return (int(r * 0.75), int(b * 0.75), int(g * 0.75))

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
            if face in ("north", "south"):
                colour = darker(colour)
            paint_column(frame, column, focal / depth, colour)
""",
    },
]
