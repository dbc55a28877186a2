ANSWERS = [
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    side = unit * sprite.size
    x0 = w / 2 + right * unit - side / 2
    y0 = h / 2 + unit / 2 - side
    pic = world.pictures[sprite.picture]
    table = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(w):
        u = (c + 0.5 - x0) / side
        if 0 <= u < 1 and ahead < depths[c]:
            for r in range(h):
                v = (r + 0.5 - y0) / side
                if 0 <= v < 1:
                    red, green, blue, alpha = pic[int(v * pic.shape[0]), int(u * pic.shape[1])]
                    if alpha >= 128:
                        frame[r, c] = table[red], table[green], table[blue]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    zbuf = [math.inf] * width
    for i, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            zbuf[i] = max(0.01, d * math.cos(math.radians(a - player.heading)))
            x, y = point_at(player.x, player.y, a, d)
            paint_strip(frame, i, focal / zbuf[i], strip_at(world, x, y, wall, face), light_level(zbuf[i], world.fog, face))
    for s in sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        paint_sprite(frame, world, player, s, zbuf)
""",
    },
    {
        "exercise": "slide_doors",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def slide_doors(world, player, seconds):
    for (cx, cy), d in world.doors.items():
        near = math.dist((player.x, player.y), (cx + 0.5, cy + 0.5)) < 1.7
        if near and not d.locked:
            d.opened = min(1, d.opened + 2 * seconds)
        else:
            d.opened = max(0, d.opened - 2 * seconds)
        world.grid[cy][cx] = d.wall if d.opened < 1 else 0
""",
    },
    {
        "exercise": "sprite_view",
        "lesson": None,
        "right": False,
        "mistake": 'Takes the heading in degrees away from an angle in radians.',
        "kind": "one",
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    gx, gy = sprite_x - x, sprite_y - y
    between = math.atan2(gy, gx) - heading
    d = math.hypot(gx, gy)
    return d * math.cos(between), d * math.sin(between)
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'Centres the sprite on the horizon instead of standing it on the floor, so small sprites float.',
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 - size / 2
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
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
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'Breaks at the first hidden column instead of continuing, so a sprite whose left side is behind a wall vanishes.',
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    H, W = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(W, player.fov) / ahead
    size = sprite.size * unit
    left = W / 2 + unit * right - size / 2
    top = H / 2 + unit / 2 - size
    img = world.pictures[sprite.picture]
    ys = np.arange(max(0, round(top)), min(H, round(top + size)))
    ty = np.minimum(((ys + 0.5 - top) / size * len(img)).astype(int), len(img) - 1)
    light = light_level(ahead, world.fog, "sprite")
    for c in range(max(0, round(left)), min(W, round(left + size))):
        if depths[c] <= ahead:
            break
        tx = min(int((c + 0.5 - left) / size * len(img)), len(img) - 1)
        t = img[ty, tx]
        mask = t[:, 3] >= 128
        frame[ys[mask], c] = SHADE_ARRAY[light][t[mask, :3]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": 'Appends a depth only where the ray hit a wall, so the buffer is short and shifted when rays miss.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    depths = []
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            depths.append(depth)
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))

    def how_far(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 11,
        "right": False,
        "mistake": "Returns the door's distance even when it is math.inf, instead of carrying on past the door.",
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if nx <= ny:
            distance, face = nx, "west" if dx > 0 else "east"
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
        else:
            distance, face = ny, "north" if dy > 0 else "south"
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
        if not (0 <= cy < len(world.grid) and 0 <= cx < len(world.grid[0])):
            return math.inf, 0, ""
        wall = world.grid[cy][cx]
        if wall != 0:
            if (cx, cy) in world.doors:
                distance = door_distance(world.doors[cx, cy], x, y, angle, face)
            return distance, wall, face
""",
    },
    {
        "exercise": "update",
        "lesson": 11,
        "right": False,
        "mistake": 'The call to slide_doors is indented under the down key, so doors move only while it is held.',
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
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
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": "Puts the door on the cell's edge without the + 0.5, and measures the opening from the wrong end.",
        "kind": "two",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x - x) / dx
        along = y + distance * dy - door.y
    else:
        distance = (door.y - y) / dy
        along = x + distance * dx - door.x
    if 0 <= along <= 1 - door.opened:
        return distance
    return math.inf
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 11,
        "right": False,
        "mistake": 'Adds door.opened instead of taking it away, and does not test door.wall == wall, so the side walls slide too.',
        "kind": "two",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None:
        u = (u + door.opened) % 1
    if face in ["east", "north"]:
        u = 1 - u
    return texture[:, min(int(u * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "Takes the texels from the notebook's barrel instead of its own picture, so every sprite is a barrel.",
        "kind": "leftover",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = barrel[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")][texels[is_solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'Paints a plain placeholder square; the texels, depth test and shading are not written yet.',
        "kind": "unfinished",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    for column in range(max(0, round(left)), min(width, round(left + size))):
        frame[max(0, round(top)):round(top + size), column] = (255, 0, 255)  # just to see it
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": 'The north and south case is not written yet, and returns None.',
        "kind": "unfinished",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face == "west" or face == "east":
        d = (door.x + 0.5 - x) / dx
        along = y + d * dy - door.y
        return d if door.opened <= along <= 1 else math.inf
    else:
        pass
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": 'The helper far_to_near sorts by the right part of sprite_view instead of the ahead part.',
        "kind": "helper",
        "code": """
def far_to_near(sprites, player):
    def key(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[1]
    return sorted(sprites, key=key, reverse=True)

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
    for sprite in far_to_near(world.sprites, player):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
]
