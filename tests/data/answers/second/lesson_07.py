ANSWERS = [
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": 'Subtracts 1 rather than 0.5, and misses that QBasic turns the other way.',
        "kind": 'two',
        "code": """
def from_qbasic(px, py, heading):
    return px - 1, py - 1, heading - 90
""",
    },
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def from_qbasic(px, py, heading):
    return px + 0.5 - 1, py + 0.5 - 1, 270 - heading
""",
    },
    {
        "exercise": 'straight_height',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies the height by the cosine rather than the steps.',
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    return 900 / steps * math.cos(math.radians(ray - 44))
""",
    },
    {
        "exercise": 'room_distance',
        "lesson": None,
        "right": False,
        "mistake": "Keeps Mallah's 20 as the stand-in for infinity, which is too short in a large room.",
        "kind": 'one',
        "code": """
def room_distance(x, y, angle, width, height):
    phi = math.radians(angle)
    tries = [
        (width - x) / math.cos(phi),
        (height - y) / math.cos(math.pi / 2 - phi),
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
