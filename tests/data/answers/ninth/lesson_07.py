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
    best = math.inf
    for place, gain, size in [(x, dx, width), (y, dy, height)]:
        if gain > 0:
            best = min(best, (size - place) / gain)
        elif gain < 0:
            best = min(best, -place / gain)
    return best
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": "Takes 1 from each coordinate instead of 0.5, overlooking BASIC's rounding.",
        "kind": "one",
        "code": """
def from_qbasic(px, py, heading):
    return px - 1, py - 1, (270 - heading) % 360
""",
    },
    {
        "exercise": "straight_height",
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies the height by the cosine instead of dividing by it.',
        "kind": "one",
        "code": """
def straight_height(steps, ray):
    off = math.radians(ray - 44)
    return 900 / steps * math.cos(off)
""",
    },
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": False,
        "mistake": "Keeps Mallah's 20 as the stand-in for infinity, which is too small for a large room.",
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
        "mistake": 'Adds 0.5 to the position instead of subtracting it, and does not reverse the direction of the heading.',
        "kind": "two",
        "code": """
def from_qbasic(px, py, heading):
    x = px + 0.5
    y = py + 0.5
    return x, y, heading - 90
""",
    },
]
