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
def shaded(texel, light):
    return [SHADES[light][amount] for amount in texel]

def paint_strip(frame, column, height, strip, light):
    start = (frame.shape[0] - height) / 2
    for y in range(frame.shape[0]):
        if round(start) <= y < round(start + height):
            k = int((y + 0.5 - start) / height * len(strip))
            frame[y, column] = shaded(strip[min(k, len(strip) - 1)], light)
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def light_level(depth, fog, face):
    if depth >= fog:
        return 0
    amount = (fog - depth) / fog
    if face == "north" or face == "south":
        amount *= 0.75
    return round(amount * (len(SHADES) - 1))
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "The fraction is divided by the frame's height instead of the wall's.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    first = max(0, round(top))
    last = min(rows, round(top + height))
    shades = SHADES[light]
    for row in range(first, last):
        fraction = (row + 0.5 - top) / rows
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (shades[r], shades[g], shades[b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "The loop does not stop at the bottom of the frame, so a very near wall raises IndexError.",
        "kind": "one",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    first = max(0, round(top))
    last = round(top + height)
    shades = SHADES[light]
    for row in range(first, last):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (shades[r], shades[g], shades[b])
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": "The point struck is found with the depth instead of the distance.",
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
            depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
            x, y = point_at(player.x, player.y, angle, depth)
            strip = strip_at(world, x, y, wall, face)
            light = light_level(depth, world.fog, face)
            paint_strip(frame, column, focal / depth, strip, light)
""",
    },
    {
        "exercise": "draw",
        "lesson": 9,
        "right": False,
        "mistake": "The light is worked out from the distance instead of the depth.",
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
            depth = max(distance * math.cos(math.radians(angle - player.heading)), 0.01)
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            light = light_level(distance, world.fog, face)
            paint_strip(frame, column, focal / depth, strip, light)
""",
    },
    {
        "exercise": "light_level",
        "lesson": None,
        "right": False,
        "mistake": "It takes 0.25 off the light on north and south faces instead of multiplying by 0.75.",
        "kind": "one",
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ["north", "south"]:
        light = light - 0.25
    return round(31 * max(light, 0))
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": "It flips the south face instead of the north, and takes a row of the texture instead of a column.",
        "kind": "two",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "south"]:
        along = 1 - along
    return texture[min(int(along * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "It shades with the notebook's row_of_table in place of SHADES[light].",
        "kind": "leftover",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    first = max(0, round(top))
    last = min(rows, round(top + height))
    for row in range(first, last):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (row_of_table[r], row_of_table[g], row_of_table[b])
""",
    },
    {
        "exercise": "paint_strip",
        "lesson": 9,
        "right": False,
        "mistake": "It stretches the strip but has no shading yet.",
        "kind": "unfinished",
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = rows / 2 - height / 2
    first = max(0, round(top))
    last = min(rows, round(top + height))
    for row in range(first, last):
        fraction = (row + 0.5 - top) / height
        texel = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = texel  # shade this later
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 9,
        "right": False,
        "mistake": "The helper fraction uses round instead of floor, so it is negative for the second half of a cell.",
        "kind": "helper",
        "code": """
def fraction(n):
    return n - round(n)

def strip_at(world, x, y, wall, face):
    if face in ["west", "east"]:
        u = fraction(y)
    else:
        u = fraction(x)
    if face in ["east", "north"]:
        u = 1 - u
    t = world.textures[wall]
    return t[:, min(int(u * len(t)), len(t) - 1)]
""",
    },
]
