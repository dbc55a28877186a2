ANSWERS = [
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def wall_at(grid, x, y):
    if x < 0 or y < 0:
        return 0
    try:
        return grid[int(y)][int(x)]
    except IndexError:
        return 0
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
import itertools

def march_safely(grid, x, y, angle, step):
    for n in itertools.count(1):
        px, py = point_at(x, y, angle, n * step)
        inside = 0 <= px < len(grid[0]) and 0 <= py < len(grid)
        if not inside:
            return math.inf
        if wall_at(grid, px, py):
            return n * step
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": 'The bounds test uses > instead of >=, so a point just off the right or bottom raises IndexError.',
        "kind": "one",
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if col < 0 or row < 0 or col > len(grid[0]) or row > len(grid):
        return 0
    return grid[row][col]
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Overwrites x and y with each sample while still using the total distance, so the steps grow.',
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    distance = 0
    while True:
        distance += step
        x, y = point_at(x, y, angle, distance)
        if wall_at(grid, x, y) != 0:
            return distance
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Stops only at walls numbered 1, passing through all the others.',
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    n = 1
    while True:
        sx, sy = point_at(x, y, angle, n * step)
        if wall_at(grid, sx, sy) == 1:
            return n * step
        n = n + 1
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": 'Returns the number of steps instead of the distance, and never notices leaving by the left or top.',
        "kind": "two",
        "code": """
def march_safely(grid, x, y, angle, step):
    steps = 0
    while True:
        steps += 1
        a, b = point_at(x, y, angle, steps * step)
        if a >= len(grid[0]) or b >= len(grid):
            return math.inf
        if wall_at(grid, a, b) > 0:
            return steps
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "Takes the bounds from the notebook's room instead of from grid.",
        "kind": "leftover",
        "code": """
def wall_at(grid, x, y):
    if 0 <= y < len(room) and 0 <= x < len(room[0]):
        return grid[math.floor(y)][math.floor(x)]
    return 0
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Tests only the first sample; the loop has not been written.',
        "kind": "unfinished",
        "code": """
def march_ray(grid, x, y, angle, step):
    distance = step
    px, py = point_at(x, y, angle, distance)
    if wall_at(grid, px, py) != 0:
        return distance
    # otherwise go again somehow
""",
    },
]
