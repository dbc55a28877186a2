ANSWERS = [
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def screen_row(z, eye, wall_height, horizon):
    floor_row = horizon + eye * wall_height
    return floor_row - z * wall_height
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
from math import atan2, degrees, sqrt

def aim_at(x, y, z, target_x, target_y, target_z):
    a, b, c = target_x - x, target_y - y, target_z - z
    return degrees(atan2(b, a)), degrees(atan2(c, sqrt(a * a + b * b)))
""",
    },
    {
        "exercise": "horizon_row",
        "lesson": None,
        "right": False,
        "mistake": 'Uses the sine of the pitch instead of the tangent.',
        "kind": "one",
        "code": """
def horizon_row(height, focal, pitch):
    shift = focal * math.sin(math.radians(pitch))
    return height / 2 + shift
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": False,
        "mistake": 'The rocket always starts at height 0.5 instead of at eye.',
        "kind": "one",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        cells = n * 0.05
        px, py = point_at(x, y, heading, cells)
        z = 0.5 + cells * math.tan(math.radians(pitch))
        if not (0 <= px < len(heights[0]) and 0 <= py < len(heights)):
            return cells
        if z <= wall_at(heights, px, py):
            return cells
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": 'Takes the pitch from gap_x alone instead of the distance across the map.',
        "kind": "one",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gap_x = target_x - x
    gap_y = target_y - y
    gap_z = target_z - z
    return math.degrees(math.atan2(gap_y, gap_x)), math.degrees(math.atan2(gap_z, gap_x))
""",
    },
    {
        "exercise": "horizon_row",
        "lesson": None,
        "right": False,
        "mistake": 'Moves the horizon up instead of down when looking up, and does not convert the pitch to radians.',
        "kind": "two",
        "code": """
def horizon_row(height, focal, pitch):
    middle = height / 2
    return middle - math.tan(pitch) * focal
""",
    },
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": False,
        "mistake": 'Reads the trial value tall from the top of the cell instead of the wall_height parameter.',
        "kind": "leftover",
        "code": """
tall = 80
print(100 + (0.25 - 1.25) * tall)  # should be 20

def screen_row(z, eye, wall_height, horizon):
    return horizon + (eye - z) * tall
""",
    },
]
