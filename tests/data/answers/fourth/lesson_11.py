ANSWERS = [
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    fx, fy = point_at(0, 0, heading, 1)
    gx = sprite_x - x
    gy = sprite_y - y
    return gx * fx + gy * fy, gy * fx - gx * fy
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    H, W = frame.shape[:2]
    unit = focal_length(W, player.fov) / ahead
    side = sprite.size * unit
    x0 = W / 2 + right * unit - side / 2
    y0 = H / 2 + unit / 2 - side
    pic = world.pictures[sprite.picture]
    n = len(pic)
    shades = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(x0)), min(W, round(x0 + side))):
        if ahead >= depths[c]:
            continue
        u = min(int((c + 0.5 - x0) / side * n), n - 1)
        for r in range(max(0, round(y0)), min(H, round(y0 + side))):
            v = min(int((r + 0.5 - y0) / side * n), n - 1)
            red, green, blue, alpha = pic[v, u]
            if alpha >= 128:
                frame[r, c] = (shades[red], shades[green], shades[blue])
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
DOOR_SPEED = 2
DOOR_RANGE = 1.7

def slide_doors(world, player, seconds):
    for (col, row), d in world.doors.items():
        near = math.dist((player.x, player.y), (col + 0.5, row + 0.5)) < DOOR_RANGE
        way = 1 if near and not d.locked else -1
        d.opened += way * DOOR_SPEED * seconds
        if d.opened >= 1:
            d.opened = 1
            world.grid[row][col] = 0
        else:
            if d.opened < 0:
                d.opened = 0
            world.grid[row][col] = d.wall
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    zbuffer = [math.inf] * width
    for c, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        zbuffer[c] = max(0.01, d * math.cos(math.radians(a - player.heading)))
        x, y = point_at(player.x, player.y, a, d)
        paint_strip(frame, c, focal / zbuffer[c], strip_at(world, x, y, wall, face), light_level(zbuffer[c], world.fog, face))
    for s in sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        paint_sprite(frame, world, player, s, zbuffer)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Puts the foot half of the sprite's own size below the horizon and not half a unit, so small sprites float.",
        "kind": 'one',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    foot = height / 2 + size / 2
    top = foot - size
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(height, round(foot)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = picture[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shades[texels[solid, :3]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'Calls sorted and throws its result away, so the sprites are painted in list order.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    depths = []
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        depths.append(depth)
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))

    def how_far(thing):
        return sprite_view(player.x, player.y, player.heading, thing.x, thing.y)[0]

    sorted(world.sprites, key=how_far, reverse=True)
    for thing in world.sprites:
        paint_sprite(frame, world, player, thing, depths)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Takes along as the crossing % 1, so a ray that slants out of the cell before the middle still hits the door.',
        "kind": 'one',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        d = (door.x + 0.5 - x) / dx
        along = (y + d * dy) % 1
    else:
        d = (door.y + 0.5 - y) / dy
        along = (x + d * dx) % 1
    if door.opened <= along <= 1:
        return d
    return math.inf
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 11,
        "right": False,
        "mistake": "When the ray gets past a door it falls through to the wall case, so it stops at the edge of the door's cell.",
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance, face = next_x, "west" if dx > 0 else "east"
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance, face = next_y, "north" if dy > 0 else "south"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cell_y < len(world.grid) and 0 <= cell_x < len(world.grid[0])):
            return math.inf, 0, ""
        wall = world.grid[cell_y][cell_x]
        if wall != 0:
            if (cell_x, cell_y) in world.doors:
                to_door = door_distance(world.doors[cell_x, cell_y], x, y, angle, face)
                if to_door != math.inf:
                    return to_door, wall, face
            return distance, wall, face
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "The grid update is outside the loop, so only the last door's cell is ever set.",
        "kind": 'one',
        "code": """
def slide_doors(world, player, seconds):
    if not world.doors:
        return
    for door in world.doors.values():
        gap = math.hypot(door.x + 0.5 - player.x, door.y + 0.5 - player.y)
        if gap < 1.7 and not door.locked:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
    world.grid[door.y][door.x] = 0 if door.opened == 1 else door.wall
""",
    },
    {
        "exercise": 'update',
        "lesson": 11,
        "right": False,
        "mistake": 'Keeps an early return for when no key is held, so doors freeze while the player stands still.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if len(keys) == 0:
        return
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    slide_doors(world, player, seconds)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 11,
        "right": False,
        "mistake": 'Takes door.opened off after the flip and not before, and does not test door.wall == wall.',
        "kind": 'two',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        u = 1 - u
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None:
        u = u - door.opened
    return texture[:, min(int(u * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": 'The gaps are player minus sprite, and the heading is taken off in degrees from an angle in radians.',
        "kind": 'two',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    gap_x = x - sprite_x
    gap_y = y - sprite_y
    far = math.hypot(gap_x, gap_y)
    between = math.atan2(gap_y, gap_x) - heading
    return far * math.cos(between), far * math.sin(between)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Takes the texels from the notebook's barrel and not from the sprite's own picture, so every sprite is a barrel.",
        "kind": 'leftover',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    size = unit * sprite.size
    left = w / 2 + unit * right - size / 2
    top = h / 2 + unit / 2 - size
    n = len(barrel)
    rows = np.arange(max(0, round(top)), min(h, round(top + size)))
    texel_rows = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    light = light_level(ahead, world.fog, "sprite")
    for col in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[col]:
            texels = barrel[texel_rows, min(int((col + 0.5 - left) / size * n), n - 1)]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], col] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Stops after placing the square, and fills it with plain magenta, with no texels, depth test or shading.',
        "kind": 'unfinished',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    height, width = frame.shape[:2]
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    for column in range(max(0, round(left)), min(width, round(left + size))):
        frame[max(0, round(top)) : round(top + size), column] = (255, 0, 255)
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": 'Doors open and clear their cell, but the shutting half is not written.',
        "kind": 'unfinished',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        away = math.hypot(player.x - door.x - 0.5, player.y - door.y - 0.5)
        if away < 1.7 and not door.locked:
            door.opened = min(door.opened + seconds * 2, 1)
            if door.opened == 1:
                world.grid[door.y][door.x] = 0
        else:
            ...
""",
    },
]
