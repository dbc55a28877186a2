ANSWERS = [
    {
        "exercise": "sprite_view",
        "lesson": None,
        "right": True,
        "mistake": '',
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
        "mistake": '',
        "kind": "right",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    H, W = frame.shape[:2]
    unit = focal_length(W, player.fov) / ahead
    size = unit * sprite.size
    left = W / 2 + right * unit - size / 2
    top = H / 2 + unit / 2 - size
    pic = world.pictures[sprite.picture]
    table = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(left)), min(W, round(left + size))):
        if depths[c] <= ahead:
            continue
        u = min(int((c + 0.5 - left) / size * pic.shape[1]), pic.shape[1] - 1)
        for r in range(max(0, round(top)), min(H, round(top + size))):
            v = min(int((r + 0.5 - top) / size * len(pic)), len(pic) - 1)
            red, green, blue, alpha = pic[v, u]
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
    w = frame.shape[1]
    paint_floor(frame, world, player)
    f = focal_length(w, player.fov)
    zbuf = np.full(w, math.inf)
    for i, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall:
            z = max(0.01, d * math.cos(math.radians(a - player.heading)))
            zbuf[i] = z
            x, y = point_at(player.x, player.y, a, d)
            paint_strip(frame, i, f / z, strip_at(world, x, y, wall, face), light_level(z, world.fog, face))
    for s in sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        paint_sprite(frame, world, player, s, list(zbuf))
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'Centres the sprite on the horizon instead of standing it on the floor.',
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
        "mistake": "Multiplies right by the sprite's size in pixels instead of by the unit, so small sprites sit too near the middle.",
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    size = sprite.size * unit
    middle = w / 2 + right * size
    left = middle - size / 2
    top = h / 2 + 0.5 * unit - size
    img = world.pictures[sprite.picture]
    ys = np.arange(max(0, round(top)), min(h, round(top + size)))
    ty = np.minimum(((ys + 0.5 - top) / size * len(img)).astype(int), len(img) - 1)
    light = light_level(ahead, world.fog, "sprite")
    for col in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[col]:
            tx = min(int((col + 0.5 - left) / size * len(img)), len(img) - 1)
            texels = img[ty, tx]
            mask = texels[:, 3] >= 128
            frame[ys[mask], col] = SHADE_ARRAY[light][texels[mask, :3]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": "Stores each ray's distance in the depth buffer instead of its depth.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    depths = []
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depths.append(distance)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))

    def how_far(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": 'For a north or south face it still measures along from door.y instead of door.x.',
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
        "exercise": "find_hit",
        "lesson": 11,
        "right": False,
        "mistake": "Returns the door's distance even when it is infinite, so a ray through the opening does not carry on.",
        "kind": "one",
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
                distance = door_distance(world.doors[cell_x, cell_y], x, y, angle, face)
            return distance, wall, face
""",
    },
    {
        "exercise": "update",
        "lesson": 11,
        "right": False,
        "mistake": 'Slides the doors only while a key is held.',
        "kind": "one",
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
        "exercise": "slide_doors",
        "lesson": None,
        "right": False,
        "mistake": "Measures to the corner of the door's cell instead of its middle, and ignores door.locked.",
        "kind": "two",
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
        "exercise": "strip_at",
        "lesson": 11,
        "right": False,
        "mistake": 'Adds door.opened instead of taking it away, and does not test door.wall == wall.',
        "kind": "two",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    along = y % 1 if face in ["west", "east"] else x % 1
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None:
        along = (along + door.opened) % 1
    if face in ["east", "north"]:
        along = 1 - along
    return texture[:, min(int(along * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "Takes its texels from the notebook's barrel instead of the sprite's own picture.",
        "kind": "leftover",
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
    n = len(barrel)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = barrel[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'Paints a plain magenta square where the sprite goes; texels, depths and shading are not written.',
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
        frame[max(0, round(top)):round(top + size), column] = (255, 0, 255)  # just to see it
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": 'The helper in_painting_order leaves out reverse=True, so the nearest sprite is painted first.',
        "kind": "helper",
        "code": """
def in_painting_order(sprites, player):
    def ahead_of(s):
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        return ahead
    return sorted(sprites, key=ahead_of)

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
    for sprite in in_painting_order(world.sprites, player):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
]
