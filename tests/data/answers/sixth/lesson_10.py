ANSWERS = [
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def darken(texel, level):
    return [SHADES[level][v] for v in texel]


def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    f = focal_length(w, player.fov)
    fan = plane_angles(player.heading, player.fov, w)
    for r in range((h + 1) // 2, h):
        deep = f / (2 * r + 1 - h)
        level = light_level(deep, world.fog, "floor")
        for c in range(w):
            along = deep / math.cos(math.radians(fan[c] - player.heading))
            x, y = point_at(player.x, player.y, fan[c], along)
            tx, ty = math.floor(x * n) % n, math.floor(y * n) % n
            frame[r][c] = darken(world.floor[ty][tx], level)
            frame[-r - 1][c] = darken(world.ceiling[ty][tx], level)
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Keeps the start point (1.5, 1.5) from the worked example, so the floor does not move when the player does.',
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
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(1.5, 1.5, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            r, g, b = world.floor[down, across]
            frame[row, column] = (s[r], s[g], s[b])
            r, g, b = world.ceiling[down, across]
            frame[height - 1 - row, column] = (s[r], s[g], s[b])
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Measures the rows below the horizon with below, left at 99.5 by an earlier cell, so every row has the same depth.',
        "kind": 'leftover',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        pixels_below = row + 0.5 - height / 2
        depth = 0.5 * focal / below
        table = SHADES[light_level(depth, world.fog, "floor")]
        for col in range(width):
            dist = depth / math.cos(math.radians(angles[col] - player.heading))
            x, y = point_at(player.x, player.y, angles[col], dist)
            u = math.floor(x * size) % size
            v = math.floor(y * size) % size
            frame[row, col] = [table[k] for k in world.floor[v, u]]
            frame[height - 1 - row, col] = [table[k] for k in world.ceiling[v, u]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the shaded floor but not yet the ceiling.',
        "kind": 'unfinished',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal_length(width, player.fov) / (row + 0.5 - height / 2)
        lit = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            texel = world.floor[math.floor(y * size) % size, math.floor(x * size) % size]
            frame[row, column] = (lit[texel[0]], lit[texel[1]], lit[texel[2]])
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
    top = (frame.shape[0] - height) / 2
    ys = np.arange(max(0, round(top)), min(frame.shape[0], round(top + height)))
    picks = np.floor((ys + 0.5 - top) * len(strip) / height).astype(int)
    shaded = SHADE_ARRAY[light][strip]
    frame[ys, column] = shaded[np.clip(picks, 0, len(strip) - 1)]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": 'Applies astype(int) to the fractions before multiplying by the length of the strip, so nearly every row gets texel 0.',
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first, last = max(0, round(top)), min(len(frame), round(top + height))
    rows = np.arange(first, last)
    fractions = (rows + 0.5 - top) / height
    which = np.minimum(fractions.astype(int) * len(strip), len(strip) - 1)
    frame[first:last, column] = SHADE_ARRAY[light][strip[which]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": 'Always shades with row 16 as in the example, and counts the rows from 0 at the first visible row so a near wall is measured from the top of the screen.',
        "kind": 'two',
        "code": """
def paint_strip(frame, column, height, strip, light):
    mid = len(frame) / 2
    a = max(0, round(mid - height / 2))
    b = min(len(frame), round(mid + height / 2))
    rows = np.arange(b - a)
    fractions = (rows + 0.5) / height
    texels = strip[np.minimum((fractions * len(strip)).astype(int), len(strip) - 1)]
    frame[a:b, column] = SHADE_ARRAY[16][texels]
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
    F = focal_length(W, player.fov)
    rad = np.array(plane_angles(player.heading, player.fov, W)) * np.pi / 180
    stretch = 1 / np.cos(rad - player.heading * np.pi / 180)
    per_x, per_y = np.cos(rad) * stretch, np.sin(rad) * stretch
    for row in range((H + 1) // 2, H):
        depth = F / 2 / (row + 0.5 - H / 2)
        us = np.floor((player.x + depth * per_x) * N).astype(int) % N
        vs = np.floor((player.y + depth * per_y) * N).astype(int) % N
        table = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        for line, picture in [(row, world.floor), (H - row - 1, world.ceiling)]:
            frame[line] = table[picture[vs, us]]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Subtracts the heading in degrees from angles that are already in radians, so the cosine correction is wrong unless the heading is 0.',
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
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the floor and ceiling a row at a time but does not shade them yet.',
        "kind": 'unfinished',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    a = np.array(plane_angles(player.heading, player.fov, width))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        light = light_level(depth, world.fog, "floor")
        d = depth / np.cos(np.radians(a - player.heading))
        i = np.floor((player.x + d * np.cos(np.radians(a))) * size).astype(int) % size
        j = np.floor((player.y + d * np.sin(np.radians(a))) * size).astype(int) % size
        frame[row] = world.floor[j, i]
        frame[height - 1 - row] = world.ceiling[j, i]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'Leaves the old line that paints the plain floor after paint_floor, so the textured floor is covered over.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    frame[height // 2:] = world.floor_colour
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
]
