ANSWERS = [
    {
        "exercise": "look_up",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def look_up(table, angle):
    gap = 360 / len(table)
    index = round((angle % 360) / gap)
    if index == len(table):
        index = 0
    return table[index]
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def one_row(light):
    return [round(v * light) for v in range(256)]

def shade_table(levels):
    return [one_row(n / (levels - 1)) for n in range(levels)]
""",
    },
    {
        "exercise": "make_table",
        "lesson": None,
        "right": False,
        "mistake": 'Uses floor division for the spacing, so sizes that do not divide 360 get the wrong angles.',
        "kind": "one",
        "code": """
def make_table(size):
    gap = 360 // size
    return [math.cos(math.radians(i * gap)) for i in range(size)]
""",
    },
    {
        "exercise": "sine_from",
        "lesson": None,
        "right": False,
        "mistake": 'Shifts the angle by +90 instead of -90, giving minus the sine.',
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
        "mistake": 'The row list is made once outside the loop, so all levels share one long row.',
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
        "mistake": 'Divides by levels instead of levels - 1, and each row stops at 254 because of range(255).',
        "kind": "two",
        "code": """
def shade_table(levels):
    rows = []
    for i in range(levels):
        rows.append([round(value * i / levels) for value in range(255)])
    return rows
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": "Reads the entry from the notebook's cosines list instead of the table parameter.",
        "kind": "leftover",
        "code": """
def look_up(table, angle):
    position = round(angle / 360 * len(table)) % len(table)
    return cosines[position]
""",
    },
]
