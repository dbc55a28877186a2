ANSWERS = [
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def plane_angles(heading, fov, count):
    screen = (count / 2) / math.tan(fov * math.pi / 360)
    return [heading + math.atan2(i - (count - 1) / 2, screen) * 180 / math.pi for i in range(count)]
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def focal_length(width, fov):
    half = math.radians(fov) / 2
    return 0.5 * width * math.cos(half) / math.sin(half)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def depth_of(distance, angle, heading):
    ahead, sideways = point_at(0, 0, angle - heading, distance)
    return ahead

def draw(frame, world, player):
    H, W = frame.shape[:2]
    frame[:H // 2, :] = world.ceiling_colour
    frame[H // 2:, :] = world.floor_colour
    f = focal_length(W, player.fov)
    for col, a in zip(range(W), plane_angles(player.heading, player.fov, W)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        wall = wall_at(world.grid, *point_at(player.x, player.y, a, d))
        paint_column(frame, col, f / depth_of(d, a, player.heading), world.colours[wall])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'The plane reaches tan(fov) / 2 to each side rather than tan(fov / 2).',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov)) / 2
    piece = 2 * reach / count
    angles = []
    for i in range(count):
        place = -reach + piece * i + piece / 2
        angles.append(heading + math.degrees(math.atan(place)))
    return angles
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies by the tangent instead of dividing by it.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    t = math.tan(math.radians(fov / 2))
    return width / 2 * t
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "Gives focal_length the frame's height instead of its width.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    scale = focal_length(height, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * math.cos(math.radians(angle - player.heading))
        paint_column(frame, column, scale / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Replaces the distance by the depth before finding the hit point, so slanting rays look up the wrong cell.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    angles = plane_angles(player.heading, player.fov, w)
    for i in range(w):
        dist = march_ray(world.grid, player.x, player.y, angles[i], 0.05)
        dist = dist * math.cos(math.radians(angles[i] - player.heading))
        px, py = point_at(player.x, player.y, angles[i], dist)
        wall = wall_at(world.grid, px, py)
        paint_column(frame, i, focal_length(w, player.fov) / dist, world.colours[wall])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": "Leaves atan's result in radians, and uses the left edge of each slice instead of its middle.",
        "kind": 'two',
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    result = []
    for n in range(count):
        sideways = -edge + n * (2 * edge / count)
        result.append(heading + math.atan(sideways))
    return result
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "The cosine uses degrees_right, left at 45 by an earlier loop, instead of the ray's own angle from the heading.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        end_x, end_y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, end_x, end_y)
        ahead = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / ahead, world.colours[wall])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the places on the camera plane, never turning them into angles.',
        "kind": 'unfinished',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    size = reach * 2 / count
    middles = []
    for k in range(count):
        middles.append(-reach + (k + 0.5) * size)
    return middles
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'The helper between() does not convert to radians, so the cosine is of a number of degrees.',
        "kind": 'helper',
        "code": """
def between(a, b):
    return math.cos(abs(a - b))

def draw(frame, world, player):
    rows, columns = frame.shape[:2]
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    focal = focal_length(columns, player.fov)
    for c, ray in enumerate(plane_angles(player.heading, player.fov, columns)):
        length = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, length)
        depth = length * between(ray, player.heading)
        paint_column(frame, c, focal / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
]
