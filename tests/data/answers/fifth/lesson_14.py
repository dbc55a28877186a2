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
    for s in taken:
        world.sprites.remove(s)
    kinds = [s.picture for s in taken]
    player.score += 100 * kinds.count("treasure")
    for _ in range(kinds.count("potion")):
        player.health = min(player.health + 40, 100)
    if "key" in kinds:
        for cell in world.doors:
            world.doors[cell].locked = False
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
    for s in world.sprites:
        if s.picture != "guard":
            continue
        forward, side = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if 0 < forward < limit and -0.35 < side < 0.35:
            victim, limit = s, forward
    if victim is None:
        return
    victim.size = victim.size - 0.15
    victim.health = victim.health - 1
    if victim.health < 1:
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
EMPTY_BAR = (60, 20, 20)
FULL_BAR = (230, 50, 50)

def paint_status(frame, world, player):
    points = round(player.health)
    for i in range(100):
        frame[4:14, 4 + i] = FULL_BAR if i < points else EMPTY_BAR
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if len(player.ending) > 0:
        h, w = frame.shape[:2]
        paint_text(frame, world, player.ending, top=h // 3, left=w // 2 - 8 * len(player.ending), zoom=4)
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
        player.ending = "Hooray"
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
        "mistake": 'A potion heals only when the whole 40 fits, so with health above 60 it is taken and gives nothing.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for item in world.sprites[:]:
        if gap_between(player, item) >= 0.6:
            continue
        if item.picture == "treasure":
            player.score += 100
            world.sprites.remove(item)
        if item.picture == "potion":
            if player.health + 40 <= 100:
                player.health += 40
            world.sprites.remove(item)
        if item.picture == "key":
            for door in world.doors.values():
                door.locked = False
            world.sprites.remove(item)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Returns rather than continues at a guard who cannot see the player, so the guards later in the list do nothing.',
        "kind": 'one',
        "code": """
def move_guards(world, player, seconds):
    guards = [s for s in world.sprites if s.picture == "guard"]
    for g in guards:
        way = angle_to(g, player)
        gap = gap_between(g, player)
        to_wall, wall, face = find_hit(world, g.x, g.y, way)
        if to_wall < gap:
            return
        if gap > 1:
            take_step(world.grid, g, way, 1.6 * seconds)
        else:
            player.health -= 25 * seconds
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": "After choosing the nearest guard, tests the health of the loop's last guard rather than the target's, so with several guards the one killed may not turn to treasure.",
        "kind": 'one',
        "code": """
def shoot(world, player):
    reach, wall, face = find_hit(world, player.x, player.y, player.heading)
    target = None
    for guard in [s for s in world.sprites if s.picture == "guard"]:
        ahead, right = sprite_view(player.x, player.y, player.heading, guard.x, guard.y)
        if 0 < ahead < reach and abs(right) < 0.35:
            target = guard
            reach = ahead
    if target is not None:
        target.health -= 1
        target.size -= 0.15
        if guard.health <= 0:
            target.picture = "treasure"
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
    if player.health > 0:
        frame[4:14, 4 : 4 + round(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
        text_width = 4 * len(player.ending)
        paint_text(frame, world, player.ending, height // 3, (width - text_width) // 2, 4)
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Sets the player's position from world.start, the old level's start, rather than from the next level's.",
        "kind": 'one',
        "code": """
def reach_flag(world, player):
    for thing in world.sprites:
        if thing.picture == "flag" and gap_between(thing, player) < 0.6:
            if world.next_level is None:
                player.ending = "You made it"
            else:
                new = world.next_level
                world.grid = new.grid
                world.textures = new.textures
                world.sprites = new.sprites
                world.doors = new.doors
                world.next_level = new.next_level
                player.x, player.y, player.heading = world.start
            return
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Resets the reload to 0.4 whenever space is held, even when no shot was fired, so holding space fires only once.',
        "kind": 'one',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending:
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
    player.reload = max(0, player.reload - seconds)
    if "space" in keys:
        if player.reload == 0:
            shoot(world, player)
        player.reload = 0.4
    reach_flag(world, player)
    if player.health <= 0:
        player.ending = "Oh no"
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the angle from the player to the guard, so guards look and walk away, and the damage is not multiplied by seconds.',
        "kind": 'two',
        "code": """
def move_guards(world, player, seconds):
    for sprite in world.sprites:
        if sprite.picture == "guard":
            angle = angle_to(player, sprite)
            apart = gap_between(player, sprite)
            if find_hit(world, sprite.x, sprite.y, angle)[0] > apart:
                if apart <= 1:
                    player.health = player.health - 25
                else:
                    take_step(world.grid, sprite, angle, seconds * 1.6)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'Calls set_up only after the wand and status that need it, and paints those two before the sprites so that sprites cover them.',
        "kind": 'two',
        "code": """
def draw(frame, world, player):
    width = frame.shape[1]
    focal = focal_length(width, player.fov)
    paint_floor(frame, world, player)
    depths = []
    for column, angle in enumerate(plane_angles(player.heading, player.fov, width)):
        distance, wall, face = find_hit(world, player.x, player.y, angle)
        depth = max(0.01, distance * math.cos(math.radians(angle - player.heading)))
        depths.append(depth)
        if wall:
            x, y = point_at(player.x, player.y, angle, distance)
            paint_strip(frame, column, focal / depth, strip_at(world, x, y, wall, face), light_level(depth, world.fog, face))
    paint_wand(frame, world, player)
    paint_status(frame, world, player)
    order = sorted(world.sprites, key=lambda s: -sprite_view(player.x, player.y, player.heading, s.x, s.y)[0])
    for sprite in order:
        paint_sprite(frame, world, player, sprite, depths)
    set_up(world, player)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'Treasure and potions are done, but the key is not handled yet.',
        "kind": 'unfinished',
        "code": """
def pick_up(world, player):
    for s in list(world.sprites):
        if gap_between(player, s) < 0.6:
            if s.picture == "treasure":
                world.sprites.remove(s)
                player.score = player.score + 100
            elif s.picture == "potion":
                world.sprites.remove(s)
                player.health = min(100, player.health + 40)
            elif s.picture == "key":
                ...
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Stops after step 3, so the flag is never reached and running out of health sets no ending.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending != "":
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
    player.reload = max(player.reload - seconds, 0)
    if "space" in keys and player.reload == 0:
        shoot(world, player)
        player.reload = 0.4
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": "The helper can_see compares the wall's number rather than its distance with the gap.",
        "kind": 'helper',
        "code": """
def can_see(world, guard, player):
    hit = find_hit(world, guard.x, guard.y, angle_to(guard, player))
    return hit[1] > gap_between(guard, player)

def move_guards(world, player, seconds):
    for g in world.sprites:
        if g.picture == "guard" and can_see(world, g, player):
            if gap_between(g, player) > 1:
                take_step(world.grid, g, angle_to(g, player), 1.6 * seconds)
            else:
                player.health -= 25 * seconds
""",
    },
]
