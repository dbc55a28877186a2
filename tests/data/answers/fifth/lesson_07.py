ANSWERS = [
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def room_distance(x, y, angle, width, height):
    dx, dy = point_at(0, 0, angle, 1)
    options = []
    for where, gain, size in [(x, dx, width), (y, dy, height)]:
        if gain > 0:
            options.append((size - where) / gain)
        elif gain < 0:
            options.append(-where / gain)
    return min(options)
""",
    },
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": "Adds QBasic's heading to 270 rather than subtracting it, so turns go the wrong way.",
        "kind": 'one',
        "code": """
def from_qbasic(px, py, heading):
    our_x = px - 0.5
    our_y = py - 0.5
    return our_x, our_y, (heading + 270) % 360
""",
    },
    {
        "exercise": 'straight_height',
        "lesson": None,
        "right": False,
        "mistake": "Takes the cosine of the ray's number itself rather than of ray - 44.",
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    ahead = steps * math.cos(math.radians(ray))
    return 900 / ahead
""",
    },
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": False,
        "mistake": "Keeps Mallah's 20 as infinity, and uses width for the far y wall too.",
        "kind": 'two',
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    best = 20
    for t in [
        (width - x) / math.cos(phi),
        (width - y) / math.cos(math.pi / 2 - phi),
        x / math.cos(math.pi - phi),
        y / math.cos(math.pi * 1.5 - phi),
    ]:
        if 0 < t < best:
            best = t
    return best
""",
    },
]
