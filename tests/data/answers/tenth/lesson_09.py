ANSWERS = [
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def strip_at(world, x, y, wall, face):
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    pic = world.textures[wall]
    n = pic.shape[1]
    return pic[:, min(n - 1, math.floor(u * n))]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    table = SHADES[light]
    start = (len(frame) - height) / 2
    for r in range(len(frame)):
        part = (r + 0.5 - start) / height
        if 0 <= part < 1:
            texel = strip[min(int(part * len(strip)), len(strip) - 1)]
            for channel in range(3):
                frame[r, column, channel] = table[texel[channel]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2], frame[h // 2:] = world.ceiling_colour, world.floor_colour
    focal = focal_length(w, player.fov)

    def one_column(i, ray):
        d, kind, side = find_hit(world, player.x, player.y, ray)
        if kind == 0:
            return
        z = max(d * math.cos(math.radians(ray - player.heading)), 0.01)
        hx, hy = point_at(player.x, player.y, ray, d)
        paint_strip(frame, i, focal / z, strip_at(world, hx, hy, kind, side), light_level(z, world.fog, side))

    for i, ray in enumerate(plane_angles(player.heading, player.fov, w)):
        one_column(i, ray)
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": 'Returns a row of the texture instead of a column.',
        "kind": "one",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        along = 1 - along
    return texture[min(int(along * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": False,
        "mistake": 'Does not stop the light at 0, so the level goes negative beyond the fog.',
        "kind": "one",
        "code": """
def light_level(depth, fog, face):
    light = (fog - depth) / fog
    if face == "north" or face == "south":
        light *= 0.75
    return round(31 * light)
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "Measures from the clipped top instead of the wall's own top, so a very near wall shows the wrong part of the strip.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = max(0, len(frame) / 2 - height / 2)
    bottom = min(len(frame), len(frame) / 2 + height / 2)
    for row in range(round(top), round(bottom)):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = SHADES[light][r], SHADES[light][g], SHADES[light][b]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'Looks up green twice, so the blue amount is replaced by the green one.',
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = (rows - height) / 2
    shades = SHADES[light]
    for row in range(max(0, round(top)), min(rows, round(top + height))):
        i = int((row + 0.5 - top) / height * len(strip))
        texel = strip[min(i, len(strip) - 1)]
        red = shades[texel[0]]
        green = shades[texel[1]]
        blue = shades[texel[1]]
        frame[row, column] = (red, green, blue)
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": 'Finds the struck point with the depth instead of the distance, so side columns get the wrong strip.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, depth)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": "Gives strip_at the player's position instead of the struck point, and always paints at light 31.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        paint_strip(frame, column, focal / depth, strip_at(world, player.x, player.y, wall, face), 31)
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'Shades with row_of_table, left by an earlier cell, instead of its own row of SHADES.',
        "kind": "leftover",
        "code": """
def paint_strip(frame, column, height, strip, light):
    table_row = SHADES[light]
    top = len(frame) / 2 - height / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        index = min(int((row + 0.5 - top) / height * len(strip)), len(strip) - 1)
        frame[row, column] = [row_of_table[v] for v in strip[index]]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'Stretches the strip, but the shading is not written yet.',
        "kind": "unfinished",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        fraction = (row + 0.5 - top) / height
        texel = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = texel  # SHADES later
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": 'The helper frac subtracts round instead of floor, so fractions over a half go negative and flipped faces stick at the last strip.',
        "kind": "helper",
        "code": """
def frac(number):
    return number - round(number)

def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = frac(x) if face in ("north", "south") else frac(y)
    if face in ("north", "east"):
        u = 1 - u
    return texture[:, min(int(u * len(texture)), len(texture) - 1)]
""",
    },
]
