ANSWERS = [
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def one_row(light):
    return [round(amount * light) for amount in range(256)]

def shade_table(levels):
    brightest = levels - 1
    return [one_row(n / brightest) for n in range(levels)]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'The rounded index is clamped to the last entry instead of wrapping, so angles just below 360 get the last entry and not entry 0.',
        "kind": 'one',
        "code": """
def look_up(table, angle):
    angle = angle % 360
    spot = round(angle / 360 * len(table))
    if spot >= len(table):
        spot = len(table) - 1
    return table[spot]
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": False,
        "mistake": 'The row list is made once outside the loop, so every level is the same ever-growing list.',
        "kind": 'one',
        "code": """
def shade_table(levels):
    table = []
    row = []
    for level in range(levels):
        light = level / (levels - 1)
        for value in range(256):
            row.append(round(value * light))
        table.append(row)
    return table
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": "The angle is shifted by a quarter of the table's length instead of by 90 degrees, which is right only for a table of 360.",
        "kind": 'one',
        "code": """
def sine_from(table, angle):
    quarter = len(table) / 4
    return look_up(table, angle - quarter)
""",
    },
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": "The comprehension uses the notebook's leftover variable degree (359) instead of its own counter, so every entry is the same.",
        "kind": 'leftover',
        "code": """
degree = 359

def make_table(size):
    gap = 360 / size
    return [math.cos(math.radians(degree * gap)) for degrees in range(size)]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'It finds the nearest position but never wraps it, so angles near or above 360 raise IndexError.',
        "kind": 'unfinished',
        "code": """
def look_up(table, angle):
    share = angle / 360
    position = round(share * len(table))
    # big angles next
    return table[position]
""",
    },
]
