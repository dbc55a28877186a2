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
    H, W = frame.shape[:2]
    frame[:H // 2, :] = world.ceiling_colour
    frame[H // 2:, :] = world.floor_colour
    f = focal_length(W, player.fov)
    for col, offset in enumerate(plane_angles(0, player.fov, W)):
        ray = player.heading + offset
        d = march_ray(world.grid, player.x, player.y, ray, 0.05)
        ahead, _ = point_at(0, 0, offset, d)
        kind = wall_at(world.grid, *point_at(player.x, player.y, ray, d))
        paint_column(frame, col, f / ahead, world.colours[kind])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Adds the result of atan to the heading without converting it to degrees.',
        "kind": "one",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    size = 2 * reach / count
    return [heading + math.atan(-reach + size * (i + 0.5)) for i in range(count)]
""",
    },
    {
        "exercise": "focal_length",
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies by the tangent instead of dividing by it.',
        "kind": "one",
        "code": """
def focal_length(width, fov):
    half = width / 2
    return half * math.tan(math.radians(fov / 2))
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": 'Looks for the wall at the depth along the ray instead of at the distance, so side rays get the wrong cell.',
        "kind": "one",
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
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": 'Missing brackets multiply the height by the cosine instead of dividing by it, which worsens the bulge.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for n, a in enumerate(plane_angles(player.heading, player.fov, width)):
        dist = march_ray(world.grid, player.x, player.y, a, 0.05)
        x, y = point_at(player.x, player.y, a, dist)
        tall = focal_length(width, player.fov) / dist * math.cos(math.radians(a - player.heading))
        paint_column(frame, n, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "Gives focal_length the frame's height instead of its width, and still uses ray_angles instead of plane_angles.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    scale = focal_length(height, player.fov)
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * math.cos(math.radians(angle - player.heading))
        paint_column(frame, column, scale / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "The depth uses degrees_right, left by an earlier cell's loop, instead of the function's own degrees_off.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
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
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Returns the places on the plane; turning them into angles is not written yet.',
        "kind": "unfinished",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    places = []
    for i in range(count):
        places.append(-reach + (i + 0.5) * 2 * reach / count)
    # now atan, and the heading
    return places
""",
    },
]
