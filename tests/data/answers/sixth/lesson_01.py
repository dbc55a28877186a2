ANSWERS = [
    {
        "exercise": 'to_radians',
        "lesson": None,
        "right": False,
        "mistake": 'Divides with // so the result is rounded down to a whole number of half turns.',
        "kind": 'one',
        "code": """
def to_radians(degrees):
    half_turns = degrees // 180
    return half_turns * math.pi
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'Adds the start before multiplying by the distance, so the start is scaled too.',
        "kind": 'one',
        "code": """
def point_at(x, y, angle, distance):
    r = to_radians(angle)
    new_x = (x + math.cos(r)) * distance
    new_y = (y + math.sin(r)) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'Overwrites x and y with each new point, so every point is measured from the previous one instead of the centre.',
        "kind": 'one',
        "code": """
def circle_points(x, y, radius, count):
    dots = []
    for i in range(count):
        x, y = point_at(x, y, i * 360 / count, radius)
        dots.append((x, y))
    return dots
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def circle_points(x, y, radius, count):
    result = []
    while len(result) < count:
        turn = 2 * math.pi * len(result) / count
        result = result + [(x + math.cos(turn) * radius, y + math.sin(turn) * radius)]
    return result
""",
    },
]
