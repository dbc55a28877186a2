ANSWERS = [
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    rays = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rays - math.radians(player.heading))
    per_x = np.cos(rays) / slant
    per_y = np.sin(rays) / slant
    for r in range((h + 1) // 2, h):
        depth = f / (2 * r + 1 - h)
        u = np.floor((player.x + depth * per_x) * n).astype(int) % n
        v = np.floor((player.y + depth * per_y) * n).astype(int) % n
        shade = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[r] = shade[world.floor[v, u]]
        frame[-1 - r] = shade[world.ceiling[v, u]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_strip(frame, column, height, strip, light):
    start = len(frame) / 2 - height / 2
    ys = np.arange(max(0, round(start)), min(len(frame), round(start + height)))
    picks = np.clip(((ys + 0.5 - start) / height * len(strip)).astype(int), 0, len(strip) - 1)
    darkened = SHADE_ARRAY[light][strip]
    frame[ys, column] = darkened[picks]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Measures the pixels below the horizon from the top of the frame, so every row's depth is far too small.",
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5)
        s = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [s[c] for c in world.floor[down, across]]
            frame[height - 1 - row, column] = [s[c] for c in world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "Converts the fractions to whole numbers before multiplying by the strip's length, so every row takes texel 0.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
    fractions = (np.arange(first, last) + 0.5 - top) / height
    indexes = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[indexes]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Puts each ceiling row at row - height // 2, so the ceiling is upside down, with its far end at the top.',
        "kind": 'one',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(np.radians(angles - player.heading))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        xs = player.x + depth / cosines * np.cos(np.radians(angles))
        ys = player.y + depth / cosines * np.sin(np.radians(angles))
        across = np.floor(xs * size).astype(int) % size
        down = np.floor(ys * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[row - height // 2] = shades[world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'Leaves the plain ceiling line in after paint_floor, so the textured ceiling is painted over.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    frame[: height // 2] = world.ceiling_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Takes the heading in degrees from angles that are in radians, and indexes the textures [across, down].',
        "kind": 'two',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    a = np.radians(plane_angles(player.heading, player.fov, width))
    fix = np.cos(a - player.heading)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        d = depth / fix
        across = np.floor((player.x + d * np.cos(a)) * size).astype(int) % size
        down = np.floor((player.y + d * np.sin(a)) * size).astype(int) % size
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = table[world.floor[across, down]]
        frame[height - 1 - row] = table[world.ceiling[across, down]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Starts each ray from the notebook's spot and not from player, so the floor does not move when the player walks.",
        "kind": 'leftover',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for col in range(width):
            distance = depth / math.cos(math.radians(angles[col] - player.heading))
            x, y = point_at(spot.x, spot.y, angles[col], distance)
            across, down = math.floor(x * size) % size, math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, col] = (shades[r], shades[g], shades[b])
            r, g, b = world.ceiling[down, across]
            frame[height - 1 - row, col] = (shades[r], shades[g], shades[b])
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Paints only the floor's raw texels, with no ceiling and no shading yet.",
        "kind": 'unfinished',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            frame[row, column] = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'The helper texel_numbers floors before multiplying by the size, so it always gives texel 0.',
        "kind": 'helper',
        "code": """
def texel_numbers(places, size):
    return (np.floor(places).astype(int) * size) % size

def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        far = depth / np.cos(np.radians(angles - player.heading))
        across = texel_numbers(player.x + far * np.cos(np.radians(angles)), size)
        down = texel_numbers(player.y + far * np.sin(np.radians(angles)), size)
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[height - row - 1] = shades[world.ceiling[down, across]]
""",
    },
]
