ANSWERS = [
    {
        "exercise": "sprite_view",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    fx, fy = point_at(0, 0, heading, 1)
    rx, ry = point_at(0, 0, heading + 90, 1)
    gx, gy = sprite_x - x, sprite_y - y
    return gx * fx + gy * fy, gx * rx + gy * ry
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
    n = len(pic)
    table = SHADES[light_level(ahead, world.fog, "sprite")]
    for r in range(max(0, round(top)), min(H, round(top + size))):
        for c in range(max(0, round(left)), min(W, round(left + size))):
            red, green, blue, alpha = pic[min(n - 1, int((r + 0.5 - top) / size * n)), min(n - 1, int((c + 0.5 - left) / size * n))]
            if alpha >= 128 and ahead < depths[c]:
                frame[r, c] = table[red], table[green], table[blue]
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
    for (cx, cy), door in world.doors.items():
        near = math.dist((player.x, player.y), (cx + 0.5, cy + 0.5)) < 1.7
        change = 2 * seconds if near and not door.locked else -2 * seconds
        door.opened = sorted([0, door.opened + change, 1])[1]
        world.grid[cy][cx] = door.wall if door.opened < 1 else 0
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
    buffer = [math.inf] * width
    for i, a in enumerate(plane_angles(player.heading, player.fov, width)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        if wall == 0:
            continue
        buffer[i] = max(0.01, d * math.cos(math.radians(a - player.heading)))
        x, y = point_at(player.x, player.y, a, d)
        paint_strip(frame, i, focal_length(width, player.fov) / buffer[i], strip_at(world, x, y, wall, face), light_level(buffer[i], world.fog, face))
    order = [(-sprite_view(player.x, player.y, player.heading, s.x, s.y)[0], k) for k, s in enumerate(world.sprites)]
    order.sort()
    for _, k in order:
        paint_sprite(frame, world, player, world.sprites[k], buffer)
""",
    },
    {
        "exercise": "sprite_view",
        "lesson": None,
        "right": False,
        "mistake": 'It takes the heading in degrees from an angle in radians.',
        "kind": "one",
        "code": """
def sprite_view(x, y, heading, sprite_x, sprite_y):
    far = math.hypot(sprite_x - x, sprite_y - y)
    between = math.atan2(sprite_y - y, sprite_x - x) - heading
    return far * math.cos(between), far * math.sin(between)
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'It centres the sprite on the horizon instead of standing it on the floor, so small sprites float.',
        "kind": "one",
        "code": """
DIM = np.array(SHADES, dtype=np.uint8)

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
    light = light_level(ahead, world.fog, "sprite")
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            texels = picture[downs, min(int((column + 0.5 - left) / size * n), n - 1)]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = DIM[light][texels[is_solid, :3]]
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'It breaks out of the column loop at the first hidden column, so the visible part to the right of a wall is lost.',
        "kind": "one",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    a, r = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if a >= 0.1:
        h, w = frame.shape[:2]
        u = focal_length(w, player.fov) / a
        s = u * sprite.size
        x0 = w / 2 + r * u - s / 2
        y0 = h / 2 + 0.5 * u - s
        img = world.pictures[sprite.picture]
        last = len(img) - 1
        ys = np.arange(max(0, round(y0)), min(h, round(y0 + s)))
        ty = np.minimum(last, ((ys + 0.5 - y0) / s * len(img)).astype(int))
        shade = np.array(SHADES[light_level(a, world.fog, "sprite")])
        for x in range(max(0, round(x0)), min(w, round(x0 + s))):
            if a >= depths[x]:
                break
            t = img[:, min(last, int((x + 0.5 - x0) / s * len(img)))][ty]
            keep = t[:, 3] > 127
            frame[ys[keep], x] = shade[t[keep, :3]]
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": 'It calls sorted but throws the result away, so the sprites are painted in their original order.',
        "kind": "one",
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

    def how_far(s):
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        return ahead

    sorted(world.sprites, key=how_far, reverse=True)
    for s in world.sprites:
        paint_sprite(frame, world, player, s, depths)
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": 'It treats the door as filling 0 up to 1 - opened, so the opening is on the wrong side.',
        "kind": "one",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["north", "south"]:
        d = (door.y + 0.5 - y) / dy
        along = x + d * dx - door.x
    else:
        d = (door.x + 0.5 - x) / dx
        along = y + d * dy - door.y
    return d if 0 <= along <= 1 - door.opened else math.inf
""",
    },
    {
        "exercise": "find_hit",
        "lesson": 11,
        "right": False,
        "mistake": 'When the ray gets past a door it returns the infinite distance instead of carrying on.',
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
        if not (0 <= cell_x < len(world.grid[0]) and 0 <= cell_y < len(world.grid)):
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
        "mistake": 'The call to slide_doors is indented under the "down" key, so doors move only while walking backwards.',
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
        "exercise": "strip_at",
        "lesson": 11,
        "right": False,
        "mistake": "It looks the door up with the point's own x and y instead of its cell, so it never finds one.",
        "kind": "one",
        "code": """
def strip_at(world, x, y, wall, face):
    t = world.textures[wall]
    u = (y if face in ("west", "east") else x) % 1
    door = world.doors.get((x, y))
    if door is not None and door.wall == wall:
        u -= door.opened
    if face in ("east", "north"):
        u = 1 - u
    return t[:, min(int(u * len(t)), len(t) - 1)]
""",
    },
    {
        "exercise": "slide_doors",
        "lesson": None,
        "right": False,
        "mistake": "It measures to the corner of the door's cell instead of its middle. It never puts door.wall back in the grid when the door shuts.",
        "kind": "two",
        "code": """
def slide_doors(world, player, seconds):
    for door in world.doors.values():
        gap = math.hypot(door.x - player.x, door.y - player.y)
        if gap < 1.7 and door.locked == False:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        if door.opened == 1:
            world.grid[door.y][door.x] = 0
""",
    },
    {
        "exercise": "draw",
        "lesson": 11,
        "right": False,
        "mistake": "It stores each ray's distance in the depth buffer instead of its depth. It paints the sprites nearest first.",
        "kind": "two",
        "code": """
def draw(frame, world, player):
    paint_floor(frame, world, player)
    n = len(frame[0])
    zs = []
    for ang in plane_angles(player.heading, player.fov, n):
        dist, wall, face = find_hit(world, player.x, player.y, ang)
        if wall:
            z = max(0.01, dist * math.cos(math.radians(ang - player.heading)))
            hx, hy = point_at(player.x, player.y, ang, dist)
            paint_strip(frame, len(zs), focal_length(n, player.fov) / z, strip_at(world, hx, hy, wall, face), light_level(z, world.fog, face))
        zs.append(dist)
    for thing in sorted(world.sprites, key=lambda t: sprite_view(player.x, player.y, player.heading, t.x, t.y)[0]):
        paint_sprite(frame, world, player, thing, zs)
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": "It paints the notebook's barrel picture instead of looking up the sprite's own picture.",
        "kind": "leftover",
        "code": """
def paint_sprite(frame, world, player, sprite, depths):
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    tall, wide = frame.shape[:2]
    unit = focal_length(wide, player.fov) / ahead
    size = sprite.size * unit
    foot = tall / 2 + unit / 2
    top, left = foot - size, wide / 2 + unit * right - size / 2
    n = len(barrel)
    rows = np.arange(max(0, round(top)), min(tall, round(foot)))
    texel_rows = np.minimum(((rows + 0.5 - top) / size * n).astype(int), n - 1)
    shades = np.array(SHADES, dtype=np.uint8)[light_level(ahead, world.fog, "sprite")]
    for col in range(max(0, round(left)), min(wide, round(left + size))):
        if depths[col] > ahead:
            texels = barrel[texel_rows, min(n - 1, int((col + 0.5 - left) / size * n))]
            mask = texels[:, 3] >= 128
            frame[rows[mask], col] = shades[texels[mask, :3]]
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": 'It reads how far the door is open from the scratch variable d instead of from the door parameter.',
        "kind": "leftover",
        "code": """
d = cellar_world.doors[6, 4]
print(d.x, d.y, d.opened)

def door_distance(door, x, y, angle, face):
    c, s = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    if face == "west" or face == "east":
        distance = (door.x + 0.5 - x) / c
        along = (y + distance * s) - door.y
    else:
        distance = (door.y + 0.5 - y) / s
        along = (x + distance * c) - door.x
    if along < d.opened or along > 1:
        return math.inf
    return distance
""",
    },
    {
        "exercise": "paint_sprite",
        "lesson": None,
        "right": False,
        "mistake": 'It places and paints the sprite, but step 5, the shading, is not written yet.',
        "kind": "unfinished",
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
    left = width / 2 + (right - sprite.size / 2) * unit
    top = height / 2 + (0.5 - sprite.size) * unit
    # 3
    p = world.pictures[sprite.picture]
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    tr = np.minimum(((rows + 0.5 - top) / size * len(p)).astype(int), len(p) - 1)
    # 4
    for c in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[c]:
            tex = p[tr, min(int((c + 0.5 - left) / size * len(p)), len(p) - 1)]
            ok = tex[:, 3] >= 128
            frame[rows[ok], c] = tex[ok, :3]
    # 5
""",
    },
    {
        "exercise": "door_distance",
        "lesson": None,
        "right": False,
        "mistake": 'Only west and east faces are handled, and it returns None for north and south.',
        "kind": "unfinished",
        "code": """
def door_distance(door, x, y, angle, face):
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x + 0.5 - x) / dx
        along = y + dy * distance - door.y
        if door.opened <= along <= 1:
            return distance
        return math.inf
    else:
        ...
""",
    },
]
