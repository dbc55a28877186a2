ANSWERS = [
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil for the edge ahead, so from a whole-number position going forwards it returns 0 instead of a full cell.',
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
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Going backwards it divides a positive gap by the negative direction, so the distance is negative.',
        "kind": 'one',
        "code": """
def first_crossing(position, direction):
    if direction == 0:
        return math.inf
    part = position % 1
    gap = 1 - part if direction > 0 else part
    return gap / direction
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
        k = 0 if due[0] <= due[1] else 1
        cell[k] += 1 if gain[k] > 0 else -1
        if grid[cell[1]][cell[0]] != 0:
            return due[k]
        due[k] += 1 / abs(gain[k])
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The y branch adds the interval of the x lines, 1 / abs(dx), to next_y.',
        "kind": 'one',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x = first_crossing(x, dx)
    next_y = first_crossing(y, dy)
    travelled = 0
    while grid[cy][cx] == 0:
        if next_x <= next_y:
            travelled = next_x
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            travelled = next_y
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dx)
    return travelled
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The loop still reads yard.grid, copied from the timetable, rather than the grid parameter.',
        "kind": 'leftover',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    answer = 0
    while yard.grid[cell_y][cell_x] == 0:
        answer = min(next_x, next_y)
        if next_x <= next_y:
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
    return answer
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The helper sign returns 0 rather than -1 for a negative number, so the cell never moves left or up.',
        "kind": 'helper',
        "code": """
def sign(n):
    return int(n > 0)


def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    col, row = math.floor(x), math.floor(y)
    tx, ty = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if tx <= ty:
            d = tx
            col += sign(dx)
            tx += 1 / abs(dx)
        else:
            d = ty
            row += sign(dy)
            ty += 1 / abs(dy)
        if grid[row][col] != 0:
            return d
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
        if tx <= ty:
            far, hop = tx, (1 if dx > 0 else -1, 0)
            tx += abs(1 / dx)
        else:
            far, hop = ty, (0, 1 if dy > 0 else -1)
            ty += abs(1 / dy)
        col += hop[0]
        row += hop[1]
        if row not in range(len(world.grid)) or col not in range(len(world.grid[0])):
            return math.inf, 0, ""
        if world.grid[row][col] > 0:
            return far, world.grid[row][col], FACES[hop]
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Detects leaving the map only by catching IndexError, so a ray leaving left or up wraps round to the far side.',
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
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
        try:
            wall = world.grid[cell_y][cell_x]
        except IndexError:
            return math.inf, 0, ""
        if wall != 0:
            return distance, wall, face
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Picks the face from whichever of dx and dy is larger rather than from the last line crossed, and a miss returns only math.inf instead of three things.',
        "kind": 'two',
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while grid[cy][cx] == 0:
        if nx <= ny:
            dist = nx
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
        else:
            dist = ny
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
        if cx < 0 or cy < 0 or cy >= len(grid) or cx >= len(grid[0]):
            return math.inf
    if abs(dx) > abs(dy):
        face = "west" if dx > 0 else "east"
    else:
        face = "north" if dy > 0 else "south"
    return dist, grid[cy][cx], face
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 6,
        "right": False,
        "mistake": 'Returns the distance and the wall, but the face is set only for x lines and stays empty for north and south.',
        "kind": 'unfinished',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        face = ""
        if next_x <= next_y:
            distance = next_x
            next_x += 1 / abs(dx)
            if dx > 0:
                cell_x += 1
                face = "west"
            else:
                cell_x -= 1
                face = "east"
        else:
            distance = next_y
            next_y += 1 / abs(dy)
            cell_y += 1 if dy > 0 else -1
        if not (0 <= cell_y < len(world.grid) and 0 <= cell_x < len(world.grid[0])):
            return math.inf, 0, ""
        if world.grid[cell_y][cell_x] != 0:
            return distance, world.grid[cell_y][cell_x], face
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Uses break instead of continue at a miss, so no wall is painted to the right of a hole.',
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
        "mistake": 'The test face == "north" or "south" is always true so all faces are darkened, and green and blue are unpacked in the wrong order.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = d * math.cos(math.radians(a - player.heading))
            if depth < 0.01:
                depth = 0.01
            red, blue, green = world.colours[wall]
            dim = 1
            if face == "north" or "south":
                dim = 0.75
            paint_column(frame, col, focal_length(width, player.fov) / depth, (red * dim, green * dim, blue * dim))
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
    return wall_at(grid, x, y) == 0


def take_step(grid, player, angle, stride):
    mx, my = point_at(0, 0, angle, stride)
    extra = NOSE if mx >= 0 else -NOSE
    if can_stand(grid, player.x + mx + extra, player.y):
        player.x = player.x + mx
    extra = NOSE if my >= 0 else -NOSE
    if can_stand(grid, player.x, player.y + my + extra):
        player.y = player.y + my
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Gives both probes the sign of the stride instead of the sign of each move, so they point the wrong way when walking left or up.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    margin = math.copysign(0.2, stride)
    probe = player.x + move_x + margin
    if 0 <= probe < len(grid[0]) and wall_at(grid, probe, player.y) == 0:
        player.x += move_x
    probe = player.y + move_y + margin
    if 0 <= probe < len(grid) and wall_at(grid, player.x, probe) == 0:
        player.y += move_y
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Slides one axis at a time, but has no probe beyond the move and no test for the edge of the map yet.',
        "kind": 'unfinished',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    if wall_at(grid, player.x + move_x, player.y) == 0:
        player.x += move_x
    if wall_at(grid, player.x, player.y + move_y) == 0:
        player.y += move_y
""",
    },
]
