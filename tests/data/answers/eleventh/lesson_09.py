ANSWERS = [
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def strip_at(world, x, y, wall, face):
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    pic = world.textures[wall]
    n = pic.shape[1]
    return pic[:, min(n - 1, int(u * n))]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_strip(frame, column, height, strip, light):
    start = (len(frame) - height) / 2
    table = SHADES[light]
    for y in range(len(frame)):
        f = (y + 0.5 - start) / height
        if 0 <= f < 1:
            texel = strip[min(int(f * len(strip)), len(strip) - 1)]
            for channel in range(3):
                frame[y, column, channel] = table[texel[channel]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour

    def one_column(c, a):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            return
        z = max(0.01, d * math.cos(math.radians(a - player.heading)))
        hx, hy = point_at(player.x, player.y, a, d)
        paint_strip(frame, c, focal_length(w, player.fov) / z, strip_at(world, hx, hy, wall, face), light_level(z, world.fog, face))

    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        one_column(c, a)
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": "It flips the east and south faces, when it should flip east and north.",
        "kind": "one",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "south"]:
        along = 1 - along
    return texture[:, min(int(along * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": False,
        "mistake": "It uses abs and not max, so the light comes back again beyond the fog.",
        "kind": "one",
        "code": """
def light_level(depth, fog, face):
    light = abs(1 - depth / fog)
    if face == "north" or face == "south":
        light *= 0.75
    return round(light * 31)
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "The fraction is measured from the clipped top and not the wall's own top, so very near walls show the wrong texels.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = max(0, len(frame) / 2 - height / 2)
    bottom = min(len(frame), len(frame) / 2 + height / 2)
    shades = SHADES[light]
    for row in range(round(top), round(bottom)):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = shades[r], shades[g], shades[b]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "The painting line is outside the loop, so only the last row of the wall is painted.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        i = min(int((row + 0.5 - top) / height * len(strip)), len(strip) - 1)
        red, green, blue = strip[i]
    frame[row, column] = (SHADES[light][red], SHADES[light][green], SHADES[light][blue])
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": "The light is worked out from the ray's distance and not its depth.",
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
            x, y = point_at(player.x, player.y, angle, distance)
            light = light_level(distance, world.fog, face)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light)
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": "The strip is taken at the player's own position and not the struck point, and light_level gets fog and depth in swapped order.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    f = focal_length(w, player.fov)
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        depth = max(0.01, d * math.cos(math.radians(a - player.heading)))
        s = strip_at(world, player.x, player.y, wall, face)
        paint_strip(frame, col, f / depth, s, light_level(world.fog, depth, face))
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "It shades with row_of_table, left at level 4 by an earlier cell, instead of SHADES[light].",
        "kind": "leftover",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    for row in range(max(0, round(top)), min(rows, round(top + height))):
        down = (row + 0.5 - top) / height
        r, g, b = strip[min(int(down * len(strip)), len(strip) - 1)]
        frame[row, column] = (row_of_table[r], row_of_table[g], row_of_table[b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "It stretches the strip but the shading is not written, so light is ignored.",
        "kind": "unfinished",
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        index = min(int((row + 0.5 - top) / height * len(strip)), len(strip) - 1)
        frame[row, column] = strip[index]
        # SHADES goes here somehow
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "The helper shaded looks up the green twice and never the blue.",
        "kind": "helper",
        "code": """
def shaded(texel, light):
    s = SHADES[light]
    return s[texel[0]], s[texel[1]], s[texel[1]]

def paint_strip(frame, column, height, strip, light):
    n = len(strip)
    top = (frame.shape[0] - height) / 2
    for y in range(max(0, round(top)), min(frame.shape[0], round(top + height))):
        frame[y, column] = shaded(strip[min(n - 1, int((y + 0.5 - top) / height * n))], light)
""",
    },
]
