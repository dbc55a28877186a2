ANSWERS = [
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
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
        "exercise": 'march_ray',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
import itertools

def march_ray(grid, x, y, angle, step):
    for n in itertools.count(1):
        if wall_at(grid, *point_at(x, y, angle, n * step)):
            return n * step
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def on_map(grid, px, py):
    return 0 <= py < len(grid) and 0 <= px < len(grid[0])

def march_safely(grid, x, y, angle, step):
    k = 1
    px, py = point_at(x, y, angle, step)
    while on_map(grid, px, py):
        if wall_at(grid, px, py) > 0:
            return k * step
        k = k + 1
        px, py = point_at(x, y, angle, k * step)
    return float("inf")
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Catches IndexError only, so negative coordinates wrap round to the far side of the grid.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    try:
        value = grid[row][col]
    except IndexError:
        value = 0
    return value
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Checks x against the number of rows, so the right part of a wide grid counts as outside.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    size = len(grid)
    if x >= 0 and x < size and y >= 0 and y < size:
        return grid[math.floor(y)][math.floor(x)]
    else:
        return 0
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Adds a step after testing the sample, so it returns one step too many.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    dist = step
    found = False
    while not found:
        sx, sy = point_at(x, y, angle, dist)
        if wall_at(grid, sx, sy) != 0:
            found = True
        dist = dist + step
    return dist
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Overwrites x and y with each sample while also growing the distance, so the samples get ever farther apart.',
        "kind": 'one',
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
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Stops only at walls numbered 1, and returns the number of steps rather than the distance.',
        "kind": 'two',
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 0
    while True:
        steps = steps + 1
        p = point_at(x, y, angle, steps * step)
        if wall_at(grid, p[0], p[1]) == 1:
            return steps
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": "Takes the bounds from the notebook's room instead of grid.",
        "kind": 'leftover',
        "code": """
def wall_at(grid, x, y):
    cx, cy = math.floor(x), math.floor(y)
    if cy < 0 or cy >= len(room):
        return 0
    if cx < 0 or cx >= len(room[0]):
        return 0
    return grid[cy][cx]
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Looks for walls in leaky.grid instead of the grid parameter.',
        "kind": 'leftover',
        "code": """
def march_safely(grid, x, y, angle, step):
    n = 0
    while True:
        n += 1
        a, b = point_at(x, y, angle, n * step)
        if a < 0 or b < 0 or a >= len(grid[0]) or b >= len(grid):
            return math.inf
        if wall_at(leaky.grid, a, b) != 0:
            return n * step
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Tests only the first sample, and returns None if that is not in a wall.',
        "kind": 'unfinished',
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 1
    distance = steps * step
    new_x, new_y = point_at(x, y, angle, distance)
    cell = wall_at(grid, new_x, new_y)
    if cell != 0:
        return distance
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'The helper outside() treats the last row and column as off the grid, so the right and bottom border walls give inf.',
        "kind": 'helper',
        "code": """
def outside(grid, x, y):
    last_col = len(grid[0]) - 1
    last_row = len(grid) - 1
    return x < 0 or y < 0 or x > last_col or y > last_row

def march_safely(grid, x, y, angle, step):
    count = 1
    while True:
        px, py = point_at(x, y, angle, count * step)
        if outside(grid, px, py):
            return math.inf
        if wall_at(grid, px, py):
            return count * step
        count += 1
""",
    },
]
