"""Lesson 12."""

from random import Random

from ...figures.answers import draw_footing, draw_rows
from ..cases import between, such_that
from ..exercise import Case, Exercise, Function, Mistake

Blocks = list[tuple[float, float]]


def top_rows(
    z: float, eye: float, near: float, far: float, focal: float, horizon: float
) -> tuple[float, float]:
    """Return the upper and lower rows of a level surface at height z that runs from near to far."""
    near_row = horizon + (eye - z) * focal / near
    far_row = horizon + (eye - z) * focal / far
    return min(near_row, far_row), max(near_row, far_row)


def footing(blocks: Blocks, feet: float) -> float | None:
    """Return the height to stand at in a cell with these (bottom, top) blocks, or None if there is no way in."""
    ground = 0.0
    for _bottom, top in blocks:
        if top <= feet + 0.3:
            ground = max(ground, top)
    head = max(feet, ground) + 0.7
    for bottom, top in blocks:
        if top > feet + 0.3 and bottom < head:
            return None
    return ground


def standing(
    reach: Function = lambda feet: feet + 0.3,
    head: Function = lambda feet, ground: max(feet, ground) + 0.7,
    choose: Function = max,
    bare: Function = lambda feet: 0,
) -> Function:
    def stand(blocks: Blocks, feet: float) -> float | None:
        ground = choose([top for _, top in blocks if top <= reach(feet)] or [bare(feet)])
        return (
            None
            if any(top > reach(feet) and bottom < head(feet, ground) for bottom, top in blocks)
            else ground
        )

    return stand


def a_stack(dice: Random) -> Case:
    blocks = [
        (floor, round(floor + dice.choice([0.1, 0.25, 0.5, 0.75, 1]), 2))
        for floor in range(3)
        if dice.random() < 0.5
    ]
    return blocks, dice.choice([0, 0.25, 0.5, 0.75, 1, 1.1, 2])


TOP_ROWS = Exercise(
    top_rows,
    cases=[
        (0.25, 0.5, 1, 2, 200, 100),
        (0, 0.5, 2, 4, 200, 100),
        (1, 0.5, 2, 4, 200, 100),
        (1, 1.5, 2, 3, 240, 80),
        (0.5, 0.5, 1, 2, 200, 100),
    ],
    random_case=lambda dice: (
        between(dice, 0, 1.5),
        between(dice, 0.3, 1.5),
        between(dice, 2, 3),
        between(dice, 3.1, 4),
        dice.randrange(100, 300),
        dice.randrange(70, 130),
    ),
    returns="two rows, as in `return upper, lower`",
    tolerance=0.01,
    picture=draw_rows,
    hints=[
        "A point at height z and some depth is drawn in the row horizon + (eye - z) * focal / depth.",
        "Work that row out twice: once for `near`, and once for `far`.",
        "Which is the upper one depends on whether the surface is below the eye. Return their min and then their max.",
    ],
    mistakes=[
        Mistake(
            "tops_only",
            "It always puts the far edge first. For a surface above the eye, the near edge is higher on the screen.",
            lambda z, eye, *rest: top_rows(z, eye, *rest)[:: 1 if z < eye else -1],
        ),
        Mistake(
            "near_first",
            "It always puts the near edge first. For a surface below the eye, the far edge is higher on the screen.",
            lambda z, eye, *rest: top_rows(z, eye, *rest)[:: -1 if z < eye else 1],
        ),
        Mistake(
            "swapped_result",
            "The rows are in the wrong order. Rows count downwards, so the upper one is the smaller.",
            lambda *case: top_rows(*case)[::-1],
        ),
        Mistake(
            "upside_down",
            "The world is upside down. Rows count downwards, so use eye - z.",
            lambda z, eye, *rest: top_rows(eye, z, *rest),
        ),
        Mistake(
            "forgot_horizon",
            "These are distances from the horizon. Add the horizon's row to each.",
            lambda z, eye, near, far, focal, horizon: top_rows(z, eye, near, far, focal, 0),
        ),
        Mistake(
            "copied_numbers",
            "It uses the lesson's fixed numbers, as `row_of` does. Use the eye, focal and horizon that it is given.",
            lambda z, eye, near, far, focal, horizon: top_rows(z, 0.5, near, far, 200, 100),
        ),
    ],
)

FOOTING = Exercise(
    footing,
    cases=[
        ([], 0),
        ([(0, 0.25)], 0),
        ([(0, 0.5)], 0),
        ([(0, 0.5)], 0.25),
        ([], 0.5),
        ([(1, 2)], 0),
        ([(1, 2)], 0.5),
        ([(0, 1), (1, 1.1)], 1),
        ([(0, 0.5), (1, 2)], 0.25),
        ([(0, 0.25), (1, 1.1)], 1),
        ([(0, 0.32)], 0),
        ([(0, 0.28)], 0),
        ([(1, 2)], 0.28),
        ([(1, 2)], 0.32),
    ],
    random_case=such_that(
        a_stack, lambda blocks, feet: footing(blocks, feet - 0.001) == footing(blocks, feet + 0.001)
    ),
    returns="a height, or None",
    picture=draw_footing,
    hints=[
        "First find the ground: start at 0, and take the highest top that is no more than feet + 0.3.",
        "Then find the head: 0.7 above the higher of the feet and that ground.",
        "Go through the blocks again. If one is too tall to step on and its bottom is below the head, return None. Otherwise return the ground.",
    ],
    mistakes=[
        Mistake(
            "climbs_anything",
            "The player climbs a block of any height. A top more than 0.3 above the feet is out of reach.",
            standing(reach=lambda feet: 99),
        ),
        Mistake(
            "step_from_floor",
            "The step is measured from the floor, so only the first stair can be climbed. Measure it from the feet.",
            standing(reach=lambda feet: 0.3),
        ),
        Mistake(
            "never_blocked",
            "Nothing ever stops the player. Return None if a block is too tall to step on and too low to pass under.",
            standing(head=lambda feet, ground: -1),
        ),
        Mistake(
            "no_passing_under",
            "A block overhead stops the player. If its bottom is above the head, it is not in the way.",
            standing(head=lambda feet, ground: 99),
        ),
        Mistake(
            "head_before_step",
            "The head is measured before stepping up, so it can end inside a block. Use the higher of the feet and the ground.",
            standing(head=lambda feet, ground: feet + 0.7),
        ),
        Mistake(
            "head_after_drop",
            "The head is measured after dropping down, so it can pass through a block on the way. Use the higher of the feet and the ground.",
            standing(head=lambda feet, ground: ground + 0.7),
        ),
        Mistake(
            "walks_on_air",
            "With nothing to stand on, the player stays in the air. The ground starts at 0.",
            standing(bare=lambda feet: feet),
            lambda blocks, feet: (
                None if footing(blocks, feet) is None else max(feet, footing(blocks, feet) or 0)
            ),
        ),
        Mistake(
            "false_for_none",
            "When the way is blocked, return None. False counts as 0, which is the height of the floor.",
            lambda blocks, feet: footing(blocks, feet) or 0,
        ),
    ],
)

EXERCISES = [TOP_ROWS, FOOTING]
