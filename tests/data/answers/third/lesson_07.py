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
    if dx > 0:
        options.append((width - x) / dx)
    elif dx < 0:
        options.append(-x / dx)
    if dy > 0:
        options.append((height - y) / dy)
    elif dy < 0:
        options.append(-y / dy)
    return min(options)
""",
    },
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": 'Takes 1 from each coordinate instead of 0.5, overlooking that BASIC rounds.',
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
        "mistake": 'Multiplies the height by the cosine instead of dividing, which worsens the fisheye.',
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    off = math.radians(ray - 44)
    return 900 / steps * math.cos(off)
""",
    },
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Handles only the right and bottom walls, so rays going left or up get a wrong distance or inf.',
        "kind": 'unfinished',
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    tries = [
        (width - x) / math.cos(phi),
        (height - y) / math.cos(math.pi / 2 - phi),
    ]
    best = math.inf
    for t in tries:
        if 0 < t < best:
            best = t
    return best
""",
    },
]
