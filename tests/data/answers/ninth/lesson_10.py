ANSWERS = [
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    h = frame.shape[0]
    top = h / 2 - height / 2
    ys = np.arange(max(0, round(top)), min(h, round(top + height)))
    picks = np.clip(((ys + 0.5 - top) / height * len(strip)).astype(int), 0, len(strip) - 1)
    frame[ys, column] = SHADE_ARRAY[light, strip[picks]]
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
    H, W = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(W, player.fov)
    a = np.radians(plane_angles(player.heading, player.fov, W))
    c = np.cos(a - math.radians(player.heading))
    kx, ky = np.cos(a) / c, np.sin(a) / c
    for r in range((H + 1) // 2, H):
        depth = f / (2 * r + 1 - H)
        u = np.floor((player.x + depth * kx) * n).astype(int) % n
        v = np.floor((player.y + depth * ky) * n).astype(int) % n
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        for target, texture in ((r, world.floor), (-1 - r, world.ceiling)):
            frame[target] = table[texture[v, u]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": 'Mirrors the ceiling to row height - row instead of height - 1 - row.',
        "kind": "one",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            frame[height - row, column] = [shades[v] for v in world.ceiling[down, across]]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": False,
        "mistake": 'Uses np.maximum in place of np.minimum, so every row takes the last texel.',
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first, last = max(0, round(top)), min(len(frame), round(top + height))
    fractions = (np.arange(first, last) + 0.5 - top) / height
    indexes = np.maximum((fractions * len(strip)).astype(int), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[indexes]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": 'Gives np.cos and np.sin the angles in degrees when finding the points on the map.',
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(np.radians(angles - player.heading))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        distances = depth / cosines
        xs = player.x + distances * np.cos(angles)
        ys = player.y + distances * np.sin(angles)
        across = np.floor(xs * size).astype(int) % size
        down = np.floor(ys * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[height - 1 - row] = shades[world.ceiling[down, across]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": 'Keeps the two plain fills after paint_floor, so they cover the real floor and ceiling.',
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
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "Multiplies the depth by the cosine instead of dividing, and paints the ceiling with the floor's texture.",
        "kind": "two",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(w, player.fov)
    rad = np.radians(plane_angles(player.heading, player.fov, w))
    for row in range((h + 1) // 2, h):
        depth = 0.5 * focal / (row + 0.5 - h / 2)
        d = depth * np.cos(rad - np.radians(player.heading))
        across = np.floor((player.x + d * np.cos(rad)) * size).astype(int) % size
        down = np.floor((player.y + d * np.sin(rad)) * size).astype(int) % size
        light = light_level(depth, world.fog, "floor")
        frame[row] = SHADE_ARRAY[light][world.floor[down, across]]
        frame[h - 1 - row] = SHADE_ARRAY[light][world.floor[down, across]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "Divides by the notebook's leftover below instead of its own pixels_below, so every row has the same depth.",
        "kind": "leftover",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        pixels_below = row + 0.5 - height / 2
        depth = 0.5 * focal / below
        s = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            across, down = math.floor(x * size) % size, math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, column] = s[r], s[g], s[b]
            r, g, b = world.ceiling[down, across]
            frame[height - 1 - row, column] = s[r], s[g], s[b]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": "Passes the notebook's walker to paint_floor instead of player.",
        "kind": "leftover",
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    paint_floor(frame, world, walker)
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, distance)
        strip = strip_at(world, x, y, wall, face)
        paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": 'Paints the floor unshaded; the shading and the ceiling are not written.',
        "kind": "unfinished",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        for column in range(width):
            distance = depth / math.cos(math.radians(angles[column] - player.heading))
            x, y = point_at(player.x, player.y, angles[column], distance)
            frame[row, column] = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
            # shade, ceiling
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": False,
        "mistake": 'Makes the arrays of rows and fractions, but the indexes are still ... and nothing is painted.',
        "kind": "unfinished",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    rows = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    fractions = (rows + 0.5 - top) / height
    indexes = ...
""",
    },
]
