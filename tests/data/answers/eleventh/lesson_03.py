ANSWERS = [
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def wall_at(grid, x, y):
    r, c = math.floor(y), math.floor(x)
    if r in range(len(grid)) and c in range(len(grid[r])):
        return grid[r][c]
    return 0
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def march_safely(grid, x, y, angle, step):
    n = 0
    while True:
        n += 1
        px, py = point_at(x, y, angle, n * step)
        if min(px, py) < 0 or px >= len(grid[0]) or py >= len(grid):
            return math.inf
        if wall_at(grid, px, py):
            return n * step
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "The lower bounds use <= 0 on the cell numbers, so the top row and left column count as outside.",
        "kind": "one",
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if col <= 0 or row <= 0 or col >= len(grid[0]) or row >= len(grid):
        return 0
    return grid[row][col]
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": "It stops only at walls numbered 1, and marches through every other colour.",
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 1
    while True:
        sx, sy = point_at(x, y, angle, steps * step)
        if wall_at(grid, sx, sy) == 1:
            return steps * step
        steps += 1
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": "It overwrites x and y with each sample, so the growing distance is measured from the previous sample and not the start.",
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
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": "It returns 0 and not math.inf on leaving the grid, and on a hit it returns the number of steps and not the distance.",
        "kind": "two",
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 0
    while True:
        count = count + 1
        a, b = point_at(x, y, angle, count * step)
        if not (0 <= a < len(grid[0]) and 0 <= b < len(grid)):
            return 0
        if wall_at(grid, a, b) > 0:
            return count
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "The bounds test measures the notebook's room instead of the grid parameter.",
        "kind": "leftover",
        "code": """
def wall_at(grid, x, y):
    if 0 <= y < len(room) and 0 <= x < len(room[0]):
        return grid[math.floor(y)][math.floor(x)]
    else:
        return 0
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": "The helper is_outside swaps the grid's width and height.",
        "kind": "helper",
        "code": """
def is_outside(grid, x, y):
    return x < 0 or y < 0 or x >= len(grid) or y >= len(grid[0])

def march_safely(grid, x, y, angle, step):
    k = 1
    while True:
        px, py = point_at(x, y, angle, k * step)
        if is_outside(grid, px, py):
            return math.inf
        if wall_at(grid, px, py) != 0:
            return k * step
        k += 1
""",
    },
]
