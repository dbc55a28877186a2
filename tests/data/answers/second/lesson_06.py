ANSWERS = [
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": False,
        "mistake": 'Uses ceil for the far edge, which gives 0 when starting exactly on a grid line.',
        "kind": 'one',
        "code": """
def first_crossing(position, direction):
    if direction == 0:
        return math.inf
    if direction > 0:
        edge = math.ceil(position)
    else:
        edge = math.floor(position)
    return (edge - position) / direction
""",
    },
    {
        "exercise": 'first_crossing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def first_crossing(position, direction):
    part = position % 1
    if direction > 0:
        return (1 - part) / direction
    elif direction < 0:
        return part / abs(direction)
    return math.inf
""",
    },
    {
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the next crossing after the wall rather than the one that entered it.',
        "kind": 'one',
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
        "exercise": 'cast_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Still reads yard.grid, as the pasted timetable did.',
        "kind": 'leftover',
        "code": """
def cast_ray(grid, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = int(x), int(y)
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
        "mistake": 'Swaps the north and south faces, and does not notice leaving by the left or top.',
        "kind": 'two',
        "code": """
def find_hit(world, x, y, angle):
    g = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if nx <= ny:
            d = nx
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
            face = "west" if dx > 0 else "east"
        else:
            d = ny
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
            face = "south" if dy > 0 else "north"
        if cy >= len(g) or cx >= len(g[0]):
            return math.inf, 0, ""
        if g[cy][cx] != 0:
            return d, g[cy][cx], face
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
    f = focal_length(width, player.fov)
    for i, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, d * math.cos(math.radians(angle - player.heading)))
        r, g, b = world.colours[wall]
        if face == "north" or "south":
            r, g, b = r * 0.75, g * 0.75, b * 0.75
        paint_column(frame, i, f / depth, (r, g, b))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Uses min for the depth limit, so every wall fills the screen.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = dist * math.cos(math.radians(a - player.heading))
            depth = min(depth, 0.01)
            red, green, blue = world.colours[wall]
            k = 0.75 if face in ["north", "south"] else 1
            paint_column(frame, col, focal_length(w, player.fov) / depth, (red * k, green * k, blue * k))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": False,
        "mistake": 'Returns at the first missed ray, and paints the original colour rather than the darkened one.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for n, a in enumerate(plane_angles(player.heading, player.fov, width)):
        far, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            return
        depth = max(far * math.cos(math.radians(a - player.heading)), 0.01)
        red, green, blue = world.colours[wall]
        if face in ["north", "south"]:
            red *= 0.75
            green *= 0.75
            blue *= 0.75
        paint_column(frame, n, focal / depth, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    scale = focal_length(w, player.fov)
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            depth = dist * math.cos(math.radians(a - player.heading))
            if depth < 0.01:
                depth = 0.01
            colour = world.colours[wall]
            if face == "north" or face == "south":
                colour = [round(c * 0.75) for c in colour]
            paint_column(frame, col, scale / depth, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": False,
        "mistake": 'Always probes 0.2 in the positive direction, and does not test that the probe is on the map.',
        "kind": 'two',
        "code": """
def take_step(grid, player, angle, stride):
    move_x, move_y = point_at(0, 0, angle, stride)
    if wall_at(grid, player.x + move_x + 0.2, player.y) == 0:
        player.x += move_x
    if wall_at(grid, player.x, player.y + move_y + 0.2) == 0:
        player.y += move_y
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 6,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def take_step(grid, player, angle, stride):
    def free(x, y):
        return 0 <= x < len(grid[0]) and 0 <= y < len(grid) and wall_at(grid, x, y) == 0
    mx, my = point_at(0, 0, angle, stride)
    if free(player.x + mx + math.copysign(0.2, mx), player.y):
        player.x += mx
    if free(player.x, player.y + my + math.copysign(0.2, my)):
        player.y += my
""",
    },
]
