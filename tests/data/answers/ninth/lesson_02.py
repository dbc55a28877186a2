ANSWERS = [
    {
        "exercise": "look_up",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def look_up(table, angle):
    spacing = 360 / len(table)
    i = round((angle % 360) / spacing)
    if i == len(table):
        i = 0
    return table[i]
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def shade_table(levels):
    def row_for(light):
        return [round(v * light) for v in range(256)]
    return [row_for(n / (levels - 1)) for n in range(levels)]
""",
    },
    {
        "exercise": "make_table",
        "lesson": None,
        "right": False,
        "mistake": 'Spaces the angles by 360/(size-1), so the last entry repeats the first.',
        "kind": "one",
        "code": """
def make_table(size):
    out = []
    for i in range(size):
        out.append(math.cos(math.radians(i * 360 / (size - 1))))
    return out
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": "Wraps the index with % 360 instead of by the table's length.",
        "kind": "one",
        "code": """
def look_up(table, angle):
    position = round(angle / 360 * len(table))
    return table[position % 360]
""",
    },
    {
        "exercise": "sine_from",
        "lesson": None,
        "right": False,
        "mistake": 'Shifts a quarter turn the wrong way, giving minus the sine.',
        "kind": "one",
        "code": """
def sine_from(table, angle):
    shifted = angle + 90
    return look_up(table, shifted)
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": 'Makes the row list once outside the loop, so every row is the same ever-growing list.',
        "kind": "one",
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
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": 'Divides by levels so the light never reaches 1, and each row stops at 254.',
        "kind": "two",
        "code": """
def shade_table(levels):
    rows = []
    for k in range(levels):
        rows.append([round(v * k / levels) for v in range(255)])
    return rows
""",
    },
    {
        "exercise": "make_table",
        "lesson": None,
        "right": False,
        "mistake": "Takes the cosine of the notebook's leftover degree instead of its own variable deg.",
        "kind": "leftover",
        "code": """
def make_table(size):
    table = []
    for i in range(size):
        deg = 360 * i / size
        table.append(math.cos(math.radians(degree)))
    return table
""",
    },
]
