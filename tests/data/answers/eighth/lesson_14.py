ANSWERS = [
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def pick_up(world, player):
    taken = [s for s in world.sprites if s.picture in ("key", "treasure", "potion") and gap_between(s, player) < 0.6]
    names = [s.picture for s in taken]
    player.score += 100 * names.count("treasure")
    for _ in range(names.count("potion")):
        player.health = min(player.health + 40, 100)
    if "key" in names:
        for place in world.doors:
            world.doors[place].locked = False
    for s in taken:
        world.sprites.remove(s)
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
    for g in sorted(world.sprites, key=lambda s: sprite_view(player.x, player.y, player.heading, s.x, s.y)[0]):
        ahead, right = sprite_view(player.x, player.y, player.heading, g.x, g.y)
        if g.picture == "guard" and 0 < ahead < limit and -0.35 < right < 0.35:
            g.health -= 1
            g.size -= 0.15
            if g.health < 1:
                g.picture = "treasure"
            break
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
EMPTY, FULL = (60, 20, 20), (230, 50, 50)

def paint_status(frame, world, player):
    for point in range(100):
        frame[4:14, 4 + point] = FULL if point < round(player.health) else EMPTY
    paint_text(frame, world, f"{player.score}", top=4, left=112, zoom=2)
    if len(player.ending) > 0:
        paint_text(frame, world, player.ending, top=len(frame) // 3, left=frame.shape[1] // 2 - 8 * len(player.ending), zoom=4)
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
    if not any(s.picture == "flag" and gap_between(player, s) < 0.6 for s in world.sprites):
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
        "mistake": 'It removes every sprite that is near, including guards, barrels and flags.',
        "kind": "one",
        "code": """
def pick_up(world, player):
    for item in list(world.sprites):
        if gap_between(player, item) < 0.6:
            if item.picture == "treasure":
                player.score = player.score + 100
            elif item.picture == "potion":
                player.health = player.health + 40
                if player.health > 100:
                    player.health = 100
            elif item.picture == "key":
                for door in world.doors.values():
                    door.locked = False
            world.sprites.remove(item)
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": 'It returns at the first guard who cannot see the player, so the guards after him never act.',
        "kind": "one",
        "code": """
def move_guards(world, player, seconds):
    guards = [s for s in world.sprites if s.picture == "guard"]
    for g in guards:
        a = angle_to(g, player)
        gap = gap_between(g, player)
        wall_distance, _, _ = find_hit(world, g.x, g.y, a)
        if wall_distance < gap:
            return
        if gap > 1:
            take_step(world.grid, g, a, 1.6 * seconds)
        else:
            player.health -= 25 * seconds
""",
    },
    {
        "exercise": "shoot",
        "lesson": None,
        "right": False,
        "mistake": 'It tests right < 0.35 without abs, so guards far to the left are hit too.',
        "kind": "one",
        "code": """
def shoot(world, player):
    best, wall, face = find_hit(world, player.x, player.y, player.heading)
    target = None
    for sprite in world.sprites:
        if sprite.picture != "guard":
            continue
        ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
        if ahead > 0 and ahead < best and right < 0.35:
            best = ahead
            target = sprite
    if target != None:
        target.health = target.health - 1
        target.size = target.size - 0.15
        if target.health <= 0:
            target.picture = "treasure"
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": 'The health slice ends at the health itself instead of 4 plus the health, so the bar is four columns short.',
        "kind": "one",
        "code": """
def paint_status(frame, world, player):
    height, width = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    hp = max(0, round(player.health))
    frame[4:14, 4:hp] = (230, 50, 50)
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending != "":
        paint_text(frame, world, player.ending, height // 3, (width - 16 * len(player.ending)) // 2, 4)
""",
    },
    {
        "exercise": "draw",
        "lesson": 14,
        "right": False,
        "mistake": 'It paints the wand and the status before the sprites, so near sprites cover them.',
        "kind": "one",
        "code": """
def draw(frame, world, player):
    set_up(world, player)
    width = frame.shape[1]
    focal = focal_length(width, player.fov)
    paint_floor(frame, world, player)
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
        "mistake": 'It sets the reload to 0.4 whenever space is held, even without a shot, so holding space never fires again.',
        "kind": "one",
        "code": """
def update(world, player, keys, seconds):
    set_up(world, player)
    if player.ending:
        player.speed = 0
        return
    for key, way in [("left", -1), ("right", 1)]:
        if key in keys:
            player.heading = (player.heading + way * player.turn_speed * seconds) % 360
    for key, way in [("up", 1), ("down", -1)]:
        if key in keys:
            take_step(world.grid, player, player.heading, way * player.speed * seconds)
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
        player.ending = "Game over"
""",
    },
    {
        "exercise": "move_guards",
        "lesson": None,
        "right": False,
        "mistake": 'Guards step along the angle from the player to them, so they walk away. A strike takes 25 each frame instead of each second.',
        "kind": "two",
        "code": """
def move_guards(world, player, seconds):
    for sprite in world.sprites:
        if sprite.picture == "guard":
            hit = find_hit(world, sprite.x, sprite.y, angle_to(sprite, player))
            can_see = hit[0] > gap_between(sprite, player)
            if can_see and gap_between(sprite, player) > 1:
                take_step(world.grid, sprite, angle_to(player, sprite), seconds * 1.6)
            elif can_see:
                player.health = player.health - 25
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "Health below 0 is not clamped, so the slice's end goes negative and the red bar runs across the frame. The ending starts at the middle of the frame instead of being centred.",
        "kind": "two",
        "code": """
def paint_status(frame, world, player):
    frame[4:14, 4:104] = 60, 20, 20
    frame[4:14, 4 : 4 + round(player.health)] = 230, 50, 50
    paint_text(frame, world, str(player.score), 4, 112, 2)
    if player.ending:
        paint_text(frame, world, player.ending, frame.shape[0] // 3, frame.shape[1] // 2, 4)
""",
    },
    {
        "exercise": "paint_status",
        "lesson": None,
        "right": False,
        "mistake": "It writes the score of the notebook's hero instead of the player parameter's score.",
        "kind": "leftover",
        "code": """
test_world, hero = rl.make_world(editor.level)
set_up(test_world, hero)
hero.score = 300

def paint_status(frame, world, player):
    h, w = frame.shape[:2]
    frame[4:14, 4:104] = (60, 20, 20)
    if player.health > 0:
        frame[4:14, 4 : round(player.health) + 4] = (230, 50, 50)
    paint_text(frame, world, str(hero.score), 4, 112, 2)
    if player.ending:
        text_width = len(player.ending) * 4 * 4
        paint_text(frame, world, player.ending, h // 3, w // 2 - text_width // 2, 4)
""",
    },
    {
        "exercise": "reach_flag",
        "lesson": None,
        "right": False,
        "mistake": 'It takes over the next level, but moving the player to its start is not written yet.',
        "kind": "unfinished",
        "code": """
def reach_flag(world, player):
    for s in world.sprites:
        if s.picture == "flag" and gap_between(s, player) < 0.6:
            nxt = world.next_level
            if nxt == None:
                player.ending = "YOU WIN"
            else:
                world.grid = nxt.grid
                world.textures = nxt.textures
                world.sprites = nxt.sprites
                world.doors = nxt.doors
                world.next_level = nxt.next_level
                # start??
            return
""",
    },
    {
        "exercise": "pick_up",
        "lesson": None,
        "right": False,
        "mistake": 'The helper touching compares the squared distance with 0.6, so things up to about 0.77 away are taken.',
        "kind": "helper",
        "code": """
def touching(a, b):
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 0.6

def pick_up(world, player):
    for s in world.sprites[:]:
        if not touching(s, player):
            continue
        if s.picture == "key":
            for d in world.doors.values():
                d.locked = False
        elif s.picture == "potion":
            player.health = min(100, player.health + 40)
        elif s.picture == "treasure":
            player.score += 100
        else:
            continue
        world.sprites.remove(s)
""",
    },
]
