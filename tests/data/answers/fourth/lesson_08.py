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
    return math.atan2(b, a) * 180 / math.pi, math.atan2(c, flat) * 180 / math.pi
""",
    },
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the sine of the pitch and not the tangent.',
        "kind": 'one',
        "code": """
def horizon_row(height, focal, pitch):
    shift = focal * math.sin(math.radians(pitch))
    return height / 2 + shift
""",
    },
    {
        "exercise": 'screen_row',
        "lesson": None,
        "right": False,
        "mistake": "Places the floor half a wall below the horizon whatever the eye's height.",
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
        "mistake": 'Adds the whole climb so far to the height on every step, so the rocket curves away faster and faster.',
        "kind": 'one',
        "code": """
def shot_length(heights, x, y, eye, heading, pitch):
    z = eye
    n = 0
    while True:
        n += 1
        d = n * 0.05
        z += d * math.tan(math.radians(pitch))
        px, py = point_at(x, y, heading, d)
        if not (0 <= px < len(heights[0]) and 0 <= py < len(heights)):
            return d
        if z <= wall_at(heights, px, py):
            return d
""",
    },
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the slope left over from an experiment at 15 degrees and never reads pitch.',
        "kind": 'leftover',
        "code": """
slope = math.tan(math.radians(15))
print(250 * slope)

def horizon_row(height, focal, pitch):
    return height / 2 + focal * slope
""",
    },
]
