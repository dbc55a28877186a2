ANSWERS = [
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def wall_at(grid, x, y):
    if min(x, y) < 0:
        return 0
    try:
        return grid[int(y)][int(x)]
    except IndexError:
        return 0
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
import itertools

def march_ray(grid, x, y, angle, step):
    for n in itertools.count(1):
        if wall_at(grid, *point_at(x, y, angle, n * step)):
            return n * step
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "The bounds test uses 0 < instead of 0 <=, so the first row and column count as outside.",
        "kind": "one",
        "code": """
def wall_at(grid, x, y):
    col, row = math.floor(x), math.floor(y)
    if 0 < row < len(grid) and 0 < col < len(grid[0]):
        return grid[row][col]
    else:
        return 0
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": "It stops only at walls numbered 1 and passes through the others.",
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    count = 1
    while True:
        px, py = point_at(x, y, angle, count * step)
        if wall_at(grid, px, py) == 1:
            return count * step
        count = count + 1
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": "It tests whether the start, not the sample, is outside the grid, so a ray that leaves never ends.",
        "kind": "one",
        "code": """
def march_safely(grid, x, y, angle, step):
    n = 0
    while True:
        n += 1
        sx, sy = point_at(x, y, angle, n * step)
        if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
            return math.inf
        if wall_at(grid, sx, sy) > 0:
            return n * step
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": "It returns the number of steps instead of the distance, and returns 0 instead of math.inf for a miss.",
        "kind": "two",
        "code": """
def march_safely(grid, x, y, angle, step):
    steps = 1
    while True:
        a, b = point_at(x, y, angle, steps * step)
        if not (0 <= a < len(grid[0]) and 0 <= b < len(grid)):
            return 0
        if wall_at(grid, a, b) != 0:
            return steps
        steps += 1
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "The bounds come from the notebook's room in place of grid.",
        "kind": "leftover",
        "code": """
def wall_at(grid, x, y):
    if x < 0 or x >= len(room[0]):
        return 0
    if y < 0 or y >= len(room):
        return 0
    return grid[math.floor(y)][math.floor(x)]
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": "It tests only the first sample and has no loop yet.",
        "kind": "unfinished",
        "code": """
def march_ray(grid, x, y, angle, step):
    distance = step
    sx, sy = point_at(x, y, angle, distance)
    if wall_at(grid, sx, sy) != 0:
        return distance
    # now do it again with a longer distance
""",
    },
]
