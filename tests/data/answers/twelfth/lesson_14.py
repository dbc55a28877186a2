ANSWERS = [
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
EMPTY, FULL = (60, 20, 20), (230, 50, 50)

def paint_status(frame, world, player):
    for i in range(100):
        frame[4:14, 4 + i] = FULL if i < round(player.health) else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if player.ending != "":
        paint_text(frame, world, player.ending, top=len(frame) // 3,
                   left=frame.shape[1] // 2 - 8 * len(player.ending), zoom=4)
""",
    },
    {
        "exercise": "shoot",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def shoot(world, player):
    limit = find_hit(world, player.x, player.y, player.heading)[0]
    victim = None
    for s in world.sprites:
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if s.picture == "guard" and 0 < ahead < limit and -0.35 < right < 0.35:
            victim, limit = s, ahead
    if victim is not None:
        victim.health -= 1
        victim.size -= 0.15
        if victim.health <= 0:
            victim.picture = "treasure"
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
        player.ending = "WELL DONE"
        return
    for name in ("grid", "textures", "sprites", "doors", "next_level"):
        setattr(world, name, getattr(new, name))
    player.x, player.y, player.heading = new.start
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "The health bar ends at column health instead of 4 + health, so it is four columns short.",
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    points = max(0, round(player.health))
    frame[4:14, 4:points] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        left = (width - 16 * len(player.ending)) // 2
        paint_text(frame, world, player.ending, height // 3, left, 4)
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "The centring counts 4 columns a letter and forgets the zoom.",
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    points = max(0, round(player.health))
    frame[4:14, 4:4 + points] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        left = (width - 4 * len(player.ending)) // 2
        paint_text(frame, world, player.ending, height // 3, left, 4)
""",
    },
    {
        "exercise": "draw",
        "lesson": 14,
        "right": False,
        "mistake": "It calls set_up after painting the wand and status, so the first frame fails.",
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
        depths.append(depth)
        if wall != 0:
            x, y = point_at(player.x, player.y, angle, distance)
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))

    def how_far(s):
        return sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]

    for sprite in sorted(world.sprites, key=how_far, reverse=True):
        paint_sprite(frame, world, player, sprite, depths)
    paint_wand(frame, world, player)
    paint_status(frame, world, player)
    set_up(world, player)
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": "A guard who cannot see the player ends the whole function, so later guards never act.",
        "kind": "one",
        "code": """
def move_guards(world, player, seconds):
    for g in world.sprites:
        if g.picture != "guard":
            continue
        gap, angle = gap_between(g, player), angle_to(g, player)
        if find_hit(world, g.x, g.y, angle)[0] < gap:
            return
        if gap > 1:
            take_step(world.grid, g, angle, 1.6 * seconds)
        else:
            player.health -= 25 * seconds
""",
    },
    {
        "exercise": "update",
        "lesson": 14,
        "right": False,
        "mistake": "The reload is set to 0.4 whenever Space is held, even with no shot, so holding Space never fires again.",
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
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": "It removes any near sprite, guards and flags included, and a potion can raise the health above 100.",
        "kind": "two",
        "code": """
def pick_up(world, player):
    for item in list(world.sprites):
        if gap_between(player, item) < 0.6:
            if item.picture == "treasure":
                player.score += 100
            elif item.picture == "potion":
                player.health += 40
            elif item.picture == "key":
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(item)
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "Negative health is not kept at 0 so the slice wraps, and the score's top and left are swapped.",
        "kind": "two",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    points = round(player.health)
    frame[4:14, 4:4 + points] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 112, 4, 2)
    if player.ending:
        left = (width - 16 * len(player.ending)) // 2
        paint_text(frame, world, player.ending, height // 3, left, 4)
""",
    },
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": "The potion test reads the notebook's thing in place of item.picture, so a potion acts as a key.",
        "kind": "leftover",
        "code": """
def pick_up(world, player):
    for item in list(world.sprites):
        if item.picture in ["key", "treasure", "potion"] and gap_between(player, item) < 0.6:
            if item.picture == "treasure":
                player.score += 100
            elif thing == "potion":
                player.health = min(100, player.health + 40)
            else:
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(item)
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "Only the bar is painted, with no score or ending yet.",
        "kind": "unfinished",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    points = max(0, round(player.health))
    frame[4:14, 4:4 + points] = (230, 50, 50)
    # 3. score
    # 4. ending
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": "The helper can_see has its comparison backwards, so guards see only through walls.",
        "kind": "helper",
        "code": """
def can_see(world, guard, player):
    to_wall, _, _ = find_hit(world, guard.x, guard.y, angle_to(guard, player))
    return to_wall < gap_between(guard, player)

def move_guards(world, player, seconds):
    for guard in [s for s in world.sprites if s.picture == "guard"]:
        if can_see(world, guard, player):
            if gap_between(guard, player) <= 1:
                player.health -= 25 * seconds
            else:
                take_step(world.grid, guard, angle_to(guard, player), 1.6 * seconds)
""",
    },
]
