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
        "exercise": "march_ray",
        "lesson": None,
        "right": True,
        "mistake": '',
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
        "mistake": 'The lower bounds use > 0, so the first row and the first column count as outside.',
        "kind": "one",
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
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
        "mistake": 'Stops only at cells that hold 1, so it passes through walls of other colours.',
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    n = 0
    while True:
        n = n + 1
        px, py = point_at(x, y, angle, n * step)
        if wall_at(grid, px, py) == 1:
            return n * step
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": 'Notices leaving only by the right or the bottom, so a ray that leaves by the left or the top never ends.',
        "kind": "one",
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 1
    while True:
        sx, sy = point_at(x, y, angle, count * step)
        if sx >= len(grid[0]) or sy >= len(grid):
            return math.inf
        if wall_at(grid, sx, sy) != 0:
            return count * step
        count += 1
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": 'Returns 0 instead of math.inf for a miss, and returns the number of steps instead of the distance for a hit.',
        "kind": "two",
        "code": """
def march_safely(grid, x, y, angle, step):
    steps = 0
    while True:
        steps += 1
        a, b = point_at(x, y, angle, steps * step)
        if not (0 <= a < len(grid[0]) and 0 <= b < len(grid)):
            return 0
        if wall_at(grid, a, b) > 0:
            return steps
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "Takes the bounds from the notebook's room instead of the grid parameter.",
        "kind": "leftover",
        "code": """
def wall_at(grid, x, y):
    if x < 0 or x >= len(room[0]) or y < 0 or y >= len(room):
        return 0
    return grid[math.floor(y)][math.floor(x)]
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'Tests only the first sample; the loop is not written yet.',
        "kind": "unfinished",
        "code": """
def march_ray(grid, x, y, angle, step):
    distance = step
    sx, sy = point_at(x, y, angle, distance)
    if wall_at(grid, sx, sy) != 0:
        return distance
    # otherwise go again...
""",
    },
]
