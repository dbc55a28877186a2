ANSWERS = [
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        slant = math.cos(math.radians(a - player.heading))
        for r in range((h + 1) // 2, h):
            depth = 0.5 * f / (r + 0.5 - h / 2)
            x, y = point_at(player.x, player.y, a, depth / slant)
            table = SHADES[light_level(depth, world.fog, "floor")]
            for where, picture in [(r, world.floor), (-1 - r, world.ceiling)]:
                frame[where, c] = [table[v] for v in picture[math.floor(y * n) % n, math.floor(x * n) % n]]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    every = np.arange(len(frame))
    rows = every[(every >= round(top)) & (every < round(top + height))]
    picks = np.clip(np.floor((rows + 0.5 - top) / height * len(strip)), 0, len(strip) - 1).astype(int)
    frame[rows, column] = SHADE_ARRAY[light][strip][picks]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_floor(frame, world, player):
    H, W, _ = frame.shape
    S = len(world.floor)
    A = np.array(plane_angles(player.heading, player.fov, W))
    rows = np.arange((H + 1) // 2, H)
    depths = 0.5 * focal_length(W, player.fov) / (rows + 0.5 - H / 2)
    D = depths[:, None] / np.cos(np.radians(A - player.heading))
    U = np.floor((player.x + D * np.cos(np.radians(A))) * S).astype(int) % S
    V = np.floor((player.y + D * np.sin(np.radians(A))) * S).astype(int) % S
    L = np.array([light_level(d, world.fog, "floor") for d in depths])[:, None, None]
    frame[rows] = SHADE_ARRAY[L, world.floor[V, U]]
    frame[H - 1 - rows] = SHADE_ARRAY[L, world.ceiling[V, U]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": 'The ceiling row is height - row instead of height - 1 - row, so the ceiling is one row too low and row 0 is never painted.',
        "kind": "one",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column in range(width):
            distance = depth / math.cos(math.radians(angles[column] - player.heading))
            x, y = point_at(player.x, player.y, angles[column], distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, column] = shades[r], shades[g], shades[b]
            r, g, b = world.ceiling[down, across]
            frame[height - row, column] = shades[r], shades[g], shades[b]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": False,
        "mistake": "It calls astype(int) on the fractions before multiplying by the strip's length, so the whole column gets the first texel.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = frame.shape[0] / 2 - height / 2
    a = max(0, round(top))
    b = min(frame.shape[0], round(top + height))
    fractions = (np.arange(a, b) + 0.5 - top) / height
    which = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[a:b, column] = SHADE_ARRAY[light][strip[which]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "It never adds the player's position to the points, so the floor does not move as the player walks.",
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    rad = np.radians(plane_angles(player.heading, player.fov, width))
    fix = np.cos(rad - math.radians(player.heading))
    for row in range((height + 1) // 2, height):
        depth = focal / 2 / (row + 0.5 - height / 2)
        xs = depth / fix * np.cos(rad)
        ys = depth / fix * np.sin(rad)
        i = np.floor(ys * size).astype(int) % size
        j = np.floor(xs * size).astype(int) % size
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = table[world.floor[i, j]]
        frame[height - row - 1] = table[world.ceiling[i, j]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": 'The old lines that paint a plain ceiling and floor are left in after paint_floor, and cover it.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    paint_floor(frame, world, player)
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "It multiplies the depth by the cosine instead of dividing by it. It paints the ceiling with the floor's texture.",
        "kind": "two",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    angles = np.array(plane_angles(player.heading, player.fov, w))
    for r in range((h + 1) // 2, h):
        depth = 0.5 * focal_length(w, player.fov) / (r + 0.5 - h / 2)
        dist = depth * np.cos(np.radians(angles - player.heading))
        x = player.x + dist * np.cos(np.radians(angles))
        y = player.y + dist * np.sin(np.radians(angles))
        texels = world.floor[(y % 1 * n).astype(int) % n, (x % 1 * n).astype(int) % n]
        frame[r] = SHADE_ARRAY[light_level(depth, world.fog, "floor")][texels]
        frame[h - 1 - r] = frame[r]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "It divides by the notebook's below (99.5) instead of working out how far each row is below the horizon.",
        "kind": "leftover",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    s = len(world.floor)
    focal = focal_length(width, player.fov)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / below
        light = light_level(depth, world.fog, "floor")
        for col, angle in enumerate(plane_angles(player.heading, player.fov, width)):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            u, v = math.floor(x * s) % s, math.floor(y * s) % s
            for k in range(3):
                frame[row, col, k] = SHADES[light][world.floor[v, u, k]]
                frame[height - 1 - row, col, k] = SHADES[light][world.ceiling[v, u, k]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": "It passes the notebook's walker to paint_floor instead of the player parameter.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    w = frame.shape[1]
    paint_floor(frame, world, walker)
    rays = plane_angles(player.heading, player.fov, w)
    for c in range(w):
        dist, wall, face = find_hit(world, player.x, player.y, rays[c])
        if wall:
            depth = max(dist * math.cos(math.radians(rays[c] - player.heading)), 0.01)
            px, py = point_at(player.x, player.y, rays[c], dist)
            paint_strip(frame, c, focal_length(w, player.fov) / depth,
                        strip_at(world, px, py, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": 'It paints the floor, but the ceiling is not written yet.',
        "kind": "unfinished",
        "code": """
def paint_floor(frame, world, player):
    rows, cols = frame.shape[:2]
    size = len(world.floor)
    a = np.array(plane_angles(player.heading, player.fov, cols))
    slant = np.cos(np.radians(a - player.heading))
    gx, gy = np.cos(np.radians(a)) / slant, np.sin(np.radians(a)) / slant
    for row in range((rows + 1) // 2, rows):
        depth = 0.5 * focal_length(cols, player.fov) / (row + 0.5 - rows / 2)
        across = np.floor((player.x + depth * gx) * size).astype(int) % size
        down = np.floor((player.y + depth * gy) * size).astype(int) % size
        frame[row] = SHADE_ARRAY[light_level(depth, world.fog, "floor")][world.floor[down, across]]
        # ceiling next
""",
    },
]
