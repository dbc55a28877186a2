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
        line = grid[int(y)]
        return line[int(x)]
    except IndexError:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Compares the unrounded point with the last index, so points inside the last row or column count as outside and give 0.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    last_x = len(grid[0]) - 1
    last_y = len(grid) - 1
    if x < 0 or x > last_x or y < 0 or y > last_y:
        return 0
    return grid[math.floor(y)][math.floor(x)]
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Joins the two in-range tests with or, so a point that is outside on only one axis is still looked up.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if col in range(len(grid[0])) or row in range(len(grid)):
        return grid[row][col]
    else:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Uses math.ceil to find the cell, and has no test for points off the left or the top.',
        "kind": 'two',
        "code": """
def wall_at(grid, x, y):
    across = math.ceil(x)
    down = math.ceil(y)
    if down >= len(grid):
        return 0
    if across >= len(grid[down]):
        return 0
    return grid[down][across]
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Takes the size of the map from the notebook variable room rather than from grid, so larger grids give 0 beyond 7 by 5.',
        "kind": 'leftover',
        "code": """
def wall_at(grid, x, y):
    rows = len(room)
    cols = len(room[0])
    cx, cy = math.floor(x), math.floor(y)
    if 0 <= cx < cols and 0 <= cy < rows:
        return grid[cy][cx]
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
def sample_is_solid(grid, x, y, angle, how_far):
    place = point_at(x, y, angle, how_far)
    return wall_at(grid, place[0], place[1]) > 0


def march_ray(grid, x, y, angle, step):
    n = 1
    while not sample_is_solid(grid, x, y, angle, n * step):
        n = n + 1
    return n * step
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Grows the distance with step += step, which doubles it each time instead of adding one step.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    while True:
        sx, sy = point_at(x, y, angle, step)
        if wall_at(grid, sx, sy) != 0:
            return step
        step += step
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Rounds the distance to one decimal place, which is wrong for steps such as 0.05, 0.25 or 0.01.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    count = 0
    found = 0
    while found == 0:
        count += 1
        px, py = point_at(x, y, angle, count * step)
        found = wall_at(grid, px, py)
    return round(count * step, 1)
""",
    },
    {
        "exercise": 'march_ray',
        "lesson": None,
        "right": False,
        "mistake": 'Converts the angle to radians before point_at converts it again, and returns the distance of the last sample before the wall.',
        "kind": 'two',
        "code": """
def march_ray(grid, x, y, angle, step):
    rad = math.radians(angle)
    gone = 0
    while True:
        nx, ny = point_at(x, y, rad, gone + step)
        if wall_at(grid, nx, ny) != 0:
            break
        gone = gone + step
    return gone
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
    tall, wide = len(grid), len(grid[0])
    k = 0
    while True:
        k += 1
        sx, sy = point_at(x, y, angle, step * k)
        if min(sx, sy) < 0 or sx >= wide or sy >= tall:
            return float("inf")
        if grid[int(sy)][int(sx)]:
            return step * k
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Tests whether the start point is outside the grid rather than the sample, so a ray that leaves never ends.',
        "kind": 'one',
        "code": """
def march_safely(grid, x, y, angle, step):
    steps = 1
    while True:
        new_x, new_y = point_at(x, y, angle, steps * step)
        if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
            return math.inf
        if wall_at(grid, new_x, new_y) != 0:
            return steps * step
        steps += 1
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'Only leaving by the right-hand side is handled, so a ray through a hole on any other side never ends.',
        "kind": 'unfinished',
        "code": """
def march_safely(grid, x, y, angle, step):
    n = 0
    while True:
        n += 1
        px, py = point_at(x, y, angle, n * step)
        if px >= len(grid[0]):
            return math.inf
        elif py >= len(grid):
            ...
        if wall_at(grid, px, py) != 0:
            return n * step
""",
    },
    {
        "exercise": 'march_safely',
        "lesson": None,
        "right": False,
        "mistake": 'The helper on_map compares x with the number of rows and y with the number of columns, so rays in a wide map miss too early.',
        "kind": 'helper',
        "code": """
def on_map(grid, x, y):
    return 0 <= x < len(grid) and 0 <= y < len(grid[0])


def march_safely(grid, x, y, angle, step):
    i = 1
    while True:
        a, b = point_at(x, y, angle, i * step)
        if not on_map(grid, a, b):
            return math.inf
        if wall_at(grid, a, b) != 0:
            return i * step
        i += 1
""",
    },
]
