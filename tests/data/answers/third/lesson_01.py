ANSWERS = [
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def point_at(x, y, angle, distance):
    a = to_radians(angle)
    across = math.cos(a) * distance
    down = math.sin(a) * distance
    return (x + across, y + down)
""",
    },
    {
        "exercise": 'point_at',
        "lesson": None,
        "right": False,
        "mistake": 'Subtracts the sine part, as if y ran upwards.',
        "kind": 'one',
        "code": """
def point_at(x, y, angle, distance):
    rad = angle * math.pi / 180
    new_x = x + math.cos(rad) * distance
    new_y = y - math.sin(rad) * distance
    return new_x, new_y
""",
    },
    {
        "exercise": 'circle_points',
        "lesson": None,
        "right": False,
        "mistake": 'The gap between angles is 360 // count, so counts that do not divide 360 are unevenly spaced.',
        "kind": 'one',
        "code": """
def circle_points(x, y, radius, count):
    gap = 360 // count
    dots = []
    for i in range(count):
        dots.append(point_at(x, y, i * gap, radius))
    return dots
""",
    },
    {
        "exercise": 'to_radians',
        "lesson": None,
        "right": False,
        "mistake": 'Converts the notebook variable deg instead of the parameter degrees.',
        "kind": 'leftover',
        "code": """
deg = 90
print(deg / 180 * math.pi)

def to_radians(degrees):
    return deg / 180 * math.pi
""",
    },
]
