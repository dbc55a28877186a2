ANSWERS = [
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def strip_at(world, x, y, wall, face):
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    pic = world.textures[wall]
    n = pic.shape[1]
    i = int(u * n)
    if i == n:
        i = n - 1
    return pic[:, i]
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
    return int(brightness * (len(SHADES) - 1) + 0.5)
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
    rows = frame.shape[0]
    wall_top = (rows - height) / 2
    shade = SHADES[light]
    r = max(0, round(wall_top))
    end = min(rows, round(wall_top + height))
    while r < end:
        k = int((r + 0.5 - wall_top) / height * len(strip))
        k = max(0, min(k, len(strip) - 1))
        frame[r, column] = [shade[part] for part in strip[k]]
        r += 1
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips the east and south faces instead of east and north.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    if face in ["west", "east"]:
        along = y % 1
    else:
        along = x % 1
    if face in ["east", "south"]:
        along = 1 - along
    return texture[:, min(int(along * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Returns a row of the texture rather than a column.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    f = y % 1 if face in ["west", "east"] else x % 1
    if face == "east" or face == "north":
        f = 1 - f
    index = min(int(f * len(tex)), len(tex) - 1)
    return tex[index][:]
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Does not hold the light at 0 beyond the fog, so it returns negative rows.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ["north", "south"]:
        light *= 0.75
    return round(light * 31)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Measures the fraction from the clipped top, so very near walls show the wrong part of the strip.',
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    mid = len(frame) / 2
    top = max(0, mid - height / 2)
    bottom = min(len(frame), mid + height / 2)
    for row in range(round(top), round(bottom)):
        fraction = (row + 0.5 - top) / height
        red, green, blue = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (SHADES[light][red], SHADES[light][green], SHADES[light][blue])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Finds the struck point with the depth instead of the distance, so the strips are wrong away from the middle.',
        "kind": 'one',
        "code": """
import math

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            hx, hy = point_at(player.x, player.y, angle, depth)
            strip = strip_at(world, hx, hy, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Scales by 32 so the nearest walls give row 32, and darkens east and west instead of north and south.',
        "kind": 'two',
        "code": """
def light_level(depth, fog, face):
    amount = max(0, 1 - depth / fog)
    if face in ("east", "west"):
        amount = amount * 0.75
    return round(amount * len(SHADES))
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Shades through row_of_table, left at level 4 by an earlier cell, instead of SHADES[light].',
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        i = int((row + 0.5 - top) / height * len(strip))
        r, g, b = strip[min(i, len(strip) - 1)]
        frame[row, column] = (row_of_table[r], row_of_table[g], row_of_table[b])
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": "Slices the notebook's sign texture whatever the wall is.",
        "kind": 'leftover',
        "code": """
def strip_at(world, x, y, wall, face):
    if face == "west":
        u = y % 1
    elif face == "east":
        u = 1 - y % 1
    elif face == "south":
        u = x % 1
    else:
        u = 1 - x % 1
    size = len(sign)
    return sign[:, min(int(u * size), size - 1)]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Stretches the strip but never shades it; light is unused.',
        "kind": 'unfinished',
        "code": """
def paint_strip(frame, column, height, strip, light):
    screen = frame.shape[0]
    top = screen / 2 - height / 2
    first = max(0, round(top))
    last = min(screen, round(screen / 2 + height / 2))
    for row in range(first, last):
        down = (row + 0.5 - top) / height
        texel = strip[min(int(down * len(strip)), len(strip) - 1)]
        frame[row, column] = texel
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'The helper fraction() subtracts round instead of floor, so the second half of each cell gives negative fractions and the east and north faces stick at the last strip there.',
        "kind": 'helper',
        "code": """
def fraction(n):
    return n - round(n)

def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = fraction(y) if face in ["west", "east"] else fraction(x)
    if face in ["north", "east"]:
        u = 1 - u
    last = len(texture) - 1
    return texture[:, min(int(u * len(texture)), last)]
""",
    },
]
