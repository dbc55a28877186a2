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
    rows, cols = frame.shape[:2]
    frame[:rows // 2] = world.ceiling_colour
    frame[rows // 2:] = world.floor_colour
    f = focal_length(cols, player.fov)
    for c, offset in enumerate(plane_angles(0, player.fov, cols)):
        a = player.heading + offset
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        x, y = point_at(player.x, player.y, a, d)
        ahead = d * math.cos(math.radians(offset))
        paint_column(frame, c, f / ahead, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Adds the atan result to the heading without converting it to degrees.',
        "kind": "one",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    result = []
    for i in range(count):
        side = -reach + (i + 0.5) * 2 * reach / count
        result.append(heading + math.atan(side))
    return result
""",
    },
    {
        "exercise": "focal_length",
        "lesson": None,
        "right": False,
        "mistake": 'Halves the tangent of the whole fov instead of taking the tangent of half the fov.',
        "kind": "one",
        "code": """
def focal_length(width, fov):
    reach = math.tan(math.radians(fov)) / 2
    return (width / 2) / reach
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "Finds the wall's colour at the depth along the ray instead of at the distance.",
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
        "mistake": "Still uses ray_angles, and gives focal_length the frame's height instead of its width.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        depth = distance * math.cos(math.radians(angle - player.heading))
        tall = focal_length(height, player.fov) / depth
        paint_column(frame, column, tall, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "Takes the cosine of the notebook's leftover degrees_right instead of its own variable off.",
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
        off = angle - player.heading
        depth = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": 'Returns the places on the plane, not yet turned into angles.',
        "kind": "unfinished",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    slice_width = 2 * reach / count
    places = [-reach + slice_width * (i + 0.5) for i in range(count)]
    # TODO atan
    return places
""",
    },
]
