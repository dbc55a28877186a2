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
        "exercise": "horizon_row",
        "lesson": None,
        "right": False,
        "mistake": 'It subtracts the shift, so the horizon moves up when the player looks up.',
        "kind": "one",
        "code": """
def horizon_row(height, focal, pitch):
    shift = math.tan(to_rad(pitch)) * focal
    return height / 2 - shift

def to_rad(d):
    return d * math.pi / 180
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": 'The pitch uses only the gap in x as the distance across the map, instead of the hypot of both gaps.',
        "kind": "one",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx, gy, gz = target_x - x, target_y - y, target_z - z
    heading = math.degrees(math.atan2(gy, gx))
    pitch = math.degrees(math.atan2(gz, abs(gx)))
    return heading, pitch
""",
    },
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": False,
        "mistake": 'It uses the scratch variable pixels (80) instead of the wall_height parameter.',
        "kind": "leftover",
        "code": """
pixels = 80
print(100 + (0.25 - 1.25) * pixels)

def screen_row(z, eye, wall_height, horizon):
    below_eye = eye - z
    return horizon + below_eye * pixels
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": False,
        "mistake": 'It stops at the floor and at the edge of the map, but the test for hitting a block is not written yet.',
        "kind": "unfinished",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        d = n * 0.05
        rx, ry = point_at(x, y, heading, d)
        z = eye + d * math.tan(math.radians(pitch))
        if not (0 <= rx < len(heights[0]) and 0 <= ry < len(heights)):
            return d
        if z <= 0:
            return d
        # blocks go here
""",
    },
]
