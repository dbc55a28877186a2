ANSWERS = [
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def room_distance(x, y, angle, width, height):
    dx, dy = point_at(0, 0, angle, 1)
    options = []
    if dx != 0:
        options.append(((width if dx > 0 else 0) - x) / dx)
    if dy != 0:
        options.append(((height if dy > 0 else 0) - y) / dy)
    return min(options)
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": "It takes 1 from each coordinate instead of 0.5, ignoring that QBasic rounds.",
        "kind": "one",
        "code": """
def from_qbasic(px, py, heading):
    return px - 1, py - 1, -90 - heading
""",
    },
    {
        "exercise": "straight_height",
        "lesson": None,
        "right": False,
        "mistake": "It takes the cosine of the ray's number instead of its angle from the heading, ray - 44.",
        "kind": "one",
        "code": """
def straight_height(steps, ray):
    depth = steps * math.cos(math.radians(ray))
    return 900 / depth
""",
    },
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": False,
        "mistake": "It keeps Mallah's 20 as infinity, so distances in a large room are capped.",
        "kind": "one",
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    tries = [(width - x) / math.cos(phi), (height - y) / math.cos(math.pi / 2 - phi),
             x / math.cos(math.pi - phi), y / math.cos(math.pi * 1.5 - phi)]
    r = 20
    for t in tries:
        if 0 < t < r:
            r = t
    return r
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": "It adds 0.5 instead of subtracting it, and the heading turns the wrong way.",
        "kind": "two",
        "code": """
def from_qbasic(px, py, heading):
    x = px + 0.5
    y = py + 0.5
    return x, y, heading + 270
""",
    },
]
