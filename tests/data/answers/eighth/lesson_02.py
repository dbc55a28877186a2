ANSWERS = [
    {
        "exercise": "sine_from",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def sine_from(table, angle):
    # three quarters of a turn on is the same as a quarter back
    return look_up(table, angle + 270)
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": 'It wraps the angle before rounding but never wraps the index, so angles just below 360 run off the end of the table.',
        "kind": "one",
        "code": """
def look_up(table, angle):
    while angle < 0:
        angle = angle + 360
    while angle >= 360:
        angle = angle - 360
    spacing = 360 / len(table)
    return table[round(angle / spacing)]
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": 'The row list is made once outside the loop, so every level is the same ever-growing list.',
        "kind": "one",
        "code": """
def shade_table(levels):
    table = []
    row = []
    for i in range(levels):
        light = i / (levels - 1)
        for v in range(256):
            row.append(round(v * light))
        table.append(row)
    return table
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": 'The light is level / levels, so the last row never reaches full light. Each row stops at 254 because of range(255).',
        "kind": "two",
        "code": """
def shade_table(levels):
    return [[round(value * (level / levels)) for value in range(255)] for level in range(levels)]
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": "It reads the entry from the notebook's cosines list instead of the table parameter.",
        "kind": "leftover",
        "code": """
def look_up(table, angle):
    n = len(table)
    position = round(angle / 360 * n)
    return cosines[position % n]
""",
    },
]
