ANSWERS = [
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def room_distance(x, y, angle, width, height):
    def one_axis(start, gain, size):
        if abs(gain) < 1e-12:
            return math.inf
        return ((size if gain > 0 else 0) - start) / gain
    dx, dy = point_at(0, 0, angle, 1)
    return min(one_axis(x, dx, width), one_axis(y, dy, height))
""",
    },
    {
        "exercise": "from_qbasic",
        "lesson": None,
        "right": False,
        "mistake": "It takes 1 from the position for counting from 1 but ignores the rounding, so x and y are half a cell too small.",
        "kind": "one",
        "code": """
def from_qbasic(px, py, heading):
    return px - 1, py - 1, 270 - heading
""",
    },
    {
        "exercise": "straight_height",
        "lesson": None,
        "right": False,
        "mistake": "It multiplies the height by the cosine instead of dividing by it.",
        "kind": "one",
        "code": """
def straight_height(steps, ray):
    off_centre = math.radians(ray - 44)
    return 900 / steps * math.cos(off_centre)
""",
    },
    {
        "exercise": "room_distance",
        "lesson": None,
        "right": False,
        "mistake": "It keeps Mallah's 20 as the stand-in for infinity, and it uses width for the far y wall as well.",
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
