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
        world.sprites.remove(item)
        if item.picture == "key":
            for place in world.doors:
                world.doors[place].locked = False
        elif item.picture == "potion":
            player.health += 40
            if player.health > 100:
                player.health = 100
        else:
            player.score += 100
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
    victim = None
    for g in world.sprites:
        if g.picture != "guard":
            continue
        front, side = sprite_view(player.x, player.y, player.heading, g.x, g.y)
        if 0 < front < limit and -0.35 < side < 0.35:
            victim, limit = g, front
    if victim is None:
        return
    victim.health -= 1
    victim.size -= 0.15
    if victim.health <= 0:
        victim.picture = "treasure"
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
    for i in range(100):
        frame[4:14, 4 + i] = FULL if i < round(player.health) else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if player.ending != "":
        rows, cols = frame.shape[:2]
        paint_text(frame, world, player.ending, rows // 3, cols // 2 - 8 * len(player.ending), 4)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'The remove is outside the tests of the picture, so guards, flags and barrels within reach vanish too.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for sprite in list(world.sprites):
        if gap_between(player, sprite) < 0.6:
            if sprite.picture == "treasure":
                player.score += 100
            if sprite.picture == "potion":
                player.health = min(100, player.health + 40)
            if sprite.picture == "key":
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(sprite)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Returns at the first guard who cannot see the player, so later guards do nothing.',
        "kind": 'one',
        "code": """
def move_guards(world, player, seconds):
    guards = [s for s in world.sprites if s.picture == "guard"]
    for guard in guards:
        angle = angle_to(guard, player)
        gap = gap_between(guard, player)
        distance, wall, face = find_hit(world, guard.x, guard.y, angle)
        if distance < gap:
            return
        if gap > 1:
            take_step(world.grid, guard, angle, 1.6 * seconds)
        else:
            player.health -= 25 * seconds
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'Tests right < 0.35 without abs, so guards far to the left are hit.',
        "kind": 'one',
        "code": """
def shoot(world, player):
    reach, wall, face = find_hit(world, player.x, player.y, player.heading)
    best = None
    best_ahead = math.inf
    for sprite in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
        if sprite.picture == "guard" and ahead > 0 and ahead < reach and right < 0.35:
            if ahead < best_ahead:
                best = sprite
                best_ahead = ahead
    if best:
        best.health = best.health - 1
        best.size = best.size - 0.15
        if best.health == 0:
            best.picture = "treasure"
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": "Does not clamp negative health, so below -4 the slice's end counts from the right and the bar fills nearly the whole width.",
        "kind": 'one',
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + round(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        wide = len(player.ending) * 16
        paint_text(frame, world, player.ending, height // 3, (width - wide) // 2, 4)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'Calls set_up after paint_wand and paint_status, so the first frame has no player.reload or health.',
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

    def ahead_of(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=ahead_of, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
    paint_wand(frame, world, player)
    paint_status(frame, world, player)
    set_up(world, player)
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Counts the reload down without stopping at 0, so it goes negative and reload == 0 is no longer met.',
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
    if player.reload > 0:
        player.reload -= seconds
    if "space" in keys and player.reload == 0:
        shoot(world, player)
        player.reload = 0.4
    reach_flag(world, player)
    if player.health <= 0:
        player.ending = "GAME OVER"
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the angle from the player to the guard, and takes 25 health each frame rather than each second.',
        "kind": 'two',
        "code": """
def move_guards(world, player, seconds):
    for s in world.sprites:
        if s.picture == "guard":
            a = angle_to(player, s)
            sees = find_hit(world, s.x, s.y, a)[0] > gap_between(s, player)
            if sees and gap_between(s, player) > 1:
                take_step(world.grid, s, a, seconds * 1.6)
            elif sees:
                player.health = player.health - 25
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Does not take over the next level's doors, and does not set the player's heading.",
        "kind": 'two',
        "code": """
def reach_flag(world, player):
    for sprite in world.sprites:
        if sprite.picture == "flag" and gap_between(sprite, player) < 0.6:
            if world.next_level is None:
                player.ending = "YOU ESCAPED"
            else:
                new = world.next_level
                world.grid = new.grid
                world.textures = new.textures
                world.sprites = new.sprites
                world.next_level = new.next_level
                player.x = new.start[0]
                player.y = new.start[1]
            break
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Moves the player to the start of two_levels.next_level, from the earlier cell, instead of that of the world's own next level.",
        "kind": 'leftover',
        "code": """
def reach_flag(world, player):
    at_flag = False
    for s in world.sprites:
        if s.picture == "flag" and gap_between(player, s) < 0.6:
            at_flag = True
    if not at_flag:
        return
    if world.next_level == None:
        player.ending = "Well done"
        return
    nxt = world.next_level
    player.x, player.y, player.heading = two_levels.next_level.start
    world.grid = nxt.grid
    world.textures = nxt.textures
    world.sprites = nxt.sprites
    world.doors = nxt.doors
    world.next_level = nxt.next_level
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Stops after step 2: no shooting, no flag, and no ending at 0 health.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending != "":
        player.speed = 0
        return
    turn = player.turn_speed * seconds
    stride = player.speed * seconds
    if "right" in keys:
        player.heading += turn
    if "left" in keys:
        player.heading -= turn
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, stride)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -stride)
    slide_doors(world, player, seconds)
    pick_up(world, player)
    move_guards(world, player, seconds)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'The helper can_see() has its comparison backwards, so guards act only when the player is hidden.',
        "kind": 'helper',
        "code": """
def can_see(world, guard, player):
    to_wall, _, _ = find_hit(world, guard.x, guard.y, angle_to(guard, player))
    return to_wall < gap_between(guard, player)

def move_guards(world, player, seconds):
    for guard in world.sprites:
        if guard.picture == "guard" and can_see(world, guard, player):
            if gap_between(guard, player) <= 1:
                player.health -= 25 * seconds
            else:
                take_step(world.grid, guard, angle_to(guard, player), 1.6 * seconds)
""",
    },
]
