ANSWERS = [
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    rays = plane_angles(player.heading, player.fov, w)
    for r in range((h + 1) // 2, h):
        z = 0.5 * f / (r + 0.5 - h / 2)
        table = SHADES[light_level(z, world.fog, "floor")]
        for c in range(w):
            x, y = point_at(player.x, player.y, rays[c], z / math.cos(math.radians(rays[c] - player.heading)))
            u, v = math.floor(x * n) % n, math.floor(y * n) % n
            for target, picture in ((r, world.floor), (-1 - r, world.ceiling)):
                frame[target, c] = [table[k] for k in picture[v, u]]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    ys = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    picks = np.clip(((ys + 0.5 - top) / height * len(strip)).astype(int), 0, len(strip) - 1)
    dark = SHADE_ARRAY[light][strip]
    frame[ys, column] = dark[picks]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    a = np.radians(plane_angles(player.heading, player.fov, w))
    rows = np.arange((h + 1) // 2, h)
    depths = 0.5 * focal_length(w, player.fov) / (rows + 0.5 - h / 2)
    far = depths[:, None] / np.cos(a - math.radians(player.heading))
    u = np.floor((player.x + far * np.cos(a)) * n).astype(int) % n
    v = np.floor((player.y + far * np.sin(a)) * n).astype(int) % n
    lights = np.array([light_level(d, world.fog, "floor") for d in depths])[:, None, None]
    frame[rows] = SHADE_ARRAY[lights, world.floor[v, u]]
    frame[h - 1 - rows] = SHADE_ARRAY[lights, world.ceiling[v, u]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "The ceiling row is height - row and not height - 1 - row, so the ceiling is one row too low and row 0 is unpainted.",
        "kind": "one",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        s = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, column] = s[r], s[g], s[b]
            r, g, b = world.ceiling[down, across]
            frame[height - row, column] = s[r], s[g], s[b]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": False,
        "mistake": "The fractions are made whole before being multiplied by the strip's length, so every row gets texel 0.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first, last = max(0, round(top)), min(len(frame), round(top + height))
    fractions = (np.arange(first, last) + 0.5 - top) / height
    indexes = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[indexes]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The heading in degrees is subtracted from angles that are already in radians.",
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.radians(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(angles - player.heading)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        d = depth / cosines
        across = np.floor((player.x + d * np.cos(angles)) * size).astype(int) % size
        down = np.floor((player.y + d * np.sin(angles)) * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[height - 1 - row] = shades[world.ceiling[down, across]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The player's position is not added to the points, so the floor does not move as the player walks.",
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    H, W = frame.shape[:2]
    N = len(world.floor)
    deg = np.array(plane_angles(player.heading, player.fov, W))
    k = np.cos(np.radians(deg - player.heading))
    dx, dy = np.cos(np.radians(deg)) / k, np.sin(np.radians(deg)) / k
    for r in range((H + 1) // 2, H):
        z = 0.5 * focal_length(W, player.fov) / (r + 0.5 - H / 2)
        xs, ys = z * dx, z * dy
        u = np.floor(xs * N).astype(int) % N
        v = np.floor(ys * N).astype(int) % N
        lut = SHADE_ARRAY[light_level(z, world.fog, "floor")]
        frame[r] = lut[world.floor[v, u]]
        frame[H - 1 - r] = lut[world.ceiling[v, u]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": "The old plain floor and ceiling lines are still there after paint_floor, and paint over it.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    paint_floor(frame, world, player)
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "The depth leaves out the eye height of 0.5, and the ceiling is painted from world.floor.",
        "kind": "two",
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    size = len(world.floor)
    rays = plane_angles(player.heading, player.fov, w)
    for row in range((h + 1) // 2, h):
        depth = focal_length(w, player.fov) / (row + 0.5 - h / 2)
        shade = SHADES[light_level(depth, world.fog, "floor")]
        for col, a in enumerate(rays):
            x, y = point_at(player.x, player.y, a, depth / math.cos(math.radians(a - player.heading)))
            i, j = math.floor(y * size) % size, math.floor(x * size) % size
            frame[row, col] = [shade[v] for v in world.floor[i, j]]
            frame[h - 1 - row, col] = [shade[v] for v in world.floor[i, j]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The points start from the notebook's spot instead of from player.",
        "kind": "leftover",
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        distances = depth / np.cos(np.radians(angles - player.heading))
        x = spot.x + distances * np.cos(np.radians(angles))
        y = spot.y + distances * np.sin(np.radians(angles))
        across = np.floor(x * size).astype(int) % size
        down = np.floor(y * size).astype(int) % size
        light = light_level(depth, world.fog, "floor")
        frame[row] = SHADE_ARRAY[light][world.floor[down, across]]
        frame[height - row - 1] = SHADE_ARRAY[light][world.ceiling[down, across]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "Only the floor is painted, and the ceiling is still to do.",
        "kind": "unfinished",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    n = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        table = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            r, g, b = world.floor[math.floor(y * n) % n, math.floor(x * n) % n]
            frame[row, column] = (table[r], table[g], table[b])
            # ceiling next
""",
    },
]
