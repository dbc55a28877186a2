ANSWERS = [
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": True,
        "mistake": "",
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
        "mistake": "",
        "kind": "right",
        "code": """
def draw(frame, world, player):
    H, W, _ = frame.shape
    frame[:H // 2, :] = world.ceiling_colour
    frame[H // 2:, :] = world.floor_colour
    f = focal_length(W, player.fov)
    col = 0
    for a in plane_angles(player.heading, player.fov, W):
        d = march_ray(world.grid, player.x, player.y, a, 0.05)
        px, py = point_at(player.x, player.y, a, d)
        ahead, _ = point_at(0, 0, a - player.heading, d)
        paint_column(frame, col, f / ahead, world.colours[wall_at(world.grid, px, py)])
        col += 1
""",
    },
    {
        "exercise": "focal_length",
        "lesson": None,
        "right": False,
        "mistake": "It halves the tangent of the whole field of view instead of taking the tangent of half of it.",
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
        "mistake": "The wall is looked up at the depth along the ray instead of the distance, so slanting rays find the wrong cell.",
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
        "mistake": "Missing brackets make the height focal / distance times the cosine, so the fisheye is doubled and not removed.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for i, ang in enumerate(plane_angles(player.heading, player.fov, w)):
        dist = march_ray(world.grid, player.x, player.y, ang, 0.05)
        x, y = point_at(player.x, player.y, ang, dist)
        size = focal_length(w, player.fov) / dist * math.cos(math.radians(ang - player.heading))
        paint_column(frame, i, size, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": "The rays go through the left edges of the slices and not the middles, and the atan result is left in radians.",
        "kind": "two",
        "code": """
def plane_angles(heading, fov, count):
    half = math.tan(math.radians(fov / 2))
    out = []
    for i in range(count):
        place = -half + i * 2 * half / count
        out.append(heading + math.atan(place))
    return out
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "The depth uses degrees_right, left at 45 by an earlier cell, instead of the function's own angle from the heading.",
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
        offset = angle - player.heading
        depth = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, focal / depth, world.colours[wall_at(world.grid, x, y)])
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": "It returns the places on the camera plane without turning them into angles.",
        "kind": "unfinished",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    piece = 2 * reach / count
    places = [-reach + (i + 0.5) * piece for i in range(count)]
    # TODO atan and heading
    return places
""",
    },
]
