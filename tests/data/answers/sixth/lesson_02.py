ANSWERS = [
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": 'The loop counts with i, but the angle is worked out from degree, left over from an earlier cell, so all entries are the same.',
        "kind": 'leftover',
        "code": """
def make_table(size):
    table = []
    gap = 360 / size
    for i in range(size):
        table.append(math.cos(math.radians(degree * gap)))
    return table
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'Clamps the index to the last entry instead of wrapping it, so angles just below 360 get the last entry rather than entry 0.',
        "kind": 'one',
        "code": """
def look_up(table, angle):
    angle = angle % 360
    spot_in_table = round(angle / 360 * len(table))
    if spot_in_table >= len(table):
        spot_in_table = len(table) - 1
    return table[spot_in_table]
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": 'Gets the sine as the square root of 1 minus cos squared, so it is never negative between 180 and 360 degrees.',
        "kind": 'one',
        "code": """
def sine_from(table, angle):
    c = look_up(table, angle)
    return math.sqrt(1 - c * c)
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": False,
        "mistake": 'Each row has only 255 values, and the rows run from full light down to black instead of from black up.',
        "kind": 'two',
        "code": """
def shade_table(levels):
    rows = []
    for n in range(levels):
        light = 1 - n / (levels - 1)
        rows.append([round(v * light) for v in range(0, 255)])
    return rows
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
    while angle < 0:
        angle += 360
    while angle >= 360:
        angle -= 360
    apart = 360 / len(table)
    i = round(angle / apart)
    if i == len(table):
        return table[0]
    return table[i]
""",
    },
]
