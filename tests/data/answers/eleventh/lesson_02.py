ANSWERS = [
    {
        "exercise": "look_up",
        "lesson": None,
        "right": True,
        "mistake": "",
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
        "mistake": "",
        "kind": "right",
        "code": """
def darken_all(light):
    return [round(v * light) for v in range(256)]

def shade_table(levels):
    return [darken_all(n / (levels - 1)) for n in range(levels)]
""",
    },
    {
        "exercise": "make_table",
        "lesson": None,
        "right": False,
        "mistake": "The spacing uses whole-number division, so it is wrong for any size that does not divide 360.",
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
        "mistake": "It moves along by a quarter of the number of entries as if that were degrees, instead of by 90 degrees.",
        "kind": "one",
        "code": """
def sine_from(table, angle):
    quarter = len(table) / 4
    return look_up(table, angle - quarter)
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": "The row list is made once before the outer loop, so every level is the same ever-growing list.",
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
        "mistake": "The light is divided by levels so it never reaches 1, and each row stops at value 254.",
        "kind": "two",
        "code": """
def shade_table(levels):
    rows = []
    for i in range(levels):
        rows.append([round(v * i / levels) for v in range(0, 255)])
    return rows
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": "It wraps the index with the length of the notebook's cosines list instead of the length of table.",
        "kind": "leftover",
        "code": """
def look_up(table, angle):
    position = round(angle * len(table) / 360)
    return table[position % len(cosines)]
""",
    },
    {
        "exercise": "make_table",
        "lesson": None,
        "right": False,
        "mistake": "It builds and returns the angles but never takes their cosines.",
        "kind": "unfinished",
        "code": """
def make_table(size):
    angles = []
    for n in range(size):
        angles.append(n * 360 / size)
    # now cos of each
    return angles
""",
    },
]
