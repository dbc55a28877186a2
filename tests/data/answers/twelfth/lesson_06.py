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
        due[k] += abs(1 / d[k])
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
BRIGHTNESS = {"north": 0.75, "south": 0.75, "east": 1, "west": 1}

def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    angles = plane_angles(player.heading, player.fov, cols)
    for c in range(cols):
        d, wall, face = find_hit(world, player.x, player.y, angles[c])
        if d < math.inf:
            d *= math.cos(math.radians(angles[c] - player.heading))
            if d < 0.01:
                d = 0.01
            colour = [round(part * BRIGHTNESS[face]) for part in world.colours[wall]]
            paint_column(frame, c, focal_length(cols, player.fov) / d, colour)
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": True,
        "mistake": "",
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
        "mistake": "Going backwards it aims at floor - 1 instead of floor, a whole cell too far.",
        "kind": "one",
        "code": """
def first_crossing(position, direction):
    if direction > 0:
        line = math.floor(position) + 1
    elif direction < 0:
        line = math.floor(position) - 1
    else:
        return math.inf
    return (line - position) / direction
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": "The face for a y line is chosen by the sign of dx instead of dy.",
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance = next_x
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            face = "west" if dx > 0 else "east"
        else:
            distance = next_y
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
            face = "north" if dx > 0 else "south"
        if not (0 <= cx < len(grid[0]) and 0 <= cy < len(grid)):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            return distance, grid[cy][cx], face
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "A missed ray breaks out of the loop, so all the columns after it are unpainted.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for i, ray in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, ray)
        if wall == 0:
            break
        depth = max(0.01, distance * math.cos(math.radians(ray - player.heading)))
        r, g, b = world.colours[wall]
        if face in ["north", "south"]:
            r, g, b = r * 0.75, g * 0.75, b * 0.75
        paint_column(frame, i, focal / depth, (r, g, b))
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": "The test face == 'north' or 'south' is always true, so every face is darkened.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for i, ray in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, ray)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(ray - player.heading)))
        r, g, b = world.colours[wall]
        if face == "north" or "south":
            r, g, b = r * 0.75, g * 0.75, b * 0.75
        paint_column(frame, i, focal / depth, (r, g, b))
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": "The y move is an elif, so it happens only when the x move is blocked.",
        "kind": "one",
        "code": """
def can_stand(grid, x, y):
    return 0 <= x < len(grid[0]) and 0 <= y < len(grid) and wall_at(grid, x, y) == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    if can_stand(grid, player.x + mx + math.copysign(0.2, mx), player.y):
        player.x += mx
    elif can_stand(grid, player.x, player.y + my + math.copysign(0.2, my)):
        player.y += my
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": "It reads the distance after adding the interval, and it does not notice leaving by the left or top.",
        "kind": "two",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            distance = next_x
            face = "west" if dx > 0 else "east"
        else:
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
            distance = next_y
            face = "north" if dy > 0 else "south"
        if cx >= len(grid[0]) or cy >= len(grid):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            return distance, grid[cy][cx], face
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": "The loop reads yard.grid, copied from the timetable, in place of grid.",
        "kind": "leftover",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    distance = 0
    while yard.grid[cell_y][cell_x] == 0:
        distance = min(next_x, next_y)
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return distance
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": "Only the x half of the move is written.",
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
        "mistake": "The helper darker returns green and blue in the wrong order.",
        "kind": "helper",
        "code": """
def darker(colour):
    red, green, blue = colour
    return red * 0.75, blue * 0.75, green * 0.75

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for i, ray in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, ray)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(ray - player.heading)))
        colour = world.colours[wall]
        if face in ["north", "south"]:
            colour = darker(colour)
        paint_column(frame, i, focal / depth, colour)
""",
    },
]
