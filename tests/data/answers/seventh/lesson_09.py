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
        which = n - 1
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
    shade = SHADES[light]
    lit = [[shade[part] for part in texel] for texel in strip]
    wall_top = (len(frame) - height) / 2
    row = max(0, round(wall_top))
    stop = min(len(frame), round(wall_top + height))
    while row < stop:
        which = int((row + 0.5 - wall_top) / height * len(lit))
        frame[row, column] = lit[max(0, min(which, len(lit) - 1))]
        row += 1
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": 'On the east and north faces it turns the strip upside down with [::-1] instead of counting the fraction down from 1.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    size = len(texture)
    along = y % 1 if face in ["west", "east"] else x % 1
    strip = texture[:, min(int(along * size), size - 1)]
    if face in ["east", "north"]:
        strip = strip[::-1]
    return strip
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'On north and south faces it takes 0.25 off the light instead of multiplying it by 0.75.',
        "kind": 'one',
        "code": """
def light_level(depth, fog, face):
    light = 1 - depth / fog
    if face in ["north", "south"]:
        light = light - 0.25
    light = max(0, light)
    return round(light * 31)
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "The rows stop at the wall's bottom with no limit at the frame's last row, so a wall taller than the frame raises IndexError.",
        "kind": 'one',
        "code": """
def paint_strip(frame, column, height, strip, light):
    top = len(frame) / 2 - height / 2
    bottom = len(frame) / 2 + height / 2
    table = SHADES[light]
    for row in range(max(0, round(top)), round(bottom)):
        fraction = (row + 0.5 - top) / height
        r, g, b = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (table[r], table[g], table[b])
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": "The light is taken from the ray's distance instead of its depth, so the sides of the picture are too dark.",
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
        hit_x, hit_y = point_at(player.x, player.y, angle, distance)
        strip = strip_at(world, hit_x, hit_y, wall, face)
        light = light_level(distance, world.fog, face)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        paint_strip(frame, column, focal / depth, strip, light)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 9,
        "right": False,
        "mistake": "strip_at is given the player's position instead of the point that the ray struck, so each face shows one strip smeared across it.",
        "kind": 'one',
        "code": """
import math

def draw(frame, world, player):
    h, w = frame.shape[:2]
    frame[:h // 2] = world.ceiling_colour
    frame[h // 2:] = world.floor_colour
    x, y = player.x, player.y
    f = focal_length(w, player.fov)
    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, x, y, a)
        if wall:
            depth = max(0.01, d * math.cos(math.radians(a - player.heading)))
            struck = point_at(x, y, a, d)
            paint_strip(frame, c, f / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
""",
    },
    {
        "exercise": 'light_level',
        "lesson": None,
        "right": False,
        "mistake": 'The light is wrapped in abs so it brightens again beyond the fog, and it is scaled by 32 so it gives row 32 at the eye.',
        "kind": 'two',
        "code": """
def light_level(depth, fog, face):
    light = abs(fog - depth) / fog
    if face in ("north", "south"):
        light *= 0.75
    return round(light * len(SHADES))
""",
    },
    {
        "exercise": 'paint_strip',
        "lesson": 9,
        "right": False,
        "mistake": "It shades with the notebook's leftover row_of_table (level 4) instead of row light of SHADES.",
        "kind": 'leftover',
        "code": """
def paint_strip(frame, column, height, strip, light):
    rows = len(frame)
    top = (rows - height) / 2
    for row in range(max(0, round(top)), min(rows, round(top + height))):
        fraction = (row + 0.5 - top) / height
        red, green, blue = strip[min(int(fraction * len(strip)), len(strip) - 1)]
        frame[row, column] = (row_of_table[red], row_of_table[green], row_of_table[blue])
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 9,
        "right": False,
        "mistake": "The texture comes from the notebook's letters_world instead of the world parameter.",
        "kind": 'leftover',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = letters_world.textures[wall]
    if face == "west":
        u = y % 1
    elif face == "east":
        u = 1 - y % 1
    elif face == "south":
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
        "mistake": 'Only the west and east faces are written, and north and south faces return None.',
        "kind": 'unfinished',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    size = len(texture)
    if face == "west":
        return texture[:, int(y % 1 * size)]
    elif face == "east":
        return texture[:, min(int((1 - y % 1) * size), size - 1)]
    else:
        pass
""",
    },
]
