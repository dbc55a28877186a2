ANSWERS = [
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    a, b, c = target_x - x, target_y - y, target_z - z
    flat = (a * a + b * b) ** 0.5
    to_degrees = 180 / math.pi
    return math.atan2(b, a) * to_degrees, math.atan2(c, flat) * to_degrees
""",
    },
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses atan of the pitch rather than tan.',
        "kind": 'one',
        "code": """
def horizon_row(height, focal, pitch):
    slide = focal * math.atan(math.radians(pitch))
    return height / 2 + slide
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": False,
        "mistake": "Places the floor half a wall below the horizon whatever the eye's height, so the eye parameter is ignored.",
        "kind": 'one',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    floor_row = horizon + wall_height / 2
    return floor_row - z * wall_height
""",
    },
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": False,
        "mistake": 'Passes the full three-dimensional distance to atan2 for the pitch rather than the distance across the map.',
        "kind": 'one',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx = target_x - x
    gy = target_y - y
    gz = target_z - z
    heading = math.degrees(math.atan2(gy, gx))
    pitch = math.degrees(math.atan2(gz, math.hypot(gx, gy, gz)))
    return heading, pitch
""",
    },
    {
        "exercise": 'shot_length',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the climb worked out at the top for a pitch of 10 degrees, so the pitch parameter is ignored.',
        "kind": 'leftover',
        "code": """
climb = math.tan(math.radians(10))
print(0.5 + 4 * climb)

def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        flown = n * 0.05
        rx, ry = point_at(x, y, heading, flown)
        if not (0 <= rx < len(heights[0]) and 0 <= ry < len(heights)):
            return flown
        if eye + flown * climb <= wall_at(heights, rx, ry):
            return flown
""",
    },
]
