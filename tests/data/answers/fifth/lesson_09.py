ANSWERS = [
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def strip_at(world, x, y, wall, face):
    picture = world.textures[wall]
    n = picture.shape[1]
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    which = math.floor(u * n)
    if which == n:
        which -= 1
    return picture[:, which]
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def light_level(depth, fog, face):
    if depth >= fog:
        return 0
    brightness = (fog - depth) / fog
    if face == "north" or face == "south":
        brightness = brightness * 3 / 4
    return round(brightness * (len(SHADES) - 1))
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_strip(frame, column, height, strip, light):
    table = SHADES[light]
    shaded = [[table[v] for v in texel] for texel in strip]
    wall_top = (len(frame) - height) / 2
    r = max(round(wall_top), 0)
    end = min(round(wall_top + height), len(frame))
    while r < end:
        k = int((r + 0.5 - wall_top) / height * len(shaded))
        frame[r, column] = shaded[max(0, min(k, len(shaded) - 1))]
        r += 1
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips with a negative index, texture[:, -index], so east and north faces are one strip out and index 0 stays unflipped.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    index = int(along * len(texture))
    if face in ["east", "north"]:
        return texture[:, -index]
    return texture[:, index]
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Takes 0.25 off the light on north and south faces rather than multiplying it by 0.75.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ("north", "south"):
        light -= 0.25
    if light < 0:
        light = 0
    return round(31 * light)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Does not limit the bottom row to the frame, so a wall taller than the frame raises IndexError.',
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    shade = SHADES[light]
    for row in range(max(0, round(top)), round(top + height)):
        part = (row + 0.5 - top) / height
        r, g, b = strip[min(int(part * len(strip)), len(strip) - 1)]
        frame[row, column] = (shade[r], shade[g], shade[b])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": "Gives light_level the ray's distance rather than its depth, so the sides of the picture are too dark.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    rows, cols = frame.shape[:2]
    frame[: rows // 2] = world.ceiling_colour
    frame[rows // 2 :] = world.floor_colour
    focal = focal_length(cols, player.fov)
    for col, angle in enumerate(plane_angles(player.heading, player.fov, cols)):
        dist, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, dist * math.cos(math.radians(angle - player.heading)))
        hx, hy = point_at(player.x, player.y, angle, dist)
        level = light_level(dist, world.fog, face)
        paint_strip(frame, col, focal / depth, strip_at(world, hx, hy, wall, face), level)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips the west and south faces rather than the east and north, and returns a row of the texture rather than a column.',
        "kind": 'two',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    if face == "west":
        f = 1 - y % 1
    elif face == "east":
        f = y % 1
    elif face == "south":
        f = 1 - x % 1
    else:
        f = x % 1
    return tex[min(int(f * len(tex)), len(tex) - 1)]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "Shades with the notebook's row_of_table (level 4) rather than with SHADES[light].",
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        fraction = (row + 0.5 - top) / height
        red, green, blue = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = row_of_table[red], row_of_table[green], row_of_table[blue]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Paints the textures but always at light 31, with the fog and the face shading not yet added.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, 31)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'The helper after_point subtracts round(n) rather than the floor, so the far half of each face is mirrored.',
        "kind": 'helper',
        "code": """
def after_point(n):
    return abs(n - round(n))

def strip_at(world, x, y, wall, face):
    u = after_point(x) if face in ["north", "south"] else after_point(y)
    if face in ["north", "east"]:
        u = 1 - u
    t = world.textures[wall]
    return t[:, min(len(t) - 1, int(u * len(t)))]
""",
    },
]
