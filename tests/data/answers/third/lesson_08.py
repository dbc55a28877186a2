ANSWERS = [
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx, gy, gz = target_x - x, target_y - y, target_z - z
    flat = (gx ** 2 + gy ** 2) ** 0.5
    return math.degrees(math.atan2(gy, gx)), math.degrees(math.atan2(gz, flat))
""",
    },
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the sine of the pitch rather than the tangent.',
        "kind": 'one',
        "code": """
def horizon_row(height, focal, pitch):
    slide = focal * math.sin(math.radians(pitch))
    return height / 2 + slide
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses z - eye, so higher points come out lower on the screen.',
        "kind": 'one',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    above = z - eye
    return horizon + above * wall_height
""",
    },
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": False,
        "mistake": "atan2's arguments for the heading are swapped, and the pitch uses only the x gap rather than the distance across the map.",
        "kind": 'two',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gap_x = target_x - x
    gap_y = target_y - y
    heading = math.degrees(math.atan2(gap_x, gap_y))
    pitch = math.degrees(math.atan2(target_z - z, gap_x))
    return heading, pitch
""",
    },
    {
        "exercise": 'shot_length',
        "lesson": None,
        "right": False,
        "mistake": "Stops only at the floor or the map's edge; blocks are never tested.",
        "kind": 'unfinished',
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        z = eye + d * math.tan(math.radians(pitch))
        if px < 0 or py < 0 or px >= len(heights[0]) or py >= len(heights):
            return d
        if z <= 0:
            return d
""",
    },
]
