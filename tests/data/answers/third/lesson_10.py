ANSWERS = [
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_strip(frame, column, height, strip, light):
    n = len(frame)
    start = n / 2 - height / 2
    ys = np.arange(max(0, round(start)), min(n, round(n / 2 + height / 2)))
    picks = np.floor((ys + 0.5 - start) / height * len(strip)).astype(int)
    dark = SHADE_ARRAY[light][strip]
    frame[ys, column] = dark[np.clip(picks, 0, len(strip) - 1)]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
EYE = 0.5

def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    rad = np.radians(plane_angles(player.heading, player.fov, w))
    slant = np.cos(rad - math.radians(player.heading))
    gx, gy = np.cos(rad) / slant, np.sin(rad) / slant
    for r in range((h + 1) // 2, h):
        depth = EYE * f / (r + 0.5 - h / 2)
        u = np.floor((player.x + depth * gx) * n).astype(int) % n
        v = np.floor((player.y + depth * gy) * n).astype(int) % n
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        for target, texture in [(r, world.floor), (-1 - r, world.ceiling)]:
            frame[target] = table[texture[v, u]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Goes along each ray by the depth without dividing by the cosine.',
        "kind": 'one',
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
            x, y = point_at(player.x, player.y, angle, depth)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            frame[height - 1 - row, column] = [shades[v] for v in world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Mirrors the ceiling to row height - row, one row too low, leaving row 0 unpainted.',
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    rays = plane_angles(player.heading, player.fov, w)
    for row in range((h + 1) // 2, h):
        below = row + 0.5 - h / 2
        depth = 0.5 * focal_length(w, player.fov) / below
        s = SHADES[light_level(depth, world.fog, "floor")]
        for col in range(w):
            dist = depth / math.cos(math.radians(rays[col] - player.heading))
            x, y = point_at(player.x, player.y, rays[col], dist)
            tx, ty = math.floor(x * n) % n, math.floor(y * n) % n
            r, g, b = world.floor[ty, tx]
            frame[row, col] = (s[r], s[g], s[b])
            r, g, b = world.ceiling[ty, tx]
            frame[h - row, col] = (s[r], s[g], s[b])
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "Applies astype(int) to the fractions before multiplying by the strip's length, so nearly every row gets texel 0.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first, last = max(0, round(top)), min(len(frame), round(top + height))
    rows = np.arange(first, last)
    fractions = (rows + 0.5 - top) / height
    indexes = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[indexes]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Indexes the textures [across, down], so they are transposed.',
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
        distances = depth / cosines
        xs = player.x + distances * np.cos(np.radians(angles))
        ys = player.y + distances * np.sin(np.radians(angles))
        across = np.floor(xs * size).astype(int) % size
        down = np.floor(ys * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[across, down]]
        frame[height - 1 - row] = shades[world.ceiling[across, down]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'Keeps the plain ceiling and floor lines after paint_floor, so they cover the textured ones.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, distance)
        light = light_level(depth, world.fog, face)
        paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light)
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": "Omits the player's position from the map points, and paints the ceiling with the floor's texture.",
        "kind": 'two',
        "code": """
def paint_floor(frame, world, player):
    H, W = frame.shape[:2]
    N = len(world.floor)
    a = np.array(plane_angles(player.heading, player.fov, W))
    dx, dy = np.cos(np.radians(a)), np.sin(np.radians(a))
    fix = np.cos(np.radians(a - player.heading))
    for row in range((H + 1) // 2, H):
        depth = 0.5 * focal_length(W, player.fov) / (row + 0.5 - H / 2)
        d = depth / fix
        cols = np.floor(d * dx * N).astype(int) % N
        rows = np.floor(d * dy * N).astype(int) % N
        line = SHADE_ARRAY[light_level(depth, world.fog, "floor")][world.floor[rows, cols]]
        frame[row] = line
        frame[H - 1 - row] = line
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": 'Always shades with row 16, and squeezes the whole strip into the visible rows when the wall is taller than the frame.',
        "kind": 'two',
        "code": """
def paint_strip(frame, column, height, strip, light):
    horizon = frame.shape[0] / 2
    top = max(0, round(horizon - height / 2))
    bottom = min(frame.shape[0], round(horizon + height / 2))
    rows = np.arange(bottom - top)
    fractions = (rows + 0.5) / (bottom - top)
    texels = strip[(fractions * len(strip)).astype(int)]
    frame[top:bottom, column] = SHADE_ARRAY[16][texels]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Starts each ray from the notebook's spot instead of from player.",
        "kind": 'leftover',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        level = light_level(depth, world.fog, "floor")
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(spot.x, spot.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            for c in range(3):
                frame[row, column, c] = SHADES[level][world.floor[down, across, c]]
                frame[height - row - 1, column, c] = SHADES[level][world.ceiling[down, across, c]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the floor but not the ceiling.',
        "kind": 'unfinished',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    f = focal_length(width, player.fov)
    fan = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * f / (row + 0.5 - height / 2)
        table = SHADES[light_level(depth, world.fog, "floor")]
        for col, angle in enumerate(fan):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            red, green, blue = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
            frame[row, col] = table[red], table[green], table[blue]
""",
    },
]
