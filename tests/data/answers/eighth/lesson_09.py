ANSWERS = [
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def strip_at(world, x, y, wall, face):
    picture = world.textures[wall]
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    k = int(u * len(picture))
    if k == len(picture):
        k -= 1
    return picture[:, k]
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
    first, last = round(top), round(top + height)
    dimmed = [[SHADES[light][part] for part in texel] for texel in strip]
    for y in range(len(frame)):
        if first <= y < last:
            k = int((y + 0.5 - top) / height * len(dimmed))
            frame[y, column] = dimmed[max(0, min(k, len(dimmed) - 1))]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
from math import cos, radians

def one_column(frame, world, p, c, a):
    d, wall, face = find_hit(world, p.x, p.y, a)
    if wall == 0:
        return
    depth = max(d * cos(radians(p.heading - a)), 0.01)
    strip = strip_at(world, *point_at(p.x, p.y, a, d), wall, face)
    paint_strip(frame, c, focal_length(frame.shape[1], p.fov) / depth, strip, light_level(depth, world.fog, face))

def draw(frame, world, player):
    frame[:] = world.ceiling_colour
    frame[len(frame) // 2 :] = world.floor_colour
    for c, a in enumerate(plane_angles(player.heading, player.fov, frame.shape[1])):
        one_column(frame, world, player, c, a)
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": 'It returns a row of the texture instead of a column.',
        "kind": "one",
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    if face == "west" or face == "east":
        along = y % 1
    else:
        along = x % 1
    if face == "east" or face == "north":
        along = 1 - along
    index = min(int(along * len(tex)), len(tex) - 1)
    return tex[index][:]
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": False,
        "mistake": "It applies the 0.75 to the depth's share of the fog instead of to the light, so north and south faces come out brighter.",
        "kind": "one",
        "code": """
def light_level(depth, fog, face):
    dark = min(1, depth / fog)
    if face in ("north", "south"):
        dark = dark * 0.75
    return round(31 * (1 - dark))
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'It measures the fraction from the top after clamping it to the screen, so very near walls show the wrong part of the strip.',
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    horizon = len(frame) / 2
    top = max(0, horizon - height / 2)
    bottom = min(len(frame), horizon + height / 2)
    shades = SHADES[light]
    for row in range(round(top), round(bottom)):
        fraction = (row + 0.5 - top) / height
        red, green, blue = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (shades[red], shades[green], shades[blue])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": 'The painting line is outside the loop, so only the last row is painted.',
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    n = len(strip)
    top = frame.shape[0] / 2 - height / 2
    for r in range(max(0, round(top)), min(frame.shape[0], round(top + height))):
        t = strip[min(n - 1, int((r + 0.5 - top) / height * n))]
        colour = (SHADES[light][t[0]], SHADES[light][t[1]], SHADES[light][t[2]])
    frame[r, column] = colour
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": 'It finds the struck point using the depth instead of the distance, so the wrong strips are chosen away from the middle.',
        "kind": "one",
        "code": """
import math

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall > 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, depth)
            light = light_level(depth, world.fog, face)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light)
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": False,
        "mistake": 'It multiplies the light by 32 instead of 31. It does not keep the light at 0 beyond the fog.',
        "kind": "two",
        "code": """
def light_level(depth, fog, face):
    light = (fog - depth) / fog
    if face == "north":
        light *= 0.75
    if face == "south":
        light *= 0.75
    return round(light * len(SHADES))
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "It shades with the notebook's row_of_table (level 4) instead of with row light of SHADES.",
        "kind": "leftover",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    for row in range(max(0, round(top)), min(rows, round(rows / 2 + height / 2))):
        down = (row + 0.5 - top) / height
        r, g, b = strip[min(int(down * len(strip)), len(strip) - 1)]
        frame[row, column] = row_of_table[r], row_of_table[g], row_of_table[b]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": 'The walls are textured but the light is not worked out yet, so every strip is painted at full light.',
        "kind": "unfinished",
        "code": """
import math

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[: h // 2] = world.ceiling_colour
    frame[h // 2 :] = world.floor_colour
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        depth = max(0.01, d * math.cos(math.radians(a - player.heading)))
        hx, hy = point_at(player.x, player.y, a, d)
        s = strip_at(world, hx, hy, wall, face)
        paint_strip(frame, i, focal_length(w, player.fov) / depth, s, 31)  # fog later
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": 'The helper after_point subtracts round(n) instead of the floor, so fractions above a half come out negative.',
        "kind": "helper",
        "code": """
def after_point(n):
    return n - round(n)

def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    size = texture.shape[1]
    if face == "west":
        u = after_point(y)
    elif face == "east":
        u = 1 - after_point(y)
    elif face == "south":
        u = after_point(x)
    else:
        u = 1 - after_point(x)
    return texture[:, min(int(u * size), size - 1)]
""",
    },
]
