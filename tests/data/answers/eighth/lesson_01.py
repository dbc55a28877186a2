ANSWERS = [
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
        turn = math.tau * len(dots) / count
        dots += [(x + math.cos(turn) * radius, y + math.sin(turn) * radius)]
    return dots
""",
    },
    {
        "exercise": "point_at",
        "lesson": None,
        "right": False,
        "mistake": 'The brackets make the start get multiplied by the distance along with the cos and sin.',
        "kind": "one",
        "code": """
def point_at(x, y, angle, distance):
    a = to_radians(angle)
    new_x = (x + math.cos(a)) * distance
    new_y = (y + math.sin(a)) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": "circle_points",
        "lesson": None,
        "right": False,
        "mistake": 'The gap between angles is worked out with //, so points are unevenly spaced when count does not divide 360.',
        "kind": "one",
        "code": """
def circle_points(x, y, radius, count):
    gap = 360 // count
    return [point_at(x, y, n * gap, radius) for n in range(count)]
""",
    },
    {
        "exercise": "to_radians",
        "lesson": None,
        "right": False,
        "mistake": 'It converts the scratch variable deg instead of the parameter degrees.',
        "kind": "leftover",
        "code": """
deg = 90
print(deg / 180 * math.pi)

def to_radians(degrees):
    '''Return the same angle in radians.'''
    return deg / 180 * math.pi
""",
    },
]
