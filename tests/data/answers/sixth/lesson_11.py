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
    rx, ry = point_at(0, 0, heading + 90, 1)
    gx, gy = sprite_x - x, sprite_y - y
    return gx * fx + gy * fy, gx * rx + gy * ry
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": 'Takes abs of the angle between the sprite and the heading, so a sprite on the left can come out on the right.',
        "kind": 'one',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    away = math.hypot(sprite_x - x, sprite_y - y)
    bearing = math.degrees(math.atan2(sprite_y - y, sprite_x - x))
    between = math.radians(abs(bearing - heading))
    return away * math.cos(between), away * math.sin(between)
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
    side = unit * sprite.size
    x0 = W / 2 + unit * right - side / 2
    y0 = H / 2 + unit / 2 - side
    pic = world.pictures[sprite.picture]
    n = len(pic)
    table = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    ys = np.arange(H)
    down = (ys + 0.5 - y0) / side
    inside = (down >= 0) & (down < 1)
    ys = ys[inside]
    tex_rows = np.minimum((down[inside] * n).astype(int), n - 1)
    for c in range(W):
        across = (c + 0.5 - x0) / side
        if 0 <= across < 1 and ahead < depths[c]:
            texels = pic[tex_rows, min(int(across * n), n - 1)]
            keep = texels[:, 3] > 127
            frame[ys[keep], c] = table[texels[keep, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Multiplies right by the size of the sprite in pixels rather than by the unit, so small sprites are pulled towards the middle of the screen.',
        "kind": 'one',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * size - size / 2
    top = height / 2 + unit / 2 - size
    picture = world.pictures[sprite.picture]
    n = len(picture)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = picture[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = SHADE_ARRAY[light][texels[solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Takes the texels from barrel, set in an earlier cell, so every sprite is painted as a barrel.',
        "kind": 'leftover',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    size = unit * sprite.size
    left = w / 2 + right * unit - size / 2
    top = h / 2 + 0.5 * unit - size
    last = len(barrel) - 1
    rows = np.arange(max(0, round(top)), min(h, round(top + size)))
    texel_rows = np.minimum(((rows + 0.5 - top) / size * len(barrel)).astype(int), last)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for col in range(max(0, round(left)), min(w, round(left + size))):
        if ahead < depths[col]:
            u = min(int((col + 0.5 - left) / size * len(barrel)), last)
            texels = barrel[texel_rows, u]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], col] = shades[texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": 'Places the square and tests the depths, but fills it with plain red and uses no picture or shading yet.',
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
            frame[rows, column] = (255, 0, 0)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'The sort key helper returns item 1 of sprite_view, how far right a sprite is, instead of how far ahead.',
        "kind": 'helper',
        "code": """
def how_far_ahead(player, thing):
    return sprite_view(player.x, player.y, player.heading, thing.x, thing.y)[1]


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
    for s in sorted(world.sprites, key=lambda t: how_far_ahead(player, t), reverse=True):
        paint_sprite(frame, world, player, s, depths)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'Throws away the result of sorted so the sprites are painted in list order, and leaves the depth at 0 where a ray missed so sprites vanish there.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    buffer = [0] * width
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall == 0:
            continue
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        buffer[column] = depth
        x, y = point_at(player.x, player.y, angle, distance)
        paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))

    def ahead_of(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    sorted(world.sprites, key=ahead_of, reverse=True)
    for sprite in world.sprites:
        paint_sprite(frame, world, player, sprite, buffer)
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Takes along with % 1 rather than measuring from the door, so a ray that slants out of the cell still hits the door.',
        "kind": 'one',
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face == "west" or face == "east":
        d = (door.x + 0.5 - x) / dx
        along = (y + d * dy) % 1
    else:
        d = (door.y + 0.5 - y) / dy
        along = (x + d * dx) % 1
    if along < door.opened or along > 1:
        return math.inf
    return d
""",
    },
    {
        "exercise": 'door_distance',
        "lesson": None,
        "right": False,
        "mistake": 'Handles only west and east faces, and returns None for north and south.',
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
        ...
""",
    },
    {
        "exercise": 'find_hit',
        "lesson": 11,
        "right": False,
        "mistake": 'Returns whatever door_distance gives, so a ray that gets past a door stops there with an infinite distance instead of carrying on.',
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
        if wall != 0:
            if (cell_x, cell_y) in world.doors:
                distance = door_distance(world.doors[cell_x, cell_y], x, y, angle, face)
                if distance == None:
                    continue
            return distance, wall, face
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
REACH = 1.7
RATE = 2


def slide_doors(world, player, seconds):
    for (cx, cy), d in world.doors.items():
        close = math.dist((player.x, player.y), (cx + 0.5, cy + 0.5)) < REACH
        if d.locked or not close:
            d.opened -= RATE * seconds
        else:
            d.opened += RATE * seconds
        if d.opened < 0:
            d.opened = 0
        if d.opened >= 1:
            d.opened = 1
            world.grid[cy][cx] = 0
        else:
            world.grid[cy][cx] = d.wall
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": 'Puts the number of the door back in the grid only when it is fully shut, rather than as soon as it starts to shut.',
        "kind": 'one',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        gap = math.hypot(door.x + 0.5 - player.x, door.y + 0.5 - player.y)
        if gap < 1.7 and not door.locked:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        if door.opened == 1:
            world.grid[door.y][door.x] = 0
        elif door.opened == 0:
            world.grid[door.y][door.x] = door.wall
""",
    },
    {
        "exercise": 'update',
        "lesson": 11,
        "right": False,
        "mistake": 'Calls slide_doors inside the loop over the held keys, so doors freeze with no key held and go twice as fast with two.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    for key in keys:
        if key == "up":
            take_step(world.grid, player, player.heading, player.speed * seconds)
        elif key == "down":
            take_step(world.grid, player, player.heading, -player.speed * seconds)
        slide_doors(world, player, seconds)
""",
    },
    {
        "exercise": 'strip_at',
        "lesson": 11,
        "right": False,
        "mistake": 'Takes door.opened off after flipping instead of before, and does not test door.wall == wall so the walls beside a door slide too.',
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
]
