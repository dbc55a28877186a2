ANSWERS = [
    {
        "exercise": "shoot",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def shoot(world, player):
    limit = find_hit(world, player.x, player.y, player.heading)[0]
    target = None
    for s in world.sprites:
        if s.picture != "guard":
            continue
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if 0 < ahead < limit and -0.35 < right < 0.35:
            target, limit = s, ahead
    if target is not None:
        target.health -= 1
        target.size -= 0.15
        if target.health <= 0:
            target.picture = "treasure"
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
EMPTY_BAR = (60, 20, 20)
FULL_BAR = (230, 50, 50)

def paint_status(frame, world, player):
    for i in range(100):
        frame[4:14, 4 + i] = FULL_BAR if i < round(player.health) else EMPTY_BAR
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if player.ending != "":
        rows, columns = frame.shape[:2]
        paint_text(frame, world, player.ending, top=rows // 3, left=columns // 2 - 8 * len(player.ending), zoom=4)
""",
    },
    {
        "exercise": "reach_flag",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def reach_flag(world, player):
    if not any(s.picture == "flag" and gap_between(s, player) < 0.6 for s in world.sprites):
        return
    new = world.next_level
    if new is None:
        player.ending = "Well done"
        return
    for name in ["grid", "textures", "sprites", "doors", "next_level"]:
        setattr(world, name, getattr(new, name))
    player.x, player.y, player.heading = new.start
""",
    },
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": 'Removes every nearby sprite, including guards, barrels and flags.',
        "kind": "one",
        "code": """
def pick_up(world, player):
    for sprite in list(world.sprites):
        if gap_between(player, sprite) < 0.6:
            if sprite.picture == "treasure":
                player.score += 100
            elif sprite.picture == "potion":
                player.health = min(100, player.health + 40)
            elif sprite.picture == "key":
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(sprite)
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": 'Takes 25 health in every frame instead of 25 each second.',
        "kind": "one",
        "code": """
def move_guards(world, player, seconds):
    for guard in [s for s in world.sprites if s.picture == "guard"]:
        angle = angle_to(guard, player)
        gap = gap_between(guard, player)
        if find_hit(world, guard.x, guard.y, angle)[0] < gap:
            continue
        if gap > 1:
            take_step(world.grid, guard, angle, 1.6 * seconds)
        else:
            player.health -= 25
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'Does not stop the health at 0, so a health below -4 makes a negative slice end and a very long bar.',
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + round(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, height // 3, (width - 16 * len(player.ending)) // 2, 4)
""",
    },
    {
        "exercise": "draw",
        "lesson": 14,
        "right": False,
        "mistake": 'Paints the wand and the status before the sprites, so near sprites cover them.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    set_up(world, player)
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
    paint_wand(frame, world, player)
    paint_status(frame, world, player)

    def ahead(sprite):
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=ahead, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
""",
    },
    {
        "exercise": "update",
        "lesson": 14,
        "right": False,
        "mistake": 'Ends the game only when the health is exactly 0, not when it is below.',
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending:
        player.speed = 0
        return
    if "left" in keys:
        player.heading -= player.turn_speed * seconds
    if "right" in keys:
        player.heading += player.turn_speed * seconds
    player.heading %= 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    slide_doors(world, player, seconds)
    pick_up(world, player)
    move_guards(world, player, seconds)
    player.reload = max(0, player.reload - seconds)
    if "space" in keys and player.reload == 0:
        shoot(world, player)
        player.reload = 0.4
    reach_flag(world, player)
    if player.health == 0:
        player.ending = "Game over"
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'Ends the health bar at column health instead of 4 + health, and starts the ending at the middle instead of centring it.',
        "kind": "two",
        "code": """
def paint_status(frame, world, player):
    h, w = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    hp = max(0, round(player.health))
    frame[4:14, 4:hp] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if len(player.ending) > 0:
        paint_text(frame, world, player.ending, h // 3, w // 2, 4)
""",
    },
    {
        "exercise": "reach_flag",
        "lesson": None,
        "right": False,
        "mistake": "Moves the player to the start of the notebook's two_levels.next_level instead of its own next level.",
        "kind": "leftover",
        "code": """
def reach_flag(world, player):
    for sprite in world.sprites:
        if sprite.picture == "flag" and gap_between(player, sprite) < 0.6:
            level = world.next_level
            if level is None:
                player.ending = "You win"
            else:
                world.grid = level.grid
                world.textures = level.textures
                world.sprites = level.sprites
                world.doors = level.doors
                world.next_level = level.next_level
                player.x, player.y, player.heading = two_levels.next_level.start
            return
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'Paints the two bars only; the score and the ending are not written.',
        "kind": "unfinished",
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + max(0, round(player.health))] = (230, 50, 50)
    # 3. score
    # 4. ending
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": 'The helper can_see has its comparison backwards, so guards act only when a wall is in between.',
        "kind": "helper",
        "code": """
def can_see(world, guard, player):
    distance, wall, face = find_hit(world, guard.x, guard.y, angle_to(guard, player))
    return distance < gap_between(guard, player)

def move_guards(world, player, seconds):
    for s in world.sprites:
        if s.picture == "guard" and can_see(world, s, player):
            if gap_between(s, player) <= 1:
                player.health -= 25 * seconds
            else:
                take_step(world.grid, s, angle_to(s, player), 1.6 * seconds)
""",
    },
]
