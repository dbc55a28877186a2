ANSWERS = [
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    gx, gy = sprite_x - x, sprite_y - y
    fx, fy = point_at(0, 0, heading, 1)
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
def covered(start, size, limit):
    return range(max(0, round(start)), min(limit, round(start + size)))

def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    h, w = frame.shape[:2]
    unit = focal_length(w, player.fov) / ahead
    side = sprite.size * unit
    left = w / 2 + right * unit - side / 2
    top = h / 2 + unit / 2 - side
    art = world.pictures[sprite.picture]
    n = len(art)
    rows = np.array(covered(top, side, h), dtype=int)
    down = np.clip(((rows + 0.5 - top) / side * n).astype(int), 0, n - 1)
    shade = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for c in covered(left, side, w):
        if depths[c] <= ahead:
            continue
        texels = art[down, min(n - 1, int((c + 0.5 - left) / side * n))]
        keep = texels[:, 3] > 127
        frame[rows[keep], c] = shade[texels[keep, :3]]
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
DOOR_RANGE = 1.7
DOOR_SPEED = 2

def slide_doors(world, player, seconds):
    for (col, row), door in world.doors.items():
        close_by = math.dist((player.x, player.y), (col + 0.5, row + 0.5)) < DOOR_RANGE
        if door.locked or not close_by:
            door.opened = max(door.opened - DOOR_SPEED * seconds, 0)
        else:
            door.opened = min(door.opened + DOOR_SPEED * seconds, 1)
        world.grid[row][col] = door.wall if door.opened < 1 else 0
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "The sprite's foot is half of its own size below the horizon instead of half a unit, so small sprites float.",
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
    texel_rows = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = picture[texel_rows, min(int((column + 0.5 - left) / size * n), n - 1)]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shades[texels[solid, :3]]
""",
    },
    {
        "exercise": 'draw',
        "lesson": 11,
        "right": False,
        "mistake": 'The depth buffer starts as zeros and is not set where a ray missed, so sprites are hidden in front of a hole in the wall.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    height, width = frame.shape[:2]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    depths = [0] * width
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        if wall != 0:
            depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
            depths[column] = depth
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
        "mistake": "along is taken with % 1 instead of from the door's own cell, so a ray that slants out of the cell before the middle still hits the door.",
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
        "mistake": "When the ray gets past a door it falls through to the ordinary wall return, so the opening shows as a solid block at the cell's edge.",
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
                to_door = door_distance(world.doors[cell_x, cell_y], x, y, angle, face)
                if to_door != math.inf:
                    distance = to_door
            return distance, wall, face
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": "The wall's number goes back into the grid only when the door is fully shut, instead of as soon as it starts to shut.",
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
        "mistake": 'slide_doors is called inside the loop over the keys, so doors stop when no key is held and go twice as fast with two.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    for key in sorted(keys):
        if key == "left":
            player.heading = (player.heading - player.turn_speed * seconds) % 360
        elif key == "right":
            player.heading = (player.heading + player.turn_speed * seconds) % 360
    for key in sorted(keys):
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
        "mistake": 'door.opened is taken off after the flip instead of before it, and door.wall == wall is not tested, so the walls beside a door slide too.',
        "kind": 'two',
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    size = len(texture)
    along = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        along = 1 - along
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None:
        along = along - door.opened
    return texture[:, min(int(along * size), size - 1)]
""",
    },
    {
        "exercise": 'sprite_view',
        "lesson": None,
        "right": False,
        "mistake": 'The gaps are player minus sprite, and atan2 is given x before y.',
        "kind": 'two',
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    gap_x = x - sprite_x
    gap_y = y - sprite_y
    away = math.hypot(gap_x, gap_y)
    between = math.atan2(gap_x, gap_y) - math.radians(heading)
    return away * math.cos(between), away * math.sin(between)
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Every sprite is painted with the notebook's barrel picture instead of world.pictures[sprite.picture].",
        "kind": 'leftover',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    H, W = frame.shape[:2]
    unit = focal_length(W, player.fov) / ahead
    size = unit * sprite.size
    left = W / 2 + unit * right - size / 2
    top = H / 2 + unit / 2 - size
    n = len(barrel)
    rows = np.arange(max(0, round(top)), min(H, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(W, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = barrel[downs, across]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = SHADE_ARRAY[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": 'paint_sprite',
        "lesson": None,
        "right": False,
        "mistake": "Only the placing is done: it paints the sprite's square as a plain block, with no picture, mask or shading.",
        "kind": 'unfinished',
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    # 1
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    # 2
    height, width = frame.shape[:2]
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    # 3
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    # 4
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            frame[rows, column] = (255, 0, 255)
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": 'The doors slide, but their cells in the grid are never set.',
        "kind": 'unfinished',
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        near = math.hypot(player.x - (door.x + 0.5), player.y - (door.y + 0.5)) < 1.7
        change = 2 * seconds if near and not door.locked else -2 * seconds
        door.opened = min(1, max(0, door.opened + change))
""",
    },
    {
        "exercise": 'slide_doors',
        "lesson": None,
        "right": False,
        "mistake": 'The helper keep_between has min and max the wrong way round and always returns the low end, so no door opens.',
        "kind": 'helper',
        "code": """
def keep_between(value, low, high):
    return min(low, max(high, value))

def slide_doors(world, player, seconds):
    for d in world.doors.values():
        away = math.hypot(d.x + 0.5 - player.x, d.y + 0.5 - player.y)
        way = 1 if away < 1.7 and not d.locked else -1
        d.opened = keep_between(d.opened + way * 2 * seconds, 0, 1)
        if d.opened == 1:
            world.grid[d.y][d.x] = 0
        else:
            world.grid[d.y][d.x] = d.wall
""",
    },
]
