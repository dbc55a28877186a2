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
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + unit / 2 - size
    pic = world.pictures[sprite.picture]
    n = len(pic)
    table = SHADES[light_level(ahead, world.fog, "sprite")]
    for c in range(max(0, round(left)), min(width, round(left + size))):
        if depths[c] <= ahead:
            continue
        u = min(n - 1, int((c + 0.5 - left) / size * n))
        for r in range(max(0, round(top)), min(height, round(top + size))):
            v = min(n - 1, int((r + 0.5 - top) / size * n))
            red, green, blue, alpha = pic[v, u]
            if alpha > 127:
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
    width = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(width, player.fov)
    depths = np.full(width, np.inf)
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        depths[column] = depth
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))

    order = sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0])
    for sprite in order:
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The foot is half the sprite's size below the horizon instead of half a unit, so small sprites float.",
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
    top = height / 2 + size / 2 - size
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = pic[downs, across]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shades[texels[solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The columns are not kept from going negative, so a sprite off the left edge wraps round to the right.",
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
    top = height / 2 + unit / 2 - size
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(round(left), min(width, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = pic[downs, across]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shades[texels[solid, :3]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": "The depth buffer holds the distances instead of the depths.",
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
        depths.append(distance)
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))

    def how_far(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]

    for sprite in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": "For north and south faces along is still measured from door.y instead of door.x.",
        "kind": "one",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        d = (door.x + 0.5 - x) / dx
        along = y + d * dy - door.y
    else:
        d = (door.y + 0.5 - y) / dy
        along = x + d * dx - door.y
    return d if door.opened <= along <= 1 else math.inf
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 11,
        "right": False,
        "mistake": "A ray that gets past a door returns infinity instead of carrying on.",
        "kind": "one",
        "code": """
def find_hit(world, x, y, angle):
    grid = world.grid
    dx, dy = point_at(0, 0, angle, 1)
    cx, cy = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        if next_x <= next_y:
            distance = next_x
            cx += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
            face = "west" if dx > 0 else "east"
        else:
            distance = next_y
            cy += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
            face = "north" if dy > 0 else "south"
        if not (0 <= cx < len(grid[0]) and 0 <= cy < len(grid)):
            return math.inf, 0, ""
        if grid[cy][cx] != 0:
            if (cx, cy) in world.doors:
                distance = door_distance(world.doors[cx, cy], x, y, angle, face)
            return distance, grid[cy][cx], face
""",
    },
    {
        "exercise": "strip_at",
        "lesson": 11,
        "right": False,
        "mistake": "The door's opening is taken from the fraction after the flip instead of before.",
        "kind": "one",
        "code": """
def strip_at(world, x, y, wall, face):
    texture = world.textures[wall]
    u = y % 1 if face in ["west", "east"] else x % 1
    if face in ["east", "north"]:
        u = 1 - u
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None and door.wall == wall:
        u -= door.opened
    return texture[:, min(int(u * len(texture)), len(texture) - 1)]
""",
    },
    {
        "exercise": "slide_doors",
        "lesson": None,
        "right": False,
        "mistake": "It measures to the corner of the door's cell instead of its middle, and ignores door.locked.",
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
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "The left edge is not moved back by half the size, and the texels are painted without shading.",
        "kind": "two",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead
    size = sprite.size * unit
    left = width / 2 + right * unit
    top = height / 2 + unit / 2 - size
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = pic[downs, across]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = texels[solid, :3]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "It takes the texels from the notebook's barrel in place of its own pic.",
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
    pic = world.pictures[sprite.picture]
    n = len(pic)
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    downs = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * n), n - 1)
            texels = barrel[downs, across]
            solid = texels[:, 3] >= 128
            frame[rows[solid], column] = shades[texels[solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "It paints a plain red square where the sprite belongs, with no picture or depth test yet.",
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
    # just a box for now
    for column in range(max(0, round(left)), min(width, round(left + size))):
        frame[max(0, round(top)):round(top + size), column] = (255, 0, 0)
""",
    },
    {
        "exercise": "slide_doors",
        "lesson": None,
        "right": False,
        "mistake": "The doors slide but their cells in the grid are never set.",
        "kind": "unfinished",
        "code": """
def slide_doors(world, player, seconds):
    for d in world.doors.values():
        near = math.dist((player.x, player.y), (d.x + 0.5, d.y + 0.5)) < 1.7
        change = 2 * seconds if near and not d.locked else -2 * seconds
        d.opened = max(0, min(1, d.opened + change))
        # grid??
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": "The helper ahead_of returns the right part of sprite_view instead of the ahead part, so the sprites are sorted sideways.",
        "kind": "helper",
        "code": """
def ahead_of(player, sprite):
    view = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    return view[1]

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
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))

    for sprite in sorted(world.sprites, key=lambda s: ahead_of(player, s), reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
]
