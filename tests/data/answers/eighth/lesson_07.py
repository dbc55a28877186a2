ANSWERS = [
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def room_distance(x, y, angle, width, height):
    options = []
    for here, gain, size in zip((x, y), point_at(0, 0, angle, 1), (width, height)):
        if gain > 0:
            options.append((size - here) / gain)
        if gain < 0:
            options.append(here / -gain)
    return sorted(options)[0]
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": 'It takes 1 from each position instead of 0.5, forgetting that QBasic rounds.',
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
        "mistake": "It uses the ray's number as its angle from the heading without taking away 44.",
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
        "mistake": "It keeps Mallah's 20 as the stand-in for infinity, which is too small for large rooms. It uses width for the bottom wall as well as the right one.",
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
