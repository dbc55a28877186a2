ANSWERS = [
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    n = frame.shape[0]
    v = (np.arange(n) + 0.5 - n / 2) / height + 0.5
    on_wall = (v >= 0) & (v < 1)
    which = np.clip((v[on_wall] * len(strip)).astype(int), 0, len(strip) - 1)
    frame[on_wall, column] = SHADE_ARRAY[light, strip[which]]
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
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    straight = np.cos(rays - math.radians(player.heading))
    for r in reversed(range((h + 1) // 2, h)):
        z = f / (2 * r + 1 - h)
        d = z / straight
        u = np.floor((player.x + d * np.cos(rays)) * n).astype(int) % n
        v = np.floor((player.y + d * np.sin(rays)) * n).astype(int) % n
        dim = SHADE_ARRAY[light_level(z, world.fog, "floor")]
        for target, picture in ((r, world.floor), (-1 - r, world.ceiling)):
            frame[target] = dim[picture[v, u]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": 'Uses the depth as the distance along the ray without dividing by the cosine, so the floor curves.',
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
        for column in range(width):
            x, y = point_at(player.x, player.y, angles[column], depth)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            frame[height - 1 - row, column] = [shades[v] for v in world.ceiling[down, across]]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": False,
        "mistake": "Calls astype(int) on the fractions before multiplying by the strip's length, so nearly every pixel gets texel 0.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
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
        "mistake": 'Mirrors the ceiling to row height - row instead of height - 1 - row, so it is one row low and row 0 is unpainted.',
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(np.radians(angles - player.heading))
    dx, dy = np.cos(np.radians(angles)), np.sin(np.radians(angles))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        across = np.floor((player.x + depth / cosines * dx) * size).astype(int) % size
        down = np.floor((player.y + depth / cosines * dy) * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[height - row] = shades[world.ceiling[down, across]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": 'Leaves the plain ceiling and floor lines in after paint_floor, so they cover the textured ones.',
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
        "mistake": "Leaves the 0.5 out of the depth, and paints the ceiling with the floor's texture.",
        "kind": "two",
        "code": """
def paint_floor(frame, world, player):
    H, W = frame.shape[:2]
    s = len(world.floor)
    a = np.radians(plane_angles(player.heading, player.fov, W))
    for row in range((H + 1) // 2, H):
        depth = focal_length(W, player.fov) / (row + 0.5 - H / 2)
        dist = depth / np.cos(a - np.radians(player.heading))
        tx = np.floor((player.x + dist * np.cos(a)) * s).astype(int) % s
        ty = np.floor((player.y + dist * np.sin(a)) * s).astype(int) % s
        level = light_level(depth, world.fog, "floor")
        frame[row] = SHADE_ARRAY[level][world.floor[ty, tx]]
        frame[H - 1 - row] = SHADE_ARRAY[level][world.floor[ty, tx]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "Starts each ray from the notebook's spot instead of the player parameter.",
        "kind": "leftover",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        table = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(spot.x, spot.y, angle, distance)
            across, down = math.floor(x * size) % size, math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, column] = table[r], table[g], table[b]
            r, g, b = world.ceiling[down, across]
            frame[height - 1 - row, column] = table[r], table[g], table[b]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": 'Paints the floor, but the ceiling is not written yet.',
        "kind": "unfinished",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        light = light_level(depth, world.fog, "floor")
        for col, angle in enumerate(plane_angles(player.heading, player.fov, width)):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            texel = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
            frame[row, col] = [SHADES[light][c] for c in texel]
            # ceiling??
""",
    },
]
