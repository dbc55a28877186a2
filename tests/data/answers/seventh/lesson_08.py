ANSWERS = [
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    across, down, rise = target_x - x, target_y - y, target_z - z
    flat = math.sqrt(across ** 2 + down ** 2)
    to_degrees = 180 / math.pi
    return math.atan2(down, across) * to_degrees, math.atan2(rise, flat) * to_degrees
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": False,
        "mistake": 'It measures from the middle of the wall, 0.5, instead of from the eye.',
        "kind": 'one',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    foot = horizon + wall_height / 2
    return foot - z * wall_height
""",
    },
    {
        "exercise": 'shot_length',
        "lesson": None,
        "right": False,
        "mistake": 'The rocket climbs by the sine of the pitch for each cell instead of the tangent.',
        "kind": 'one',
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        d = n * 0.05
        rx, ry = point_at(x, y, heading, d)
        z = eye + d * math.sin(math.radians(pitch))
        if not (0 <= rx < len(heights[0]) and 0 <= ry < len(heights)):
            return d
        if z <= wall_at(heights, rx, ry):
            return d
""",
    },
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'The shift is subtracted so the horizon rises when looking up, and the result is rounded.',
        "kind": 'two',
        "code": """
def horizon_row(height, focal, pitch):
    shift = focal * math.tan(math.radians(pitch))
    return round(height / 2 - shift)
""",
    },
]
