ANSWERS = [
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def to_radians(degrees):
    turns = degrees / 360
    return turns * math.tau
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def circle_points(x, y, radius, count):
    dots = []
    while len(dots) < count:
        dots.append(point_at(x, y, 360 * len(dots) / count, radius))
    return dots
""",
    },
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": False,
        "mistake": 'Treats a whole turn as pi radians, dividing by 360 instead of 180.',
        "kind": "one",
        "code": """
def to_radians(degrees):
    return degrees / 360 * math.pi
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": 'The brackets add the start to the distance before multiplying by cos and sin.',
        "kind": "one",
        "code": """
def point_at(x, y, angle, distance):
    r = to_radians(angle)
    new_x = (x + distance) * math.cos(r)
    new_y = (y + distance) * math.sin(r)
    return new_x, new_y
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'Overwrites x and y in the loop, so each point is measured from the last one instead of the centre.',
        "kind": "one",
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
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": "The sine reads the trial variable rad from the top of the cell instead of the function's own radians.",
        "kind": "leftover",
        "code": """
rad = math.radians(30)
print(6 + 4 * math.cos(rad), 6 + 4 * math.sin(rad))

def point_at(x, y, angle, distance):
    radians = math.radians(angle)
    return x + distance * math.cos(radians), y + distance * math.sin(rad)
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'Works out each angle but never adds a point, so the list is empty.',
        "kind": "unfinished",
        "code": """
def circle_points(x, y, radius, count):
    result = []
    for n in range(count):
        angle = n * 360 / count
        # point_at goes here somehow
    return result
""",
    },
]
