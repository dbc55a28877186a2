ANSWERS = [
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def pick_up(world, player):
    taken = [s for s in world.sprites if s.picture in ("key", "treasure", "potion") and gap_between(s, player) < 0.6]
    for item in taken:
        if item.picture == "key":
            for cell in world.doors:
                world.doors[cell].locked = False
        if item.picture == "treasure":
            player.score = player.score + 100
        if item.picture == "potion":
            player.health = 100 if player.health > 60 else player.health + 40
        world.sprites.remove(item)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'Writes door.locked == False, a comparison, so the key never unlocks anything.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for sprite in list(world.sprites):
        if gap_between(player, sprite) >= 0.6:
            continue
        if sprite.picture == "treasure":
            player.score += 100
            world.sprites.remove(sprite)
        elif sprite.picture == "potion":
            player.health = min(100, player.health + 40)
            world.sprites.remove(sprite)
        elif sprite.picture == "key":
            for door in world.doors.values():
                door.locked == False
            world.sprites.remove(sprite)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'Tests thing, left as "key" by the pockets example, instead of the picture of the sprite, so any nearby sprite that is not treasure or a potion is taken as a key.',
        "kind": 'leftover',
        "code": """
def pick_up(world, player):
    for item in list(world.sprites):
        if gap_between(player, item) < 0.6:
            if item.picture == "treasure":
                player.score += 100
            elif item.picture == "potion":
                player.health = min(player.health + 40, 100)
            elif thing == "key":
                for door in world.doors.values():
                    door.locked = False
            else:
                continue
            world.sprites.remove(item)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Uses return where continue is needed, so one guard who cannot see the player stops all the later guards too.',
        "kind": 'one',
        "code": """
def move_guards(world, player, seconds):
    guards = [s for s in world.sprites if s.picture == "guard"]
    for g in guards:
        towards = angle_to(g, player)
        gap = gap_between(g, player)
        if find_hit(world, g.x, g.y, towards)[0] < gap:
            return
        if gap > 1:
            take_step(world.grid, g, towards, 1.6 * seconds)
        else:
            player.health -= 25 * seconds
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'The helper can_see casts its ray from the player but at the angle from the guard to the player, so it tests the wall behind the player.',
        "kind": 'helper',
        "code": """
def can_see(world, guard, player):
    distance, wall, face = find_hit(world, player.x, player.y, angle_to(guard, player))
    return distance > gap_between(guard, player)


def move_guards(world, player, seconds):
    for sprite in world.sprites:
        if sprite.picture == "guard" and can_see(world, sprite, player):
            if gap_between(sprite, player) <= 1:
                player.health = player.health - 25 * seconds
            else:
                take_step(world.grid, sprite, angle_to(sprite, player), 1.6 * seconds)
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def shoot(world, player):
    limit = find_hit(world, player.x, player.y, player.heading)[0]
    lined_up = []
    for i, s in enumerate(world.sprites):
        forward, side = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if s.picture == "guard" and 0 < forward < limit and -0.35 < side < 0.35:
            lined_up.append((forward, i))
    if len(lined_up) == 0:
        return
    victim = world.sprites[min(lined_up)[1]]
    victim.health -= 1
    victim.size -= 0.15
    if victim.health < 1:
        victim.picture = "treasure"
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'Finds the nearest guard but then damages the loop variable, which is the last sprite in the list.',
        "kind": 'one',
        "code": """
def shoot(world, player):
    nearest, wall, face = find_hit(world, player.x, player.y, player.heading)
    target = None
    for guard in world.sprites:
        if guard.picture == "guard":
            ahead, right = sprite_view(player.x, player.y, player.heading, guard.x, guard.y)
            if 0 < ahead < nearest and abs(right) < 0.35:
                nearest = ahead
                target = guard
    if target is not None:
        guard.health -= 1
        guard.size -= 0.15
        if guard.health <= 0:
            guard.picture = "treasure"
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'Does not require the guard to be in front, so one behind is hit, and turns him to treasure only when health is below 0.',
        "kind": 'two',
        "code": """
def shoot(world, player):
    best = find_hit(world, player.x, player.y, player.heading)[0]
    who = None
    for s in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if s.picture == "guard" and abs(right) < 0.35 and ahead < best:
            best, who = ahead, s
    if who:
        who.health = who.health - 1
        who.size = who.size - 0.15
        if who.health < 0:
            who.picture = "treasure"
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
EMPTY = (60, 20, 20)
FULL = (230, 50, 50)


def paint_status(frame, world, player):
    points = round(player.health)
    for i in range(100):
        frame[4:14, 4 + i] = FULL if i < points else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if len(player.ending) > 0:
        rows, cols = frame.shape[:2]
        paint_text(frame, world, player.ending, top=rows // 3, left=cols // 2 - 8 * len(player.ending), zoom=4)
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'Centres the ending as if each letter were 4 columns wide, forgetting the zoom, so it sits too far right.',
        "kind": 'one',
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + max(0, round(player.health))] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
        text_width = len(player.ending) * 4
        paint_text(frame, world, player.ending, height // 3, (width - text_width) // 2, 4)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'Paints the wand and status before the sprites, so a near sprite covers them.',
        "kind": 'one',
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
    set_up(world, player)
    paint_wand(frame, world, player)
    paint_status(frame, world, player)

    def ahead(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=ahead, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": 'Does not take over the doors of the next level, and sets only x and y from its start and not the heading.',
        "kind": 'two',
        "code": """
def reach_flag(world, player):
    for s in world.sprites:
        if s.picture == "flag" and gap_between(s, player) < 0.6:
            new = world.next_level
            if new is None:
                player.ending = "WELL DONE"
                return
            world.grid = new.grid
            world.textures = new.textures
            world.sprites = new.sprites
            world.next_level = new.next_level
            player.x = new.start[0]
            player.y = new.start[1]
            return
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Sets the reload to 0.4 whenever space is held, even without a shot, so holding space fires only once.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending:
        player.speed = 0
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
    pick_up(world, player)
    move_guards(world, player, seconds)
    player.reload = max(0, player.reload - seconds)
    if "space" in keys:
        if player.reload == 0:
            shoot(world, player)
        player.reload = 0.4
    reach_flag(world, player)
    if player.health <= 0:
        player.ending = "YOU LOST"
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Does steps 1 to 3 only, so the flag is never reached and running out of health ends nothing.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending != "":
        player.speed = 0
        return
    turn = ("right" in keys) - ("left" in keys)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    slide_doors(world, player, seconds)
    pick_up(world, player)
    move_guards(world, player, seconds)
    player.reload -= seconds
    if player.reload < 0:
        player.reload = 0
    if "space" in keys and player.reload == 0:
        shoot(world, player)
        player.reload = 0.4
""",
    },
]
