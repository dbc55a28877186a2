"""Lesson 3."""

import math
from collections.abc import Callable

from ...figures.answers import draw_cell, draw_ray
from ...world.map import wall_at
from ..adapters import Swaps, as_march, marching
from ..cases import Rows, any_angle, between, cell, room, somewhere
from ..common_mistakes import (
    Direction,
    forgot_start,
    returns_in_loop,
    rounded_cell,
    transposed,
    true_direction,
    wrong_directions,
)
from ..exercise import Exercise, Function, Mistake

Reader = Callable[[Rows, float, float], float]
SMALL = [[1, 2, 3], [4, 0, 6]]
# A room with open ground beyond its top left corner shows up a ray that starts from (0, 0).
INSET = [[0, 0, 0, 0, 0], *([0, *row] for row in room(4, 3))]
TIES = {"x": 1e-4, "y": 1e-4, "angle": 0.2}


def march_ray(grid: Rows, x: float, y: float, angle: float, step: float) -> float:
    """Return the distance to the first sample that is inside a wall."""
    radians = math.radians(angle)
    distance = 0.0
    while True:
        distance += step
        ray_x = x + distance * math.cos(radians)
        ray_y = y + distance * math.sin(radians)
        if grid[math.floor(ray_y)][math.floor(ray_x)] != 0:
            return distance


def march_safely(grid: Rows, x: float, y: float, angle: float, step: float) -> float:
    """Return the distance to the first sample inside a wall, or math.inf if the ray leaves the grid."""
    radians = math.radians(angle)
    distance = 0.0
    while True:
        distance += step
        ray_x = x + distance * math.cos(radians)
        ray_y = y + distance * math.sin(radians)
        if not (0 <= ray_x < len(grid[0]) and 0 <= ray_y < len(grid)):
            return math.inf
        if grid[math.floor(ray_y)][math.floor(ray_x)] != 0:
            return distance


def inside(grid: Rows, x: float, y: float) -> bool:
    return 0 <= x < len(grid[0]) and 0 <= y < len(grid)


def marcher(
    direction: Direction = true_direction,
    read: Reader = wall_at,
    result: Function = lambda steps, step, wall: steps * step,
    reach: Function = lambda steps, step: steps * step,
    leaves: Function = lambda grid, x, y: False,
    miss: Function = lambda distance: math.inf,
) -> Function:
    """Return a marching function with any one of its parts replaced."""

    def march(grid: Rows, x: float, y: float, angle: float, step: float) -> float:
        dx, dy = direction(angle)
        for steps in range(1, round(20 / step)):
            point = x + dx * reach(steps, step), y + dy * reach(steps, step)
            if leaves(grid, *point):
                return miss(steps * step)
            if wall := read(grid, *point):
                return result(steps, step, wall)
        raise TimeoutError

    return march


def is_outside(grid: Rows, x: float, y: float) -> bool:
    return not inside(grid, x, y)


def marching_mistakes(leaves: Function) -> list[Mistake]:
    """Return what can go wrong in any marching loop, given its test for leaving the map."""

    def wrong(**parts: Function) -> Function:
        return marcher(leaves=leaves, **parts)

    readers: list[Reader] = [wall_at, cell, lambda grid, x, y: grid[int(y)][int(x)]]
    return [
        *wrong_directions(
            *(lambda direction, read=read: wrong(direction=direction, read=read) for read in readers)
        ),
        transposed(*(wrong(read=lambda grid, x, y, read=read: read(grid, y, x)) for read in readers)),
        rounded_cell(
            *(wrong(read=lambda grid, x, y, read=read: read(grid, round(x), round(y))) for read in readers)
        ),
        forgot_start(
            *(lambda grid, x, y, *rest, read=read: wrong(read=read)(grid, 0, 0, *rest) for read in readers)
        ),
        returns_in_loop(lambda *case: case[-1], lambda *case: 0),
        Mistake(
            "counts_steps",
            "It returns the number of steps. The distance is that number times the size of a step.",
            wrong(result=lambda steps, step, wall: steps),
        ),
        Mistake(
            "returns_wall",
            "It returns the kind of wall that it found. Return how far away that wall is.",
            wrong(result=lambda steps, step, wall: wall),
        ),
        Mistake(
            "one_step_short",
            "It is one step short. Count the step that goes into the wall too.",
            wrong(result=lambda steps, step, wall: (steps - 1) * step),
        ),
        Mistake(
            "one_step_long",
            "It takes one more step after finding the wall. Return as soon as a sample is inside one.",
            wrong(result=lambda steps, step, wall: (steps + 1) * step),
        ),
        Mistake(
            "ignores_step",
            "Its steps are always the same size. Use the `step` that it is given.",
            *(lambda *case, size=size: wrong()(*case[:-1], size) for size in (0.01, 0.05, 0.1, 0.25, 0.5, 1)),
        ),
        Mistake(
            "unit_strides",
            "The ray moves a whole cell each time, but counts only one step. Multiply cos and sin by `step`.",
            wrong(reach=lambda steps, step: steps),
        ),
        Mistake(
            "growing_strides",
            "Each stride is longer than the last, because the whole distance is added to a point that has already moved. Measure from the start, or add just one step.",
            wrong(reach=lambda steps, step: step * steps * (steps + 1) / 2),
        ),
        Mistake(
            "only_ones",
            "It stops only at walls numbered 1. Anything that is not 0 is a wall.",
            *(wrong(read=lambda grid, x, y, read=read: read(grid, x, y) == 1) for read in readers),
        ),
    ]


def as_reader(function: Function) -> Swaps:
    return {"wall_at": lambda grid, x, y: int(function(grid, x, y)) % 256}


WALL_AT = Exercise(
    wall_at,
    cases=[
        (SMALL, *point)
        for point in [
            (0.5, 0.5),
            (1.5, 0.5),
            (2.5, 1.5),
            (1.9, 1.9),
            (1.0, 0.0),
            (0.0, 1.0),
            (-0.5, 0.5),
            (0.5, -0.5),
            (3.5, 0.5),
            (0.5, 2.5),
            (3.0, 1.0),
            (1.0, 2.0),
            (-1.5, 0.5),
        ]
    ]
    + [(room(12, 3), 11.5, 1.5), (room(3, 12), 1.5, 11.5)],  # larger than any size that might be typed in
    random_case=lambda dice: (
        [[dice.randrange(10) for _ in range(3)] for _ in range(4)],
        between(dice, -1.5, 4),
        between(dice, -1.5, 5),
    ),
    returns="one number from the grid",
    picture=draw_cell,
    swaps=as_reader,
    needs=marching,
    hints=[
        "math.floor(x) is the column, and math.floor(y) is the row.",
        "The grid has len(grid) rows and len(grid[0]) columns. Return 0 if either number is negative or too large.",
        "If 0 <= row < len(grid) and 0 <= column < len(grid[0]), return grid[row][column]. Otherwise return 0.",
    ],
    mistakes=[
        transposed(
            lambda grid, x, y: wall_at(grid, y, x),
            lambda grid, x, y: cell(grid, y, x) if inside(grid, x, y) else 0,
            lambda grid, x, y: cell(grid, y, x),
            lambda grid, x, y: grid[int(x)][int(y)],
        ),
        rounded_cell(
            lambda grid, x, y: wall_at(grid, round(x), round(y)),
            lambda grid, x, y: grid[round(y)][round(x)] if inside(grid, x, y) else 0,
        ),
        Mistake(
            "truncated_cell",
            "int() cuts towards zero, so -0.5 becomes cell 0 although it is outside the grid. Use math.floor.",
            lambda grid, x, y: wall_at(grid, int(x), int(y)),
        ),
        Mistake(
            "negative_wraps",
            "A negative index counts from the end of a list, so a point off the left or the top finds a phantom wall. Test for less than 0.",
            *(
                lambda grid, x, y, cut=cut: grid[cut(y)][cut(x)] if x < len(grid[0]) and y < len(grid) else 0
                for cut in (math.floor, int)
            ),
        ),
        Mistake(
            "no_outside",
            "There is no case for a point outside the grid. Test for that first, and return 0.",
            cell,
            lambda grid, x, y: grid[int(y)][int(x)],
        ),
        Mistake(
            "edge_included",
            "The far edge is let through: with 3 columns, the last index is 2. Use < and not <= against the length.",
            lambda grid, x, y: cell(grid, x, y) if 0 <= x <= len(grid[0]) and 0 <= y <= len(grid) else 0,
            lambda grid, x, y: (
                cell(grid, x, y) if 0 <= x < len(grid[0]) + 1 and 0 <= y < len(grid) + 1 else 0
            ),
        ),
        Mistake(
            "zero_excluded",
            "Row 0 and column 0 are inside the grid. Use <= and not < against 0.",
            lambda grid, x, y: wall_at(grid, x, y) if x > 0 and y > 0 else 0,
            lambda grid, x, y: wall_at(grid, x, y) if x >= 1 and y >= 1 else 0,
        ),
        Mistake(
            "width_for_height",
            "The width and the height are mixed up. len(grid) is the number of rows, and len(grid[0]) the number of columns.",
            *(
                lambda grid, x, y, sizes=sizes: (
                    cell(grid, x, y) if 0 <= x < sizes(grid)[0] and 0 <= y < sizes(grid)[1] else 0
                )
                for sizes in (
                    lambda grid: (len(grid), len(grid[0])),
                    lambda grid: (len(grid), len(grid)),
                    lambda grid: (len(grid[0]), len(grid[0])),
                )
            ),
        ),
        Mistake(
            "yes_or_no",
            "It says only whether there is a wall. Return the cell's own number, which chooses the colour.",
            lambda *case: wall_at(*case) != 0,
        ),
        Mistake(
            "outside_not_zero",
            "Outside the grid it should return 0.",
            *(
                lambda *case, other=other: wall_at(*case) if inside(*case) else other
                for other in (1, -1, None)
            ),
        ),
    ],
)

MARCH_RAY = Exercise(
    march_ray,
    cases=[
        (room(5, 3), 1.55, 1.5, 0, 0.1),
        (INSET, 2.25, 2.25, 30, 0.2),
        (room(3, 5), 1.5, 1.25, 90, 0.5),
        (room(5, 4), 3.3, 1.4, 160, 0.25),
        (room(5, 4), 1.6, 2.7, 310, 0.25),
        (room(5, 3), 1.5, 1.5, 0, 0.1),
        (room(5, 3), 3.5, 1.5, 180, 0.1),
        (room(3, 5), 1.5, 3.25, 270, 0.5),
        (room(5, 4), 3.99, 2.5, 0, 0.1),
        (room(12, 3), 1.25, 1.5, 0, 0.02),
    ],
    random_case=lambda dice: (*somewhere(dice), any_angle(dice), dice.choice([0.05, 0.1, 0.25, 0.5])),
    returns="one number, the distance",
    tolerance=1e-3,
    wobble=TIES,
    picture=draw_ray,
    swaps=as_march,
    needs=marching,
    hints=[
        "Keep a variable `distance` that starts at 0, and add `step` to it each time round a `while True` loop.",
        "Each time round, point_at(x, y, angle, distance) is the sample. Leave x and y themselves unchanged.",
        "If wall_at(grid, sample_x, sample_y) is not 0, return the distance. That also ends the loop.",
    ],
    mistakes=marching_mistakes(lambda grid, x, y: False),
)

MARCH_SAFELY = Exercise(
    march_safely,
    cases=[
        ([[0, 0, 1]], 0.55, 0.5, 0, 0.1),
        (INSET, 2.25, 2.25, 30, 0.2),
        ([[0], [0], [1]], 0.5, 0.25, 90, 0.5),
        (room(5, 4), 3.3, 1.4, 160, 0.25),
        ([[1, 0, 0]], 1.5, 0.5, 0, 0.1),
        ([[0, 0, 1]], 1.5, 0.5, 180, 0.1),
        ([[0], [0], [1]], 0.5, 1.25, 270, 0.5),
        ([[1], [0], [0]], 0.5, 1.25, 90, 0.5),
        ([[0, 0, 0], [1, 0, 0]], 0.25, 0.25, 135, 0.1),
    ],
    random_case=lambda dice: (
        *somewhere(dice, closed=False),
        any_angle(dice),
        dice.choice([0.05, 0.1, 0.25, 0.5]),
    ),
    returns="one number, the distance or math.inf",
    tolerance=1e-3,
    wobble=TIES,
    picture=draw_ray,
    swaps=as_march,
    needs=marching,
    hints=[
        "Start from your march_ray. Its loop needs a second way out.",
        "wall_at gives 0 for an empty cell and for the outside alike, so test the sample's x and y yourself.",
        "If the sample is not within 0 <= x < len(grid[0]) and 0 <= y < len(grid), return math.inf.",
    ],
    mistakes=[
        *marching_mistakes(is_outside),
        Mistake(
            "never_leaves",
            "A ray that leaves the map marches on for ever. Return math.inf once a sample is outside the grid.",
            marcher(),
        ),
        Mistake(
            "no_outside",
            "There is no case for a ray that leaves the map. Test each sample before using it as an index.",
            marcher(read=cell),
            marcher(read=lambda grid, x, y: grid[int(y)][int(x)]),
        ),
        Mistake(
            "negative_wraps",
            "It does not notice leaving by the left or the top, where a negative index counts from the end of a list. Test for less than 0 too.",
            *(
                marcher(read=read, leaves=lambda grid, x, y: x >= len(grid[0]) or y >= len(grid))
                for read in (cell, wall_at)
            ),
        ),
        Mistake(
            "truncated_cell",
            "int() cuts towards zero, so -0.5 becomes cell 0 although it is outside the grid. Use math.floor.",
            marcher(
                read=lambda grid, x, y: grid[int(y)][int(x)],
                leaves=lambda grid, x, y: is_outside(grid, int(x), int(y)),
            ),
        ),
        Mistake(
            "width_for_height",
            "The width and the height are mixed up. len(grid) is the number of rows, and len(grid[0]) the number of columns.",
            *(
                marcher(read=read, leaves=lambda grid, x, y: is_outside(grid, y, x))
                for read in (cell, wall_at)
            ),
        ),
        Mistake(
            "miss_not_inf",
            "It notices when the ray leaves the map, but should then return math.inf.",
            marcher(leaves=is_outside, miss=lambda distance: distance),
            *(
                marcher(leaves=is_outside, miss=lambda distance, other=other: other)
                for other in (0, -1, None)
            ),
        ),
    ],
)

EXERCISES = [WALL_AT, MARCH_RAY, MARCH_SAFELY]
