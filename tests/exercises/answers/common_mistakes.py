"""Slips that come from copying a lesson's worked example, or from a habit of Python."""

import math
from math import atan2, cos, degrees, floor, hypot, radians, sin, tan

import raylesson as rl


def nine_tenths(grid, x, y, heading, stride):
    for tenth in range(10):
        new = x + stride * tenth / 10 * cos(radians(heading)), y + stride * tenth / 10 * sin(radians(heading))
        if grid[floor(new[1])][floor(new[0])]:
            return x, y
    return new


def back_too_far(position, direction):
    if direction == 0:
        return math.inf
    return (floor(position) + (1 if direction > 0 else -1) - position) / direction


def polar(distance, turn):
    return distance * cos(turn), distance * sin(turn)


def sees(angle):
    def can_see(grid, x, y, to_x, to_y):
        return rl.cast(rl.Map(grid), x, y, angle(to_x - x, to_y - y)).distance > hypot(to_x - x, to_y - y)

    return can_see


def false_footing(blocks, feet):
    ground = max([0] + [top for _, top in blocks if top - feet <= 0.3])
    clear = all(top - feet <= 0.3 or bottom >= max(feet, ground) + 0.7 for bottom, top in blocks)
    return ground if clear else False


RIGHT = {}
WRONG = {
    "point_at": {"copied_numbers": lambda x, y, a, d: (6 + d * cos(radians(a)), 6 + d * sin(radians(a)))},
    "move": {"stops_short": nine_tenths},
    "depth_of": {"half_converted": lambda distance, angle, heading: cos(radians(angle) - heading) * distance},
    "first_crossing": {"one_cell_too_far": back_too_far},
    "slide": {"no_collision": lambda grid, x, y, dx, dy: [dx + x, dy + y]},
    "fixed_step": {"step_cut_first": lambda angle: int(1024 // 10 * cos(radians(angle)))},
    "horizon_row": {
        "copied_numbers": lambda height, focal, pitch: 100 + focal * tan(radians(pitch)),
        "rounded_result": lambda height, focal, pitch: round(height / 2 + focal * tan(radians(pitch))),
    },
    "screen_row": {"missing_brackets": lambda z, eye, tall, horizon: eye - z * tall + horizon},
    "shot_height": {"fixed_eye": lambda eye, pitch, distance: tan(radians(pitch)) * distance + 0.5},
    "texture_u": {"always_true": lambda x, y, face: y % 1 if face == "west" or "east" else x % 1},  # noqa: SIM222
    "sky_column": {"not_whole": lambda angle, width: angle % 360 / 360 * width},
    "sprite_view": {
        "aims_away": lambda x, y, h, sx, sy: polar(hypot(x - sx, y - sy), atan2(y - sy, x - sx) - radians(h)),
        "swapped_atan2": lambda x, y, h, sx, sy: polar(
            hypot(sx - x, sy - y), atan2(sx - x, sy - y) - radians(h)
        ),
    },
    "top_rows": {
        "copied_numbers": lambda z, eye, near, far, *_: sorted(
            100 + (0.5 - z) * 200 / depth for depth in (near, far)
        )
    },
    "footing": {"false_for_none": false_footing},
    "can_see": {
        "radians_for_degrees": sees(lambda dx, dy: atan2(dy, dx)),
        "swapped_atan2": sees(lambda dx, dy: degrees(atan2(dx, dy))),
    },
}
