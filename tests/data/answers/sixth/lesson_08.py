ANSWERS = [
    {
        "exercise": 'horizon_row',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the sine of the pitch where the tangent is needed.',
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
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def screen_row(z, eye, wall_height, horizon):
    foot = horizon + eye * wall_height
    return foot - z * wall_height
""",
    },
    {
        "exercise": 'shot_length',
        "lesson": None,
        "right": False,
        "mistake": 'Climbs by a notebook variable climb, worked out once for a pitch of 10, and never uses the pitch parameter.',
        "kind": 'leftover',
        "code": """
climb = math.tan(math.radians(10))
print(0.5 + 4 * climb)


def shot_length(heights, x, y, eye, heading, pitch):
    n = 0
    while True:
        n += 1
        d = n * 0.05
        px, py = point_at(x, y, heading, d)
        if not (0 <= px < len(heights[0]) and 0 <= py < len(heights)):
            return d
        if eye + d * climb <= heights[math.floor(py)][math.floor(px)]:
            return d
""",
    },
    {
        "exercise": 'aim_at',
        "lesson": None,
        "right": False,
        "mistake": 'Works out the pitch against the full three-dimensional distance instead of the distance across the map.',
        "kind": 'one',
        "code": """
def aim_at(x, y, z, target_x, target_y, target_z):
    gx = target_x - x
    gy = target_y - y
    gz = target_z - z
    away = math.sqrt(gx**2 + gy**2 + gz**2)
    return math.degrees(math.atan2(gy, gx)), math.degrees(math.atan2(gz, away))
""",
    },
]
