ANSWERS = [
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def room_distance(x, y, angle, width, height):
    dx, dy = point_at(0, 0, angle, 1)
    options = []
    for pos, gain, size in ((x, dx, width), (y, dy, height)):
        if gain > 0:
            options.append((size - pos) / gain)
        elif gain < 0:
            options.append(-pos / gain)
    return min(options)
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": 'Takes 1 from each coordinate instead of 0.5, ignoring that QBasic rounds.',
        "kind": "one",
        "code": """
def from_qbasic(px, py, heading):
    # BASIC counts from 1
    return px - 1, py - 1, 270 - heading
""",
    },
    {
        "exercise": "straight_height",
        "lesson": None,
        "right": False,
        "mistake": "Uses the ray's number as its angle from the heading, without taking away 44.",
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
        "mistake": "Keeps Mallah's 20 as infinity, and uses width for the far y wall instead of height.",
        "kind": "two",
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    tries = [
        (width - x) / math.cos(phi),
        (width - y) / math.cos(math.pi / 2 - phi),
        x / math.cos(math.pi - phi),
        y / math.cos(math.pi * 1.5 - phi),
    ]
    r = 20
    for t in tries:
        if 0 < t < r:
            r = t
    return r
""",
    },
]
