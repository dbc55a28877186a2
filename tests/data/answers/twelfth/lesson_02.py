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
        "mistake": "The spacing uses whole-number division, so it is wrong when size does not divide 360.",
        "kind": "one",
        "code": """
def make_table(size):
    gap = 360 // size
    return [math.cos(math.radians(gap * n)) for n in range(size)]
""",
    },
    {
        "exercise": "sine_from",
        "lesson": None,
        "right": False,
        "mistake": "It shifts the angle by pi/2 although the angle is in degrees.",
        "kind": "one",
        "code": """
def sine_from(table, angle):
    return look_up(table, angle - math.pi / 2)
""",
    },
    {
        "exercise": "shade_table",
        "lesson": None,
        "right": False,
        "mistake": "The row list is made once outside the loop, so every level is the same ever-growing list.",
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
        "mistake": "The light is divided by levels instead of levels - 1, and the rows stop at 254.",
        "kind": "two",
        "code": """
def shade_table(levels):
    rows = []
    for i in range(levels):
        rows.append([round(v * i / levels) for v in range(255)])
    return rows
""",
    },
    {
        "exercise": "look_up",
        "lesson": None,
        "right": False,
        "mistake": "It reads the entry from the notebook's cosines in place of table.",
        "kind": "leftover",
        "code": """
def look_up(table, angle):
    n = len(table)
    position = round(angle / 360 * n) % n
    return cosines[position]
""",
    },
]
