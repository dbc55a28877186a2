ANSWERS = [
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": 'Takes the heading in degrees from an angle in radians.',
        "kind": 'one',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    gx, gy = sprite_x - x, sprite_y - y
    dist = math.hypot(gx, gy)
    between = math.atan2(gy, gx) - heading
    return dist * math.cos(between), dist * math.sin(between)
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    a = math.degrees(math.atan2(sprite_y - y, sprite_x - x))
    return point_at(0, 0, a - heading, math.hypot(sprite_x - x, sprite_y - y))
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the sprite on the horizon rather than standing it on the floor.',
        "kind": 'one',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    h, w = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(w, player.fov) / ahead
    size = sprite.size * unit
    left = w / 2 + right * unit - size / 2
    top = h / 2 - size / 2
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(h, round(top + size)))
    down = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    sh = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[c]:
            texels = pic[down, min(int((c + 0.5 - left) / size * n), n - 1)]
            solid = texels[:, 3] >= 128
            frame[rows[solid], c] = sh[texels[solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Paints the notebook's barrel picture for every sprite.",
        "kind": 'leftover',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = unit * sprite.size
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    trows = np.minimum(((rows + 0.5 - top) / size * 64).astype(int), 63)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = barrel[trows, min(int((column + 0.5 - left) / size * 64), 63)]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Has done only the first stages, and paints a plain pink square.',
        "kind": 'unfinished',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    H, W = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(W, player.fov) / ahead
    size = sprite.size * unit
    left = W / 2 + right * unit - size / 2
    top = H / 2 + 0.5 * unit - size
    rows = np.arange(max(0, round(top)), min(H, round(top + size)))
    for col in range(max(0, round(left)), min(W, round(left + size))):
        frame[rows, col] = (255, 0, 255)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Puts the sprite's left edge where its middle belongs, and never consults the depth buffer.",
        "kind": 'two',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    h, w = frame.shape[:2]
    fwd, side = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if fwd < 0.1:
        return
    u = focal_length(w, player.fov) / fwd
    s = sprite.size * u
    x0 = w / 2 + side * u
    y0 = h / 2 + u / 2 - s
    img = world.pictures[sprite.picture]
    n = len(img)
    ys = np.arange(max(0, round(y0)), min(h, round(y0 + s)))
    ty = np.minimum(((ys + 0.5 - y0) / s * n).astype(int), n - 1)
    for x in range(max(0, round(x0)), min(w, round(x0 + s))):
        t = img[ty, min(int((x + 0.5 - x0) / s * n), n - 1)]
        m = t[:, 3] >= 128
        frame[ys[m], x] = SHADE_ARRAY[light_level(fwd, world.fog, "sprite")][t[m, :3]]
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
    h, w = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(w, player.fov) / ahead
    size = sprite.size * unit
    left = w / 2 + right * unit - size / 2
    top = h / 2 + unit / 2 - size
    pic = world.pictures[sprite.picture]
    n = len(pic)
    sh = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(left)), min(w, round(left + size))):
        if depths[c] <= ahead:
            continue
        tx = min(int((c + 0.5 - left) / size * n), n - 1)
        for row in range(max(0, round(top)), min(h, round(top + size))):
            r, g, b, a = pic[min(int((row + 0.5 - top) / size * n), n - 1), tx]
            if a >= 128:
                frame[row, c] = sh[r], sh[g], sh[b]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'Sorts the sprites nearest first, forgetting reverse=True.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    f = focal_length(width, player.fov)
    depths = []
    for i, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, d * math.cos(math.radians(angle - player.heading)))
        depths.append(depth)
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, d)
            paint_strip(frame, i, f / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
    def how_far(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]
    for s in sorted(world.sprites, key=how_far):
        paint_sprite(frame, world, player, s, depths)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'Appends a depth only where the ray hit, so the buffer is short when any ray misses.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    paint_floor(frame, world, player)
    zbuf = []
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        depth = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
        zbuf.append(depth)
        hx, hy = point_at(player.x, player.y, a, dist)
        paint_strip(frame, col, focal_length(w, player.fov) / depth, strip_at(world, hx, hy, wall, face), light_level(depth, world.fog, face))
    order = sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0])
    for s in order:
        paint_sprite(frame, world, player, s, zbuf)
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
    h, w = frame.shape[:2]
    paint_floor(frame, world, player)
    zbuf = [math.inf] * w
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        z = zbuf[col] = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
        hx, hy = point_at(player.x, player.y, a, dist)
        paint_strip(frame, col, focal_length(w, player.fov) / z, strip_at(world, hx, hy, wall, face), light_level(z, world.fog, face))
    for s in sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        paint_sprite(frame, world, player, s, zbuf)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Takes along with % 1, so a ray that slants out of the cell still hits the door.',
        "kind": 'one',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x + 0.5 - x) / dx
        along = (y + distance * dy) % 1
    else:
        distance = (door.y + 0.5 - y) / dy
        along = (x + distance * dx) % 1
    if along < door.opened or along > 1:
        return math.inf
    return distance
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 11,
        "right": False,
        "mistake": "Returns the door's distance even when it is infinite, rather than carrying on.",
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
    g = world.grid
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
        if not (0 <= cy < len(g) and 0 <= cx < len(g[0])):
            return math.inf, 0, ""
        if g[cy][cx] != 0:
            if (cx, cy) in world.doors:
                d = door_distance(world.doors[cx, cy], x, y, angle, face)
            return d, g[cy][cx], face
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "Measures to the cell's corner rather than its middle, and ignores locked.",
        "kind": 'two',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        if math.hypot(door.x - player.x, door.y - player.y) < 1.7:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        world.grid[door.y][door.x] = 0 if door.opened == 1 else door.wall
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def slide_doors(world, player, seconds):
    for d in world.doors.values():
        near = math.dist((player.x, player.y), (d.x + 0.5, d.y + 0.5)) < 1.7
        d.opened += 2 * seconds if near and not d.locked else -2 * seconds
        d.opened = max(0, min(1, d.opened))
        if d.opened >= 1:
            world.grid[d.y][d.x] = 0
        else:
            world.grid[d.y][d.x] = d.wall
""",
    },
    {
        "exercise": 'update',
        "lesson": 11,
        "right": False,
        "mistake": 'Indents slide_doors under the last key test, so doors move only while down is held.',
        "kind": 'one',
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
        "exercise": 'strip_at',
        "lesson": 11,
        "right": False,
        "mistake": 'Takes door.opened off after flipping rather than before.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    tex = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        u = 1 - u
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None and door.wall == wall:
        u -= door.opened
    return tex[:, min(int(u * len(tex)), len(tex) - 1)]
""",
    },
]
