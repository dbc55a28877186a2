ANSWERS = [
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": True,
        "mistake": '',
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
        "mistake": '',
        "kind": "right",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    climb = math.tan(math.radians(pitch))
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        if px < 0 or py < 0 or px >= len(heights[0]) or py >= len(heights):
            break
        if eye + climb * d <= heights[int(py)][int(px)]:
            break
    return d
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
    return height / 2 + focal * math.sin(math.radians(pitch))
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": False,
        "mistake": "Leaves the eye's height out, so the rocket starts from the floor.",
        "kind": "one",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    distance = 0
    while True:
        distance += 0.05
        rx, ry = point_at(x, y, heading, distance)
        z = distance * math.tan(math.radians(pitch))
        if not (0 <= rx < len(heights[0]) and 0 <= ry < len(heights)):
            return distance
        if z <= wall_at(heights, rx, ry):
            return distance
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": 'Works out the pitch against the x gap alone instead of the distance across the map.',
        "kind": "one",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx, gy, gz = target_x - x, target_y - y, target_z - z
    return math.degrees(math.atan2(gy, gx)), math.degrees(math.atan2(gz, gx))
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": 'Gives atan2 the x gap first for the heading, and leaves the pitch in radians.',
        "kind": "two",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gap_x = target_x - x
    gap_y = target_y - y
    heading = math.degrees(math.atan2(gap_x, gap_y))
    pitch = math.atan2(target_z - z, math.hypot(gap_x, gap_y))
    return heading, pitch
""",
    },
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": False,
        "mistake": 'Uses the tall set at the top of the cell in place of the parameter wall_height.',
        "kind": "leftover",
        "code": """
tall = 80
print(100 + (0.25 - 1.25) * tall)

def screen_row(z, eye, wall_height, horizon):
    return horizon + (eye - z) * tall
""",
    },
]
