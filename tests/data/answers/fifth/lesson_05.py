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
    for pixel in range(count):
        sideways = pixel + 0.5 - count / 2
        out += [heading + math.atan2(sideways, screen) * 180 / math.pi]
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
    rows, columns = frame.shape[:2]
    frame[: rows // 2, :] = world.ceiling_colour
    frame[rows // 2 :, :] = world.floor_colour
    f = focal_length(columns, player.fov)
    for c, a in zip(range(columns), plane_angles(player.heading, player.fov, columns)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        ahead, aside = point_at(0, 0, player.heading - a, d)
        x, y = point_at(player.x, player.y, a, d)
        paint_column(frame, c, f / ahead, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Halves the tangent of the whole field of view rather than taking the tangent of half of it.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov)) / 2
    size = 2 * reach / count
    angles = []
    for i in range(count):
        place = -reach + size * (i + 0.5)
        angles.append(heading + math.degrees(math.atan(place)))
    return angles
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Adds the heading to the radians before converting to degrees, so any heading but 0 is multiplied by 57.3.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    spots = [edge * ((2 * n + 1) / count - 1) for n in range(count)]
    return [math.degrees(heading + math.atan(s)) for s in spots]
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the sine of half the field of view in place of the tangent.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    half_screen = width / 2
    half_angle = math.radians(fov) / 2
    return half_screen / math.sin(half_angle)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Overwrites the distance with the depth before finding the wall, so the colour is looked up short of the wall.',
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
        paint_column(frame, column, focal / distance, world.colours[wall])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "The focal length is worked out from the frame's height, and missing brackets multiply the column's height by the cosine rather than dividing.",
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[: h // 2] = world.ceiling_colour
    frame[h // 2 :] = world.floor_colour
    scale = focal_length(h, player.fov)
    for i, ray in enumerate(plane_angles(player.heading, player.fov, w)):
        d = march_ray(world.grid, player.x, player.y, ray, 0.05)
        x, y = point_at(player.x, player.y, ray, d)
        size = scale / d * math.cos(math.radians(ray - player.heading))
        paint_column(frame, i, size, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "Takes the cosine of the notebook's degrees_right (45) rather than of each ray's angle from the heading.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * math.cos(math.radians(degrees_right))
        tall = focal_length(width, player.fov) / depth
        paint_column(frame, column, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the reach worked out for 66 degrees in an experiment at the top, so the fov parameter is ignored.',
        "kind": 'leftover',
        "code": """
reach = math.tan(math.radians(66 / 2))
print(160 / reach)

def focal_length(width, fov):
    return width / 2 / reach
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the angles relative to straight ahead, and never adds the heading.',
        "kind": 'unfinished',
        "code": """
def plane_angles(heading, fov, count):
    side = math.tan(math.radians(fov / 2))
    each = side * 2 / count
    where = each / 2 - side
    found = []
    while len(found) < count:
        found.append(math.degrees(math.atan(where)))
        where += each
    return found
""",
    },
]
