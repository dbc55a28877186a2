ANSWERS = [
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def first_crossing(position, direction):
    if direction == 0:
        return float("inf")
    inside = position % 1
    gap = 1 - inside if direction > 0 else inside
    return gap / abs(direction)
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
FACES = {(0, 1): "west", (0, -1): "east", (1, 1): "north", (1, -1): "south"}

def find_hit(world, x, y, angle):
    gain = point_at(0, 0, angle, 1)
    cell = [math.floor(x), math.floor(y)]
    due = [first_crossing(x, gain[0]), first_crossing(y, gain[1])]
    while True:
        axis = 0 if due[0] <= due[1] else 1
        way = 1 if gain[axis] > 0 else -1
        cell[axis] += way
        if cell[1] not in range(len(world.grid)) or cell[0] not in range(len(world.grid[0])):
            return math.inf, 0, ""
        number = world.grid[cell[1]][cell[0]]
        if number:
            return due[axis], number, FACES[axis, way]
        due[axis] += 1 / abs(gain[axis])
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

def can_stand(grid, x, y):
    if x < 0 or y < 0 or y >= len(grid) or x >= len(grid[0]):
        return False
    return grid[int(y)][int(x)] == 0

def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    if can_stand(grid, player.x + mx + math.copysign(NOSE, mx), player.y):
        player.x = player.x + mx
    if can_stand(grid, player.x, player.y + my + math.copysign(NOSE, my)):
        player.y = player.y + my
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the edge ahead, so a position on a whole number going forwards gives 0 and not a full cell.',
        "kind": 'one',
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
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the next arrival after the loop, so the answer is the crossing after the one that struck the wall.',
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
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'The off-map test counts row 0 and column 0 as outside, so the top and left border walls are reported as misses.',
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
        if not (0 < cell_x < len(grid[0]) and 0 < cell_y < len(grid)):
            return math.inf, 0, ""
        if grid[cell_y][cell_x] != 0:
            return distance, grid[cell_y][cell_x], face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Uses break where a ray misses, so all the columns to the right of a hole are left unpainted.',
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
        r, g, b = world.colours[wall]
        if face in ["north", "south"]:
            r, g, b = r * 0.75, g * 0.75, b * 0.75
        paint_column(frame, column, focal / depth, (r, g, b))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The shade is set to 1 only before the loop, so after the first north or south face every later column is dark.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    shade = 1
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
            if face in ["north", "south"]:
                shade = 0.75
            colour = [round(part * shade) for part in world.colours[wall]]
            paint_column(frame, column, focal / depth, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": "The probe's sign comes from the stride and not from each move, so going left or up it points backwards.",
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    extra = math.copysign(0.2, stride)
    px = player.x + move_x + extra
    if 0 <= px < len(grid[0]) and wall_at(grid, px, player.y) == 0:
        player.x += move_x
    py = player.y + move_y + extra
    if 0 <= py < len(grid) and wall_at(grid, player.x, py) == 0:
        player.y += move_y
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The intervals are abs(dx) and abs(dy) and not their reciprocals, and the start cell is found with round.',
        "kind": 'two',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    col, row = round(x), round(y)
    to_x = first_crossing(x, dx)
    to_y = first_crossing(y, dy)
    while True:
        gone = min(to_x, to_y)
        if to_x <= to_y:
            col += 1 if dx > 0 else -1
            to_x += abs(dx)
        else:
            row += 1 if dy > 0 else -1
            to_y += abs(dy)
        if grid[row][col] != 0:
            return gone
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Moves the player all the way to the probe, and never checks that the probe is on the map.',
        "kind": 'two',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    new_x = player.x + move_x + math.copysign(0.2, move_x)
    if wall_at(grid, new_x, player.y) == 0:
        player.x = new_x
    new_y = player.y + move_y + math.copysign(0.2, move_y)
    if wall_at(grid, player.x, new_y) == 0:
        player.y = new_y
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": "The probes take their sign from the notebook's some_move (-0.1) and not from the moves.",
        "kind": 'leftover',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe = player.x + move_x + math.copysign(0.2, some_move)
    if 0 <= probe < len(grid[0]) and not wall_at(grid, probe, player.y):
        player.x += move_x
    probe = player.y + move_y + math.copysign(0.2, some_move)
    if 0 <= probe < len(grid) and not wall_at(grid, player.x, probe):
        player.y += move_y
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": "Handles misses and the wall's number, but names faces only for x lines, and gives an empty face for y lines.",
        "kind": 'unfinished',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    i, j = math.floor(x), math.floor(y)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        face = ""
        if tx <= ty:
            t = tx
            tx += 1 / abs(dx)
            i += 1 if dx > 0 else -1
            face = "west" if dx > 0 else "east"
        else:
            t = ty
            ty += 1 / abs(dy)
            j += 1 if dy > 0 else -1
        if i < 0 or j < 0 or j >= len(world.grid) or i >= len(world.grid[0]):
            return math.inf, 0, ""
        if world.grid[j][i]:
            return t, world.grid[j][i], face
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Only the x half of the move is written.',
        "kind": 'unfinished',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    probe_x = player.x + move_x + math.copysign(0.2, move_x)
    if probe_x >= 0 and probe_x < len(grid[0]):
        if wall_at(grid, probe_x, player.y) == 0:
            player.x = player.x + move_x
    ...
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The helper darker returns the channels in the order red, blue, green.',
        "kind": 'helper',
        "code": """
def darker(colour):
    r, g, b = colour
    return (int(r * 0.75), int(b * 0.75), int(g * 0.75))

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        colour = world.colours[wall]
        if face == "north" or face == "south":
            colour = darker(colour)
        paint_column(frame, column, focal / depth, colour)
""",
    },
]
