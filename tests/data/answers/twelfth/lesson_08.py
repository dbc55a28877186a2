ANSWERS = [
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def screen_row(z, eye, wall_height, horizon):
    foot = horizon + eye * wall_height
    return foot - z * wall_height
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    climb = math.tan(math.radians(pitch))
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        if px < 0 or py < 0 or py >= len(heights) or px >= len(heights[0]):
            return d
        if eye + climb * d <= heights[int(py)][int(px)]:
            return d
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": False,
        "mistake": "The rocket climbs by the sine of the pitch instead of its tangent.",
        "kind": "one",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    climb = math.sin(math.radians(pitch))
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        if px < 0 or py < 0 or py >= len(heights) or px >= len(heights[0]):
            return d
        if eye + climb * d <= heights[int(py)][int(px)]:
            return d
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": "The pitch is measured against the x gap alone instead of the distance across the map.",
        "kind": "one",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx, gy, gz = target_x - x, target_y - y, target_z - z
    return math.degrees(math.atan2(gy, gx)), math.degrees(math.atan2(gz, gx))
""",
    },
    {
        "exercise": "horizon_row",
        "lesson": None,
        "right": False,
        "mistake": "It subtracts the shift instead of adding it, and does not convert the pitch to radians.",
        "kind": "two",
        "code": """
def horizon_row(height, focal, pitch):
    shift = math.tan(pitch) * focal
    return height / 2 - shift
""",
    },
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": False,
        "mistake": "It uses the experiment's variable tall in place of wall_height.",
        "kind": "leftover",
        "code": """
tall = 80
print(100 + (0.25 - 1.25) * tall)

def screen_row(z, eye, wall_height, horizon):
    return horizon + (eye - z) * tall
""",
    },
]
