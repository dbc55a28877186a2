"""A whole raycaster: the program that the course builds, in the order of its lessons.

A game calls two functions for each frame. `update` moves the player, and `draw` paints what they see:
for each column of the screen it casts a ray, divides by the depth, and paints a strip of wall.
Both are at the end, and all that comes before serves them.

x runs right and y runs down. Angles are degrees: 0 is along x, and turning right adds.
A wall is 1 high, and the eye is half-way up it. The program works on plain objects:

    frame    an array of pixels: frame[row, column] is (red, green, blue), each from 0 to 255
    keys     the set of keys that are held, such as {"up", "left"}
    player   x, y, heading, fov (the field of view), speed and turn_speed (both for each second)
    world    grid       a list of rows: grid[y][x] is 0 for an empty cell, or else a kind of wall
             textures   a square array of (red, green, blue) for each kind of wall
             floor      a texture, and ceiling is another of the same size
             fog        the depth at which everything has faded to black
             sprites    a list of things with x, y, size and the name of a picture
             pictures   a square array of (red, green, blue, alpha) for each name
             doors      a door for each cell (x, y) that has one, with x, y, wall, opened and locked
"""

import math
from collections.abc import Sequence
from types import SimpleNamespace

import numpy as np

World = SimpleNamespace
Player = SimpleNamespace
Sprite = SimpleNamespace
Door = SimpleNamespace
Grid = Sequence[Sequence[int]]
Point = tuple[float, float]


# Rays (lessons 1, 3 and 6)


def point_at(x: float, y: float, angle: float, distance: float) -> Point:
    """Return the point that lies this far from (x, y) at this angle."""
    radians = math.radians(angle)
    return x + distance * math.cos(radians), y + distance * math.sin(radians)


def wall_at(grid: Grid, x: float, y: float) -> int:
    """Return the value of the cell that holds the point, or 0 outside the grid."""
    if 0 <= y < len(grid) and 0 <= x < len(grid[0]):
        return grid[math.floor(y)][math.floor(x)]
    return 0


def first_crossing(position: float, direction: float) -> float:
    """Return how far a ray travels before one of its coordinates reaches the edge of its cell."""
    if direction == 0:
        return math.inf
    edge = math.floor(position)
    if direction > 0:
        edge += 1
    return abs((edge - position) / direction)


def find_hit(world: World, x: float, y: float, angle: float) -> tuple[float, int, str]:
    """Return the distance to the first wall or door, its number, and the face that was struck."""
    dx, dy = point_at(0, 0, angle, 1)
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x, next_y = first_crossing(x, dx), first_crossing(y, dy)
    while True:
        # Cross whichever grid line comes first. Only one, even at a tie, or rays slip between blocks.
        if next_x <= next_y:
            distance = next_x
            face = "west" if dx > 0 else "east"
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            face = "north" if dy > 0 else "south"
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if not (0 <= cell_y < len(world.grid) and 0 <= cell_x < len(world.grid[0])):
            return math.inf, 0, ""
        wall = world.grid[cell_y][cell_x]
        if wall != 0 and (cell_x, cell_y) in world.doors:
            distance = door_distance(world.doors[cell_x, cell_y], x, y, angle, face)
        if wall != 0 and distance < math.inf:
            return distance, wall, face


# Straight walls (lesson 5)


def plane_angles(heading: float, fov: float, count: int) -> list[float]:
    """Return the angles of rays through the middles of equal slices of the camera plane."""
    half_width = math.tan(math.radians(fov / 2))
    slice_width = 2 * half_width / count
    angles = []
    for index in range(count):
        sideways = -half_width + (index + 0.5) * slice_width
        angles.append(heading + math.degrees(math.atan(sideways)))
    return angles


def focal_length(width: float, fov: float) -> float:
    """Return how many pixels from the eye a screen must stand to fill the field of view."""
    half_screen = width / 2
    half_plane = math.tan(math.radians(fov / 2))
    return half_screen / half_plane


# Light and fog (lessons 2 and 9)


def shade_table(levels: int) -> list[list[int]]:
    """Return a row of 256 darkened values for each level of light, from black up to full light."""
    table = []
    for level in range(levels):
        light = level / (levels - 1)
        row = []
        for value in range(256):
            row.append(round(value * light))
        table.append(row)
    return table


SHADES = shade_table(32)
SHADE_ARRAY = np.array(SHADES, dtype=np.uint8)


def light_level(depth: float, fog: float, face: str) -> int:
    """Return the row of SHADES for a surface at this depth."""
    light = max(0, 1 - depth / fog)
    if face in ["north", "south"]:  # darkening two sides of each block makes its corners show
        light *= 0.75
    return round(light * (len(SHADES) - 1))


# Textured walls (lessons 9 and 10)


def strip_at(world: World, x: float, y: float, wall: int, face: str) -> np.ndarray:
    """Return the upright strip of texture that shows at this point on a wall or a door."""
    if face in ["west", "east"]:
        along = y % 1
    else:
        along = x % 1
    door = world.doors.get((math.floor(x), math.floor(y)))
    if door is not None and door.wall == wall:  # a door takes its picture with it as it slides
        along -= door.opened
    if face in ["east", "north"]:  # from these sides, left and right have changed places
        along = 1 - along
    texture = world.textures[wall]
    size = len(texture)
    return texture[:, min(int(along * size), size - 1)]


def paint_strip(frame: np.ndarray, column: int, height: float, strip: np.ndarray, light: int) -> None:
    """Stretch a strip of texture to this height, and paint it in the middle of one column."""
    top = len(frame) / 2 - height / 2
    first = max(0, round(top))
    last = min(len(frame), round(top + height))
    rows = np.arange(first, last)
    fractions = (rows + 0.5 - top) / height  # from the wall's own top, which may be far above the screen
    down = np.minimum((fractions * len(strip)).astype(int), len(strip) - 1)
    shades = SHADE_ARRAY[light]
    frame[first:last, column] = shades[strip[down]]


# The floor and the ceiling (lesson 10)


def paint_floor(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint the floor below the horizon, and the ceiling above it."""
    height, width = frame.shape[:2]
    focal = focal_length(width, player.fov)
    size = len(world.floor)
    angles = np.radians(plane_angles(player.heading, player.fov, width))
    cosines = np.cos(angles - math.radians(player.heading))
    dx, dy = np.cos(angles), np.sin(angles)
    for row in range((height + 1) // 2, height):
        depth = 0.5 * focal / (row + 0.5 - height / 2)
        distances = depth / cosines  # along each ray, to this row's line on the floor
        across = np.floor((player.x + distances * dx) * size).astype(int) % size
        down = np.floor((player.y + distances * dy) * size).astype(int) % size
        shades = SHADE_ARRAY[light_level(depth, world.fog, "floor")]
        frame[row] = shades[world.floor[down, across]]
        frame[height - 1 - row] = shades[world.ceiling[down, across]]


# Sprites (lesson 11)


def sprite_view(x: float, y: float, heading: float, sprite_x: float, sprite_y: float) -> Point:
    """Return how far ahead of the player a sprite is, and how far to the right."""
    gap_x, gap_y = sprite_x - x, sprite_y - y
    distance = math.hypot(gap_x, gap_y)
    turn = math.atan2(gap_y, gap_x) - math.radians(heading)
    return distance * math.cos(turn), distance * math.sin(turn)


def paint_sprite(
    frame: np.ndarray, world: World, player: Player, sprite: Sprite, depths: list[float]
) -> None:
    """Paint one sprite, in those columns where it is nearer than the wall."""
    height, width = frame.shape[:2]
    ahead, right = sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)
    if ahead < 0.1:
        return
    unit = focal_length(width, player.fov) / ahead  # pixels, for a length of 1 at this depth
    size = sprite.size * unit
    left = width / 2 + right * unit - size / 2
    top = height / 2 + 0.5 * unit - size
    picture = world.pictures[sprite.picture]
    shades = SHADE_ARRAY[light_level(ahead, world.fog, "sprite")]
    rows = np.arange(max(0, round(top)), min(height, round(top + size)))
    down = np.minimum(((rows + 0.5 - top) / size * len(picture)).astype(int), len(picture) - 1)
    for column in range(max(0, round(left)), min(width, round(left + size))):
        if ahead < depths[column]:
            across = min(int((column + 0.5 - left) / size * len(picture)), len(picture) - 1)
            texels = picture[down, across]
            is_solid = texels[:, 3] >= 128
            frame[rows[is_solid], column] = shades[texels[is_solid, :3]]


# Sliding doors (lesson 11)


def door_distance(door: Door, x: float, y: float, angle: float, face: str) -> float:
    """Return the distance to a door across the middle of its cell, or math.inf if the ray gets past."""
    dx, dy = point_at(0, 0, angle, 1)
    if face in ["west", "east"]:
        distance = (door.x + 0.5 - x) / dx
        along = y + distance * dy - door.y
    else:
        distance = (door.y + 0.5 - y) / dy
        along = x + distance * dx - door.x
    if door.opened <= along < 1:
        return distance
    return math.inf


def slide_doors(world: World, player: Player, seconds: float) -> None:
    """Slide the unlocked doors near the player open, and all the others shut."""
    for door in world.doors.values():
        gap = math.hypot(door.x + 0.5 - player.x, door.y + 0.5 - player.y)
        if gap < 1.7 and not door.locked:
            door.opened = min(1, door.opened + 2 * seconds)
        else:
            door.opened = max(0, door.opened - 2 * seconds)
        # A wide open door is an empty cell, so walking needs to know nothing about doors.
        if door.opened == 1:
            world.grid[door.y][door.x] = 0
        else:
            world.grid[door.y][door.x] = door.wall


# Walking (lessons 4 and 6)


def take_step(grid: Grid, player: Player, angle: float, stride: float) -> None:
    """Move the player by a stride at this angle, sliding along any wall that is in the way."""
    move_x, move_y = point_at(0, 0, angle, stride)
    # Looking 0.2 beyond each move keeps the player's nose off the wall.
    probe_x = player.x + move_x + math.copysign(0.2, move_x)
    if 0 <= probe_x < len(grid[0]) and wall_at(grid, probe_x, player.y) == 0:
        player.x += move_x
    probe_y = player.y + move_y + math.copysign(0.2, move_y)
    if 0 <= probe_y < len(grid) and wall_at(grid, player.x, probe_y) == 0:
        player.y += move_y


# One frame


def draw(frame: np.ndarray, world: World, player: Player) -> None:
    """Paint what the player sees."""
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
            strip = strip_at(world, x, y, wall, face)
            paint_strip(frame, column, focal / depth, strip, light_level(depth, world.fog, face))

    def depth_of_sprite(sprite: Sprite) -> float:
        return sprite_view(player.x, player.y, player.heading, sprite.x, sprite.y)[0]

    for sprite in sorted(world.sprites, key=depth_of_sprite, reverse=True):  # the farthest first
        paint_sprite(frame, world, player, sprite, depths)


def update(world: World, player: Player, keys: set[str], seconds: float) -> None:
    """Move the game on by this many seconds, with these keys held."""
    if "left" in keys:
        player.heading = (player.heading - player.turn_speed * seconds) % 360
    if "right" in keys:
        player.heading = (player.heading + player.turn_speed * seconds) % 360
    if "up" in keys:
        take_step(world.grid, player, player.heading, player.speed * seconds)
    if "down" in keys:
        take_step(world.grid, player, player.heading, -player.speed * seconds)
    slide_doors(world, player, seconds)
