ANSWERS = [
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    c, s = point_at(0, 0, heading, 1)
    gx = sprite_x - x
    gy = sprite_y - y
    return gx * c + gy * s, gy * c - gx * s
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
    left = W / 2 + right * unit - side / 2
    top = H / 2 + unit / 2 - side
    pic = world.pictures[sprite.picture]
    n = len(pic)
    shade = SHADES[light_level(ahead, world.fog, "sprite")]
    for col in range(max(0, round(left)), min(W, round(left + side))):
        if depths[col] <= ahead:
            continue
        u = min(n - 1, int((col + 0.5 - left) / side * n))
        for row in range(max(0, round(top)), min(H, round(top + side))):
            v = min(n - 1, int((row + 0.5 - top) / side * n))
            r, g, b, alpha = pic[v, u]
            if alpha >= 128:
                frame[row, col] = (shade[r], shade[g], shade[b])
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
NEAR = 1.7

def slide_doors(world, player, seconds):
    for (cx, cy), d in world.doors.items():
        close_by = math.dist((player.x, player.y), (cx + 0.5, cy + 0.5)) < NEAR
        way = 1 if close_by and not d.locked else -1
        d.opened += way * DOOR_SPEED * seconds
        if d.opened >= 1:
            d.opened = 1
            world.grid[cy][cx] = 0
        else:
            d.opened = max(d.opened, 0)
            world.grid[cy][cx] = d.wall
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": 'Takes the heading in degrees from an angle in radians.',
        "kind": 'one',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    far = math.hypot(sprite_x - x, sprite_y - y)
    turn = math.atan2(sprite_y - y, sprite_x - x) - heading
    return far * math.cos(turn), far * math.sin(turn)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the sprite on the horizon instead of standing it on the floor.',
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
    top = height / 2 - size / 2
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = np.array(SHADES[light_level(ahead, world.fog, "sprite")], dtype=np.uint8)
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
        "mistake": 'Appends a depth only when a wall was hit, so after a miss the depth buffer is short and out of line.',
        "kind": 'one',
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

    def how_far(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]

    for s in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, s, depths)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'For north and south faces, along is still measured from door.y rather than door.x.',
        "kind": 'one',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face == "west" or face == "east":
        dist = (door.x + 0.5 - x) / dx
        along = y + dist * dy - door.y
    else:
        dist = (door.y + 0.5 - y) / dy
        along = x + dist * dx - door.y
    if along < door.opened or along > 1:
        return math.inf
    return dist
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 11,
        "right": False,
        "mistake": "Returns the door's distance even when it is inf, so a ray that gets past does not carry on.",
        "kind": 'one',
        "code": """
def find_hit(world, x, y, angle):
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance, face = next_x, "west" if dx > 0 else "east"
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance, face = next_y, "north" if dy > 0 else "south"
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cx < len(world.grid[0]) and 0 <= cy < len(world.grid)):
            return math.inf, 0, ""
        wall = world.grid[cy][cx]
        if wall != 0:
            if (cx, cy) in world.doors:
                distance = door_distance(world.doors[cx, cy], x, y, angle, face)
            return distance, wall, face
""",
    },
    {
        "exercise": 'update',
        "lesson": 11,
        "right": False,
        "mistake": 'slide_doors runs only while a key is held, so doors freeze when the player stands still.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if not keys:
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
        "mistake": 'Takes door.opened from the fraction after flipping, so the picture slides the wrong way on east and north faces.',
        "kind": 'one',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        u = 1 - u
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None and door.wall == wall:
        u = u - door.opened
    return texture[:, min(int(u * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "Measures to the cell's corner instead of its middle, and ignores door.locked.",
        "kind": 'two',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        gap = math.hypot(door.x - player.x, door.y - player.y)
        if gap < 1.7:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        if door.opened == 1:
            world.grid[door.y][door.x] = 0
        else:
            world.grid[door.y][door.x] = door.wall
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'Stores distances rather than depths in the buffer, and paints the nearest sprite first.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    w = frame.shape[1]
    paint_floor(frame, world, player)
    buffer = []
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        buffer.append(dist)
        if wall == 0:
            continue
        depth = max(0.01, dist * math.cos(math.radians(a - player.heading)))
        hx, hy = point_at(player.x, player.y, a, dist)
        strip = strip_at(world, hx, hy, wall, face)
        paint_strip(frame, i, focal_length(w, player.fov) / depth, strip, light_level(depth, world.fog, face))
    order = sorted(world.sprites, key=lambda s: sprite_view(player.x, player.y, player.heading, s.x, s.y)[0])
    for thing in order:
        paint_sprite(frame, world, player, thing, buffer)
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
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    size = unit * sprite.size
    left = w / 2 + unit * right - size / 2
    foot = h / 2 + unit / 2
    top = foot - size
    rows = np.arange(max(0, round(top)), min(h, round(foot)))
    tex_rows = np.minimum(((rows + 0.5 - top) / size * len(barrel)).astype(int), len(barrel) - 1)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * len(barrel)), len(barrel) - 1)
            texels = barrel[tex_rows, across]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Paints a plain square in the sprite's place, with no picture or shading.",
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
    top = height / 2 + 0.5 * unit - size
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            frame[rows, column] = (255, 0, 255)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Only west and east faces are handled; north and south return None.',
        "kind": 'unfinished',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x + 0.5 - x) / dx
        along = y + distance * dy - door.y
        if door.opened <= along <= 1:
            return distance
        return math.inf
    else:
        pass
""",
    },
]
