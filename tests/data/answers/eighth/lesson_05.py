ANSWERS = [
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
import numpy as np

def plane_angles(heading, fov, count):
    reach = np.tan(np.radians(fov) / 2)
    edges = np.linspace(-reach, reach, count + 1)
    middles = (edges[:-1] + edges[1:]) / 2
    return (heading + np.degrees(np.arctan(middles))).tolist()
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[: h // 2], frame[h // 2 :] = world.ceiling_colour, world.floor_colour
    fx, fy = point_at(0, 0, player.heading, 1)
    for col, turn in enumerate(plane_angles(0, player.fov, w)):
        a = player.heading + turn
        x, y = point_at(player.x, player.y, a, march_ray(world.grid, player.x, player.y, a, 0.05))
        ahead = (x - player.x) * fx + (y - player.y) * fy
        paint_column(frame, col, focal_length(w, player.fov) / ahead, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": "It uses tan(fov) / 2 for the plane's reach instead of tan(fov / 2).",
        "kind": "one",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov)) / 2
    slice_width = 2 * reach / count
    result = []
    for i in range(count):
        place = -reach + slice_width * i + slice_width / 2
        result.append(heading + math.degrees(math.atan(place)))
    return result
""",
    },
    {
        "exercise": "focal_length",
        "lesson": None,
        "right": False,
        "mistake": 'It uses sin where it needs tan.',
        "kind": "one",
        "code": """
def focal_length(width, fov):
    opposite = width / 2
    angle = math.radians(fov / 2)
    return opposite / math.sin(angle)
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "It overwrites the distance with the depth before finding the ray's end point, so slanting rays look up the wall short of where they hit.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    scale = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        distance = distance * math.cos(math.radians(angle - player.heading))
        x, y = point_at(player.x, player.y, angle, distance)
        wall = wall_at(world.grid, x, y)
        paint_column(frame, column, scale / distance, world.colours[wall])
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": 'Missing brackets make it multiply the height by the cosine instead of dividing by distance times cosine.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[: rows // 2] = world.ceiling_colour
    frame[rows // 2 :] = world.floor_colour
    rays = plane_angles(player.heading, player.fov, cols)
    f = focal_length(cols, player.fov)
    for n in range(len(rays)):
        d = march_ray(world.grid, player.x, player.y, rays[n], 0.05)
        ex, ey = point_at(player.x, player.y, rays[n], d)
        off = math.radians(rays[n] - player.heading)
        size = f / d * math.cos(off)
        paint_column(frame, n, size, world.colours[wall_at(world.grid, ex, ey)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "It gives focal_length the frame's height instead of its width. It takes the cosine of the angle in degrees without converting it.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    for x, ang in enumerate(plane_angles(player.heading, player.fov, width)):
        dist = march_ray(world.grid, player.x, player.y, ang, 0.05)
        p = point_at(player.x, player.y, ang, dist)
        paint = world.colours[wall_at(world.grid, p[0], p[1])]
        depth = dist * math.cos(ang - player.heading)
        paint_column(frame, x, focal_length(height, player.fov) / depth, paint)
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "It works out the depth with the notebook's degrees_right (45) instead of the ray's own angle from the heading.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    angles = plane_angles(player.heading, player.fov, width)
    for column, angle in enumerate(angles):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * math.cos(math.radians(degrees_right))
        tall = focal_length(width, player.fov) / depth
        paint_column(frame, column, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": 'It finds the angles from the middle of the view but does not add the heading yet.',
        "kind": "unfinished",
        "code": """
def plane_angles(heading, fov, count):
    edge = math.tan(math.radians(fov / 2))
    middles = [edge * ((2 * k + 1) / count - 1) for k in range(count)]
    angles = [math.degrees(math.atan(m)) for m in middles]
    # TODO turn these into angles on the map
    return angles
""",
    },
]
