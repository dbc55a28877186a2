"""Lesson 6."""

import math

from ...figures.answers import draw_arrow, draw_grid, draw_move, draw_ray
from ...figures.pen import Pen
from ...world.map import wall_at
from ...world.rays import first_crossing
from ...world.trig import Point, point_at
from ..adapters import as_cast, as_slide, exact
from ..cases import Rows, any_angle, between, cell, room, somewhere, such_that
from ..common_mistakes import Direction, returns_in_loop, transposed, true_direction, wrong_directions
from ..exercise import Exercise, Function, Mistake
from .ray_stepping import marcher

DIAGONAL = room(5, 4, [(2, 1), (1, 2)])
PILLAR = room(5, 6, [(2, 2)])


def cast_ray(grid: Rows, x: float, y: float, angle: float) -> float:
    """Return the exact distance to the first wall."""
    dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    cell_x, cell_y = math.floor(x), math.floor(y)
    next_x = (cell_x + (1 if dx > 0 else 0) - x) / dx if dx != 0 else math.inf
    next_y = (cell_y + (1 if dy > 0 else 0) - y) / dy if dy != 0 else math.inf
    while True:
        if next_x <= next_y:
            distance = next_x
            cell_x += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            distance = next_y
            cell_y += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        if grid[cell_y][cell_x] != 0:
            return distance


def slide(grid: Rows, x: float, y: float, dx: float, dy: float) -> Point:
    """Return the position after moving by dx if that is clear, and then by dy if that is."""
    if grid[math.floor(y)][math.floor(x + dx)] == 0:
        x += dx
    if grid[math.floor(y + dy)][math.floor(x)] == 0:
        y += dy
    return x, y


def caster(
    direction: Direction = true_direction,
    read: Function = cell,
    first: Function = first_crossing,
    gap: Function = lambda part: 1 / abs(part) if part else math.inf,
    sign: Function = lambda part, axis: 1 if part > 0 else -1,
    result: str = "entry",
    both: bool = False,
) -> Function:
    """Return a grid-line stepper with any one of its parts replaced."""

    def cast(grid: Rows, x: float, y: float, angle: float) -> float:
        parts = direction(angle)
        place, nexts, gaps = (
            [math.floor(x), math.floor(y)],
            [first(x, parts[0]), first(y, parts[1])],
            list(map(gap, parts)),
        )
        for _ in range(100):
            nearest = int(nexts[1] < nexts[0])
            distance = nexts[nearest]
            for axis in (0, 1) if both and math.isclose(*nexts) else (nearest,):
                place[axis] += sign(parts[axis], axis)
                nexts[axis] += gaps[axis]
            if read(grid, *place):
                return {"entry": distance, "next of its own": nexts[nearest], "exit": min(nexts)}[result]
        raise TimeoutError

    return cast


def is_steady(grid: Rows, x: float, y: float, angle: float) -> bool:
    """Return True unless the ray grazes a wall or a corner, where a rounded pi would matter."""
    return abs(cast_ray(grid, x, y, angle - 0.2) - cast_ray(grid, x, y, angle + 0.2)) < 0.012


def draw_crossing(pen: Pen, colour: str, distance: float, position: float, direction: float) -> None:
    draw_grid(pen, [[0] * (math.floor(position) + 2)] * 2)
    angle = math.degrees(math.acos(direction))
    draw_arrow(pen, colour, (position, 0.2), point_at(position, 0.2, angle, max(-4, min(4, distance))))


FIRST_CROSSING = Exercise(
    first_crossing,
    cases=[
        (1.25, 1),
        (1.25, -1),
        (1.25, 0.5),
        (1.25, -0.5),
        (1.25, 0),
        (1.25, -0.0),
        (2.0, 0.5),
        (2.0, -0.5),
    ],
    random_case=lambda dice: (between(dice, 0, 6), between(dice, -1, 1)),
    returns="one number, the distance or math.inf",
    picture=draw_crossing,
    needs=exact,
    hints=[
        "Deal with a direction of 0 first: such a ray never gets there, so return math.inf.",
        "The edge ahead is math.floor(position) + 1 for a positive direction, and math.floor(position) for a negative one.",
        "Return (edge - position) / direction. For a negative direction both parts are negative, so the result is not.",
    ],
    mistakes=[
        Mistake(
            "zero_component",
            "A direction of 0 cannot be divided by. Such a ray never crosses, so return math.inf.",
            lambda position, direction: first_crossing(position, direction) + 0 / direction,
        ),
        Mistake(
            "always_forwards",
            "It always aims for the edge on the right. With a negative direction, the edge ahead is math.floor(position).",
            *(
                lambda position, direction, size=size: (
                    size((math.floor(position) + 1 - position) / direction) if direction else math.inf
                )
                for size in (abs, float)
            ),
        ),
        Mistake(
            "negative_distance",
            "Going backwards gives a negative distance. A distance is never negative.",
            lambda position, direction: first_crossing(position, direction) * (-1 if direction < 0 else 1),
        ),
        Mistake(
            "gap_only",
            "This is the gap along one axis, and the ray travels farther than that. Divide the gap by the direction.",
            lambda position, direction: first_crossing(position, direction) * (abs(direction) or 1),
        ),
        Mistake(
            "multiplied",
            "The gap is multiplied by the direction. A slower ray takes longer to get there, so divide.",
            lambda position, direction: first_crossing(position, direction) * (direction**2 or 1),
        ),
        Mistake(
            "ceil_on_line",
            "math.ceil(2.0) is 2, but from there the edge ahead is 3. Use math.floor(position) + 1.",
            lambda position, direction: (
                0 if direction > 0 and position % 1 == 0 else first_crossing(position, direction)
            ),
        ),
        Mistake(
            "one_cell_too_far",
            "Going backwards, it aims a whole cell too far. The edge of this cell is math.floor(position) itself.",
            lambda position, direction: (
                first_crossing(position, direction) + (-1 / direction if direction < 0 else 0)
            ),
        ),
    ],
)

OVERSHOOT = Mistake(
    "overshoot",
    "It takes fixed steps, so it stops inside the wall and can skip a corner. Jump from grid line to grid line.",
    *(lambda *case, step=step: marcher()(*case, step) for step in (0.25, 0.1, 0.05, 0.02, 0.01)),
)
CAST_RAY = Exercise(
    cast_ray,
    cases=[
        (room(5, 3), 1.25, 1.5, 10),
        (room(3, 5), 1.5, 1.25, 80),
        (room(5, 4), 3.3, 1.4, 160),
        (room(5, 4), 1.6, 2.7, 300),
        (room(5, 3), 1.5, 1.5, 0),
        (room(3, 5), 1.5, 1.25, 90),
        (room(5, 3), 3.25, 1.5, 180),
        (room(3, 5), 1.5, 3.25, 270),
        (room(5, 4), 2.55, 2.5, 0),
        (room(5, 4), 3.99, 2.5, 0),
        (PILLAR, 1.5, 2.52, -45),
        # Several ways into a diagonal join, since which of them is an exact tie depends on the rounding.
        *((DIAGONAL, start, start, 45) for start in (1.5, 1.25, 1.75, 1.1, 1.3, 1.6, 1.9, 1.2)),
        *((DIAGONAL, start, start, 225) for start in (2.5, 2.25, 2.7)),
    ],
    random_case=such_that(lambda dice: (*somewhere(dice), any_angle(dice)), is_steady),
    returns="one number, the distance",
    tolerance=1e-3,
    wobble={"x": 1e-7, "y": 1e-7},
    picture=draw_ray,
    swaps=as_cast,
    needs=exact,
    hints=[
        "Before the loop, find dx and dy, the starting cell_x and cell_y, and next_x and next_y from first_crossing.",
        "In the loop, take the smaller of next_x and next_y as the distance. Move cell_x (or cell_y) by +1 or -1, and add 1 / abs(dx) (or dy) to that same next.",
        "After each move, look at grid[cell_y][cell_x]. If it is a wall, return the distance that you noted before adding.",
    ],
    mistakes=[
        *wrong_directions(caster),
        OVERSHOOT,
        transposed(
            caster(read=lambda grid, x, y: cell(grid, y, x)),
            caster(read=lambda grid, x, y: wall_at(grid, y, x)),
        ),
        returns_in_loop(caster(read=lambda *_: 1)),
        Mistake(
            "zero_component",
            "Along an axis, dx or dy is 0, and dividing by it fails. Such a ray never crosses those lines: use math.inf.",
            caster(gap=lambda part: 1 / abs(part)),
        ),
        Mistake(
            "one_crossing_late",
            "It returns a crossing beyond the wall. Note the distance before adding the next gap to it.",
            caster(result="exit"),
            caster(result="next of its own"),
        ),
        Mistake(
            "both_axes",
            "At a corner it moves in x and in y at once, so it slips between blocks that touch. Move only one each time.",
            caster(both=True),
        ),
        Mistake(
            "negative_gap",
            "Going left or up, the distances shrink. The gap between crossings is 1 / abs(dx), which is never negative.",
            caster(gap=lambda part: 1 / part if part else math.inf),
        ),
        Mistake(
            "always_forwards",
            "The cell always moves the same way, whichever way the ray goes. Move by +1 when dx (or dy) is positive, and by -1 when it is negative.",
            caster(sign=lambda part, axis: 1 - 2 * axis),
            caster(sign=lambda part, axis: 1),
        ),
    ],
)

CORNER_CUTTING = Mistake(
    "corner_cutting",
    "Both moves are tested from the old position, so together they can enter the corner of a block. Test the y move from the new x.",
    lambda grid, x, y, dx, dy: (x + dx * (not cell(grid, x + dx, y)), y + dy * (not cell(grid, x, y + dy))),
)
SLIDE = Exercise(
    slide,
    cases=[
        (room(5, 4), 1.5, 1.5, 0.2, 0.3),
        (room(5, 4), 3.9, 1.5, 0.2, 0.3),
        (room(5, 4), 2.5, 1.1, -0.3, -0.2),
        (room(5, 4), 1.1, 2.9, -0.2, 0.2),
        (PILLAR, 1.9, 1.9, 0.2, 0.2),
        (PILLAR, 3.1, 3.1, -0.2, -0.3),
        (DIAGONAL, 1.9, 1.9, 0.2, 0.2),
    ],
    random_case=lambda dice: (*somewhere(dice), between(dice, -0.9, 0.9), between(dice, -0.9, 0.9)),
    returns="two numbers, as in `return x, y`",
    tolerance=1e-3,
    wobble={"x": 1e-7, "y": 1e-7},
    picture=draw_move,
    swaps=as_slide,
    hints=[
        "Treat it as two separate moves, each with its own `if`.",
        "If there is no wall at (x + dx, y), add dx to x.",
        "Then, with that new x, add dy to y if there is no wall at (x, y + dy). Return x, y.",
    ],
    mistakes=[
        CORNER_CUTTING,
        transposed(lambda grid, x, y, dx, dy: slide([*map(list, zip(*grid))], x, y, dx, dy)),
        Mistake(
            "destination_only",
            "Only the destination is tested, so the player sticks to walls and passes diagonal joins. Try x and y one after the other.",
            lambda grid, x, y, dx, dy: (x, y) if cell(grid, x + dx, y + dy) else (x + dx, y + dy),
        ),
        Mistake(
            "y_first",
            "It moves in y first. That would work in a game, but this exercise asks for x first.",
            lambda grid, x, y, dx, dy: slide([*map(list, zip(*grid))], y, x, dy, dx)[::-1],
        ),
        Mistake(
            "one_axis_only",
            "It makes only one of the two moves. Use two `if`s, not `if` and `elif`.",
            lambda grid, x, y, dx, dy: slide(grid, x, y, 0, dy) if cell(grid, x + dx, y) else (x + dx, y),
        ),
        Mistake(
            "no_collision",
            "It walks into walls. Make each part of the move only if it ends in an empty cell.",
            lambda grid, x, y, dx, dy: (x + dx, y + dy),
        ),
    ],
)

EXERCISES = [FIRST_CROSSING, CAST_RAY, SLIDE]
