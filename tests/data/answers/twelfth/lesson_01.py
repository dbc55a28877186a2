ANSWERS = [
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def circle_points(x, y, radius, count):
    turn = 2 * math.pi
    return [(x + radius * math.cos(turn * k / count), y + radius * math.sin(turn * k / count)) for k in range(count)]
""",
    },
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": False,
        "mistake": "It divides by 180 times pi, where it should divide by 180 and multiply by pi.",
        "kind": "one",
        "code": """
def to_radians(degrees):
    return degrees / (180 * math.pi)
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": "The new y starts from x instead of y.",
        "kind": "one",
        "code": """
def point_at(x, y, angle, distance):
    a = math.radians(angle)
    new_x = x + math.cos(a) * distance
    new_y = x + math.sin(a) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": "It overwrites x and y in the loop, so each point is measured from the previous point and not the centre.",
        "kind": "one",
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
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": "It uses the experiment's variable rad in place of converting its own angle.",
        "kind": "leftover",
        "code": """
rad = math.radians(30)
print(6 + 4 * math.cos(rad), 6 + 4 * math.sin(rad))

def point_at(x, y, angle, distance):
    return x + distance * math.cos(rad), y + distance * math.sin(rad)
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": "It works out the angles but never turns them into points, so the list is empty.",
        "kind": "unfinished",
        "code": """
def circle_points(x, y, radius, count):
    points = []
    gap = 360 / count
    for n in range(count):
        angle = n * gap
        # point_at here?
    return points
""",
    },
]
