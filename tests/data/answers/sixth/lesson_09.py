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
    how_far = {"west": y % 1, "east": 1 - y % 1, "south": x % 1, "north": 1 - x % 1}
    which = math.floor(how_far[face] * n)
    if which == n:
        which = n - 1
    return picture[:, which]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Flips the east and south faces rather than east and north, so both north and south are mirror writing.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    if face == "west":
        u = y % 1
    elif face == "east":
        u = 1 - y % 1
    elif face == "north":
        u = x % 1
    else:
        u = 1 - x % 1
    return tex[:, min(int(u * len(tex)), len(tex) - 1)]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Indexes with [:][index], which gives a row of the texture instead of a column.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    along = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        along = 1 - along
    size = len(world.textures[wall])
    index = min(int(along * size), size - 1)
    return world.textures[wall][:][index]
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'Returns a strip of sign, the wall 9 texture from an earlier cell, whatever the wall is.',
        "kind": 'leftover',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    fraction = first_draft(x, y, face)
    if face == "north" or face == "east":
        fraction = 1 - fraction
    number = min(int(fraction * len(texture)), len(texture) - 1)
    return sign[:, number]
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Takes 0.25 off the light on north and south faces instead of multiplying it by 0.75.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ("north", "south"):
        light -= 0.25
    if light < 0:
        light = 0
    return round(light * 31)
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'Scales by 32 so a depth near 0 gives row 32, and uses abs rather than stopping at 0 so the light comes back beyond the fog.',
        "kind": 'two',
        "code": """
def light_level(depth, fog, face):
    brightness = abs(fog - depth) / fog
    if face == "north" or face == "south":
        brightness = brightness * 0.75
    return round(brightness * len(SHADES))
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
    shade = SHADES[light]
    dark = [[shade[amount] for amount in texel] for texel in strip]
    start = len(frame) / 2 - height / 2
    y = max(0, round(start))
    finish = min(len(frame), round(start + height))
    while y < finish:
        i = int((y + 0.5 - start) / height * len(dark))
        frame[y, column] = dark[max(0, min(i, len(dark) - 1))]
        y += 1
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Divides by the number of rows on the screen rather than the height of the wall, so a wall taller than the frame shows the wrong texels.',
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    rows = range(max(0, round(top)), min(len(frame), round(top + height)))
    for row in rows:
        fraction = (row + 0.5 - top) / len(rows)
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (SHADES[light][r], SHADES[light][g], SHADES[light][b])
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": 'Shades with row_of_table, left at level 4 by an earlier cell, and ignores light.',
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = (len(frame) - height) / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
    for row in range(first, last):
        place = int((row + 0.5 - top) / height * len(strip))
        red, green, blue = strip[min(place, len(strip) - 1)]
        frame[row, column] = (row_of_table[red], row_of_table[green], row_of_table[blue])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Passes the distance of the ray to light_level instead of the depth, so the sides of the picture are too dark.',
        "kind": 'one',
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
        hit_x, hit_y = point_at(player.x, player.y, angle, distance)
        piece = strip_at(world, hit_x, hit_y, wall, face)
        paint_strip(frame, column, focal / depth, piece, light_level(distance, world.fog, face))
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": 'Paints the textures at a fixed full light of 31, with no fog or shading yet.',
        "kind": 'unfinished',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    frame[:height // 2] = world.ceiling_colour
    frame[height // 2:] = world.floor_colour
    f = focal_length(width, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            depth = max(d * math.cos(math.radians(a - player.heading)), 0.01)
            x, y = point_at(player.x, player.y, a, d)
            paint_strip(frame, c, f / depth, strip_at(world, x, y, wall, face), 31)
""",
    },
]
