ANSWERS = [
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": "Adds atan's radians to the heading without converting to degrees.",
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    out = []
    for i in range(count):
        side = -reach + (i + 0.5) * 2 * reach / count
        out.append(heading + math.atan(side))
    return out
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Assumes the plane reaches 1 each side whatever the fov, and forgets to add the heading.',
        "kind": 'two',
        "code": """
def plane_angles(heading, fov, count):
    size = 2 / count
    middles = [-1 + size / 2 + size * k for k in range(count)]
    return [math.degrees(math.atan(m)) for m in middles]
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies by the tangent where it should divide.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    return width / 2 * math.tan(math.radians(fov / 2))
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
    plane = 2 * math.tan(math.radians(fov) / 2)
    return width / plane
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "Takes the cosine of the ray's map angle rather than its angle from the heading.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    f = focal_length(width, player.fov)
    for i, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        d = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, d)
        depth = d * math.cos(math.radians(angle))
        paint_column(frame, i, f / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Corrects the distance before finding the wall, so the wall is looked up short of the hit.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        dist = dist * math.cos(math.radians(a - player.heading))
        ex, ey = point_at(player.x, player.y, a, dist)
        wall = wall_at(world.grid, ex, ey)
        paint_column(frame, col, focal_length(w, player.fov) / dist, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "Has made the first two changes but still uses the frame's height as the scale.",
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for n, a in enumerate(plane_angles(player.heading, player.fov, width)):
        far = march_ray(world.grid, player.x, player.y, a, 0.05)
        x, y = point_at(player.x, player.y, a, far)
        depth = far * math.cos(math.radians(a - player.heading))
        paint_column(frame, n, height / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Pastes the depth line with degrees_right, which is still 45 from the earlier loop.',
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        how_far_ahead = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / how_far_ahead, world.colours[wall_at(world.grid, x, y)])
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
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    rays = plane_angles(player.heading, player.fov, cols)
    for c in range(cols):
        d = march_ray(world.grid, player.x, player.y, rays[c], 0.05)
        wall = wall_at(world.grid, *point_at(player.x, player.y, rays[c], d))
        off = abs(player.heading - rays[c]) * math.pi / 180
        paint_column(frame, c, focal_length(cols, player.fov) / (d * math.cos(off)), world.colours[wall])
""",
    },
]
