ANSWERS = [
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_strip(frame, column, height, strip, light):
    n = len(strip)
    start = frame.shape[0] / 2 - height / 2
    ys = np.arange(max(0, round(start)), min(frame.shape[0], round(start + height)))
    picks = np.clip(np.floor((ys + 0.5 - start) / height * n), 0, n - 1).astype(int)
    dark = SHADE_ARRAY[light][strip]
    frame[ys, column] = dark[picks]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_floor(frame, world, player):
    H, W = frame.shape[:2]
    N = len(world.floor)
    rays = np.deg2rad(plane_angles(player.heading, player.fov, W))
    stretch = 1 / np.cos(rays - np.deg2rad(player.heading))
    per_x, per_y = np.cos(rays) * stretch, np.sin(rays) * stretch
    f = focal_length(W, player.fov)
    for r in range((H + 1) // 2, H):
        d = f / (2 * r + 1 - H)
        u = np.floor((player.x + d * per_x) * N).astype(int) % N
        v = np.floor((player.y + d * per_y) * N).astype(int) % N
        lut = SHADE_ARRAY[light_level(d, world.fog, "floor")]
        frame[r] = lut[world.floor[v, u]]
        frame[-r - 1] = lut[world.ceiling[v, u]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Mirrors the ceiling to row height - row rather than height - 1 - row, so it is one row low and row 0 is never painted.',
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        s = SHADES[light_level(depth, world.fog, "floor")]
        for col, a in enumerate(angles):
            x, y = point_at(player.x, player.y, a, depth / math.cos(math.radians(a - player.heading)))
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[height - row, col] = [s[v] for v in world.ceiling[down, across]]
            frame[row, col] = [s[v] for v in world.floor[down, across]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "Converts the fractions to whole numbers before multiplying by the strip's length, so nearly every row gets texel 0.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first, last = max(0, round(top)), min(len(frame), round(top + height))
    fractions = (np.arange(first, last) + 0.5 - top) / height
    which = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[which]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Subtracts the heading in degrees from angles that are already in radians when working out the cosines.',
        "kind": 'one',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.radians(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(angles - player.heading)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        far = depth / cosines
        xs = player.x + far * np.cos(angles)
        ys = player.y + far * np.sin(angles)
        across = np.floor(xs * size).astype(int) % size
        down = np.floor(ys * size).astype(int) % size
        shade = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shade[world.floor[down, across]]
        frame[height - 1 - row] = shade[world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'The old plain floor line is still there after paint_floor, so the textured floor is painted over.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            depth = max(0.01, distance * math.cos(math.radians(a - player.heading)))
            x, y = point_at(player.x, player.y, a, distance)
            paint_strip(frame, c, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": "The texel's row and column are swapped, and the 0.5 for the eye's height is left out of the depth.",
        "kind": 'two',
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    a = np.array(plane_angles(player.heading, player.fov, w))
    for row in range((h + 1) // 2, h):
        depth = focal_length(w, player.fov) / (row + 0.5 - h / 2)
        d = depth / np.cos(np.radians(a - player.heading))
        tx = np.floor((player.x + d * np.cos(np.radians(a))) * n).astype(int) % n
        ty = np.floor((player.y + d * np.sin(np.radians(a))) * n).astype(int) % n
        level = light_level(depth, world.fog, "floor")
        frame[row] = SHADE_ARRAY[level][world.floor[tx, ty]]
        frame[h - 1 - row] = SHADE_ARRAY[level][world.ceiling[tx, ty]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Divides by the notebook's below (99.5) rather than working it out for each row, so every row has the same depth.",
        "kind": 'leftover',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    n = len(world.floor)
    rays = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        pixels_below = row + 0.5 - height / 2
        depth = 0.5 * focal_length(width, player.fov) / below
        table = SHADES[light_level(depth, world.fog, "floor")]
        for column in range(width):
            distance = depth / math.cos(math.radians(rays[column] - player.heading))
            x, y = point_at(player.x, player.y, rays[column], distance)
            i, j = math.floor(y * n) % n, math.floor(x * n) % n
            r, g, b = world.floor[i, j]
            frame[row, column] = table[r], table[g], table[b]
            r, g, b = world.ceiling[i, j]
            frame[height - 1 - row, column] = table[r], table[g], table[b]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": "Paints the floor for the notebook's walker rather than for player, so the floor does not move with the view.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    paint_floor(frame, world, walker)
    width = frame.shape[1]
    scale = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, distance)
        strip = strip_at(world, x, y, wall, face)
        paint_strip(frame, column, scale / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": 'Stretches the strip with arrays but does not shade it yet, so light is ignored.',
        "kind": 'unfinished',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    rows = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    fractions = (rows + 0.5 - top) / height
    texels = strip[np.minimum((fractions * len(strip)).astype(int), len(strip) - 1)]
    frame[rows, column] = texels
""",
    },
]
