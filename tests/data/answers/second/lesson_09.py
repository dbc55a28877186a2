ANSWERS = [
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips the west and south faces rather than the east and north.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    if face in ["west", "south"]:
        u = 1 - u
    return tex[:, min(int(u * len(tex)), len(tex) - 1)]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": "Takes the strip from the notebook's sign, whatever the wall.",
        "kind": 'leftover',
        "code": """
def strip_at(world, x, y, wall, face):
    if face == "west":
        along = y % 1
    elif face == "east":
        along = 1 - y % 1
    elif face == "south":
        along = x % 1
    else:
        along = 1 - x % 1
    return sign[:, min(int(along * len(sign)), len(sign) - 1)]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def strip_at(world, x, y, wall, face):
    pic = world.textures[wall]
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    i = int(u * pic.shape[1])
    if i >= pic.shape[1]:
        i = pic.shape[1] - 1
    return pic[:, i]
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Lets the light go negative beyond the fog.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ["north", "south"]:
        light = light * 0.75
    return round(light * 31)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "Measures from the clamped top, so a near wall's texture starts at the screen's edge.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    H = len(frame)
    top = max(0, round(H / 2 - height / 2))
    bottom = min(H, round(H / 2 + height / 2))
    s = SHADES[light]
    for row in range(top, bottom):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (s[r], s[g], s[b])
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Shades with row_of_table, left at level 4 by the earlier loop, in place of SHADES[light].',
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        i = min(int((row + 0.5 - top) / height * len(strip)), len(strip) - 1)
        red, green, blue = strip[i]
        frame[row, column] = row_of_table[red], row_of_table[green], row_of_table[blue]
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Stretches the strip but does not shade it yet.',
        "kind": 'unfinished',
        "code": """
def paint_strip(frame, column, height, strip, light):
    h = frame.shape[0]
    top = (h - height) / 2
    for y in range(max(0, round(top)), min(h, round(top + height))):
        down = (y + 0.5 - top) / height
        texel = strip[min(int(down * len(strip)), len(strip) - 1)]
        frame[y, column] = texel  # shades next
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Assumes 64 texels, and does not stop the loop at the bottom of the frame.',
        "kind": 'two',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    bottom = len(frame) / 2 + height / 2
    for row in range(max(0, round(top)), round(bottom)):
        t = strip[min(int((row + 0.5 - top) / height * 64), 63)]
        frame[row, column] = (SHADES[light][t[0]], SHADES[light][t[1]], SHADES[light][t[2]])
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
    top = (len(frame) - height) / 2
    for row in range(len(frame)):
        f = (row + 0.5 - top) / height
        if 0 <= f < 1:
            texel = strip[min(int(f * len(strip)), len(strip) - 1)]
            frame[row, column] = [SHADES[light][v] for v in texel]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Finds the struck point from the depth rather than the distance.',
        "kind": 'one',
        "code": """
import math

def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    f = focal_length(width, player.fov)
    for i, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, d * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, depth)
        paint_strip(frame, i, f / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Fogs by the distance rather than the depth.',
        "kind": 'one',
        "code": """
import math

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall != 0:
            depth = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
            hx, hy = point_at(player.x, player.y, a, dist)
            strip = strip_at(world, hx, hy, wall, face)
            light = light_level(dist, world.fog, face)
            paint_strip(frame, col, focal_length(w, player.fov) / depth, strip, light)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
import math

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if dist == math.inf:
            continue
        z = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
        p = point_at(player.x, player.y, a, dist)
        paint_strip(frame, col, focal_length(w, player.fov) / z, strip_at(world, p[0], p[1], wall, face), light_level(z, world.fog, face))
""",
    },
]
