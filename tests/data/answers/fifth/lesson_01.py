ANSWERS = [
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def point_at(x, y, angle, distance):
    turn = angle / 360 * math.tau
    across = math.cos(turn)
    down = math.sin(turn)
    x += across * distance
    y += down * distance
    return (x, y)
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'Adds the start to the unit step before multiplying, so the start is scaled by the distance too.',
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
        "mistake": 'Overwrites x and y in the loop, so each point is measured from the previous point rather than from the centre.',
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
        "mistake": 'Works out the angles but returns them, never turning them into points.',
        "kind": 'unfinished',
        "code": """
def circle_points(x, y, radius, count):
    gap = 360 / count
    result = []
    for i in range(count):
        a = gap * i
        result.append(a)
    return result
""",
    },
]
