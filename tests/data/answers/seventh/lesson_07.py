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
    best = math.inf
    for gap, rate in [(width - x, dx), (height - y, dy), (x, -dx), (y, -dy)]:
        if rate > 0:
            best = min(best, gap / rate)
    return best
""",
    },
    {
        "exercise": 'from_qbasic',
        "lesson": None,
        "right": False,
        "mistake": "The heading is 270 + heading, but QBasic's angles turn the other way, so it should be 270 - heading.",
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
        "mistake": 'The angle from the heading is taken as ray - 45 instead of ray - 44.',
        "kind": 'one',
        "code": """
def straight_height(steps, ray):
    middle = 90 / 2
    off = math.radians(ray - middle)
    return 900 / (steps * math.cos(off))
""",
    },
]
