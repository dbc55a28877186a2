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
    picture = world.textures[wall]
    n = len(picture)
    return picture[:, min(n - 1, int(u * n))]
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
    top = (len(frame) - height) / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
    table = SHADES[light]
    for y in range(first, last):
        i = int((y + 0.5 - top) / height * len(strip))
        texel = strip[max(0, min(i, len(strip) - 1))]
        frame[y, column] = [table[part] for part in texel]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def wall_column(frame, world, player, column, angle, focal):
    distance, wall, face = find_hit(world, player.x, player.y, angle)
    if wall == 0:
        return
    depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
    hx, hy = point_at(player.x, player.y, angle, distance)
    paint_strip(frame, column, focal / depth, strip_at(world, hx, hy, wall, face), light_level(depth, world.fog, face))

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        wall_column(frame, world, player, column, angle, focal_length(width, player.fov))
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
        "mistake": 'Does not stop the light at 0, so beyond the fog the level is negative.',
        "kind": "one",
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face == "north" or face == "south":
        light *= 0.75
    return round(light * 31)
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "Measures from the clipped top instead of the wall's own top, so near walls show the wrong texels.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    horizon = len(frame) / 2
    top = max(0, round(horizon - height / 2))
    bottom = min(len(frame), round(horizon + height / 2))
    for row in range(top, bottom):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (SHADES[light][r], SHADES[light][g], SHADES[light][b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'Assumes that every strip has 64 texels.',
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    shades = SHADES[light]
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        index = min(int((row + 0.5 - top) / height * 64), 63)
        red, green, blue = strip[index]
        frame[row, column] = shades[red], shades[green], shades[blue]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": 'Finds the struck point with the depth instead of the distance, so the wrong strips show.',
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
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'Never shades the texels, and does not stop the rows at the bottom of the frame.',
        "kind": "two",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    for row in range(max(0, round(top)), round(top + height)):
        f = (row + 0.5 - top) / height
        frame[row, column] = strip[min(int(f * len(strip)), len(strip) - 1)]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "Shades with the notebook's leftover row_of_table instead of row light of SHADES.",
        "kind": "leftover",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (row_of_table[r], row_of_table[g], row_of_table[b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "Paints every row with the strip's first texel; choosing the texel is not written yet.",
        "kind": "unfinished",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        r, g, b = strip[0]  # for now
        frame[row, column] = (SHADES[light][r], SHADES[light][g], SHADES[light][b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'The helper shade indexes SHADES by value first and light second.',
        "kind": "helper",
        "code": """
def shade(texel, light):
    return [SHADES[value][light] for value in texel]

def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    n = len(strip)
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        i = min(n - 1, int((row + 0.5 - top) / height * n))
        frame[row, column] = shade(strip[i], light)
""",
    },
]
