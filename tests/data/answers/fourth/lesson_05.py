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
    out = []
    for col in range(count):
        out.append(heading + math.atan2(col + 0.5 - count / 2, screen) * 180 / math.pi)
    return out
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[: rows // 2] = world.ceiling_colour
    frame[rows // 2 :] = world.floor_colour
    f = focal_length(cols, player.fov)
    offsets = plane_angles(0, player.fov, cols)
    for c in range(cols):
        a = player.heading + offsets[c]
        length = march_ray(world.grid, player.x, player.y, a, 0.05)
        ahead, sideways = point_at(0, 0, offsets[c], length)
        ex, ey = point_at(player.x, player.y, a, length)
        paint_column(frame, c, f / ahead, world.colours[wall_at(world.grid, ex, ey)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Each slice is reach / count wide and not twice that, so the rays cover only the left half of the view.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    piece = reach / count
    place = -reach + piece / 2
    angles = []
    for _ in range(count):
        angles.append(heading + math.degrees(math.atan(place)))
        place += piece
    return angles
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Halves the tangent of the whole field of view and not the angle.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    reach = math.tan(math.radians(fov)) / 2
    half = width / 2
    return half / reach
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Overwrites the distance with the depth before finding the end of the ray, so slanting rays look the wall up short of it.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        distance = distance * math.cos(math.radians(angle - player.heading))
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        if wall != 0:
            paint_column(frame, column, focal / distance, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Missing brackets make the height focal / distance times the cosine, which doubles the fisheye.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for i, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        x, y = point_at(player.x, player.y, a, d)
        off = math.radians(a - player.heading)
        tall = focal_length(width, player.fov) / d * math.cos(off)
        paint_column(frame, i, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'The plane always reaches 1 whatever the field of view, and the heading is never added.',
        "kind": 'two',
        "code": """
def plane_angles(heading, fov, count):
    result = []
    for i in range(count):
        middle_of_slice = -1 + (2 * i + 1) / count
        result.append(math.degrees(math.atan(middle_of_slice)))
    return result
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "The focal length comes from the frame's height, and the cosine is of the ray's map angle and not its angle from the heading.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    scale = focal_length(height, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * abs(math.cos(math.radians(angle)))
        paint_column(frame, column, scale / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "The cosine uses the notebook's degrees_right (45) for every ray and not the ray's angle from the player's heading.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        degrees_off = angle - player.heading
        depth = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the places on the camera plane, and never turns them into angles.',
        "kind": 'unfinished',
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    places = []
    for n in range(count):
        places.append(-edge + (n + 0.5) * 2 * edge / count)
    return places
""",
    },
]
