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
    spot = int(angle / (360 / len(table)) + 0.5)
    if spot == len(table):
        spot = 0
    return table[spot]
""",
    },
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": 'The angle is increased before the entry is stored, so the table starts one step after 0 and ends at 360.',
        "kind": 'one',
        "code": """
def make_table(size):
    answers = []
    a = 0
    while len(answers) < size:
        a = a + 360 / size
        answers.append(math.cos(math.radians(a)))
    return answers
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": "Shifts by a quarter of the table's length as if that were degrees, which is right only for a table of 360.",
        "kind": 'one',
        "code": """
def sine_from(table, angle):
    quarter = len(table) / 4
    return look_up(table, angle - quarter)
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
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": "Works out the position from the length of the notebook's cosines list (360) and not of table.",
        "kind": 'leftover',
        "code": """
def look_up(table, angle):
    position = round(angle / 360 * len(cosines))
    return table[position % len(table)]
""",
    },
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": False,
        "mistake": 'The light is divided by levels and not levels - 1, and each row stops at 254.',
        "kind": 'two',
        "code": """
def shade_table(levels):
    return [[round(v * n / levels) for v in range(255)] for n in range(levels)]
""",
    },
]
