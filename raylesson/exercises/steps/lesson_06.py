"""Lesson 6: a hit with its wall and its face, shaded sides, and sliding."""

import math
from random import Random
from typing import Any

from ...raycaster import take_step
from ..cases import any_angle, between
from ..drawing_mistakes import projection_mistakes, zero_depth
from ..exercise import Case, Mistake
from ..program_steps import Changing, Painting, Step
from ..sources import altered
from ..versions.lesson_06 import draw, find_hit
from ..worlds import OPEN_SIDE, PILLAR, ROOM, a_player, a_world, awkward_views, grid_of, pose, views
from .lesson_04 import open_steps, step_from

DIAGONAL = "11111 10201 12001 11111"
NO_BORDER = "000 020 000 000"
FAR_CORNERS = "0002 0000 3000"  # where an index of -1 finds a wall


def rays() -> list[Case]:
    dice = Random(6)
    return [
        *((a_world(ROOM), 2.3, 2.4, angle) for angle in (10, 80, 170, 280, 0, 90, 180, 270)),
        (a_world(PILLAR), 3.5, 2.52, -45),
        (a_world(OPEN_SIDE), 1.5, 1.6, 5),
        *((a_world(NO_BORDER), 0.6, 2.5, angle) for angle in (175, 265, 85, 5, 310)),
        *((a_world(FAR_CORNERS), 0.6, 0.5, angle) for angle in (175, 265)),
        *((a_world(NO_BORDER), x, y, angle) for x, y, angle in [(2.5, 1.4, 185), (1.4, 0.5, 95)]),
        *(
            (a_world(PILLAR), between(dice, 1.1, 3.9), between(dice, 1.1, 4.9), any_angle(dice) + 0.3)
            for _ in range(12)
        ),
    ]


def as_hit(hit: list[Any]) -> list[Any]:
    """A miss strikes no face, so any will do."""
    distance, wall, face = hit
    return [distance, wall, "" if distance == math.inf else face]


def hit_mistakes(answer: Any) -> list[Mistake]:
    return [
        Mistake(
            "opposite_face",
            "It names the far side of the block. A ray that goes right (dx > 0) strikes a west face, and one that goes down (dy > 0) strikes a north face.",
            altered(answer, '"west" if dx > 0', '"west" if dx < 0', '"north" if dy > 0', '"north" if dy < 0'),
            altered(answer, '"north" if dy > 0', '"north" if dy < 0'),
            altered(answer, '"west" if dx > 0', '"west" if dx < 0'),
        ),
    ]


FIND_HIT = Step(
    find_hit,
    version=6,
    starts_from=("cast_ray", 6),
    make_cases=rays,
    returns="three things, as in `return distance, wall, face`",
    compare_as=as_hit,
    tolerance=1e-3,
    hints=[
        "The grid is now world.grid. In each branch of the `if`, set a variable `face` as well.",
        'Across an x line, the face is "west" if dx > 0 and "east" if not. Across a y line, it is "north" if dy > 0 and "south" if not.',
        'Before reading the cell, test that 0 <= cell_x < len(world.grid[0]) and 0 <= cell_y < len(world.grid). If not, return math.inf, 0, "".',
    ],
    mistakes=hit_mistakes(find_hit),
)

DRAW = Painting(
    draw,
    version=6,
    starts_from=("draw", 5),
    make_cases=lambda: views() + awkward_views(),
    hints=[
        "One call, distance, wall, face = find_hit(world, player.x, player.y, angle), replaces march_ray, point_at and wall_at.",
        "max(0.01, depth) keeps the depth above 0. Put the painting under `if wall != 0:`.",
        'Unpack the colour with red, green, blue = world.colours[wall]. If the face is "north" or "south", multiply each by 0.75.',
    ],
    mistakes=[
        *projection_mistakes(draw),
        zero_depth(draw),
        Mistake(
            "no_shading",
            "All four faces are equally bright. The north and south ones should be 0.75 times as bright.",
            altered(draw, '["north", "south"]', "[]"),
        ),
        Mistake(
            "all_shaded",
            'Every face is darkened. Only north and south should be, and the test for that is `face in ["north", "south"]`.',
            altered(draw, 'face in ["north", "south"]', "True"),
        ),
        Mistake(
            "wrong_faces_shaded",
            "The west and east faces are the dark ones. Darken north and south.",
            altered(draw, '["north", "south"]', '["west", "east"]'),
        ),
    ],
)

TAKE_STEP = Changing(
    take_step,
    version=6,
    starts_from=("take_step", 4),
    make_cases=lambda: [
        *open_steps(),
        step_from(3.9, 2.5, 30, 0.25),
        step_from(2.5, 1.1, 330, 0.25),
        step_from(3.6, 2.5, 0, 0.25),
        step_from(1.4, 2.5, 10, -0.25),
        step_from(2.5, 4.6, 80, 0.25),
        step_from(2.5, 1.4, 260, 0.25),
        step_from(3.5, 2.5, 0, 0.25),
        step_from(2.5, 4.5, 90, 0.25),
        step_from(3.9, 2.5, 30, 0.25, heading=200),
        step_from(3.9, 1.9, 45, 0.3),
        step_from(5.1, 3.1, 225, 0.3),
        step_from(1.25, 1.25, 225, 0.25),
        (grid_of(DIAGONAL), a_player(1.78, 1.78, 45), 45, 0.4),
        *(
            (grid_of(NO_BORDER), a_player(x, y, angle), angle, 0.25)
            for x, y, angle in [
                (0.3, 2.5, 160),
                (2.7, 2.5, 20),
                (0.6, 0.3, 280),
                (1.5, 3.7, 70),
                (0.7, 3.5, 175),
                (2.5, 0.7, 275),
            ]
        ),
    ],
    observe=lambda grid, player, *_: {**pose(player), "grid": grid},
    hints=[
        "move_x, move_y = point_at(0, 0, angle, stride) splits the stride into its two parts. Give each an `if` of its own.",
        "The probe for x is at player.x + move_x + math.copysign(0.2, move_x), with player.y as it is. If that is on the map and in no wall, add move_x to player.x.",
        "Then do the same for y, with the new player.x. On the map means 0 <= probe_x < len(grid[0]), and 0 <= probe_y < len(grid).",
    ],
    mistakes=[
        Mistake(
            "corner_cutting",
            "Next to a corner, both moves are made, and the player ends up inside the block. Test the y move from the new x.",
            altered(
                take_step,
                "    probe_x =",
                "    old_x = player.x\n    probe_x =",
                "wall_at(grid, player.x, probe_y)",
                "wall_at(grid, old_x, probe_y)",
            ),
        ),
        Mistake(
            "no_margin",
            "The player can walk right up to the wall. Probe 0.2 beyond each move.",
            altered(take_step, "copysign(0.2,", "copysign(0,"),
        ),
        Mistake(
            "margin_one_way",
            "The gap to a wall is right only when moving right or down. math.copysign(0.2, move_x) points the 0.2 the way that the move goes.",
            altered(take_step, "math.copysign(0.2, move_x)", "0.2", "math.copysign(0.2, move_y)", "0.2"),
        ),
        Mistake(
            "leaves_the_map",
            "Where there is no wall at the edge, nothing stops the player leaving the map. wall_at gives 0 out there, so test that each probe is on the map too.",
            altered(take_step, "0 <= probe_x < len(grid[0]) and ", "", "0 <= probe_y < len(grid) and ", ""),
        ),
    ],
)

EXERCISES = [FIND_HIT, DRAW, TAKE_STEP]
