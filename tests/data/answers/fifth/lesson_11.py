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
    px = unit * sprite.size
    x0 = W / 2 + right * unit - px / 2
    y0 = H / 2 + unit / 2 - px
    art = world.pictures[sprite.picture]
    lut = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    ys = np.arange(max(0, round(y0)), min(H, round(y0 + px)))
    vs = np.clip(((ys + 0.5 - y0) / px * art.shape[0]).astype(int), 0, art.shape[0] - 1)
    for c in range(max(0, round(x0)), min(W, round(x0 + px))):
        if depths[c] <= ahead:
            continue
        u = min(max(int((c + 0.5 - x0) / px * art.shape[1]), 0), art.shape[1] - 1)
        texels = art[vs, u]
        show = texels[:, 3] > 127
        frame[ys[show], c] = lut[texels[show][:, :3]]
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
    for (cx, cy), d in world.doors.items():
        close_by = math.dist((player.x, player.y), (cx + 0.5, cy + 0.5)) < DOOR_RANGE
        if d.locked or not close_by:
            d.opened = max(d.opened - DOOR_SPEED * seconds, 0)
        else:
            d.opened = min(d.opened + DOOR_SPEED * seconds, 1)
        world.grid[cy][cx] = d.wall if d.opened < 1 else 0
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": "Subtracts the sprite's angle from the heading rather than the other way round, so right has the wrong sign.",
        "kind": 'one',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    far = math.hypot(sprite_x - x, sprite_y - y)
    bearing = math.degrees(math.atan2(sprite_y - y, sprite_x - x))
    return point_at(0, 0, heading - bearing, far)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Measures the fraction across from the clamped first column, so a sprite cut by the left edge of the screen shows its left part instead of its right.',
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
    top = height / 2 + 0.5 * unit - size
    end = min(width, round(left + size))
    left = max(0, left)
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shade = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(round(left), end):
        if ahead < depths[column]:
            texels = pic[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shade[texels[solid, :3]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": "The sort key returns the sprite's right rather than its ahead, so far sprites can cover near ones.",
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    buffer = []
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        buffer.append(depth)
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))

    def how_far(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[1]

    for s in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, s, buffer)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": "Takes along as the fraction % 1 rather than measuring from the door's cell, so a ray that slants out of the cell before the middle still hits.",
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
        "mistake": "Gives door_distance the point where the ray entered the cell and returns its answer alone, so a door's distance leaves out the way to its cell.",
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
        if not (0 <= cell_x < len(world.grid[0]) and 0 <= cell_y < len(world.grid)):
            return math.inf, 0, ""
        wall = world.grid[cell_y][cell_x]
        if wall == 0:
            continue
        if (cell_x, cell_y) in world.doors:
            in_x, in_y = point_at(x, y, angle, distance)
            distance = door_distance(world.doors[cell_x, cell_y], in_x, in_y, angle, face)
        if distance != math.inf:
            return distance, wall, face
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "Puts the door's number back only when it is fully shut, so a door that is closing stays 0 in the grid.",
        "kind": 'one',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        gap = math.hypot(door.x + 0.5 - player.x, door.y + 0.5 - player.y)
        if gap < 1.7 and not door.locked:
            door.opened += 2 * seconds
        else:
            door.opened -= 2 * seconds
        if door.opened >= 1:
            door.opened = 1
            world.grid[door.y][door.x] = 0
        elif door.opened <= 0:
            door.opened = 0
            world.grid[door.y][door.x] = door.wall
""",
    },
    {
        "exercise": 'update',
        "lesson": 11,
        "right": False,
        "mistake": 'Calls slide_doors once for each door, so with several doors they all slide too fast.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading -= player.turn_speed * seconds
    if "right" in keys:
        player.heading += player.turn_speed * seconds
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    for door in world.doors.values():
        slide_doors(world, player, seconds)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 11,
        "right": False,
        "mistake": 'Takes door.opened off after the flip rather than before, and does not test door.wall == wall, so the frame beside a door slides too.',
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
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "Measures to the corner of the door's cell rather than its middle, and skips locked doors altogether so that an open locked door never shuts.",
        "kind": 'two',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        if door.locked:
            continue
        near = math.hypot(player.x - door.x, player.y - door.y) < 1.7
        change = 2 * seconds if near else -2 * seconds
        door.opened = max(0, min(1, door.opened + change))
        world.grid[door.y][door.x] = 0 if door.opened == 1 else door.wall
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Takes its texels from the notebook's barrel rather than from the sprite's own picture.",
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
    rows = np.arange(max(0, round(top)), min(h, round(top + size)))
    texel_rows = np.minimum(((rows + 0.5 - top) / size * len(barrel)).astype(int), len(barrel) - 1)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * len(barrel)), len(barrel) - 1)
            texels = barrel[texel_rows, across]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Only the west and east faces are written, and north and south return None.',
        "kind": 'unfinished',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face == "west" or face == "east":
        distance = (door.x + 0.5 - x) / dx
        along = y + distance * dy - door.y
        if along < door.opened or along > 1:
            return math.inf
        return distance
    else:
        pass
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Stops after placing the square, painting it as a plain white box with no picture or shading.',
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
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            frame[rows, column] = (255, 255, 255)
""",
    },
]
