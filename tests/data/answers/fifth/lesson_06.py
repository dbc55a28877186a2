ANSWERS = [
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def first_crossing(position, direction):
    if not direction:
        return math.inf
    inside = position % 1
    left_to_go = inside if direction < 0 else 1 - inside
    return left_to_go / abs(direction)
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
FACES = [("east", "west"), ("south", "north")]

def find_hit(world, x, y, angle):
    gain = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, gain[0]), first_crossing(y, gain[1])]
    while True:
        k = 0 if due[0] <= due[1] else 1
        forwards = gain[k] > 0
        cell[k] += 1 if forwards else -1
        if not (0 <= cell[1] < len(world.grid) and 0 <= cell[0] < len(world.grid[0])):
            return math.inf, 0, ""
        number = world.grid[cell[1]][cell[0]]
        if number:
            return due[k], number, FACES[k][int(forwards)]
        due[k] += 1 / abs(gain[k])
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
NOSE = 0.2

def is_free(grid, x, y):
    if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
        return False
    return grid[int(y)][int(x)] == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    if is_free(grid, player.x + mx + math.copysign(NOSE, mx), player.y):
        player.x = player.x + mx
    if is_free(grid, player.x, player.y + my + math.copysign(NOSE, my)):
        player.y = player.y + my
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the far edge, so a ray that starts on a whole number going in the positive direction gets 0 rather than a full cell.',
        "kind": 'one',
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
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the nearer of the two upcoming crossings after the loop, which is where the ray would leave the wall cell rather than where it entered.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while grid[cy][cx] == 0:
        if nx <= ny:
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
        else:
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
    return min(nx, ny)
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Works out both intervals before the loop with no guard, so a ray at angle 0 divides by zero.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    every_x = 1 / abs(dx)
    every_y = 1 / abs(dy)
    bus_x = first_crossing(x, dx)
    bus_y = first_crossing(y, dy)
    col, row = int(x), int(y)
    time = 0
    while grid[row][col] == 0:
        time = min(bus_x, bus_y)
        if bus_x <= bus_y:
            col += 1 if dx > 0 else -1
            bus_x += every_x
        else:
            row += 1 if dy > 0 else -1
            bus_y += every_y
    return time
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Relies on IndexError to notice leaving the map, so a ray through a hole on the left or top wraps round to the other side.',
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            d, side = next_x, "west" if dx > 0 else "east"
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            d, side = next_y, "north" if dy > 0 else "south"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        try:
            if world.grid[cell_y][cell_x] != 0:
                return d, world.grid[cell_y][cell_x], side
        except IndexError:
            return math.inf, 0, ""
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Uses break rather than continue at a miss, so every column to the right of the first miss is left without its wall.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            break
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        dim = 0.75 if face in ["north", "south"] else 1
        r, g, b = world.colours[wall]
        paint_column(frame, column, focal / depth, (round(r * dim), round(g * dim), round(b * dim)))
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'The probes take their sign from the stride rather than from each part of the move, so they point the wrong way when walking left or up the map.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    extra = math.copysign(0.2, stride)
    probe_x = player.x + move_x + extra
    if 0 <= probe_x < len(grid[0]) and wall_at(grid, probe_x, player.y) == 0:
        player.x += move_x
    probe_y = player.y + move_y + extra
    if 0 <= probe_y < len(grid) and wall_at(grid, player.x, probe_y) == 0:
        player.y += move_y
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The test face == "north" or "south" darkens every face, and min in place of max caps the depth at 0.01.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[: h // 2] = world.ceiling_colour
    frame[h // 2 :] = world.floor_colour
    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = dist * math.cos(math.radians(a - player.heading))
            depth = min(depth, 0.01)
            red, green, blue = world.colours[wall]
            if face == "north" or "south":
                red, green, blue = red * 0.75, green * 0.75, blue * 0.75
            paint_column(frame, c, focal_length(w, player.fov) / depth, (red, green, blue))
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'The y move is under elif so it happens only when x is blocked, and the probes are never tested for being on the map.',
        "kind": 'two',
        "code": """
def take_step(grid, player, angle, stride):
    across, down = point_at(0, 0, angle, stride)
    if wall_at(grid, player.x + across + math.copysign(0.2, across), player.y) == 0:
        player.x += across
    elif wall_at(grid, player.x, player.y + down + math.copysign(0.2, down)) == 0:
        player.y += down
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Still reads yard.grid from the copied timetable rather than the parameter grid.',
        "kind": 'leftover',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    travelled = 0
    while yard.grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            travelled = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            travelled = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return travelled
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Only the west and north faces are written, so rays going left or up report those too.',
        "kind": 'unfinished',
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    i, j = math.floor(x), math.floor(y)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if tx <= ty:
            distance = tx
            face = "west"
            i += 1 if dx > 0 else -1
            tx += 1 / abs(dx)
        else:
            distance = ty
            face = "north"
            j += 1 if dy > 0 else -1
            ty += 1 / abs(dy)
        if i < 0 or j < 0 or j >= len(grid) or i >= len(grid[0]):
            return math.inf, 0, ""
        if grid[j][i] != 0:
            return distance, grid[j][i], face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The helper darker returns the channels as red, blue, green, so north and south faces change hue.',
        "kind": 'helper',
        "code": """
def darker(colour):
    r, g, b = colour
    return int(r * 0.75), int(b * 0.75), int(g * 0.75)

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    f = focal_length(width, player.fov)
    for n, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if not wall:
            continue
        depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
        colour = world.colours[wall]
        if face in ["north", "south"]:
            colour = darker(colour)
        paint_column(frame, n, f / depth, colour)
""",
    },
]
