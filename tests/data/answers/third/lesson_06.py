ANSWERS = [
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def cast_ray(grid, x, y, angle):
    gain = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, gain[0]), first_crossing(y, gain[1])]
    while True:
        axis = 0 if due[0] <= due[1] else 1
        cell[axis] += 1 if gain[axis] > 0 else -1
        if grid[cell[1]][cell[0]] != 0:
            return due[axis]
        due[axis] += 1 / abs(gain[axis])
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
MISS = (math.inf, 0, "")

def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    col, row = int(x // 1), int(y // 1)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if tx <= ty:
            t = tx
            tx += abs(1 / dx)
            col, side = (col + 1, "west") if dx > 0 else (col - 1, "east")
        else:
            t = ty
            ty += abs(1 / dy)
            row, side = (row + 1, "north") if dy > 0 else (row - 1, "south")
        if row not in range(len(world.grid)) or col not in range(len(world.grid[0])):
            return MISS
        if world.grid[row][col]:
            return t, world.grid[row][col], side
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

def free(grid, x, y):
    if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
        return False
    return wall_at(grid, x, y) == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    if free(grid, player.x + mx + math.copysign(NOSE, mx), player.y):
        player.x += mx
    if free(grid, player.x, player.y + my + math.copysign(NOSE, my)):
        player.y += my
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the far edge, so a ray starting on a grid line and going forwards gets 0 instead of a whole cell.',
        "kind": 'one',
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
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Records the distance after adding the interval, so it returns the next crossing of that family.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    travelled = 0
    while grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            travelled = next_x
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
            travelled = next_y
    return travelled
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Works out 1 / abs(dy) before the loop, so a ray at angle 0 divides by zero.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    every_x = 1 / abs(dx)
    every_y = 1 / abs(dy)
    cx, cy = math.floor(x), math.floor(y)
    bus_x, bus_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        now = min(bus_x, bus_y)
        if bus_x <= bus_y:
            cx += 1 if dx > 0 else -1
            bus_x += every_x
        else:
            cy += 1 if dy > 0 else -1
            bus_y += every_y
        if grid[cy][cx] != 0:
            return now
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Tests only the right and bottom edges of the map, so rays leaving by the left or top wrap round.',
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            face = "west" if dx > 0 else "east"
        else:
            distance = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
            face = "north" if dy > 0 else "south"
        if cell_x >= len(grid[0]) or cell_y >= len(grid):
            return math.inf, 0, ""
        if grid[cell_y][cell_x] != 0:
            return distance, grid[cell_y][cell_x], face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Tests face == "north" or "south", which is always true, so every face is darkened.',
        "kind": 'one',
        "code": """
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
        r, g, b = world.colours[wall]
        if face == "north" or "south":
            r, g, b = r * 0.75, g * 0.75, b * 0.75
        paint_column(frame, column, focal / depth, (r, g, b))
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": "Tests the y move from the old x, so the player can step diagonally into a block's corner.",
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe_x = player.x + move_x + math.copysign(0.2, move_x)
    probe_y = player.y + move_y + math.copysign(0.2, move_y)
    x_ok = 0 <= probe_x < len(grid[0]) and wall_at(grid, probe_x, player.y) == 0
    y_ok = 0 <= probe_y < len(grid) and wall_at(grid, player.x, probe_y) == 0
    if x_ok:
        player.x += move_x
    if y_ok:
        player.y += move_y
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'The probe always adds +0.2 whichever way the move goes, and it is never tested for being on the map.',
        "kind": 'two',
        "code": """
def take_step(grid, player, angle, stride):
    sx, sy = point_at(0, 0, angle, stride)
    if wall_at(grid, player.x + sx + 0.2, player.y) == 0:
        player.x = player.x + sx
    if wall_at(grid, player.x, player.y + sy + 0.2) == 0:
        player.y = player.y + sy
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Gives a negative distance for negative directions, and returns 0 rather than inf for a direction of 0.',
        "kind": 'two',
        "code": """
def first_crossing(position, direction):
    if direction == 0:
        return 0
    low = math.floor(position)
    if direction > 0:
        gap = low + 1 - position
    else:
        gap = position - low
    return gap / direction
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Still reads yard.grid from the timetable example instead of grid.',
        "kind": 'leftover',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    answer = 0
    while yard.grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            answer = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            answer = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return answer
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Returns the distance and wall, but the face is always an empty string.',
        "kind": 'unfinished',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    i, j = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    face = ""
    while True:
        if nx <= ny:
            d = nx
            i += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
        else:
            d = ny
            j += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
        if not (0 <= i < len(world.grid[0]) and 0 <= j < len(world.grid)):
            return math.inf, 0, ""
        if world.grid[j][i] != 0:
            return d, world.grid[j][i], face
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Only the x move is written, so y never changes.',
        "kind": 'unfinished',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe = player.x + move_x + math.copysign(0.2, move_x)
    if probe >= 0 and probe < len(grid[0]):
        if wall_at(grid, probe, player.y) == 0:
            player.x += move_x
    ...
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": "The helper darker() returns green and blue in each other's places.",
        "kind": 'helper',
        "code": """
def darker(colour):
    r, b, g = colour
    return (int(r * 0.75), int(g * 0.75), int(b * 0.75))

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = dist * math.cos(math.radians(a - player.heading))
            if depth < 0.01:
                depth = 0.01
            colour = world.colours[wall]
            if face in ["north", "south"]:
                colour = darker(colour)
            paint_column(frame, col, focal_length(w, player.fov) / depth, colour)
""",
    },
]
