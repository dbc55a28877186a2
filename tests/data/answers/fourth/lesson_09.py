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
    u = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}[face]
    n = math.floor(u * len(picture))
    if n >= len(picture):
        n = len(picture) - 1
    return picture[:, n]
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
    if face in ("north", "south"):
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
    shades = SHADES[light]
    wall_top = (len(frame) - height) / 2
    r = max(0, round(wall_top))
    stop = min(len(frame), round(wall_top + height))
    while r < stop:
        which = int((r + 0.5 - wall_top) / height * len(strip))
        texel = strip[min(which, len(strip) - 1)]
        frame[r, column] = [shades[part] for part in texel]
        r += 1
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips east and north faces by reversing the strip top to bottom and not by counting the fraction down.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    strip = texture[:, min(int(along * len(texture)), len(texture) - 1)]
    if face in ["east", "north"]:
        strip = strip[::-1]
    return strip
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Takes 0.25 off the light on north and south faces and does not multiply by 0.75.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ["north", "south"]:
        light = light - 0.25
    if light < 0:
        light = 0
    return round(light * 31)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "Divides by the number of rows on the screen and not the wall's height, so a wall taller than the frame shows the wrong texels.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    rows = range(max(0, round(top)), min(len(frame), round(top + height)))
    for row in rows:
        fraction = (row + 0.5 - top) / len(rows)
        red, green, blue = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (SHADES[light][red], SHADES[light][green], SHADES[light][blue])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": "Finds the struck point from (0, 0) and not from the player's place, so the wrong strips are chosen.",
        "kind": 'one',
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
            hit_x, hit_y = point_at(0, 0, angle, distance)
            strip = strip_at(world, hit_x, hit_y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'The light is not held at 0 beyond the fog, and the face test is always true so every face is darkened.',
        "kind": 'two',
        "code": """
def light_level(depth, fog, face):
    amount = 1 - depth / fog
    if face == "north" or "south":
        amount *= 0.75
    return round(31 * amount)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "Shades with the notebook's row_of_table (level 4) and not with SHADES[light].",
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    for row in range(max(0, round(top)), min(len(frame), round(top + height))):
        index = min(int((row + 0.5 - top) / height * len(strip)), len(strip) - 1)
        r, g, b = strip[index]
        frame[row, column] = (row_of_table[r], row_of_table[g], row_of_table[b])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": "Takes the fog from the notebook's letters_world and not from world.",
        "kind": 'leftover',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[: height // 2] = world.ceiling_colour
    frame[height // 2 :] = world.floor_colour
    focal = focal_length(width, player.fov)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        x, y = point_at(player.x, player.y, angle, distance)
        level = light_level(depth, letters_world.fog, face)
        paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), level)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Handles only west and east faces, and returns None for north and south.',
        "kind": 'unfinished',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    size = len(tex)
    if face == "west":
        return tex[:, int(y % 1 * size)]
    elif face == "east":
        return tex[:, min(int((1 - y % 1) * size), size - 1)]
    elif face == "north":
        pass
""",
    },
]
