"""Lesson 5: the same loop, with straight walls."""

from ..drawing_mistakes import projection_mistakes
from ..program_steps import Painting
from ..versions.lesson_05 import draw
from ..worlds import views

DRAW = Painting(
    draw,
    version=5,
    starts_from=("draw", 4),
    make_cases=views,
    hints=[
        "Three things change: where the angles come from, what you divide, and what you divide it by.",
        "Loop over plane_angles in place of ray_angles. Before the loop, work out focal_length(width, player.fov).",
        "The depth is distance * math.cos(math.radians(angle - player.heading)), and the column's height is focal / depth. point_at still needs the distance.",
    ],
    mistakes=projection_mistakes(draw),
)

EXERCISES = [DRAW]
