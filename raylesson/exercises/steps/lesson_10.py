"""Lesson 10: a floor at any heading, and the slow loops made quick."""

from ...raycaster import paint_floor, paint_strip
from ..drawing_mistakes import floor_mistakes, strip_mistakes
from ..exercise import Case, Mistake
from ..program_steps import Painting
from ..sources import altered
from ..versions.lesson_10 import draw, paint_floor_slowly
from ..worlds import a_frame, a_player, a_world, awkward_views, views
from .lesson_09 import strips, textured_mistakes


def floors() -> list[Case]:
    """The fog hides the far floor, where half a pixel makes all the difference."""
    return [
        (a_frame(64, 60), a_world(fog=4), a_player(2.3, 2.6, 0)),
        (a_frame(64, 60), a_world(fog=4), a_player(2.3, 2.6, 40, fov=100)),
        (a_frame(64, 60), a_world(fog=5), a_player(1.4, 1.7, 200, fov=66)),
        (a_frame(48, 70, grey=120), a_world(fog=3), a_player(4.8, 1.3, 290, fov=80)),
    ]


PAINT_FLOOR_SLOWLY = Painting(
    paint_floor_slowly,
    make_cases=floors,
    hints=[
        "Before the loops, find the focal length and the plane_angles, as in draw. The outer loop is over the rows below the horizon, and gives a depth and a row of SHADES.",
        "The inner loop is over the columns and their angles. The distance is depth / math.cos(math.radians(angle - player.heading)), and point_at turns it into x and y.",
        "The texel is world.floor[math.floor(y * size) % size, math.floor(x * size) % size]. Shade it as in paint_strip. The same texel of world.ceiling goes in row height - 1 - row.",
    ],
    mistakes=floor_mistakes(paint_floor_slowly),
)

PAINT_STRIP = Painting(
    paint_strip,
    version=10,
    starts_from=("paint_strip", 9),
    make_cases=strips,
    shift=0,
    hints=[
        "Replace `for row in range(first, last):` with rows = np.arange(first, last). The line for the fraction then works on all the rows at once.",
        "int(...) becomes (...).astype(int), and min becomes np.minimum. strip[down] is then every texel that you need.",
        "With shades = SHADE_ARRAY[light], one line paints it all: frame[first:last, column] = shades[strip[down]].",
    ],
    mistakes=strip_mistakes(paint_strip, "rows + 0.5 - top"),
)

PAINT_FLOOR = Painting(
    paint_floor,
    starts_from=("paint_floor_slowly", 10),
    make_cases=floors,
    hints=[
        "Keep the loop over rows, and get rid of the one over columns. Before the loop, angles = np.radians(plane_angles(...)) is an array.",
        "Also before the loop, make three arrays: np.cos(angles), np.sin(angles), and the cosines np.cos(angles - math.radians(player.heading)). In the loop, distances = depth / cosines.",
        "across = np.floor((player.x + distances * dx) * size).astype(int) % size, and likewise down. Then frame[row] = shades[world.floor[down, across]], with shades from SHADE_ARRAY.",
    ],
    mistakes=floor_mistakes(paint_floor),
)

DRAW = Painting(
    draw,
    version=10,
    starts_from=("draw", 9),
    make_cases=lambda: views(fog=5) + awkward_views(fog=4),
    hints=[
        "Two lines of your draw paint the plain ceiling and floor.",
        "One call of paint_floor does the work of both.",
        "Call paint_floor(frame, world, player) before the loop, so that the walls are painted over it.",
    ],
    mistakes=[
        *textured_mistakes(draw),
        Mistake(
            "plain_floor",
            "The floor and the ceiling are still plain colours. Paint them with paint_floor, and do not paint over them.",
            altered(
                draw,
                "paint_floor(frame, world, player)",
                "frame[:] = world.floor_colour; frame[: len(frame) // 2] = world.ceiling_colour",
            ),
        ),
        Mistake(
            "floor_over_walls",
            "There is only floor and ceiling to be seen. Paint those first, and the walls over them.",
            paint_floor,
        ),
    ],
)

EXERCISES = [PAINT_FLOOR_SLOWLY, PAINT_STRIP, PAINT_FLOOR, DRAW]
