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
def march_ray(grid, x, y, angle, step):
    n = 1
    while not wall_at(grid, *point_at(x, y, angle, n * step)):
        n += 1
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
def on_the_map(grid, px, py):
    return 0 <= py < len(grid) and 0 <= px < len(grid[0])

def march_safely(grid, x, y, angle, step):
    taken = 0
    while True:
        taken += 1
        px, py = point_at(x, y, angle, taken * step)
        if not on_the_map(grid, px, py):
            return math.inf
        if wall_at(grid, px, py) > 0:
            return taken * step
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'The two range tests are joined by or, so a point that is outside on only one axis is still looked up.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    c = math.floor(x)
    r = math.floor(y)
    if 0 <= c < len(grid[0]) or 0 <= r < len(grid):
        return grid[r][c]
    else:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Compares the unfloored point with the last index, so nearly all of the last row and last column counts as outside.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    last_x = len(grid[0]) - 1
    last_y = len(grid) - 1
    if x < 0 or y < 0 or x > last_x or y > last_y:
        return 0
    return grid[math.floor(y)][math.floor(x)]
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Doubles the distance each time round, so the samples are at step, 2, 4 and 8 times step.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    far = step
    while True:
        sx, sy = point_at(x, y, angle, far)
        if wall_at(grid, sx, sy) != 0:
            return far
        far += far
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": "Returns the distance of the wall sample from the map's origin and not from the start.",
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    while True:
        x, y = point_at(x, y, angle, step)
        if wall_at(grid, x, y) != 0:
            return math.sqrt(x * x + y * y)
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Tests the start point for being outside the grid and not the sample, so a ray through a hole never ends.',
        "kind": 'one',
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 0
    while True:
        count += 1
        new_x, new_y = point_at(x, y, angle, count * step)
        if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
            return math.inf
        if wall_at(grid, new_x, new_y) != 0:
            return count * step
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Returns the string "inf" for a miss, and the last clear sample\'s distance for a hit.',
        "kind": 'two',
        "code": """
def march_safely(grid, x, y, angle, step):
    gone = 0
    while True:
        a, b = point_at(x, y, angle, gone + step)
        if not (0 <= a < len(grid[0]) and 0 <= b < len(grid)):
            return "inf"
        if wall_at(grid, a, b):
            return gone
        gone += step
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": "Takes the map's size from the notebook's leaky.grid and not from grid.",
        "kind": 'leftover',
        "code": """
def march_safely(grid, x, y, angle, step):
    rows = len(leaky.grid)
    cols = len(leaky.grid[0])
    k = 1
    while True:
        sx, sy = point_at(x, y, angle, k * step)
        if sx < 0 or sx >= cols or sy < 0 or sy >= rows:
            return math.inf
        if wall_at(grid, sx, sy) != 0:
            return k * step
        k += 1
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Still has the six-step for loop of the example, so it returns None for any wall more than six steps away.',
        "kind": 'unfinished',
        "code": """
def march_ray(grid, x, y, angle, step):
    for steps in range(1, 7):
        distance = steps * step
        px, py = point_at(x, y, angle, distance)
        cell = wall_at(grid, px, py)
        if cell != 0:
            return distance
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'The helper cell_number uses ceil minus 1, so a coordinate that is a whole number is put in the cell before.',
        "kind": 'helper',
        "code": """
def cell_number(value):
    return math.ceil(value) - 1

def wall_at(grid, x, y):
    col = cell_number(x)
    row = cell_number(y)
    if row in range(len(grid)) and col in range(len(grid[0])):
        return grid[row][col]
    return 0
""",
    },
]
