ANSWERS = [
    {
        "exercise": "paint_strip",
        "lesson": 10,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    rows = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    picks = ((rows + 0.5 - top) / height * len(strip)).astype(int)
    picks = np.clip(picks, 0, len(strip) - 1)
    frame[rows, column] = SHADE_ARRAY[light, strip[picks]]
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
    H, W = frame.shape[:2]
    size = len(world.floor)
    a = np.array(plane_angles(player.heading, player.fov, W))
    rows = np.arange((H + 1) // 2, H)
    depths = 0.5 * focal_length(W, player.fov) / (rows + 0.5 - H / 2)
    dist = depths[:, None] / np.cos(np.radians(a - player.heading))
    tx = np.floor((player.x + dist * np.cos(np.radians(a))) * size).astype(int) % size
    ty = np.floor((player.y + dist * np.sin(np.radians(a))) * size).astype(int) % size
    lights = np.array([light_level(d, world.fog, "floor") for d in depths])[:, None, None]
    frame[rows] = SHADE_ARRAY[lights, world.floor[ty, tx]]
    frame[H - 1 - rows] = SHADE_ARRAY[lights, world.ceiling[ty, tx]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "The ceiling's row is height - row instead of height - 1 - row.",
        "kind": "one",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    size = len(world.floor)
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
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "The floor point is measured from (0, 0) instead of from the player.",
        "kind": "one",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(0, 0, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            frame[height - 1 - row, column] = [shades[v] for v in world.ceiling[down, across]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The heading, in degrees, is subtracted from angles that are already in radians.",
        "kind": "one",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    focal = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rays - player.heading)
    for row in range((h + 1) // 2, h):
        depth = 0.5 * focal / (row + 0.5 - h / 2)
        xs = player.x + depth / slant * np.cos(rays)
        ys = player.y + depth / slant * np.sin(rays)
        u = np.floor(xs * n).astype(int) % n
        v = np.floor(ys * n).astype(int) % n
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = table[world.floor[v, u]]
        frame[h - 1 - row] = table[world.ceiling[v, u]]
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
    top = (len(frame) - height) / 2
    rows = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    picks = ((rows + 0.5 - top) / height).astype(int) * len(strip)
    picks = np.clip(picks, 0, len(strip) - 1)
    frame[rows, column] = SHADE_ARRAY[light, strip[picks]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 10,
        "right": False,
        "mistake": "The plain ceiling and floor are still painted, after paint_floor, and cover it.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            light = light_level(depth, world.fog, face)
            paint_strip(frame, column, focal / depth, strip, light)
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The depth lacks its factor of 0.5, and the ceiling is painted with the floor's texture.",
        "kind": "two",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    focal = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rays - np.radians(player.heading))
    for row in range((h + 1) // 2, h):
        depth = focal / (row + 0.5 - h / 2)
        xs = player.x + depth / slant * np.cos(rays)
        ys = player.y + depth / slant * np.sin(rays)
        u = np.floor(xs * n).astype(int) % n
        v = np.floor(ys * n).astype(int) % n
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = table[world.floor[v, u]]
        frame[h - 1 - row] = table[world.floor[v, u]]
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "The position comes from the notebook's spot in place of player.",
        "kind": "leftover",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    focal = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rays - np.radians(player.heading))
    for row in range((h + 1) // 2, h):
        depth = 0.5 * focal / (row + 0.5 - h / 2)
        xs = spot.x + depth / slant * np.cos(rays)
        ys = spot.y + depth / slant * np.sin(rays)
        u = np.floor(xs * n).astype(int) % n
        v = np.floor(ys * n).astype(int) % n
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = table[world.floor[v, u]]
        frame[h - 1 - row] = table[world.ceiling[v, u]]
""",
    },
    {
        "exercise": "paint_floor_slowly",
        "lesson": None,
        "right": False,
        "mistake": "It paints the floor but not yet the ceiling.",
        "kind": "unfinished",
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            # ceiling goes here
""",
    },
    {
        "exercise": "paint_floor",
        "lesson": None,
        "right": False,
        "mistake": "It gets as far as the map points and never picks or paints texels.",
        "kind": "unfinished",
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    focal = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rays - np.radians(player.heading))
    for row in range((h + 1) // 2, h):
        depth = 0.5 * focal / (row + 0.5 - h / 2)
        xs = player.x + depth / slant * np.cos(rays)
        ys = player.y + depth / slant * np.sin(rays)
        ...
""",
    },
]
