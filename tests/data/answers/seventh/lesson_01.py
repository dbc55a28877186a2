ANSWERS = [
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def circle_points(x, y, radius, count):
    dots = []
    n = 0
    while n < count:
        turn = math.tau * n / count
        dots.append((x + radius * math.cos(turn), y + radius * math.sin(turn)))
        n += 1
    return dots
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'The start is added before multiplying by the distance, so the start is scaled by the distance too.',
        "kind": 'one',
        "code": """
def point_at(x, y, angle, distance):
    r = to_radians(angle)
    new_x = x + math.cos(r)
    new_y = y + math.sin(r)
    return new_x * distance, new_y * distance
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'x and y are overwritten with each point, so every point is measured from the one before and not from the centre.',
        "kind": 'one',
        "code": """
def circle_points(x, y, radius, count):
    points = []
    for i in range(count):
        x, y = point_at(x, y, i * 360 / count, radius)
        points.append((x, y))
    return points
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'The angle is converted with math.degrees instead of math.radians, and the sine part is subtracted as if y ran up.',
        "kind": 'two',
        "code": """
def point_at(x, y, angle, distance):
    a = math.degrees(angle)
    across = distance * math.cos(a)
    up = distance * math.sin(a)
    return x + across, y - up
""",
    },
]
