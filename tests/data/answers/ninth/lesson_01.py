ANSWERS = [
    {
        "exercise": "point_at",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def point_at(x, y, angle, distance):
    turn = angle / 360 * 2 * math.pi
    across, down = math.cos(turn), math.sin(turn)
    return (x + across * distance, y + down * distance)
""",
    },
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": False,
        "mistake": 'Divides by 360 instead of 180, so every answer is half what it should be.',
        "kind": "one",
        "code": """
def to_radians(degrees):
    share = degrees / 360
    return share * math.pi
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": 'Brackets add the distance to the start before multiplying by cos and sin.',
        "kind": "one",
        "code": """
def point_at(x, y, angle, distance):
    a = to_radians(angle)
    return (x + distance) * math.cos(a), (y + distance) * math.sin(a)
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'Uses // for the spacing, so points are uneven when count does not divide 360.',
        "kind": "one",
        "code": """
def circle_points(x, y, radius, count):
    gap = 360 // count
    return [point_at(x, y, i * gap, radius) for i in range(count)]
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": 'Does not convert the angle to radians, and subtracts the sine as if y ran up.',
        "kind": "two",
        "code": """
def point_at(x, y, angle, distance):
    new_x = x + math.cos(angle) * distance
    new_y = y - math.sin(angle) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'Uses the r set at the top of the cell in place of the parameter radius.',
        "kind": "leftover",
        "code": """
r = 4
def circle_points(x, y, radius, count):
    dots = []
    for n in range(count):
        dots.append(point_at(x, y, 360 * n / count, r))
    return dots
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'Works out the angles but never adds any points, so it returns an empty list.',
        "kind": "unfinished",
        "code": """
def circle_points(x, y, radius, count):
    points = []
    for i in range(count):
        angle = i * 360 / count
        # point_at goes here
    return points
""",
    },
]
