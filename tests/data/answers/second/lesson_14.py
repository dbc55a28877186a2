ANSWERS = [
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'Removes from the list it is looping over, and lets potions take health above 100.',
        "kind": 'two',
        "code": """
def pick_up(world, player):
    for s in world.sprites:
        if gap_between(player, s) < 0.6 and s.picture in ["key", "treasure", "potion"]:
            if s.picture == "treasure":
                player.score += 100
            elif s.picture == "potion":
                player.health += 40
            else:
                for d in world.doors.values():
                    d.locked = False
            world.sprites.remove(s)
""",
    },
    {
        "exercise": 'pick_up',
        "lesson": None,
        "right": False,
        "mistake": 'Removes every close sprite, including guards and the flag.',
        "kind": 'one',
        "code": """
def pick_up(world, player):
    for item in list(world.sprites):
        if gap_between(item, player) < 0.6:
            if item.picture == "treasure":
                player.score += 100
            if item.picture == "potion":
                player.health = min(100, player.health + 40)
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
        "mistake": 'Takes 25 health each frame rather than each second.',
        "kind": 'one',
        "code": """
def move_guards(world, player, seconds):
    for g in world.sprites:
        if g.picture != "guard":
            continue
        a = angle_to(g, player)
        gap = gap_between(g, player)
        if find_hit(world, g.x, g.y, a)[0] < gap:
            continue
        if gap > 1:
            take_step(world.grid, g, a, 1.6 * seconds)
        else:
            player.health -= 25
""",
    },
    {
        "exercise": 'move_guards',
        "lesson": None,
        "right": False,
        "mistake": 'Guards chase and strike, but the line of sight is not written yet.',
        "kind": 'unfinished',
        "code": """
def move_guards(world, player, seconds):
    for sprite in world.sprites:
        if sprite.picture == "guard":
            can_see = True  # do the ray later
            if can_see and gap_between(sprite, player) > 1:
                take_step(world.grid, sprite, angle_to(sprite, player), 1.6 * seconds)
            elif can_see:
                player.health -= 25 * seconds
""",
    },
    {
        "exercise": 'shoot',
        "lesson": None,
        "right": False,
        "mistake": 'Forgets abs, so any guard to the left counts as in the line of fire.',
        "kind": 'one',
        "code": """
def shoot(world, player):
    best = None
    limit, wall, face = find_hit(world, player.x, player.y, player.heading)
    for s in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if s.picture == "guard" and 0 < ahead < limit and right < 0.35:
            best, limit = s, ahead
    if best is not None:
        best.health -= 1
        best.size -= 0.15
        if best.health <= 0:
            best.picture = "treasure"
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
    reach = find_hit(world, player.x, player.y, player.heading)[0]
    targets = []
    for s in world.sprites:
        if s.picture == "guard":
            a, r = sprite_view(player.x, player.y, player.heading, s.x, s.y)
            if 0 < a < reach and -0.35 < r < 0.35:
                targets.append((a, s))
    if targets:
        victim = min(targets, key=lambda t: t[0])[1]
        victim.health -= 1
        victim.size -= 0.15
        if victim.health <= 0:
            victim.picture = "treasure"
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": "Does not clamp negative health, so the bar's end wraps round the frame.",
        "kind": 'one',
        "code": """
def paint_status(frame, world, player):
    h, w = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + round(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, h // 3, (w - 16 * len(player.ending)) // 2, 4)
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'Forgets the zoom when measuring the ending, so it is off centre.',
        "kind": 'one',
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    hp = max(0, round(player.health))
    frame[4:14, 4:4 + hp] = (230, 50, 50)
    paint_text(frame, world, str(player.score), top=4, left=112, zoom=2)
    if player.ending != "":
        text_width = 4 * len(player.ending)
        paint_text(frame, world, player.ending, top=height // 3, left=width // 2 - text_width // 2, zoom=4)
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'Ends the bar at column health rather than 4 + health, and starts the ending at the middle of the frame.',
        "kind": 'two',
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    if player.health > 0:
        frame[4:14, 4:int(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
        paint_text(frame, world, player.ending, frame.shape[0] // 3, frame.shape[1] // 2, 4)
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the bar and the score but not the ending.',
        "kind": 'unfinished',
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    life = max(0, round(player.health))
    frame[4:14, 4:life + 4] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    # 4. ending
""",
    },
    {
        "exercise": 'paint_status',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_status(frame, world, player):
    rows, cols = frame.shape[:2]
    for i in range(100):
        frame[4:14, 4 + i] = (230, 50, 50) if i < round(player.health) else (60, 20, 20)
    paint_text(frame, world, f"{player.score}", 4, 112, 2)
    if len(player.ending) > 0:
        paint_text(frame, world, player.ending, int(rows / 3), cols // 2 - 8 * len(player.ending), 4)
""",
    },
    {
        "exercise": 'draw',
        "lesson": 14,
        "right": False,
        "mistake": 'Calls set_up after the wand and status, so the first frame fails.',
        "kind": 'one',
        "code": """
def draw(frame, world, player):
    h, w = frame.shape[:2]
    paint_floor(frame, world, player)
    depths = []
    for col, a in enumerate(plane_angles(player.heading, player.fov, w)):
        dist, wall, face = find_hit(world, player.x, player.y, a)
        z = max(dist * math.cos(math.radians(a - player.heading)), 0.01)
        depths.append(z)
        if wall != 0:
            x, y = point_at(player.x, player.y, a, dist)
            paint_strip(frame, col, focal_length(w, player.fov) / z, strip_at(world, x, y, wall, face), light_level(z, world.fog, face))
    def ahead(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]
    for s in sorted(world.sprites, key=ahead, reverse=True):
        paint_sprite(frame, world, player, s, depths)
    paint_wand(frame, world, player)
    paint_status(frame, world, player)
    set_up(world, player)
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Replaces world.next_level before reading its start, so it uses the wrong level's or None's.",
        "kind": 'one',
        "code": """
def reach_flag(world, player):
    for s in world.sprites:
        if s.picture == "flag" and gap_between(s, player) < 0.6:
            if world.next_level is None:
                player.ending = "YOU WIN"
            else:
                world.grid = world.next_level.grid
                world.textures = world.next_level.textures
                world.sprites = world.next_level.sprites
                world.doors = world.next_level.doors
                world.next_level = world.next_level.next_level
                player.x, player.y, player.heading = world.next_level.start
            return
""",
    },
    {
        "exercise": 'reach_flag',
        "lesson": None,
        "right": False,
        "mistake": "Takes the next level from the notebook's two_levels rather than from world.",
        "kind": 'leftover',
        "code": """
def reach_flag(world, player):
    flags = [s for s in world.sprites if s.picture == "flag" and gap_between(player, s) < 0.6]
    if not flags:
        return
    if world.next_level == None:
        player.ending = "well done"
        return
    new = two_levels.next_level
    world.grid, world.textures = new.grid, new.textures
    world.sprites, world.doors = new.sprites, new.doors
    world.next_level = new.next_level
    player.x, player.y, player.heading = new.start
""",
    },
    {
        "exercise": 'update',
        "lesson": 14,
        "right": False,
        "mistake": 'Lets the reload go below 0, so it is never exactly 0 and the wand does not fire.',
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
]
