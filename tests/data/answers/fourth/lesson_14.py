ANSWERS = [
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def pick_up(world, player):
    found = [s for s in world.sprites if s.picture in ("key", "treasure", "potion") and gap_between(s, player) < 0.6]
    while found:
        item = found.pop()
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
    best = find_hit(world, player.x, player.y, player.heading)[0]
    victim = None
    for s in world.sprites:
        if s.picture != "guard":
            continue
        front, side = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if 0 < front < best and -0.35 < side < 0.35:
            best, victim = front, s
    if victim is None:
        return
    victim.health -= 1
    victim.size -= 0.15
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
EMPTY = (60, 20, 20)
FULL = (230, 50, 50)

def paint_status(frame, world, player):
    for point in range(100):
        frame[4:14, 4 + point] = FULL if point < round(player.health) else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if len(player.ending) > 0:
        rows, cols = frame.shape[:2]
        paint_text(frame, world, player.ending, top=rows // 3, left=cols // 2 - 8 * len(player.ending), zoom=4)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'A potion is taken only when health is under 100, so at full health it is left lying there.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for s in list(world.sprites):
        if gap_between(player, s) < 0.6:
            if s.picture == "treasure":
                player.score += 100
                world.sprites.remove(s)
            elif s.picture == "potion" and player.health < 100:
                player.health = min(100, player.health + 40)
                world.sprites.remove(s)
            elif s.picture == "key":
                for door in world.doors.values():
                    door.locked = False
                world.sprites.remove(s)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Uses return for a guard who cannot see the player, so all the guards after him in the list do nothing.',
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
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'Picks the guard who is least to the side and not the nearest one.',
        "kind": 'one',
        "code": """
def shoot(world, player):
    reach, wall, face = find_hit(world, player.x, player.y, player.heading)
    target = None
    closest = 0.35
    for sprite in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
        if sprite.picture == "guard" and 0 < ahead < reach and abs(right) < closest:
            closest = abs(right)
            target = sprite
    if target:
        target.health -= 1
        target.size -= 0.15
        if target.health <= 0:
            target.picture = "treasure"
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Replaces world.next_level before reading its start, so the player goes to the wrong level's start, or it crashes on None.",
        "kind": 'one',
        "code": """
def reach_flag(world, player):
    if not any(s.picture == "flag" and gap_between(s, player) < 0.6 for s in world.sprites):
        return
    if world.next_level is None:
        player.ending = "You escaped"
        return
    world.grid = world.next_level.grid
    world.textures = world.next_level.textures
    world.sprites = world.next_level.sprites
    world.doors = world.next_level.doors
    world.next_level = world.next_level.next_level
    player.x, player.y, player.heading = world.next_level.start
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'The reload is set to 0.4 whenever space is held, even with no shot, so holding space fires only once.',
        "kind": 'one',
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
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'The health bar ends at column health and not 4 + health, and the ending is centred as if each letter were 4 columns wide.',
        "kind": 'two',
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    hp = max(0, round(player.health))
    frame[4:14, 4:hp] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        text_width = 4 * len(player.ending)
        paint_text(frame, world, player.ending, height // 3, (width - text_width) // 2, 4)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'Never calls set_up, and paints the wand and the status before the sprites, so sprites cover them.',
        "kind": 'two',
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
    paint_wand(frame, world, player)
    paint_status(frame, world, player)

    def ahead_of(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=ahead_of, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Moves the notebook's hero to the new start and not player.",
        "kind": 'leftover',
        "code": """
def reach_flag(world, player):
    for sprite in world.sprites:
        if sprite.picture == "flag" and gap_between(player, sprite) < 0.6:
            new = world.next_level
            if new is None:
                player.ending = "Well done"
            else:
                world.grid, world.textures = new.grid, new.textures
                world.sprites, world.doors = new.sprites, new.doors
                world.next_level = new.next_level
                hero.x, hero.y, hero.heading = new.start
            return
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Only steps 1 and 2 are written: there is no shooting, no flag and no losing.',
        "kind": 'unfinished',
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending:
        player.speed = 0
        return
    turn = player.turn_speed * seconds
    if "left" in keys:
        player.heading -= turn
    if "right" in keys:
        player.heading += turn
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    slide_doors(world, player, seconds)
    pick_up(world, player)
    move_guards(world, player, seconds)
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'The helper can_see sends its ray from the guard at the player-to-guard angle, so it looks directly away from the player.',
        "kind": 'helper',
        "code": """
def can_see(world, guard, player):
    distance, wall, face = find_hit(world, guard.x, guard.y, angle_to(player, guard))
    return distance > gap_between(guard, player)

def move_guards(world, player, seconds):
    for guard in world.sprites:
        if guard.picture == "guard" and can_see(world, guard, player):
            if gap_between(guard, player) <= 1:
                player.health = player.health - 25 * seconds
            else:
                take_step(world.grid, guard, angle_to(guard, player), seconds * 1.6)
""",
    },
]
