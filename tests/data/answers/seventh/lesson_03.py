ANSWERS = [
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def wall_at(grid, x, y):
    r = int(y // 1)
    c = int(x // 1)
    if r in range(len(grid)) and c in range(len(grid[r])):
        return grid[r][c]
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
def on_the_map(grid, px, py):
    return 0 <= px < len(grid[0]) and 0 <= py < len(grid)

def march_safely(grid, x, y, angle, step):
    k = 1
    px, py = point_at(x, y, angle, step)
    while on_the_map(grid, px, py):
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
        "mistake": 'The lower bounds use > 0 on the floored cell, so row 0 and column 0 count as outside and give 0.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if col > 0 and row > 0 and col < len(grid[0]) and row < len(grid):
        return grid[row][col]
    else:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'The unfloored point is compared with the last index, so points inside the last row or column count as outside.',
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
        "mistake": 'The distance doubles each time round instead of growing by one step, so it tests step, 2*step, 4*step and so on, and can leap out of the map and never end.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    while True:
        sx, sy = point_at(x, y, angle, step)
        if wall_at(grid, sx, sy) != 0:
            return step
        step = step + step
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'The answer is rounded to one decimal, which is wrong for steps such as 0.05, 0.25 or 0.01.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 0
    found = 0
    while found == 0:
        steps += 1
        px, py = point_at(x, y, angle, steps * step)
        found = wall_at(grid, px, py)
    return round(steps * step, 1)
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'The two off-the-grid tests are joined with and, so a ray that leaves straight along an axis is never noticed and marches for ever.',
        "kind": 'one',
        "code": """
def march_safely(grid, x, y, angle, step):
    n = 1
    while True:
        px, py = point_at(x, y, angle, n * step)
        off_x = px < 0 or px >= len(grid[0])
        off_y = py < 0 or py >= len(grid)
        if off_x and off_y:
            return math.inf
        if wall_at(grid, px, py) != 0:
            return n * step
        n += 1
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'It treats only cells that hold 1 as walls, and it returns 0 instead of math.inf when the ray leaves the grid.',
        "kind": 'two',
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 0
    while True:
        count += 1
        a, b = point_at(x, y, angle, count * step)
        if not (0 <= a < len(grid[0]) and 0 <= b < len(grid)):
            return 0
        if wall_at(grid, a, b) == 1:
            return count * step
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": "The bounds are taken from the notebook's room (7 by 5) instead of the grid parameter.",
        "kind": 'leftover',
        "code": """
def wall_at(grid, x, y):
    rows = len(room)
    columns = len(room[0])
    cx, cy = math.floor(x), math.floor(y)
    if 0 <= cx < columns and 0 <= cy < rows:
        return grid[cy][cx]
    return 0
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": "The ray is sent along the notebook's spot.heading (340) instead of the angle parameter.",
        "kind": 'leftover',
        "code": """
def march_ray(grid, x, y, angle, step):
    n = 1
    while True:
        here_x, here_y = point_at(x, y, spot.heading, n * step)
        if wall_at(grid, here_x, here_y) != 0:
            return n * step
        n = n + 1
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'It still takes only the six steps of the worked example, and returns None for any wall farther away.',
        "kind": 'unfinished',
        "code": """
def march_ray(grid, x, y, angle, step):
    for steps in range(1, 7):
        distance = steps * step
        px, py = point_at(x, y, angle, distance)
        cell = wall_at(grid, px, py)
        if cell != 0:
            return distance
    # while ???
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'The helper has_left compares x with the number of rows and y with the number of columns, so on a grid that is not square it gives up too early or too late.',
        "kind": 'helper',
        "code": """
def has_left(grid, x, y):
    wide = len(grid)
    tall = len(grid[0])
    return x < 0 or y < 0 or x >= wide or y >= tall

def march_safely(grid, x, y, angle, step):
    n = 0
    while True:
        n += 1
        sx, sy = point_at(x, y, angle, n * step)
        if has_left(grid, sx, sy):
            return math.inf
        if wall_at(grid, sx, sy):
            return n * step
""",
    },
]
