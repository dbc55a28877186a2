ANSWERS = [
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def wall_at(grid, x, y):
    for r, line in enumerate(grid):
        for c, number in enumerate(line):
            if c <= x < c + 1 and r <= y < r + 1:
                return number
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
def on_map(grid, p):
    return math.floor(p[0]) in range(len(grid[0])) and math.floor(p[1]) in range(len(grid))

def march_safely(grid, x, y, angle, step):
    n = 1
    while on_map(grid, point_at(x, y, angle, n * step)):
        if wall_at(grid, *point_at(x, y, angle, n * step)):
            return n * step
        n += 1
    return float("inf")
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": 'The lower bounds use > 0 instead of >= 0, so the top row and left column count as outside.',
        "kind": "one",
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if col > 0 and col < len(grid[0]):
        if row > 0 and row < len(grid):
            return grid[row][col]
    return 0
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'It overwrites x and y with each sample while also growing the distance, so the samples get farther and farther apart.',
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    steps = 0
    while True:
        steps = steps + 1
        distance = steps * step
        x, y = point_at(x, y, angle, distance)
        if wall_at(grid, x, y) != 0:
            return distance
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'It stops only at walls numbered 1, and marches through all the other kinds.',
        "kind": "one",
        "code": """
def march_ray(grid, x, y, angle, step):
    d = 0
    hit = False
    while hit == False:
        d += step
        spot_x, spot_y = point_at(x, y, angle, d)
        if wall_at(grid, spot_x, spot_y) == 1:
            hit = True
    return d
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": 'The off-the-map test looks at the start point instead of the sample, so a ray that leaves never stops.',
        "kind": "one",
        "code": """
def march_safely(grid, x, y, angle, step):
    far = step
    while True:
        sx, sy = point_at(x, y, angle, far)
        if x < 0 or y < 0 or x >= len(grid[0]) or y >= len(grid):
            return math.inf
        elif wall_at(grid, sx, sy) > 0:
            return far
        far = far + step
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": 'It uses round instead of math.floor to find the cell. It returns None instead of 0 outside the grid.',
        "kind": "two",
        "code": """
def wall_at(grid, x, y):
    i, j = round(x), round(y)
    if 0 <= i < len(grid[0]) and 0 <= j < len(grid):
        return grid[j][i]
    else:
        return None
""",
    },
    {
        "exercise": "wall_at",
        "lesson": None,
        "right": False,
        "mistake": "It takes the grid's size from the notebook's room instead of from the grid parameter.",
        "kind": "leftover",
        "code": """
def wall_at(grid, x, y):
    '''Return the value of the cell that holds the point, or 0 outside the grid.'''
    rows = len(room)
    cols = len(room[0])
    if x < 0 or x >= cols:
        return 0
    if y < 0 or y >= rows:
        return 0
    return grid[math.floor(y)][math.floor(x)]
""",
    },
    {
        "exercise": "march_safely",
        "lesson": None,
        "right": False,
        "mistake": 'Only leaving by the right or the bottom is handled, so a ray that leaves by the left or the top never stops.',
        "kind": "unfinished",
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 0
    while True:
        count += 1
        p = point_at(x, y, angle, count * step)
        if p[0] >= len(grid[0]) or p[1] >= len(grid):
            return math.inf
        # other two sides to do
        if wall_at(grid, p[0], p[1]) != 0:
            return count * step
""",
    },
    {
        "exercise": "march_ray",
        "lesson": None,
        "right": False,
        "mistake": 'The helper is_empty passes y and x to wall_at in the wrong order.',
        "kind": "helper",
        "code": """
def is_empty(grid, point):
    px, py = point
    return wall_at(grid, py, px) == 0  # y first!

def march_ray(grid, x, y, angle, step):
    k = 1
    while is_empty(grid, point_at(x, y, angle, k * step)):
        k = k + 1
    return k * step
""",
    },
]
