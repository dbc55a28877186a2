ANSWERS = [
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def pick_up(world, player):
    loot = [s for s in world.sprites if s.picture in ("key", "treasure", "potion") and gap_between(s, player) < 0.6]
    while loot:
        item = loot.pop()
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
    in_line = []
    for number, thing in enumerate(world.sprites):
        forward, side = sprite_view(player.x, player.y, player.heading, thing.x, thing.y)
        if thing.picture == "guard" and 0 < forward < limit and -0.35 < side < 0.35:
            in_line.append((forward, number))
    if len(in_line) == 0:
        return
    victim = world.sprites[min(in_line)[1]]
    victim.health -= 1
    victim.size -= 0.15
    if victim.health <= 0:
        victim.picture = "treasure"
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def reach_flag(world, player):
    if not any(s.picture == "flag" and gap_between(player, s) < 0.6 for s in world.sprites):
        return
    coming = world.next_level
    if coming is None:
        player.ending = "Well done"
        return
    for name in ["grid", "textures", "sprites", "doors", "next_level"]:
        setattr(world, name, getattr(coming, name))
    player.x, player.y, player.heading = coming.start
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'A potion is taken only when the health is under 100, so at full health it is left lying there.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for thing in list(world.sprites):
        if gap_between(player, thing) < 0.6:
            if thing.picture == "treasure":
                player.score += 100
                world.sprites.remove(thing)
            elif thing.picture == "potion" and player.health < 100:
                player.health = min(100, player.health + 40)
                world.sprites.remove(thing)
            elif thing.picture == "key":
                for door in world.doors.values():
                    door.locked = False
                world.sprites.remove(thing)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'A guard who cannot see the player returns from the whole function, so the guards after him in the list do nothing.',
        "kind": 'one',
        "code": """
def move_guards(world, player, seconds):
    for guard in world.sprites:
        if guard.picture != "guard":
            continue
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
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'The ending is centred as if each letter were 4 columns wide instead of 4 * zoom, so it sits too far right.',
        "kind": 'one',
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    points = max(0, round(player.health))
    frame[4:14, 4:4 + points] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
        text_width = len(player.ending) * 4
        paint_text(frame, world, player.ending, height // 3, (width - text_width) // 2, 4)
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": 'The start is read from world.next_level after that has been replaced, so it uses the level after next or fails on None.',
        "kind": 'one',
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
                world.doors = new.doors
                world.next_level = new.next_level
                player.x, player.y, player.heading = world.next_level.start
            return
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'The reload is set to 0.4 whenever space is held, even without a shot, so holding space fires only once.',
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
        player.ending = "GAME OVER"
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'It does not test that the guard is ahead, so one behind the player is hit, and it sets the picture with == so a dead guard never becomes treasure.',
        "kind": 'two',
        "code": """
def shoot(world, player):
    best, wall, face = find_hit(world, player.x, player.y, player.heading)
    target = None
    for s in world.sprites:
        if s.picture == "guard":
            ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
            if ahead < best and abs(right) < 0.35:
                best = ahead
                target = s
    if target is not None:
        target.health -= 1
        target.size -= 0.15
        if target.health == 0:
            target.picture == "treasure"
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "The player is moved to the start of the notebook's two_levels.next_level instead of that of the level just taken over.",
        "kind": 'leftover',
        "code": """
def reach_flag(world, player):
    flags = [s for s in world.sprites if s.picture == "flag" and gap_between(s, player) < 0.6]
    if flags:
        level = world.next_level
        if level is None:
            player.ending = "YOU WIN"
        else:
            world.grid, world.textures = level.grid, level.textures
            world.sprites, world.doors = level.sprites, level.doors
            world.next_level = level.next_level
            player.x, player.y, player.heading = two_levels.next_level.start
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Only steps 1 to 3 are written: the flag is never tested and no ending is set when the health runs out.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending != "":
        player.speed = 0
        return
    turn = ("right" in keys) - ("left" in keys)
    walk = ("up" in keys) - ("down" in keys)
    player.heading = (player.heading + turn * player.turn_speed * seconds) % 360
    if walk:
        take_step(world.grid, player, player.heading, walk * player.speed * seconds)
    slide_doors(world, player, seconds)
    pick_up(world, player)
    move_guards(world, player, seconds)
    player.reload = max(player.reload - seconds, 0)
    if "space" in keys and player.reload == 0:
        shoot(world, player)
        player.reload = 0.4
    ...
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'set_up and the wand are added, but paint_status is not called yet.',
        "kind": 'unfinished',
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
    order = sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0])
    for sprite in order:
        paint_sprite(frame, world, player, sprite, depths)
    set_up(world, player)
    paint_wand(frame, world, player)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'The helper can_see casts its ray from the guard along the angle from the player to the guard, so it looks directly away from the player.',
        "kind": 'helper',
        "code": """
def can_see(world, guard, player):
    wall_distance = find_hit(world, guard.x, guard.y, angle_to(player, guard))[0]
    return wall_distance > gap_between(guard, player)

def move_guards(world, player, seconds):
    for g in world.sprites:
        if g.picture == "guard" and can_see(world, g, player):
            if gap_between(g, player) <= 1:
                player.health = player.health - 25 * seconds
            else:
                take_step(world.grid, g, angle_to(g, player), 1.6 * seconds)
""",
    },
]
