ANSWERS = [
    {
        "exercise": 'shade_table',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def shade_table(levels):
    def one_row(brightness):
        return [round(amount * brightness) for amount in range(256)]

    rows = []
    while len(rows) < levels:
        rows.append(one_row(len(rows) / (levels - 1)))
    return rows
""",
    },
    {
        "exercise": 'make_table',
        "lesson": None,
        "right": False,
        "mistake": 'The angle is advanced before the cosine is stored, so the table starts one step past angle 0.',
        "kind": 'one',
        "code": """
def make_table(size):
    answers = []
    a = 0
    for _ in range(size):
        a = a + 360 / size
        answers.append(math.cos(math.radians(a)))
    return answers
""",
    },
    {
        "exercise": 'sine_from',
        "lesson": None,
        "right": False,
        "mistake": "Shifts the angle back by a quarter of the table's length rather than by 90 degrees, so it is right only for a table of 360.",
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
        "mistake": "Reads the notebook's degree (left at -10 by an earlier loop) instead of the parameter angle.",
        "kind": 'leftover',
        "code": """
def look_up(table, angle):
    n = len(table)
    position = degree / 360 * n
    return table[round(position) % n]
""",
    },
    {
        "exercise": 'look_up',
        "lesson": None,
        "right": False,
        "mistake": 'The spacing between entries is floor-divided, and an index past the end is clamped to the last entry rather than wrapped to entry 0.',
        "kind": 'two',
        "code": """
def look_up(table, angle):
    spacing = max(1, 360 // len(table))
    i = round((angle % 360) / spacing)
    if i >= len(table):
        i = len(table) - 1
    return table[i]
""",
    },
]
