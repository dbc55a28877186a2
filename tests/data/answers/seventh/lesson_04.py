ANSWERS = [
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def ray_angles(heading, fov, count):
    edges = [heading - fov / 2 + fov * i / count for i in range(count + 1)]
    return [(a + b) / 2 for a, b in zip(edges, edges[1:])]
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) / 2
    for row in range(len(frame)):
        if abs(row + 0.5 - horizon) <= height / 2:
            frame[row, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
RAY_STEP = 0.05

def look(world, player, direction):
    far = march_ray(world.grid, player.x, player.y, direction, RAY_STEP)
    end = point_at(player.x, player.y, direction, far)
    return far, wall_at(world.grid, end[0], end[1])

def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[:] = world.floor_colour
    frame[:rows // 2] = world.ceiling_colour
    directions = ray_angles(player.heading, player.fov, cols)
    c = 0
    while c < cols:
        far, kind = look(world, player, directions[c])
        paint_column(frame, c, rows / far, world.colours[kind])
        c += 1
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
TURNS = {"left": -1, "right": 1}
WALKS = {"up": 1, "down": -1}

def update(world, player, keys, seconds):
    turn = sum(TURNS.get(k, 0) for k in keys)
    walk = sum(WALKS.get(k, 0) for k in keys)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if walk != 0:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
""",
    },
    {
        "exercise": 'ray_angles',
        "lesson": None,
        "right": False,
        "mistake": 'It centres the fan with count // 2, so with an even count every ray is half a slice too far left.',
        "kind": 'one',
        "code": """
def ray_angles(heading, fov, count):
    width = fov / count
    middle = count // 2
    answer = []
    for i in range(count):
        answer.append(heading + (i - middle) * width)
    return answer
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": "The frame's middle is taken from its width, shape[1], instead of its height.",
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    middle = frame.shape[1] / 2
    top = max(0, round(middle - height / 2))
    bottom = round(middle + height / 2)
    frame[top:bottom, column] = colour
""",
    },
    {
        "exercise": 'paint_column',
        "lesson": None,
        "right": False,
        "mistake": 'A negative top is cured with abs instead of max(0, top), so a wall taller than the frame starts part of the way down.',
        "kind": 'one',
        "code": """
def paint_column(frame, column, height, colour):
    horizon = len(frame) / 2
    start = abs(round(horizon - height / 2))
    end = round(horizon + height / 2)
    frame[start:end, column] = colour
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "The wall's height is stored in height, the frame's height, so each column's scale is the previous column's wall height.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        height = height / distance
        paint_column(frame, column, height, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'When the stride ends in a wall it steps back by the stride along player.heading instead of along the angle given, so a blocked player is moved when the two differ.',
        "kind": 'one',
        "code": """
def take_step(grid, player, angle, stride):
    player.x, player.y = point_at(player.x, player.y, angle, stride)
    if wall_at(grid, player.x, player.y) != 0:
        player.x, player.y = point_at(player.x, player.y, player.heading, -stride)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'The % 360 binds to the amount turned and not to the heading, so the heading leaves the range 0 to 360.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    turn = player.turn_speed * seconds
    if "right" in keys:
        player.heading = player.heading + turn % 360
    if "left" in keys:
        player.heading = player.heading - turn % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'The test "up" or "down" in keys is always true, so the player walks forwards whenever down is not held.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading -= player.turn_speed * seconds
    if "right" in keys:
        player.heading += player.turn_speed * seconds
    player.heading %= 360
    if "up" or "down" in keys:
        stride = player.speed * seconds
        if "down" in keys:
            stride = -stride
        take_step(world.grid, player, player.heading, stride)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "The scale is fixed at 200 instead of the frame's height, and the ceiling and floor are painted inside the loop, which wipes every column but the last.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    angles = ray_angles(player.heading, player.fov, w)
    for i in range(w):
        frame[:h // 2] = world.ceiling_colour
        frame[h // 2:] = world.floor_colour
        d = march_ray(world.grid, player.x, player.y, angles[i], 0.05)
        hx, hy = point_at(player.x, player.y, angles[i], d)
        paint_column(frame, i, 200 / d, world.colours[wall_at(world.grid, hx, hy)])
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": 'The keys are compared with == so two held at once do nothing, and going backwards uses turn_speed instead of speed.',
        "kind": 'two',
        "code": """
def update(world, player, keys, seconds):
    if keys == {"left"}:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if keys == {"right"}:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    if keys == {"up"}:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if keys == {"down"}:
        take_step(world.grid, player, player.heading, -player.turn_speed * seconds)
""",
    },
    {
        "exercise": 'update',
        "lesson": 4,
        "right": False,
        "mistake": "Walking is multiplied by the notebook's leftover one_frame (0.025) instead of the seconds parameter.",
        "kind": 'leftover',
        "code": """
def update(world, player, keys, seconds):
    spin = player.turn_speed * seconds
    stride = player.speed * one_frame
    if "left" in keys:
        player.heading = (player.heading - spin) % 360
    if "right" in keys:
        player.heading = (player.heading + spin) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -stride)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": "The field of view is read from the notebook's walker instead of the player parameter, so it is always 66.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[0:height // 2] = world.ceiling_colour
    frame[height // 2:height] = world.floor_colour
    fan = ray_angles(player.heading, walker.fov, width)
    for number, angle in enumerate(fan):
        dist = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, dist)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, number, height / dist, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 4,
        "right": False,
        "mistake": 'It never finds which wall the ray ended in, and paints every column one placeholder grey.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for col, a in enumerate(ray_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        colour = (150, 150, 150)
        paint_column(frame, col, height / d, colour)
""",
    },
    {
        "exercise": 'take_step',
        "lesson": 4,
        "right": False,
        "mistake": 'The helper is_free rounds the position instead of flooring it, so it tests the wrong cell in the far half of each cell.',
        "kind": 'helper',
        "code": """
def is_free(grid, x, y):
    return grid[round(y)][round(x)] == 0

def take_step(grid, player, angle, stride):
    nx, ny = point_at(player.x, player.y, angle, stride)
    if is_free(grid, nx, ny):
        player.x = nx
        player.y = ny
""",
    },
]
