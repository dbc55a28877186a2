ANSWERS = [
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def to_radians(deg):
    turns = deg / 360
    return turns * 2 * math.pi
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": True,
        "mistake": "",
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
        "mistake": "It treats a whole turn, not half a turn, as pi radians, so every answer is half the right size.",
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
        "mistake": "The brackets make the start get multiplied by cos and sin along with the distance.",
        "kind": "one",
        "code": """
def point_at(x, y, angle, distance):
    a = math.radians(angle)
    return (x + distance) * math.cos(a), (y + distance) * math.sin(a)
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": "The angle is increased before the point is added, so the list starts one step round and not at angle 0.",
        "kind": "one",
        "code": """
def circle_points(x, y, radius, count):
    result = []
    angle = 0
    for _ in range(count):
        angle = angle + 360 / count
        result.append(point_at(x, y, angle, radius))
    return result
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": "The new y starts from x and not from y, and the sine part is subtracted as if y ran upwards.",
        "kind": "two",
        "code": """
def point_at(x, y, angle, distance):
    r = to_radians(angle)
    new_x = x + math.cos(r) * distance
    new_y = x - math.sin(r) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": "It uses the variable rad, worked out for 30 degrees at the top of the cell, in place of its own radians for the sine.",
        "kind": "leftover",
        "code": """
rad = math.radians(30)
print(6 + 4 * math.cos(rad), 6 + 4 * math.sin(rad))

def point_at(x, y, angle, distance):
    radians = math.radians(angle)
    return x + distance * math.cos(radians), y + distance * math.sin(rad)
""",
    },
]
