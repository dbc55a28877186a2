ANSWERS = [
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
import numpy as np

def plane_angles(heading, fov, count):
    reach = np.tan(np.radians(fov) / 2)
    middles = np.linspace(-reach, reach, 2 * count + 1)[1::2]
    return (heading + np.degrees(np.arctan(middles))).tolist()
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
    half = fov * math.pi / 360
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
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    scale = focal_length(w, player.fov)
    for col, offset in enumerate(plane_angles(0, player.fov, w)):
        ray = player.heading + offset
        length = march_ray(world.grid, player.x, player.y, ray, 0.05)
        ex, ey = point_at(player.x, player.y, ray, length)
        ahead, sideways = point_at(0, 0, offset, length)
        paint_column(frame, col, scale / ahead, world.colours[wall_at(world.grid, ex, ey)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'Each slice is reach / count wide instead of 2 * reach / count, so the rays cover only the left half of the view.',
        "kind": 'one',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    piece = reach / count
    angles = []
    for i in range(count):
        place = -reach + (i + 0.5) * piece
        angles.append(heading + math.degrees(math.atan(place)))
    return angles
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'It halves the tangent of the whole field of view instead of taking the tangent of half of it.',
        "kind": 'one',
        "code": """
def focal_length(width, fov):
    reach = math.tan(math.radians(fov)) / 2
    return (width / 2) / reach
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": 'The distance is replaced by the depth before the end point is found, so slanting rays look up a cell short of the wall.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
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
        "mistake": 'Brackets are missing in focal / distance * cos, so the height is multiplied by the cosine instead of divided by it and the fisheye doubles.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    f = focal_length(cols, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, cols)):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        x, y = point_at(player.x, player.y, a, d)
        tall = f / d * math.cos(math.radians(a - player.heading))
        paint_column(frame, c, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'It uses tan instead of atan to go back to an angle, and it takes the left edge of each slice instead of its middle.',
        "kind": 'two',
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    out = []
    side = -edge
    while len(out) < count:
        out.append(heading + math.degrees(math.tan(side)))
        side += 2 * edge / count
    return out
""",
    },
    {
        "exercise": 'draw',
        "lesson": 5,
        "right": False,
        "mistake": "The cosine uses the notebook's leftover degrees_right (45) instead of the ray's own angle from the heading.",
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
        degree_right = angle - player.heading
        depth = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": 'focal_length',
        "lesson": None,
        "right": False,
        "mistake": 'It divides by a reach worked out at the top for a field of view of 66, and ignores the fov parameter.',
        "kind": 'leftover',
        "code": """
reach = math.tan(math.radians(66 / 2))
print(160 / reach)

def focal_length(width, fov):
    half = width / 2
    return half / reach
""",
    },
    {
        "exercise": 'plane_angles',
        "lesson": None,
        "right": False,
        "mistake": 'It returns the places on the camera plane, and never turns them into angles or adds the heading.',
        "kind": 'unfinished',
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    places = []
    for n in range(count):
        places.append(-reach + (n + 0.5) * 2 * reach / count)
    return places
""",
    },
]
