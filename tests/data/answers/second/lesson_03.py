ANSWERS = [
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": 'Relies on IndexError for the outside, so negative positions wrap to the far side.',
        "kind": 'one',
        "code": """
def wall_at(grid, x, y):
    try:
        return grid[math.floor(y)][math.floor(x)]
    except IndexError:
        return 0
""",
    },
    {
        "exercise": 'wall_at',
        "lesson": None,
        "right": False,
        "mistake": "Takes the bounds from the lesson's room rather than from grid.",
        "kind": 'leftover',
        "code": """
def wall_at(grid, x, y):
    col = math.floor(x)
    row = math.floor(y)
    if row < 0 or col < 0 or row >= len(room) or col >= len(room[0]):
        return 0
    return grid[row][col]
""",
    },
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
        "right": False,
        "mistake": 'Overwrites x and y with each sample while also growing the distance, so the steps get ever longer.',
        "kind": 'one',
        "code": """
def march_ray(grid, x, y, angle, step):
    dist = 0
    while True:
        dist += step
        x, y = point_at(x, y, angle, dist)
        if wall_at(grid, x, y) != 0:
            return dist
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
        "right": False,
        "mistake": 'Tests only the right and bottom edges so far, so a ray leaving by the left or top never stops.',
        "kind": 'unfinished',
        "code": """
def march_safely(grid, x, y, angle, step):
    count = 0
    while True:
        count += 1
        px, py = point_at(x, y, angle, count * step)
        if px >= len(grid[0]) or py >= len(grid):
            return math.inf
        # other two sides?
        if wall_at(grid, px, py) > 0:
            return count * step
""",
    },
]
