ANSWERS = [
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def wall_at(grid, x, y):
    r, c = int(y // 1), int(x // 1)
    if r not in range(len(grid)):
        return 0
    line = grid[r]
    return line[c] if c in range(len(line)) else 0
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
            break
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
def march_safely(grid, x, y, angle, step):
    tries = 0
    found = 0
    while found == 0:
        tries += 1
        px, py = point_at(x, y, angle, tries * step)
        if min(px, py) < 0 or px >= len(grid[0]) or py >= len(grid):
            return float("inf")
        found = wall_at(grid, px, py)
    return tries * step
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Tests the unfloored point against the last index, so points inside the last row or column count as outside and give 0.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    last_x = len(grid[0]) - 1
    last_y = len(grid) - 1
    if 0 <= x <= last_x and 0 <= y <= last_y:
        return grid[math.floor(y)][math.floor(x)]
    else:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Writes (col or row) < 0, which misses a negative row unless col is 0, so points above the map wrap to the bottom rows.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if (col or row) < 0:
        return 0
    if col >= len(grid[0]) or row >= len(grid):
        return 0
    return grid[row][col]
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Doubles the distance each time rather than adding a step, so samples are at step, 2, 4, 8 steps.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    d = step
    while True:
        sx, sy = point_at(x, y, angle, d)
        if wall_at(grid, sx, sy) != 0:
            return d
        d += d
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Rounds the returned distance to one decimal, which is wrong for steps such as 0.05, 0.25 or 0.01.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    count = 1
    while True:
        here_x, here_y = point_at(x, y, angle, count * step)
        if wall_at(grid, here_x, here_y) > 0:
            return round(count * step, 1)
        count = count + 1
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Joins the two outside tests with and, so a ray counts as gone only when it is out on both axes, and one leaving along an axis never ends.',
        "kind": 'one',
        "code": """
def march_safely(grid, x, y, angle, step):
    gone = 0
    while True:
        gone += step
        a, b = point_at(x, y, angle, gone)
        out_sideways = a < 0 or a >= len(grid[0])
        out_updown = b < 0 or b >= len(grid)
        if out_sideways and out_updown:
            return math.inf
        if wall_at(grid, a, b) != 0:
            return gone
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Stops only at cells that hold 1, and returns the number of steps rather than the distance.',
        "kind": 'two',
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 0
    cell = 0
    while cell != 1:
        steps += 1
        p = point_at(x, y, angle, steps * step)
        cell = wall_at(grid, p[0], p[1])
    return steps
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": "Takes the bounds from the notebook's room (7 by 5) rather than from grid.",
        "kind": 'leftover',
        "code": """
def march_safely(grid, x, y, angle, step):
    rows = len(room)
    cols = len(room[0])
    n = 1
    while True:
        sx, sy = point_at(x, y, angle, n * step)
        if not (0 <= sx < cols and 0 <= sy < rows):
            return math.inf
        if wall_at(grid, sx, sy):
            return n * step
        n += 1
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": "Only tries the six samples of the lesson's example, and returns None for any wall farther away.",
        "kind": 'unfinished',
        "code": """
def march_ray(grid, x, y, angle, step):
    for steps in range(1, 7):
        distance = steps * step
        new_x, new_y = point_at(x, y, angle, distance)
        if wall_at(grid, new_x, new_y) != 0:
            return distance
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'The helper fits excludes index 0, so the top row and the left column read as outside.',
        "kind": 'helper',
        "code": """
def fits(index, things):
    return 0 < index < len(things)

def wall_at(grid, x, y):
    i = math.floor(y)
    j = math.floor(x)
    if fits(i, grid) and fits(j, grid[i]):
        return grid[i][j]
    return 0
""",
    },
]
