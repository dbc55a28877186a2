ANSWERS = [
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
    i = round(angle / 360 * len(table))
    if i == len(table):
        i = 0
    return table[i]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'Clamps the index to the last entry instead of wrapping, so angles just below 360 miss entry 0.',
        "kind": 'one',
        "code": """
def look_up(table, angle):
    n = len(table)
    pos = round((angle % 360) / 360 * n)
    if pos > n - 1:
        pos = n - 1
    return table[pos]
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": 'Shifts by +90 instead of -90, giving minus the sine.',
        "kind": 'one',
        "code": """
def sine_from(table, angle):
    moved = angle + 90
    return look_up(table, moved)
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": False,
        "mistake": 'Light is level / levels so it never reaches 1, and each row has only 255 values.',
        "kind": 'two',
        "code": """
def shade_table(levels):
    table = []
    for level in range(levels):
        light = level / levels
        table.append([round(v * light) for v in range(255)])
    return table
""",
    },
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": "The loop counts with i but the angle uses degree, left over from an earlier cell's loop, so all entries are equal.",
        "kind": 'leftover',
        "code": """
def make_table(size):
    result = []
    for i in range(size):
        result.append(math.cos(math.radians(degree * 360 / size)))
    return result
""",
    },
]
