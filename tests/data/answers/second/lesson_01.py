ANSWERS = [
    {
        "exercise": 'to_radians',
        "lesson": None,
        "right": False,
        "mistake": 'Has the conversion upside down, so it turns radians into degrees.',
        "kind": 'one',
        "code": """
def to_radians(degrees):
    return degrees * 180 / math.pi
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies the start as well as the step by the distance, through misplaced brackets.',
        "kind": 'one',
        "code": """
def point_at(x, y, angle, distance):
    a = to_radians(angle)
    new_x = (x + math.cos(a)) * distance
    new_y = (y + math.sin(a)) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'Their to_radians takes a whole turn to be pi, so every angle is halved.',
        "kind": 'helper',
        "code": """
def to_radians(degrees):
    return degrees / 360 * math.pi

def point_at(x, y, angle, distance):
    across = math.cos(to_radians(angle)) * distance
    down = math.sin(to_radians(angle)) * distance
    return x + across, y + down
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'Uses a whole-number angle step, which is wrong when count does not divide 360.',
        "kind": 'one',
        "code": """
def circle_points(x, y, radius, count):
    dots = []
    for a in range(0, 360, 360 // count):
        dots.append(point_at(x, y, a, radius))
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
    gap = 360 / count
    return [point_at(x, y, gap * n, radius) for n in range(count)]
""",
    },
]
