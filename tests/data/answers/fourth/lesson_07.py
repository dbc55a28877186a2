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
    for place, gain, size in [(x, dx, width), (y, dy, height)]:
        if gain > 0:
            options.append((size - place) / gain)
        if gain < 0:
            options.append(-place / gain)
    return min(options)
""",
    },
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": 'Takes a whole 1 off each position and ignores the rounding, so the place is half a cell out each way.',
        "kind": 'one',
        "code": """
def from_qbasic(px, py, heading):
    our_heading = 270 - heading
    return px - 1, py - 1, our_heading
""",
    },
    {
        "exercise": 'straight_height',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies the height by the cosine where it should divide.',
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    off_centre = math.radians(ray - 44)
    return 900 / steps * math.cos(off_centre)
""",
    },
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": False,
        "mistake": "Keeps Mallah's 20 as the stand-in for infinity, and uses width for the far y wall too.",
        "kind": 'two',
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    tries = [
        (width - x) / math.cos(phi),
        (width - y) / math.cos(math.pi / 2 - phi),
        x / math.cos(math.pi - phi),
        y / math.cos(math.pi * 1.5 - phi),
    ]
    best = 20
    for t in tries:
        if 0 < t < best:
            best = t
    return best
""",
    },
]
