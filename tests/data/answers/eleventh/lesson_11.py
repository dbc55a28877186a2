ANSWERS = [
    {
        "exercise": "sprite_view",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    c, s = point_at(0, 0, heading, 1)
    gx, gy = sprite_x - x, sprite_y - y
    return gx * c + gy * s, gy * c - gx * s
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    H, W = frame.shape[:2]
    unit = focal_length(W, player.fov) / ahead
    side = unit * sprite.size
    x0 = W / 2 + right * unit - side / 2
    y0 = H / 2 + unit / 2 - side
    pic = world.pictures[sprite.picture]
    table = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(x0)), min(W, round(x0 + side))):
        if ahead >= depths[c]:
            continue
        u = min(int((c + 0.5 - x0) / side * pic.shape[1]), pic.shape[1] - 1)
        for r in range(max(0, round(y0)), min(H, round(y0 + side))):
            v = min(int((r + 0.5 - y0) / side * len(pic)), len(pic) - 1)
            red, green, blue, alpha = pic[v, u]
            if alpha >= 128:
                frame[r, c] = table[red], table[green], table[blue]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def draw(frame, world, player):
    w = frame.shape[1]
    paint_floor(frame, world, player)
    zbuf = [math.inf] * w
    f = focal_length(w, player.fov)
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            zbuf[i] = max(0.01, d * math.cos(math.radians(a - player.heading)))
            x, y = point_at(player.x, player.y, a, d)
            paint_strip(frame, i, f / zbuf[i], strip_at(world, x, y, wall, face), light_level(zbuf[i], world.fog, face))
    for s in sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        paint_sprite(frame, world, player, s, zbuf)
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The sprite's foot is put half its own size below the horizon, not half a unit, so small sprites float.",
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    height, width = frame.shape[:2]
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
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The mask tests channel 2, the blue, instead of channel 3, the alpha.",
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    z, side = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if z < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / z
    size = sprite.size * unit
    left, top = w / 2 + side * unit - size / 2, h / 2 + unit / 2 - size
    img = world.pictures[sprite.picture]
    n = len(img)
    ys = np.arange(max(0, round(top)), min(h, round(top + size)))
    vs = np.minimum(((ys + 0.5 - top) / size * n).astype(int), n - 1)
    light = light_level(z, world.fog, "sprite")
    for x in range(max(0, round(left)), min(w, round(left + size))):
        if z < depths[x]:
            t = img[vs, min(int((x + 0.5 - left) / size * n), n - 1)]
            mask = t[:, 2] >= 128
            frame[ys[mask], x] = SHADE_ARRAY[light][t[mask, :3]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": "The sprites are sorted by the whole (ahead, right) pair without reverse, so the nearest is painted first.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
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

    def where(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)

    for sprite in sorted(world.sprites, key=where):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": "For a north or south face, along is still measured from door.y instead of door.x.",
        "kind": "one",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x + 0.5 - x) / dx
        along = y + distance * dy - door.y
    else:
        distance = (door.y + 0.5 - y) / dy
        along = x + distance * dx - door.y
    if door.opened <= along <= 1:
        return distance
    return math.inf
""",
    },
    {
        "exercise": "update",
        "lesson": 11,
        "right": False,
        "mistake": "slide_doors is indented under the up key, so doors move only while the player walks forwards.",
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
        slide_doors(world, player, seconds)
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 11,
        "right": False,
        "mistake": "It returns the door's distance even when that is infinite, so a ray that gets past a door does not carry on.",
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    nx, ny = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if nx <= ny:
            d, face = nx, "west" if dx > 0 else "east"
            cx += 1 if dx > 0 else -1
            nx += 1 / abs(dx)
        else:
            d, face = ny, "north" if dy > 0 else "south"
            cy += 1 if dy > 0 else -1
            ny += 1 / abs(dy)
        if not (0 <= cx < len(world.grid[0]) and 0 <= cy < len(world.grid)):
            return math.inf, 0, ""
        wall = world.grid[cy][cx]
        if wall != 0:
            if (cx, cy) in world.doors:
                d = door_distance(world.doors[cx, cy], x, y, angle, face)
            return d, wall, face
""",
    },
    {
        "exercise": "slide_doors",
        "lesson": None,
        "right": False,
        "mistake": "The gap is measured to the corner of the door's cell and not its middle, and the door's number is never put back in the grid.",
        "kind": "two",
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        gap = math.hypot(door.x - player.x, door.y - player.y)
        if gap < 1.7 and not door.locked:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        if door.opened == 1:
            world.grid[door.y][door.x] = 0
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The square's left edge is put where its middle should be, and the depth buffer is never consulted.",
        "kind": "two",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    height, width = frame.shape[:2]
    unit = focal_length(width, player.fov) / ahead
    size = unit * sprite.size
    left = width / 2 + right * unit
    top = height / 2 + 0.5 * unit - size
    pic = world.pictures[sprite.picture]
    last = len(pic) - 1
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    tex_rows = np.minimum(((rows + 0.5 - top) / size * len(pic)).astype(int), last)
    for col in range(max(0, round(left)), min(width, round(left + size))):
        texels = pic[tex_rows, min(last, int((col + 0.5 - left) / size * len(pic)))]
        keep = texels[:, 3] >= 128
        frame[rows[keep], col] = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")][texels[keep, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "It takes its texels from the notebook's barrel instead of its own picture, so every sprite is a barrel.",
        "kind": "leftover",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    size = sprite.size * unit
    left = w / 2 + right * unit - size / 2
    top = h / 2 + unit / 2 - size
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(h, round(top + size)))
    down = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = barrel[down, across]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = shades[texels[is_solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "It finds the sprite's square but only fills it with a test colour, with no picture or shading.",
        "kind": "unfinished",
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
        if ahead < depths[column]:
            frame[max(0, round(top)):round(top + size), column] = (255, 0, 255)  # just to see it
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 11,
        "right": False,
        "mistake": "The helper slid_by looks the door up with (cell_y, cell_x), so it does not find it and the picture does not slide.",
        "kind": "helper",
        "code": """
def slid_by(world, x, y, wall):
    door = world.doors.get((math.floor(y), math.floor(x)))
    if door is not None and door.wall == wall:
        return door.opened
    return 0

def strip_at(world, x, y, wall, face):
    u = (y if face in ["west", "east"] else x) % 1
    u -= slid_by(world, x, y, wall)
    if face in ["east", "north"]:
        u = 1 - u
    t = world.textures[wall]
    return t[:, min(int(u * len(t)), len(t) - 1)]
""",
    },
]
