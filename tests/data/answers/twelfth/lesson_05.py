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
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, w)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        depth, sideways = point_at(0, 0, player.heading - angle, distance)
        paint_column(frame, column, f / depth, colour)
""",
    },
    {
        "exercise": "focal_length",
        "lesson": None,
        "right": False,
        "mistake": "It halves the tangent of the whole field of view instead of taking the tangent of half.",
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
        "mistake": "The distance is turned into the depth before finding the wall, so the colour is looked up short of the wall.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, w)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        distance = distance * math.cos(math.radians(angle - player.heading))
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        paint_column(frame, column, f / distance, colour)
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "Missing brackets make the height focal / distance times the cosine, so it is multiplied by the cosine instead of divided.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, w)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        cosine = math.cos(math.radians(angle - player.heading))
        paint_column(frame, column, f / distance * cosine, colour)
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": "It uses the left edge of each slice instead of its middle, and never adds the heading.",
        "kind": "two",
        "code": """
def plane_angles(heading, fov, count):
    half = math.tan(math.radians(fov / 2))
    out = []
    for i in range(count):
        place = -half + i * 2 * half / count
        out.append(math.degrees(math.atan(place)))
    return out
""",
    },
    {
        "exercise": "draw",
        "lesson": 5,
        "right": False,
        "mistake": "The depth uses the notebook's degrees_right in place of the ray's angle from the heading.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, w)):
        distance = march_ray(world.grid, player.x, player.y, angle, 0.05)
        x, y = point_at(player.x, player.y, angle, distance)
        colour = world.colours[wall_at(world.grid, x, y)]
        depth = distance * math.cos(math.radians(degrees_right))
        paint_column(frame, column, f / depth, colour)
""",
    },
    {
        "exercise": "plane_angles",
        "lesson": None,
        "right": False,
        "mistake": "It returns the places on the plane and has not yet turned them into angles.",
        "kind": "unfinished",
        "code": """
def plane_angles(heading, fov, count):
    reach = math.tan(math.radians(fov / 2))
    slice_width = 2 * reach / count
    places = [-reach + (i + 0.5) * slice_width for i in range(count)]
    # atan next
    return places
""",
    },
]
