ANSWERS = [
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
EMPTY, FULL = (60, 20, 20), (230, 50, 50)

def paint_status(frame, world, player):
    points = round(player.health)
    for i in range(100):
        frame[4:14, 4 + i] = FULL if i < points else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if len(player.ending) > 0:
        h, w = frame.shape[:2]
        paint_text(frame, world, player.ending, top=h // 3, left=w // 2 - 8 * len(player.ending), zoom=4)
""",
    },
    {
        "exercise": "shoot",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def shoot(world, player):
    limit = find_hit(world, player.x, player.y, player.heading)[0]
    victim = None
    for s in world.sprites:
        if s.picture != "guard":
            continue
        ahead, right = sprite_view(player.x, player.y, player.heading, s.x, s.y)
        if 0 < ahead < limit and -0.35 < right < 0.35:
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
    for name in "grid textures sprites doors next_level".split():
        setattr(world, name, getattr(new, name))
    player.x, player.y, player.heading = new.start
""",
    },
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": 'The remove is outside the tests of the picture, so any near sprite, even a guard or the flag, is taken.',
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
        "mistake": 'Takes 25 health in every frame instead of 25 each second.',
        "kind": "one",
        "code": """
def move_guards(world, player, seconds):
    for g in [s for s in world.sprites if s.picture == "guard"]:
        angle = angle_to(g, player)
        gap = gap_between(g, player)
        if find_hit(world, g.x, g.y, angle)[0] > gap:
            if gap > 1:
                take_step(world.grid, g, angle, 1.6 * seconds)
            else:
                player.health = player.health - 25
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'Ends the health slice at the health instead of 4 + health, so the bar is four columns short.',
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:max(0, round(player.health))] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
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
        "exercise": "update",
        "lesson": 14,
        "right": False,
        "mistake": 'Sets the ending only when the health is exactly 0, so a negative health never loses.',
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
        "mistake": 'Does not keep the health at 0 or more, so a negative one paints a long bar, and starts the ending at the middle instead of centring it.',
        "kind": "two",
        "code": """
def paint_status(frame, world, player):
    h, w = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    frame[4:14, 4:4 + int(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, h // 3, w // 2, 4)
""",
    },
    {
        "exercise": "shoot",
        "lesson": None,
        "right": False,
        "mistake": 'Forgets abs, so guards far to the left are hit, and hits every guard in line instead of only the nearest.',
        "kind": "two",
        "code": """
def shoot(world, player):
    reach, wall, face = find_hit(world, player.x, player.y, player.heading)
    for sprite in world.sprites:
        if sprite.picture == "guard":
            ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
            if 0 < ahead < reach and right < 0.35:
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
        "mistake": "Takes the start from the notebook's two_levels instead of its own next level.",
        "kind": "leftover",
        "code": """
def reach_flag(world, player):
    for sprite in world.sprites:
        if sprite.picture == "flag" and gap_between(player, sprite) < 0.6:
            following = world.next_level
            if following is None:
                player.ending = "You win"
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
        "mistake": 'Paints the bar only; the score and the ending are not written yet.',
        "kind": "unfinished",
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = (60, 20, 20)
    hp = max(0, round(player.health))
    frame[4:14, 4:4 + hp] = (230, 50, 50)
    # 3. score
    # 4. ending
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'The helper text_width forgets the zoom, so the ending is too far to the right.',
        "kind": "helper",
        "code": """
def text_width(text, zoom):
    return 4 * len(text)

def paint_status(frame, world, player):
    rows, columns = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    if player.health > 0:
        frame[4:14, 4:4 + round(player.health)] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, rows // 3, (columns - text_width(player.ending, 4)) // 2, 4)
""",
    },
]
