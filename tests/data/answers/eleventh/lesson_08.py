ANSWERS = [
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    slope = math.tan(math.radians(pitch))
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        if px < 0 or py < 0 or px >= len(heights[0]) or py >= len(heights):
            break
        if eye + d * slope <= heights[int(py)][int(px)]:
            break
    return d
""",
    },
    {
        "exercise": "horizon_row",
        "lesson": None,
        "right": False,
        "mistake": "It uses the sine of the pitch where it needs the tangent.",
        "kind": "one",
        "code": """
def horizon_row(height, focal, pitch):
    shift = focal * math.sin(math.radians(pitch))
    return height / 2 + shift
""",
    },
    {
        "exercise": "screen_row",
        "lesson": None,
        "right": False,
        "mistake": "Missing brackets mean that only z, and not eye minus z, is multiplied by the wall height.",
        "kind": "one",
        "code": """
def screen_row(z, eye, wall_height, horizon):
    return horizon + eye - z * wall_height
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
    heading = math.degrees(math.atan2(gy, gx))
    pitch = math.degrees(math.atan2(gz, abs(gx)))
    return heading, pitch
""",
    },
    {
        "exercise": "shot_length",
        "lesson": None,
        "right": False,
        "mistake": "The rocket's height uses climb, set for 10 degrees at the top of the cell, instead of a slope from pitch.",
        "kind": "leftover",
        "code": """
climb = math.tan(math.radians(10))
print(0.5 + 4 * climb)

def shot_length(heights, x, y, eye, heading, pitch):
    steps = 1
    while True:
        far = steps * 0.05
        a, b = point_at(x, y, heading, far)
        if not (0 <= a < len(heights[0]) and 0 <= b < len(heights)):
            return far
        if eye + far * climb <= wall_at(heights, a, b):
            return far
        steps += 1
""",
    },
    {
        "exercise": "aim_at",
        "lesson": None,
        "right": False,
        "mistake": "Only the heading is worked out, and the pitch is a placeholder 0.",
        "kind": "unfinished",
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    heading = math.degrees(math.atan2(target_y - y, target_x - x))
    pitch = 0  # not sure yet
    return heading, pitch
""",
    },
]
