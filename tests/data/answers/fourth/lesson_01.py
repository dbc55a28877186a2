ANSWERS = [
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def circle_points(x, y, radius, count):
    turn = 2 * math.pi / count
    return [(x + radius * math.cos(i * turn), y + radius * math.sin(i * turn)) for i in range(count)]
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'The start is added before multiplying by the distance, so the start is scaled too.',
        "kind": 'one',
        "code": """
def point_at(x, y, angle, distance):
    r = to_radians(angle)
    across = x + math.cos(r)
    down = y + math.sin(r)
    return across * distance, down * distance
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'x and y are overwritten by each point, so every point is measured from the previous point and not from the centre.',
        "kind": 'one',
        "code": """
def circle_points(x, y, radius, count):
    dots = []
    for n in range(count):
        x, y = point_at(x, y, n * 360 / count, radius)
        dots.append((x, y))
    return dots
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'Builds and returns the list of angles, and never turns them into points.',
        "kind": 'unfinished',
        "code": """
def circle_points(x, y, radius, count):
    gap = 360 / count
    points = []
    for n in range(count):
        points.append(n * gap)
    return points
""",
    },
]
