ANSWERS = [
    {
        "exercise": "shoot",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def shoot(world, player):
    best = None
    limit = find_hit(world, player.x, player.y, player.heading)[0]
    for s in world.sprites:
        if s.picture != "guard":
            continue
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if 0 < ahead < limit and -0.35 < right < 0.35:
            best, limit = s, ahead
    if best is None:
        return
    best.health -= 1
    best.size -= 0.15
    if best.health <= 0:
        best.picture = "treasure"
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
EMPTY_BAR, FULL_BAR = (60, 20, 20), (230, 50, 50)

def paint_status(frame, world, player):
    points = round(player.health)
    for i in range(100):
        frame[4:14, 4 + i] = FULL_BAR if i < points else EMPTY_BAR
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if player.ending != "":
        h, w = frame.shape[:2]
        paint_text(frame, world, player.ending, h // 3, w // 2 - 8 * len(player.ending), 4)
""",
    },
    {
        "exercise": "reach_flag",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def reach_flag(world, player):
    if not any(s.picture == "flag" and gap_between(s, player) < 0.6 for s in world.sprites):
        return
    new = world.next_level
    if new is None:
        player.ending = "Well done"
        return
    for name in "grid textures sprites doors next_level".split():
        setattr(world, name, getattr(new, name))
    player.x, player.y, player.heading = new.start
""",
    },
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": "The remove is done for every nearby sprite, so guards, flags and barrels vanish too.",
        "kind": "one",
        "code": """
def pick_up(world, player):
    for thing in list(world.sprites):
        if gap_between(player, thing) < 0.6:
            if thing.picture == "treasure":
                player.score += 100
            elif thing.picture == "potion":
                player.health = min(100, player.health + 40)
            elif thing.picture == "key":
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(thing)
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": "It uses return and not continue for a guard who cannot see, so all the later guards do nothing.",
        "kind": "one",
        "code": """
def move_guards(world, player, seconds):
    for g in world.sprites:
        if g.picture == "guard":
            a = angle_to(g, player)
            gap = gap_between(g, player)
            if find_hit(world, g.x, g.y, a)[0] < gap:
                return
            if gap > 1:
                take_step(world.grid, g, a, 1.6 * seconds)
            else:
                player.health -= 25 * seconds
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "The health bar ends at column health and not 4 + health, so it is four columns short.",
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:max(0, round(player.health))] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, height // 3, (width - 16 * len(player.ending)) // 2, 4)
""",
    },
    {
        "exercise": "draw",
        "lesson": 14,
        "right": False,
        "mistake": "The wand and status are painted before the sprites, so sprites cover them.",
        "kind": "one",
        "code": """
def draw(frame, world, player):
    set_up(world, player)
    w = frame.shape[1]
    paint_floor(frame, world, player)
    focal = focal_length(w, player.fov)
    depths = []
    for c, a in enumerate(plane_angles(player.heading, player.fov, w)):
        d, wall, face = find_hit(world, player.x, player.y, a)
        z = max(0.01, d * math.cos(math.radians(a - player.heading)))
        depths.append(z)
        if wall:
            x, y = point_at(player.x, player.y, a, d)
            paint_strip(frame, c, focal / z, strip_at(world, x, y, wall, face), light_level(z, world.fog, face))
    paint_wand(frame, world, player)
    paint_status(frame, world, player)
    for s in sorted(world.sprites, key=lambda s: sprite_view(player.x, player.y, player.heading, s.x, s.y)[0], reverse=True):
        paint_sprite(frame, world, player, s, depths)
""",
    },
    {
        "exercise": "update",
        "lesson": 14,
        "right": False,
        "mistake": "The reload is set to 0.4 whenever space is held, even with no shot, so holding space never fires again.",
        "kind": "one",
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
        player.ending = "GAME OVER"
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "Health below 0 is not clamped so the slice wraps round, and the ending's width leaves out the zoom so it is off centre.",
        "kind": "two",
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    hp = round(player.health)
    frame[4:14, 4:4 + hp] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if len(player.ending) > 0:
        text_width = 4 * len(player.ending)
        paint_text(frame, world, player.ending, len(frame) // 3, (frame.shape[1] - text_width) // 2, 4)
""",
    },
    {
        "exercise": "shoot",
        "lesson": None,
        "right": False,
        "mistake": "It has no abs on right so any guard to the left counts, and it hits every guard in line and not only the nearest.",
        "kind": "two",
        "code": """
def shoot(world, player):
    reach, wall, face = find_hit(world, player.x, player.y, player.heading)
    for sprite in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
        if sprite.picture == "guard" and 0 < ahead < reach and right < 0.35:
            sprite.health -= 1
            sprite.size -= 0.15
            if sprite.health <= 0:
                sprite.picture = "treasure"
""",
    },
    {
        "exercise": "reach_flag",
        "lesson": None,
        "right": False,
        "mistake": "The start is read from the notebook's two_levels instead of from the function's own next level.",
        "kind": "leftover",
        "code": """
def reach_flag(world, player):
    for sprite in world.sprites:
        if sprite.picture == "flag" and gap_between(player, sprite) < 0.6:
            following = world.next_level
            if following is None:
                player.ending = "YOU WIN"
            else:
                world.grid = following.grid
                world.textures = following.textures
                world.sprites = following.sprites
                world.doors = following.doors
                world.next_level = following.next_level
                player.x, player.y, player.heading = two_levels.next_level.start
            return
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "Only the two bars are painted, with no score or ending.",
        "kind": "unfinished",
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    length = max(0, round(player.health))
    frame[4:14, 4:4 + length] = (230, 50, 50)
    # 3. score
    # 4. ending
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": "Guards who see the player walk closer, but the strike is not written.",
        "kind": "unfinished",
        "code": """
def move_guards(world, player, seconds):
    guards = [s for s in world.sprites if s.picture == "guard"]
    for guard in guards:
        angle = angle_to(guard, player)
        distance, wall, face = find_hit(world, guard.x, guard.y, angle)
        if distance > gap_between(guard, player):
            if gap_between(guard, player) > 1:
                take_step(world.grid, guard, angle, 1.6 * seconds)
            else:
                ...
""",
    },
]
