ANSWERS = [
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def plane_angles(heading, fov, count):
    away = (count / 2) / math.tan(fov * math.pi / 360)
    out = []
    for px in range(count):
        sideways = px - (count - 1) / 2
        out.append(heading + math.atan2(sideways, away) * 180 / math.pi)
    return out
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Halves the tangent of the whole fov instead of taking the tangent of half the fov.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov)) / 2
    piece = 2 * reach / count
    angles = []
    for i in range(count):
        place = -reach + piece * (i + 0.5)
        angles.append(heading + math.degrees(math.atan(place)))
    return angles
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Adds the heading inside math.degrees, so the heading is treated as radians.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    places = [edge * ((2 * n + 1) / count - 1) for n in range(count)]
    return [math.degrees(heading + math.atan(p)) for p in places]
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Computes middle but passes middle_of_slice, left at 0.75 by an earlier cell, to atan, so every ray has the same angle.',
        "kind": 'leftover',
        "code": """
def plane_angles(heading, fov, count):
    half = math.tan(math.radians(fov / 2))
    result = []
    for k in range(count):
        middle = -half + (k + 0.5) * 2 * half / count
        result.append(heading + math.degrees(math.atan(middle_of_slice)))
    return result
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
    a = math.radians(fov) * 0.5
    return 0.5 * width * math.cos(a) / math.sin(a)
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'Divides by the sine of half the fov instead of the tangent, giving the distance to the edge of the screen.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    opposite = width / 2
    corner = math.radians(fov / 2)
    return opposite / math.sin(corner)
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'The helper tan_deg converts the result of tan to radians rather than its argument.',
        "kind": 'helper',
        "code": """
def tan_deg(angle):
    return math.radians(math.tan(angle))


def focal_length(width, fov):
    return (width / 2) / tan_deg(fov / 2)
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
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    scale = focal_length(w, player.fov)
    forward_x, forward_y = point_at(0, 0, player.heading, 1)
    for col, ang in enumerate(plane_angles(player.heading, player.fov, w)):
        length = march_ray(world.grid, player.x, player.y, ang, 0.05)
        x, y = point_at(player.x, player.y, ang, length)
        ahead = (x - player.x) * forward_x + (y - player.y) * forward_y
        paint_column(frame, col, scale / ahead, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Leaves out the brackets round distance times cosine, so the height is multiplied by the cosine instead of divided by it.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        size = focal / distance * math.cos(math.radians(angle - player.heading))
        paint_column(frame, column, size, colour)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Adds the heading to the angle inside the cosine instead of subtracting it, and fixes the focal length at 246.4 whatever the frame and fov.',
        "kind": 'two',
        "code": """
FOCAL = 246.4


def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    angles = plane_angles(player.heading, player.fov, width)
    for i in range(width):
        d = march_ray(world.grid, player.x, player.y, angles[i], 0.05)
        x, y = point_at(player.x, player.y, angles[i], d)
        depth = d * math.cos(math.radians(angles[i] + player.heading))
        paint_column(frame, i, FOCAL / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'Measures each ray from facing.heading, the 270 of the first cell, rather than from player.heading.',
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    f = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        off_centre = angle - facing.heading
        depth = distance * math.cos(math.radians(off_centre))
        paint_column(frame, column, f / depth, world.colours[wall])
""",
    },
]
