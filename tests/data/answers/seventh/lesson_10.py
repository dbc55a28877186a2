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
    rays = np.radians(np.array(plane_angles(player.heading, player.fov, w)))
    slant = np.cos(rays - math.radians(player.heading))
    per_depth_x = np.cos(rays) / slant
    per_depth_y = np.sin(rays) / slant
    half_focal = focal_length(w, player.fov) / 2
    for row in range((h + 1) // 2, h):
        depth = half_focal / (row + 0.5 - h / 2)
        u = np.floor((player.x + depth * per_depth_x) * n).astype(int) % n
        v = np.floor((player.y + depth * per_depth_y) * n).astype(int) % n
        shade = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        for where, texture in [(row, world.floor), (-row - 1, world.ceiling)]:
            frame[where] = shade[texture[v, u]]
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
    begin = (frame.shape[0] - height) / 2
    first = max(round(begin), 0)
    last = min(round(begin + height), frame.shape[0])
    if last <= first:
        return
    picks = np.floor((np.arange(first, last) + 0.5 - begin) * len(strip) / height).astype(int)
    dimmed = SHADE_ARRAY[light][strip]
    frame[first:last, column] = dimmed[np.clip(picks, 0, len(strip) - 1)]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'The ceiling row is row minus half the height, so the ceiling is not mirrored and has its far end at the top.',
        "kind": 'one',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    start = (height + 1) // 2
    for row in range(start, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADES[light_level(depth, world.fog, "floor")]
        for column, angle in enumerate(angles):
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = [shades[v] for v in world.floor[down, across]]
            frame[row - start, column] = [shades[v] for v in world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 10,
        "right": False,
        "mistake": "The fraction is turned into whole numbers before it is multiplied by the strip's length, so every row shows texel 0.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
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
        "mistake": 'The angles are already in radians when the heading in degrees is taken from them, so the cosine correction is wrong for any heading but 0.',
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
        "exercise": 'draw',
        "lesson": 10,
        "right": False,
        "mistake": 'The old plain ceiling and floor lines are left in after paint_floor, and cover it.',
        "kind": 'one',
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
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "The depth leaves out the 0.5 for the eye's height, and the textures are indexed [across, down] instead of [down, across].",
        "kind": 'two',
        "code": """
def paint_floor_slowly(frame, world, player):
    h, w = frame.shape[:2]
    n = len(world.floor)
    rays = plane_angles(player.heading, player.fov, w)
    for r in range((h + 1) // 2, h):
        depth = focal_length(w, player.fov) / (r + 0.5 - h / 2)
        s = SHADES[light_level(depth, world.fog, "floor")]
        for c in range(w):
            far = depth / math.cos(math.radians(rays[c] - player.heading))
            x, y = point_at(player.x, player.y, rays[c], far)
            tx = math.floor(x * n) % n
            ty = math.floor(y * n) % n
            red, green, blue = world.floor[tx, ty]
            frame[r, c] = (s[red], s[green], s[blue])
            red, green, blue = world.ceiling[tx, ty]
            frame[h - 1 - r, c] = (s[red], s[green], s[blue])
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": "The player's position is never added to the points, and the ceiling is painted with the floor's texels.",
        "kind": 'two',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    dx = np.cos(np.radians(angles))
    dy = np.sin(np.radians(angles))
    fix = np.cos(np.radians(angles - player.heading))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        x = depth / fix * dx
        y = depth / fix * dy
        texels = world.floor[np.floor(y * size).astype(int) % size, np.floor(x * size).astype(int) % size]
        line = SHADE_ARRAY[light_level(depth, world.fog, "floor")][texels]
        frame[row] = line
        frame[height - 1 - row] = line
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": "The depth divides by the notebook's leftover below (99.5) instead of this row's own distance below the horizon, so all rows are alike.",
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
        for column, angle in enumerate(angles):
            x, y = point_at(player.x, player.y, angle, depth / math.cos(math.radians(angle - player.heading)))
            across, down = math.floor(x * size) % size, math.floor(y * size) % size
            frame[row, column] = [table[part] for part in world.floor[down, across]]
            frame[height - 1 - row, column] = [table[part] for part in world.ceiling[down, across]]
""",
    },
    {
        "exercise": 'paint_floor_slowly',
        "lesson": None,
        "right": False,
        "mistake": 'The floor and ceiling are textured, but the shading has not been added.',
        "kind": 'unfinished',
        "code": """
def paint_floor_slowly(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = plane_angles(player.heading, player.fov, width)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        for column in range(width):
            angle = angles[column]
            distance = depth / math.cos(math.radians(angle - player.heading))
            x, y = point_at(player.x, player.y, angle, distance)
            across = math.floor(x * size) % size
            down = math.floor(y * size) % size
            frame[row, column] = world.floor[down, across]
            frame[height - row - 1, column] = world.ceiling[down, across]
""",
    },
    {
        "exercise": 'paint_floor',
        "lesson": None,
        "right": False,
        "mistake": 'The angles are an array and the column loop is gone, but point_at and math.floor have not been converted, so it raises TypeError.',
        "kind": 'unfinished',
        "code": """
def paint_floor(frame, world, player):
    height, width = frame.shape[:2]
    size = len(world.floor)
    focal = focal_length(width, player.fov)
    angles = np.array(plane_angles(player.heading, player.fov, width))
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        distance = depth / np.cos(np.radians(angles - player.heading))
        x, y = point_at(player.x, player.y, angles, distance)
        across = math.floor(x * size) % size
        down = math.floor(y * size) % size
        frame[row] = shades[world.floor[down, across]]
        frame[height - 1 - row] = shades[world.ceiling[down, across]]
""",
    },
]
