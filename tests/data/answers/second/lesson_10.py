ANSWERS = [
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Reads the textures as [across, down], so they are transposed.',
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        s = SHADES[light_level(depth, world.fog, "floor")]
        for col, angle in enumerate(angles):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, col] = [s[v] for v in world.floor[across, down]]
            frame[height - 1 - row, col] = [s[v] for v in world.ceiling[across, down]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Mirrors to height - row, so the ceiling is one row low and row 0 is never painted.',
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    rays = plane_angles(player.heading, player.fov, w)
    for r in range((h + 1) // 2, h):
        depth = 0.5 * focal_length(w, player.fov) / (r + 0.5 - h / 2)
        sh = SHADES[light_level(depth, world.fog, "floor")]
        for c in range(w):
            dist = depth / math.cos(math.radians(rays[c] - player.heading))
            x, y = point_at(player.x, player.y, rays[c], dist)
            tx, ty = math.floor(x * n) % n, math.floor(y * n) % n
            red, green, blue = world.floor[ty, tx]
            frame[r, c] = sh[red], sh[green], sh[blue]
            red, green, blue = world.ceiling[ty, tx]
            frame[h - r, c] = sh[red], sh[green], sh[blue]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "Divides by the notebook's below, never working it out for the row.",
        "kind": 'leftover',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / below
        shade = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shade[c] for c in world.floor[down, across]]
            frame[height - row - 1, column] = [shade[c] for c in world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Paints only the floor, with no ceiling and no shading.',
        "kind": 'unfinished',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    f = focal_length(width, player.fov)
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * f / (row + 0.5 - height / 2)
        for i, a in enumerate(angles):
            x, y = point_at(player.x, player.y, a, depth / math.cos(math.radians(a - player.heading)))
            frame[row, i] = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        cos = math.cos(math.radians(a - player.heading))
        for r in range((h + 1) // 2, h):
            depth = f / 2 / (r + 0.5 - h / 2)
            sh = SHADES[light_level(depth, world.fog, "floor")]
            x, y = point_at(player.x, player.y, a, depth / cos)
            for tex, where in [(world.floor, r), (world.ceiling, -1 - r)]:
                t = tex[math.floor(y * n) % n][math.floor(x * n) % n]
                frame[where, c] = (sh[t[0]], sh[t[1]], sh[t[2]])
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": 'Converts the fraction to int before multiplying, so every row gets the first texel.',
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    a, b = max(0, round(top)), min(len(frame), round(top + height))
    fractions = (np.arange(a, b) + 0.5 - top) / height
    idx = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[a:b, column] = SHADE_ARRAY[light][strip[idx]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "Keeps the example's row 16 of the shades in place of light.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    h = frame.shape[0]
    top = (h - height) / 2
    first = max(0, round(top))
    last = min(h, round(top + height))
    rows = np.arange(first, last)
    which = ((rows + 0.5 - top) / height * len(strip)).astype(int)
    texels = strip[np.minimum(which, len(strip) - 1)]
    frame[first:last, column] = SHADE_ARRAY[16][texels]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "Does not measure from the wall's top, and uses Python's min on an array.",
        "kind": 'two',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = max(0, round(len(frame) / 2 - height / 2))
    bottom = min(len(frame), round(len(frame) / 2 + height / 2))
    rows = np.arange(top, bottom)
    fractions = (rows + 0.5) / height
    index = min((fractions * len(strip)).astype(int), len(strip) - 1)
    frame[top:bottom, column] = SHADE_ARRAY[light][strip[index]]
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
    dark = SHADE_ARRAY[light][strip]
    top = (len(frame) - height) / 2
    rows = np.arange(max(0, round(top)), min(len(frame), round(top + height)))
    i = np.floor((rows + 0.5 - top) / height * len(strip)).astype(int)
    frame[rows, column] = dark[np.clip(i, 0, len(strip) - 1)]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Gives np.cos and np.sin the angles in degrees when finding the point.',
        "kind": 'one',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        s = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        distance = depth / np.cos(np.radians(angles - player.heading))
        x = player.x + distance * np.cos(angles)
        y = player.y + distance * np.sin(angles)
        across = np.floor(x * size).astype(int) % size
        down = np.floor(y * size).astype(int) % size
        frame[row] = s[world.floor[down, across]]
        frame[height - 1 - row] = s[world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": "Leaves out the player's position, and paints the ceiling with the floor's texture.",
        "kind": 'two',
        "code": """
def paint_floor(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    rad = np.radians(plane_angles(player.heading, player.fov, w))
    fix = np.cos(rad - math.radians(player.heading))
    for r in range((h + 1) // 2, h):
        depth = 0.5 * focal_length(w, player.fov) / (r + 0.5 - h / 2)
        xs = depth / fix * np.cos(rad)
        ys = depth / fix * np.sin(rad)
        tx = np.floor(xs * n).astype(int) % n
        ty = np.floor(ys * n).astype(int) % n
        sh = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[r] = sh[world.floor[ty, tx]]
        frame[h - 1 - r] = sh[world.floor[ty, tx]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": "Starts the rays from the notebook's spot rather than from player.",
        "kind": 'leftover',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    f = focal_length(width, player.fov)
    a = np.array(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(np.radians(a - player.heading))
    size = len(world.floor)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * f / (row + 0.5 - height / 2)
        x = spot.x + depth / cosines * np.cos(np.radians(a))
        y = spot.y + depth / cosines * np.sin(np.radians(a))
        u = np.floor(x * size).astype(int) % size
        v = np.floor(y * size).astype(int) % size
        light = light_level(depth, world.fog, "floor")
        frame[row] = SHADE_ARRAY[light][world.floor[v, u]]
        frame[height - 1 - row] = SHADE_ARRAY[light][world.ceiling[v, u]]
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
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    rad = np.radians(plane_angles(player.heading, player.fov, w))
    fix = np.cos(rad - np.radians(player.heading))
    sx, sy = np.cos(rad) / fix, np.sin(rad) / fix
    for r in range((h + 1) // 2, h):
        depth = 0.5 * f / (r + 0.5 - h / 2)
        tx = np.floor((player.x + depth * sx) * n).astype(int) % n
        ty = np.floor((player.y + depth * sy) * n).astype(int) % n
        sh = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[r, :] = sh[world.floor[ty, tx]]
        frame[-r - 1, :] = sh[world.ceiling[ty, tx]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'Paints the floor after the walls, covering them.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    f = focal_length(width, player.fov)
    for i, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, d * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, d)
        paint_strip(frame, i, f / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
    paint_floor(frame, world, player)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'Leaves the plain ceiling and floor in, after the textured ones.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    paint_floor(frame, world, player)
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
            hx, hy = point_at(player.x, player.y, a, dist)
            strip = strip_at(world, hx, hy, wall, face)
            paint_strip(frame, col, focal_length(w, player.fov) / depth, strip, light_level(depth, world.fog, face))
""",
    },
]
