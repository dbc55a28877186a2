ANSWERS = [
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": 'Subtracts 1 from each position for counting from 1 but ignores the rounding, so the player is half a cell out.',
        "kind": 'one',
        "code": """
def from_qbasic(px, py, heading):
    our_heading = (270 - heading) % 360
    return px - 1, py - 1, our_heading
""",
    },
    {
        "exercise": 'straight_height',
        "lesson": None,
        "right": False,
        "mistake": 'Takes ray 45 as straight ahead when it is ray 44.',
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    off = ray - 90 / 2
    return 900 / (steps * math.cos(math.radians(off)))
""",
    },
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Keeps the 20 from the old loop as infinity, and uses width for the far y wall as well.',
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
    for here, rate, size in [(x, dx, width), (y, dy, height)]:
        if rate > 0:
            options.append((size - here) / rate)
        if rate < 0:
            options.append(-here / rate)
    return min(options)
""",
    },
]
