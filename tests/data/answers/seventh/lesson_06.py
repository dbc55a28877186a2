ANSWERS = [
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def first_crossing(position, direction):
    inside = position % 1
    gap = 1 - inside if direction > 0 else inside
    if not direction:
        return math.inf
    return gap / abs(direction)
""",
    },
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
        bus = 0 if due[0] <= due[1] else 1
        cell[bus] += 1 if gain[bus] > 0 else -1
        if grid[cell[1]][cell[0]] != 0:
            return due[bus]
        due[bus] += 1 / abs(gain[bus])
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
FACES = {(1, 0): "west", (-1, 0): "east", (0, 1): "north", (0, -1): "south"}

def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    col, row = math.floor(x), math.floor(y)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        gone = min(tx, ty)
        if tx <= ty:
            hop = (1 if dx > 0 else -1, 0)
            tx += abs(1 / dx)
        else:
            hop = (0, 1 if dy > 0 else -1)
            ty += abs(1 / dy)
        col += hop[0]
        row += hop[1]
        if row not in range(len(world.grid)) or col not in range(len(world.grid[0])):
            return math.inf, 0, ""
        if world.grid[row][col]:
            return gone, world.grid[row][col], FACES[hop]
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
    if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
        return False
    return grid[int(y)][int(x)] == 0

def take_step(grid, player, angle, stride):
    across, down = point_at(0, 0, angle, stride)
    if can_stand(grid, player.x + across + math.copysign(NOSE, across), player.y):
        player.x = player.x + across
    if can_stand(grid, player.x, player.y + down + math.copysign(NOSE, down)):
        player.y = player.y + down
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": "The edge ahead is math.ceil(position), so from a whole-number position going forwards it returns 0 instead of a whole cell's journey.",
        "kind": 'one',
        "code": """
def first_crossing(position, direction):
    if direction > 0:
        return (math.ceil(position) - position) / direction
    elif direction < 0:
        return (math.floor(position) - position) / direction
    else:
        return math.inf
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The y interval is 1 / abs(dx), copied from the x branch.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x = first_crossing(x, dx)
    next_y = first_crossing(y, dy)
    distance = 0
    while grid[cell_y][cell_x] == 0:
        if next_x <= next_y:
            distance = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dx)
    return distance
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Both intervals are worked out before the loop with no guard, so a ray at angle 0 raises ZeroDivisionError.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    every_x = 1 / abs(dx)
    every_y = 1 / abs(dy)
    way_x = 1 if dx > 0 else -1
    way_y = 1 if dy > 0 else -1
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        d = min(nx, ny)
        if nx <= ny:
            cx += way_x
            nx += every_x
        else:
            cy += way_y
            ny += every_y
        if grid[cy][cx] != 0:
            return d
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'A miss is caught with IndexError only, so a ray that leaves by the left or the top wraps round by negative indexes and hits a wall on the far side.',
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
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
            face = "north" if dy > 0 else "south"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        try:
            wall = world.grid[cell_y][cell_x]
        except IndexError:
            return math.inf, 0, ""
        if wall != 0:
            return distance, wall, face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'A missed ray breaks out of the loop instead of skipping its column, so no wall to the right of a hole is painted.',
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
            break
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        red, green, blue = world.colours[wall]
        if face in ["north", "south"]:
            red, green, blue = red * 0.75, green * 0.75, blue * 0.75
        paint_column(frame, column, focal / depth, (red, green, blue))
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'The probe takes its sign from the stride instead of from each part of the move, so it points backwards when walking left or up the map.',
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
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'The y move is indented under the x test, so a player who is blocked in x does not slide along y.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    px = player.x + mx + math.copysign(0.2, mx)
    if 0 <= px < len(grid[0]) and wall_at(grid, px, player.y) == 0:
        player.x += mx
        py = player.y + my + math.copysign(0.2, my)
        if 0 <= py < len(grid) and wall_at(grid, player.x, py) == 0:
            player.y += my
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'North and south are swapped, and the distance is read after the interval has been added, so it is one crossing too far.',
        "kind": 'two',
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    i, j = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if nx <= ny:
            i += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
            length = nx
            side = "west" if dx > 0 else "east"
        else:
            j += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
            length = ny
            side = "south" if dy > 0 else "north"
        if i < 0 or j < 0 or i >= len(grid[0]) or j >= len(grid):
            return math.inf, 0, ""
        if grid[j][i] != 0:
            return length, grid[j][i], side
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The test face == "north" or "south" is always true so every face is darkened, and the darkened colour has green and blue swapped.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, angle in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = dist * math.cos(math.radians(angle - player.heading))
            if depth < 0.01:
                depth = 0.01
            colour = world.colours[wall]
            if face == "north" or "south":
                r, g, b = colour
                colour = (int(r * 0.75), int(b * 0.75), int(g * 0.75))
            paint_column(frame, col, focal_length(w, player.fov) / depth, colour)
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": "The loop reads the notebook's yard.grid, left in from the timetable, instead of the grid parameter.",
        "kind": 'leftover',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    arrived = 0
    while yard.grid[cell_y][cell_x] == 0:
        arrived = min(next_x, next_y)
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return arrived
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'The distance, wall and miss are done, but the face is always returned as an empty string.',
        "kind": 'unfinished',
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    face = ""
    while True:
        if next_x <= next_y:
            distance = next_x
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cx < len(grid[0]) and 0 <= cy < len(grid)):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            return distance, grid[cy][cx], face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'The helper darker multiplies by 3 // 4, which is 0, so north and south faces are black.',
        "kind": 'helper',
        "code": """
def darker(colour):
    amount = 3 // 4
    return tuple(part * amount for part in colour)

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
        colour = world.colours[wall]
        if face in ["north", "south"]:
            colour = darker(colour)
        paint_column(frame, column, focal / depth, colour)
""",
    },
]
