"""Lesson 4: the first whole program."""

from types import SimpleNamespace

from ..drawing_mistakes import mirrored, paints_nothing
from ..exercise import Case, Mistake
from ..program_steps import Changing, Painting
from ..sources import altered
from ..versions.lesson_04 import draw, paint_column, take_step, update
from ..worlds import PILLAR, a_frame, a_player, a_world, grid_of, pose, views

RED, BLUE = (200, 60, 50), (60, 100, 200)


def step_from(x: float, y: float, angle: float, stride: float, heading: float | None = None) -> Case:
    return grid_of(PILLAR), a_player(x, y, angle if heading is None else heading), angle, stride


def open_steps() -> list[Case]:
    return [
        step_from(1.5, 1.5, 0, 0.25),
        step_from(1.5, 1.5, 90, 0.25),
        step_from(2.5, 3.5, 210, 0.4),
        step_from(2.5, 3.5, 30, -0.4),
        step_from(2.5, 3.5, 120, 0.3, heading=30),
    ]


def key_presses() -> list[Case]:
    """No move here grazes a wall, so they end alike whether or not take_step slides."""

    def held(keys: str, seconds: float, player: SimpleNamespace) -> Case:
        return a_world(PILLAR), player, set(keys.split()), seconds

    return [
        held("right", 0.1, a_player(2.5, 3.5, 30)),
        held("left", 0.1, a_player(2.5, 3.5, 30)),
        held("up", 0.1, a_player(2.5, 3.5, 30)),
        held("down", 0.1, a_player(2.5, 3.5, 30)),
        held("", 0.1, a_player(2.5, 3.5, 30)),
        held("space", 0.1, a_player(2.5, 3.5, 30)),
        held("up", 0.2, a_player(2.5, 3.5, 200)),
        held("down", 0.05, a_player(2.5, 3.5, 200, speed=4)),
        held("up", 0.05, a_player(2.5, 3.5, 200, speed=4)),
        held("left", 0.2, a_player(2.5, 3.5, 5, turn_speed=60)),
        held("right", 0.2, a_player(2.5, 3.5, 355, turn_speed=60)),
        # So short a stride that it makes no difference whether the turn or the step comes first.
        held("up right", 0.02, a_player(2.5, 3.5, 30, turn_speed=10, speed=5)),
        held("down left", 0.02, a_player(2.5, 3.5, 30, turn_speed=10, speed=5)),
        held("up", 0.1, a_player(3.85, 2.5, 0)),
        held("down", 0.1, a_player(1.1, 2.5, 0)),
    ]


PAINT_COLUMN = Painting(
    paint_column,
    make_cases=lambda: [
        (a_frame(12, 40), 3, 20, RED),
        (a_frame(12, 40), 8, 8.6, BLUE),
        (a_frame(12, 60), 0, 31.4, RED),
        (a_frame(12, 40), 11, 40, BLUE),
        (a_frame(12, 40), 5, 52, RED),
        (a_frame(12, 40), 6, 5000.5, BLUE),
        (a_frame(12, 40, grey=120), 4, 14, RED),
    ],
    shift=0,
    hints=[
        "The frame has len(frame) rows, so the horizon is at len(frame) / 2. Half of the wall is above it, and half below.",
        "Work out `top` and `bottom`, and make each a whole number with round. Then frame[top:bottom, column] = colour.",
        "For a very tall wall, `top` is negative, and a negative index counts from the end. max(0, top) keeps it on the screen.",
    ],
    mistakes=[
        paints_nothing(),
        Mistake(
            "negative_slice",
            "A near wall is cut off. Its top is above the screen, and a slice that starts at a negative row counts from the bottom. Keep the top at 0 or more.",
            altered(paint_column, "max(0, round(middle - height / 2))", "round(middle - height / 2)"),
        ),
        Mistake(
            "twice_as_tall",
            "The wall is twice as tall as it should be. Only half of the height goes above the horizon, and half below.",
            altered(paint_column, "height / 2", "height"),
        ),
        Mistake(
            "hangs_from_top",
            "The wall starts at the top of the frame. Its middle belongs on the horizon, half-way down.",
            altered(paint_column, "len(frame) / 2", "height / 2"),
        ),
    ],
)

DRAW = Painting(
    draw,
    version=4,
    make_cases=views,
    hints=[
        "Paint the background first. Then loop with `for column, angle in enumerate(ray_angles(player.heading, player.fov, width)):`.",
        "In the loop, march_ray(world.grid, player.x, player.y, angle, 0.05) gives the distance. point_at gives the place that far along the ray, and wall_at says which wall is there.",
        "End the loop with paint_column(frame, column, height / distance, world.colours[wall]).",
    ],
    mistakes=[
        paints_nothing(),
        mirrored(draw),
        Mistake(
            "no_background",
            "The walls are right, but the ceiling and the floor are not painted. Paint them first.",
            altered(draw, "world.ceiling_colour", "0", "world.floor_colour", "0"),
        ),
        Mistake(
            "upside_down",
            "The picture is upside down. Row 0 is the top, so the first half of the rows is the ceiling.",
            altered(
                draw,
                "frame[: height // 2]",
                "frame[::-1][: height // 2]",
                "frame[height // 2 :]",
                "frame[::-1][height // 2 :]",
            ),
        ),
        Mistake(
            "no_walls",
            "Only the ceiling and the floor show. The walls must be painted too, and after those.",
            altered(draw, "height / distance", "0"),
        ),
        Mistake(
            "width_for_scale",
            "The walls' heights match a scale that is the frame's width. Here the scale is its height.",
            altered(draw, "height / distance", "width / distance"),
        ),
    ],
)

TAKE_STEP = Changing(
    take_step,
    version=4,
    make_cases=lambda: [
        *open_steps(),
        step_from(3.9, 2.5, 0, 0.25),
        step_from(1.1, 1.5, 0, -0.25),
        step_from(4.5, 3.1, 280, 0.25),
        step_from(2.5, 4.8, 60, 0.4),
        step_from(3.7, 2.5, 0, 0.25),
        step_from(5.4, 1.5, 20, 0.3),
        step_from(3.9, 2.5, 0, 0.25, heading=90),
    ],
    observe=lambda grid, player, *_: {**pose(player), "grid": grid},
    hints=[
        "point_at(player.x, player.y, angle, stride) is where the player wants to go. It works for a negative stride too.",
        "Ask wall_at about that point before you change anything.",
        "If it holds 0, set player.x and player.y. There is nothing to return.",
    ],
    mistakes=[
        Mistake(
            "never_moves",
            "The player never moves. This function returns nothing: it must set player.x and player.y themselves.",
            lambda *_: None,
        ),
        Mistake(
            "no_collision",
            "The player ends up inside walls. Move only if the new place is in a cell that holds 0.",
            altered(take_step, "wall_at(grid, x, y) == 0", "True"),
        ),
        Mistake(
            "heading_for_angle",
            "The step always goes along the player's heading. Use the `angle` that it is given.",
            altered(take_step, "player.y, angle", "player.y, player.heading"),
        ),
    ],
)

UPDATE = Changing(
    update,
    version=4,
    make_cases=key_presses,
    observe=lambda world, player, *_: {**pose(player), "player.heading": player.heading},
    hints=[
        'Write four separate `if`s, such as `if "left" in keys:`, because two keys can be held at once.',
        "A turn is player.turn_speed * seconds. Turning right adds it to player.heading, and turning left takes it away. Then take % 360 of the whole sum.",
        "A stride is player.speed * seconds. Call take_step(world.grid, player, player.heading, stride), with a minus sign on the stride for going back.",
    ],
    mistakes=[
        Mistake(
            "turns_wrong_way",
            "Left and right have changed places. Turning right adds to the heading.",
            altered(update, "player.turn_speed", "-player.turn_speed"),
        ),
        Mistake(
            "heading_not_wrapped",
            "The heading can go below 0, or past 360. Take `% 360` of the whole new heading.",
            altered(update, ") % 360", ")"),
        ),
        Mistake(
            "one_key_only",
            "With two keys held, only one of them has any effect. Each key needs an `if` of its own.",
            altered(update, 'if "up"', 'elif "up"', 'if "right"', 'elif "right"', 'if "down"', 'elif "down"'),
            lambda world, player, keys, seconds: update(
                world, player, keys & {"up", "down"} or keys, seconds
            ),
        ),
        Mistake(
            "ignores_seconds",
            "The player moves as far in a short frame as in a long one. Multiply each speed by `seconds`.",
            *(
                lambda world, player, keys, _, fixed=fixed: update(world, player, keys, fixed)
                for fixed in (1, 0.1)
            ),
        ),
    ],
)

EXERCISES = [PAINT_COLUMN, DRAW, TAKE_STEP, UPDATE]
