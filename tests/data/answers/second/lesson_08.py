ANSWERS = [
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Moves the horizon up when looking up.',
        "kind": 'one',
        "code": """
def horizon_row(height, focal, pitch):
    shift = focal * math.tan(math.radians(pitch))
    return height / 2 - shift
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": False,
        "mistake": "Measures z from the horizon and ignores the eye's height.",
        "kind": 'one',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    return horizon - z * wall_height
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    floor_row = horizon + eye * wall_height
    return floor_row - z * wall_height
""",
    },
    {
        "exercise": 'shot_length',
        "lesson": None,
        "right": False,
        "mistake": "Starts the rocket at the example's 0.5 in place of eye.",
        "kind": 'one',
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px = x + d * math.cos(math.radians(heading))
        py = y + d * math.sin(math.radians(heading))
        z = 0.5 + d * math.tan(math.radians(pitch))
        if not (0 <= px < len(heights[0]) and 0 <= py < len(heights)):
            return d
        if z <= heights[int(py)][int(px)]:
            return d
""",
    },
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": False,
        "mistake": 'Finds the heading but leaves the pitch at 0.',
        "kind": 'unfinished',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    heading = math.degrees(math.atan2(target_y - y, target_x - x))
    flat = math.hypot(target_x - x, target_y - y)
    pitch = 0  # ???
    return heading, pitch
""",
    },
]
