ANSWERS = [
    {
        "exercise": "first_crossing",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def first_crossing(position, direction):
    inside = position % 1
    try:
        return (1 - inside if direction > 0 else inside) / abs(direction)
    except ZeroDivisionError:
        return math.inf
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
FACES = {(0, 1): "west", (0, -1): "east", (1, 1): "north", (1, -1): "south"}

def find_hit(world, x, y, angle):
    gain = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, gain[0]), first_crossing(y, gain[1])]
    while True:
        k = 0 if due[0] <= due[1] else 1
        way = 1 if gain[k] > 0 else -1
        cell[k] += way
        if not (0 <= cell[0] < len(world.grid[0]) and 0 <= cell[1] < len(world.grid)):
            return math.inf, 0, ""
        number = world.grid[cell[1]][cell[0]]
        if number:
            return due[k], number, FACES[k, way]
        due[k] += 1 / abs(gain[k])
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def free(grid, x, y):
    return 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[int(y)][int(x)] == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    player.x += mx if free(grid, player.x + mx + math.copysign(0.2, mx), player.y) else 0
    player.y += my if free(grid, player.x, player.y + my + math.copysign(0.2, my)) else 0
""",
    },
    {
        "exercise": "first_crossing",
        "lesson": None,
        "right": False,
        "mistake": 'It uses math.ceil for the edge ahead, so a ray starting exactly on a grid line and going forwards gets 0.',
        "kind": "one",
        "code": """
def first_crossing(position, direction):
    if direction > 0:
        line = math.ceil(position)
    elif direction < 0:
        line = math.floor(position)
    else:
        return math.inf
    return (line - position) / direction
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": 'It returns the next crossing still due after the loop instead of the crossing that entered the wall.',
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
        "mistake": 'In the y branch it chooses the face from the sign of dx instead of dy.',
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    g = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx = math.floor(x)
    cy = math.floor(y)
    tx = first_crossing(x, dx)
    ty = first_crossing(y, dy)
    while True:
        if tx <= ty:
            t = tx
            tx = tx + 1 / abs(dx)
            cx = cx + (1 if dx > 0 else -1)
            side = "west" if dx > 0 else "east"
        else:
            t = ty
            ty = ty + 1 / abs(dy)
            cy = cy + (1 if dy > 0 else -1)
            side = "north" if dx > 0 else "south"
        if cx < 0 or cy < 0 or cx >= len(g[0]) or cy >= len(g):
            return math.inf, 0, ""
        if g[cy][cx] != 0:
            return t, g[cy][cx], side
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
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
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
        "mistake": 'On a missed ray it returns from draw instead of skipping that column, so everything to the right is unpainted.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[: h // 2] = world.ceiling_colour
    frame[h // 2 :] = world.floor_colour
    angles = plane_angles(player.heading, player.fov, w)
    for i in range(w):
        hit = find_hit(world, player.x, player.y, angles[i])
        if hit[1] == 0:
            return
        deep = hit[0] * math.cos(math.radians(angles[i] - player.heading))
        if deep < 0.01:
            deep = 0.01
        shade = 0.75 if hit[2] in ["north", "south"] else 1
        paint_column(frame, i, focal_length(w, player.fov) / deep, [round(c * shade) for c in world.colours[hit[1]]])
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'It moves the player to the probe, 0.2 beyond the end of each move, instead of by the move itself.',
        "kind": "one",
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    new_x = player.x + move_x + math.copysign(0.2, move_x)
    if 0 <= new_x < len(grid[0]) and wall_at(grid, new_x, player.y) == 0:
        player.x = new_x
    new_y = player.y + move_y + math.copysign(0.2, move_y)
    if 0 <= new_y < len(grid) and wall_at(grid, player.x, new_y) == 0:
        player.y = new_y
""",
    },
    {
        "exercise": "cast_ray",
        "lesson": None,
        "right": False,
        "mistake": 'A y line always takes 1 from cell_y, as in the timetable, even when the ray goes down. The x interval is 1 / dx without abs, so it is negative for rays going left.',
        "kind": "two",
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = int(x), int(y)
    next_x = first_crossing(x, dx)
    next_y = first_crossing(y, dy)
    answer = 0
    while grid[cell_y][cell_x] == 0:
        answer = min(next_x, next_y)
        if next_x <= next_y:
            if dx > 0:
                cell_x += 1
            else:
                cell_x -= 1
            next_x += 1 / dx
        else:
            cell_y -= 1
            next_y += 1 / abs(dy)
    return answer
""",
    },
    {
        "exercise": "take_step",
        "lesson": 6,
        "right": False,
        "mistake": 'The probe is always 0.2 in the positive direction, whichever way the player moves. The y move is in an elif, so it is tried only when the x move is blocked.',
        "kind": "two",
        "code": """
def take_step(grid, player, angle, stride):
    a, b = point_at(0, 0, angle, stride)
    px = player.x + a + 0.2
    py = player.y + b + 0.2
    if px >= 0 and px < len(grid[0]) and not wall_at(grid, px, player.y):
        player.x = player.x + a
    elif py >= 0 and py < len(grid) and not wall_at(grid, player.x, py):
        player.y = player.y + b
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 6,
        "right": False,
        "mistake": 'The third change, returning a miss when the ray leaves the map, is not written yet.',
        "kind": "unfinished",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    col, row = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance = next_x
            step, face = (1, "west") if dx > 0 else (-1, "east")
            col += step
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            step, face = (1, "north") if dy > 0 else (-1, "south")
            row += step
            next_y += 1 / abs(dy)
        # 3. holes
        if grid[row][col] != 0:
            return distance, grid[row][col], face
""",
    },
    {
        "exercise": "draw",
        "lesson": 6,
        "right": False,
        "mistake": 'The helper darker returns the colour as red, blue, green instead of red, green, blue.',
        "kind": "helper",
        "code": """
def darker(colour):
    red, green, blue = colour
    return int(red * 0.75), int(blue * 0.75), int(green * 0.75)

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if not wall:
            continue
        colour = world.colours[wall]
        if face in ["north", "south"]:
            colour = darker(colour)
        depth = distance * math.cos(math.radians(angle - player.heading))
        paint_column(frame, column, focal_length(width, player.fov) / max(depth, 0.01), colour)
""",
    },
]
