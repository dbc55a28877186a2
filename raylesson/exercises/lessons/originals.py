"""Lesson 7. `nearest_cell` and `fixed_step` are for copies of the first release's notebook."""

import math

from ...classics.qbasic import CELLS
from ...figures.answers import draw_grid, draw_ray
from ...figures.pen import Pen
from ...world.map import Map
from ...world.rays import Hit
from ...world.trig import point_at
from ..adapters import Swaps, exact, hit_at
from ..cases import any_angle, between, cos, sin
from ..common_mistakes import Direction, degrees_for_radians, true_direction, wrong_directions
from ..exercise import Exercise, Function, Mistake


def from_qbasic(px: float, py: float, heading: float) -> tuple[float, float, float]:
    """Return the x, y and heading that put our player where QBasic's is, facing the same way."""
    # QBasic's cell 1 runs from 0.5 to 1.5, and ours, cell 0, from 0 to 1.
    # Its heading 0 is our 270, and its headings grow the other way round.
    return px - 0.5, py - 0.5, (270 - heading) % 360


def straight_height(steps: int, ray: int) -> float:
    """Return half the height of one of REBOL's columns, without the fisheye."""
    from_heading = ray - 44
    depth = steps * math.cos(math.radians(from_heading))
    return 900 / depth


def room_distance(x: float, y: float, angle: float, width: float, height: float) -> float:
    """Return the distance to the wall of an empty room that runs from (0, 0) to (width, height)."""
    dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    distances = []
    if dx != 0:
        distances += [(width - x) / dx, (0 - x) / dx]
    if dy != 0:
        distances += [(height - y) / dy, (0 - y) / dy]
    nearest = math.inf
    for distance in distances:
        if 0 < distance < nearest:
            nearest = distance
    return nearest


def nearest_cell(position: float) -> int:
    """Return the nearest whole number, or the even one of two that are equally near."""
    return round(position)


def fixed_step(angle: int) -> int:
    """Return the cosine of the angle, times a tenth of a cell of 1024 units, cut towards zero."""
    return int(math.cos(math.radians(angle)) * 1024 / 10)


def nearest_ahead(distances: list[float]) -> float:
    return min(distance for distance in distances if distance > 0)


def in_room(
    direction: Direction = true_direction,
    choose: Function = nearest_ahead,
    careful: bool = True,
) -> Function:
    def distance(x: float, y: float, angle: float, width: float, height: float) -> float:
        dx, dy = direction(angle)
        gaps = [(width - x, dx), (-x, dx), (height - y, dy), (-y, dy)]
        return choose([gap / speed for gap, speed in gaps if speed or not careful])

    return distance


def inside_border(function: Function) -> Swaps:
    """The room is the level without its border, so it starts at (1, 1)."""

    def cast(level: Map, x: float, y: float, angle: float, **_: object) -> Hit:
        distance = function(x - 1, y - 1, angle, level.width - 2, level.height - 2)
        return hit_at(level, x, y, angle, distance)._replace(steps=0)  # it gets there by division alone

    return {"cast_in_room": cast}


def draw_room(
    pen: Pen, colour: str, distance: float, x: float, y: float, angle: float, width: int, height: int
) -> None:
    draw_ray(pen, colour, distance, [[0] * width] * height, x, y, angle)


def draw_place(pen: Pen, colour: str, place: tuple[float, float, float], *_: float) -> None:
    x, y, heading = place
    draw_grid(pen, CELLS)
    pen.arrow((x, y), point_at(x, y, heading, 2), colour, 2.5)
    pen.dots([(x, y)], colour, 4)


def converted(shift: float = -0.5, turn: Function = lambda heading: 270 - heading) -> Function:
    return lambda px, py, heading: (px + shift, py + shift, turn(heading))


def shifted(shift: float) -> list[Function]:
    """Return versions with the position wrong. The heading is often wrong as well."""
    turns = [
        float,
        lambda heading: 270 - heading,
        lambda heading: 270 + heading,
        lambda heading: 90 - heading,
    ]
    return [converted(shift, turn) for turn in turns]


def corrected(middle: float = 44, scale: float = 900, factor: Function = cos) -> Function:
    return lambda steps, ray: scale / (steps * factor(ray - middle))


FROM_QBASIC = Exercise(
    from_qbasic,
    cases=[(9, 11, 0), (9, 11, 90), (2, 2, 180), (8.7, 6.2, 30), (3.4, 5, 315)],
    random_case=lambda dice: (between(dice, 2, 11), between(dice, 2, 11), dice.randrange(0, 360, 5)),
    returns="three numbers, as in `return x, y, heading`",
    compare_as=lambda place: [*place[:2], cos(place[2]), sin(place[2]), float(len(place))],
    tolerance=0.001,
    picture=draw_place,
    hints=[
        "Read the line that looks at the map. From what x to what x does it read column 0 of MAZE? In our world that column runs from 0 to 1.",
        "Read the two lines that take a step. Which way does a ray go at angle 0, and which way at 90? Find each on lesson 1's compass.",
        "Take 0.5 from px and from py. QBasic's 0 is our 270 and its 90 is our 180, so take its heading away from 270.",
    ],
    mistakes=[
        Mistake(
            "same_place",
            "The position comes back unchanged. QBasic reads its first column at x = 1, which is 0.5 to us.",
            *shifted(0),
        ),
        Mistake(
            "whole_cell",
            "The position is half a cell too small. QBasic counts from 1, but it also rounds, so its whole numbers are the middles of cells.",
            *shifted(-1),
        ),
        Mistake(
            "shifted_forwards",
            "The position is a whole cell too large. QBasic counts its cells from 1, and we count from 0.",
            *shifted(0.5),
        ),
        Mistake(
            "same_heading",
            "The heading comes back unchanged. Follow one step of the loop at angle 0: which way does it go?",
            converted(turn=float),
        ),
        Mistake(
            "turns_wrong_way",
            "Heading 0 is right, but the others turn the wrong way. Follow one step of the loop at angle 90.",
            converted(turn=lambda heading: 270 + heading),
        ),
        Mistake(
            "faces_backwards",
            "The player faces exactly backwards. The loop subtracts its steps.",
            converted(turn=lambda heading: 90 - heading),
        ),
    ],
)

STRAIGHT_HEIGHT = Exercise(
    straight_height,
    cases=[(10, 44), (10, 0), (10, 89), (40, 14), (7, 74)],
    random_case=lambda dice: (dice.randrange(3, 90), dice.randrange(90)),
    returns="one number, half the height",
    tolerance=0.01,
    swaps=lambda function: {"half_height": lambda steps, ray: int(function(steps, ray))},
    hints=[
        "The number of steps stands for the distance. Lesson 5 divided by the depth, which is the distance times the cosine of the angle from the heading.",
        "Read the line that works out `angle`. Which ray goes straight along the heading? How many degrees from it is ray 0?",
        "The ray is ray - 44 degrees from the heading. Multiply the steps by the cosine of that, and divide 900 by the result.",
    ],
    mistakes=[
        degrees_for_radians(corrected(factor=math.cos)),
        Mistake(
            "fisheye",
            "The result is the same whichever ray it is, so the walls still bulge. Divide by the depth.",
            corrected(factor=lambda angle: 1),
            lambda steps, ray: 900 // steps,
        ),
        Mistake(
            "wrong_middle",
            "The angle from the heading is slightly out. Read the loop again: which ray's angle is exactly the heading?",
            corrected(middle=45),
            corrected(middle=44.5),
        ),
        Mistake(
            "ray_as_angle",
            "The ray's number is used as its angle from the heading, but ray 0 is at the left edge of the view.",
            corrected(middle=0),
        ),
        Mistake(
            "bulges_more",
            "The columns at the sides get shorter still. It is the steps that are multiplied by the cosine, and not the height.",
            corrected(factor=lambda angle: 1 / cos(angle)),
        ),
        Mistake(
            "rounded_down",
            "A fraction is lost on the way. Divide with / and not with //.",
            lambda steps, ray: 900 // steps / cos(ray - 44),
            lambda steps, ray: 900 // (steps * cos(ray - 44)),
        ),
    ],
)

ROOM_DISTANCE = Exercise(
    room_distance,
    cases=[
        (1, 1, 30, 5, 3),
        (1, 1, 0, 5, 3),
        (1, 1, 90, 5, 3),
        (2, 1, 180, 5, 3),
        (2, 1, 270, 5, 3),
        (4, 2, 200, 5, 3),
        (1, 2, 300, 3, 5),
        (1, 1, 45, 3, 3),
        (1, 2, 2, 40, 4),
        (1, 1, 45, 10, 10),
    ],
    random_case=lambda dice: (
        between(dice, 0.5, 3.5),
        between(dice, 0.5, 2.5),
        any_angle(dice),
        dice.randrange(4, 9),
        3,
    ),
    returns="one number, the distance",
    tolerance=0.01,
    picture=draw_room,
    swaps=inside_border,
    needs=exact,
    hints=[
        "For each unit that it travels, the ray gains dx = cos(angle) in x, so it reaches x = width after (width - x) / dx.",
        "Collect such a distance for each of the four walls. Leave out a pair of walls if their dx or dy is 0.",
        "Negative distances are behind you. Return the smallest of the positive ones.",
    ],
    mistakes=[
        *wrong_directions(in_room),
        Mistake(
            "zero_component",
            "Along an axis, dx or dy is 0, and dividing by it fails. Such a ray never reaches that pair of walls, so leave them out.",
            in_room(careful=False),
        ),
        Mistake(
            "walls_behind",
            "It chooses a wall behind the player. Keep only the positive distances.",
            in_room(choose=min),
            in_room(choose=lambda all_four: min(map(abs, all_four))),
        ),
        Mistake(
            "farthest_wall",
            "It chooses the farthest wall. The ray stops at the nearest one in front.",
            in_room(choose=max),
        ),
        Mistake(
            "twenty_is_too_short",
            "No result is ever more than 20. That is enough for Mallah's room, but not for a larger one. Start from math.inf.",
            lambda *case: min(20, room_distance(*case)),
        ),
        Mistake(
            "fixed_room",
            "The results are those of a room 10 by 10. Use the width and the height that it is given.",
            lambda x, y, angle, width, height: room_distance(x, y, angle, 10, 10),
        ),
        Mistake(
            "width_for_height",
            "The width and the height are mixed up. The width goes with x.",
            lambda x, y, angle, width, height: in_room()(x, y, angle, height, width),
        ),
    ],
)

NEAREST_CELL = Exercise(
    nearest_cell,
    cases=[(2.2,), (2.7,), (3.0,), (3.5,), (2.5,), (8.5,), (7.5,), (8.51,)],
    random_case=lambda dice: (between(dice, 1, 12),),
    returns="one whole number",
    hints=[
        "Look back at the table of ways to make a whole number. Which column sends 2.5 to 2 and 3.5 to 4?",
        "Python has this very rule built in.",
        "Return round(position).",
    ],
    mistakes=[
        Mistake(
            "truncated_cell",
            "It always goes down, as our own cells do. QBasic takes the nearest whole number.",
            int,
        ),
        Mistake("always_up", "It always goes up. QBasic takes the nearest whole number.", math.ceil),
        Mistake(
            "halves_up",
            "Halves always go up here. QBasic sends them to the even neighbour, so 2.5 gives 2.",
            lambda position: math.floor(position + 0.5),
        ),
    ],
)

FIXED_STEP = Exercise(
    fixed_step,
    cases=[(0,), (60,), (30,), (90,), (180,), (120,), (225,), (270,), (-44,), (450,)],
    random_case=lambda dice: (dice.randrange(360),),
    returns="one whole number",
    wobble={"angle": 0.03},
    hints=[
        "A cell is 1024 units, so a step of a tenth of a cell is 1024 / 10 units.",
        "Multiply the cosine of the angle by that.",
        "int() cuts towards zero. // and math.floor go down, which differs for negative numbers.",
    ],
    mistakes=[
        degrees_for_radians(lambda angle: int(math.cos(angle) * 102.4)),
        Mistake(
            "floored",
            "Negative steps come out one too low, because // and math.floor go down. REBOL cuts towards zero, as int() does.",
            lambda angle: math.floor(cos(angle) * 102.4),
        ),
        Mistake(
            "rounded",
            "It rounds to the nearest whole number. REBOL just drops the fraction, as int() does.",
            lambda angle: round(cos(angle) * 102.4),
        ),
        Mistake(
            "not_whole",
            "The result still has its fraction. Fixed-point numbers are whole numbers.",
            lambda angle: cos(angle) * 102.4,
        ),
        Mistake(
            "whole_cell",
            "This step is a whole cell long. It should be a tenth of one.",
            lambda angle: int(cos(angle) * 1024),
        ),
        Mistake(
            "cut_too_soon",
            "The fraction is dropped before the multiplying, when the cosine is nearly all fraction. Use int() last.",
            lambda angle: int(cos(angle)) * 102.4,
            lambda angle: int(int(cos(angle)) * 102.4),
        ),
        Mistake(
            "sine_for_cosine",
            "This is the sine. The listing uses the cosine, and adds 90 degrees itself for the other axis.",
            lambda angle: int(sin(angle) * 102.4),
        ),
        Mistake(
            "step_cut_first",
            "102.4 is cut down to 102 before the multiplying. Keep its fraction until the very end.",
            lambda angle: int(cos(angle) * 102),
        ),
    ],
)

EXERCISES = [FROM_QBASIC, STRAIGHT_HEIGHT, ROOM_DISTANCE, NEAREST_CELL, FIXED_STEP]
