ANSWERS = [
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": 'Writes degree, left from an earlier loop, in place of its own deg, so every entry is the same.',
        "kind": 'leftover',
        "code": """
def make_table(size):
    t = []
    for i in range(size):
        deg = i * 360 / size
        t.append(math.cos(math.radians(degree)))
    return t
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'Wraps the angle before rounding, so an angle just below 360 indexes past the end.',
        "kind": 'one',
        "code": """
def look_up(table, angle):
    angle = angle % 360
    pos = round(angle / 360 * len(table))
    return table[pos]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": "Reads the notebook's cosines in place of the table it was given.",
        "kind": 'leftover',
        "code": """
def look_up(table, angle):
    n = len(cosines)
    return cosines[round(angle / 360 * n) % n]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def look_up(table, angle):
    i = round((angle % 360) / 360 * len(table))
    if i == len(table):
        i = 0
    return table[i]
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": 'Shifts the wave the wrong way, giving minus the sine.',
        "kind": 'one',
        "code": """
def sine_from(table, angle):
    return look_up(table, angle + 90)
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": False,
        "mistake": 'Divides by levels rather than levels - 1, and stops each row at 254.',
        "kind": 'two',
        "code": """
def shade_table(levels):
    rows = []
    for l in range(levels):
        light = l / levels
        rows.append([round(v * light) for v in range(255)])
    return rows
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def shade_table(levels):
    out = []
    for k in range(levels):
        light = k / (levels - 1)
        r = []
        for value in range(256):
            r.append(round(value * light))
        out.append(r)
    return out
""",
    },
]
