"""Diagrams of angles, and of the points that they lead to."""

import math

import numpy as np

from ...world.trig import circle_points, point_at
from .. import marks
from ..colours import ALONG_X, ALONG_Y, FAINT, GRID, GROUND, GUIDE, INK, PAPER
from ..marks import label, leg
from ..pen import Pen
from ..still_figure import StillFigure

CENTRE = (0, 0)


def unit_circle(pen: Pen) -> None:
    pen.shape(circle_points(*CENTRE, 1, 120), GROUND, FAINT, 1)
    pen.lines([(-1, 0), (0, -1)], [(1, 0), (0, 1)], GRID)


def cos_and_sin() -> StillFigure:
    """A step of 1 at two angles, with its parts across and down."""
    steps = {angle: point_at(*CENTRE, angle, 1) for angle in (40, 220)}
    parts = [f"at {angle} degrees cos is {dx:.2f} and sin is {dy:.2f}" for angle, (dx, dy) in steps.items()]
    still = StillFigure(
        f"Two circles of radius 1, each with a step from its centre to its edge: {'; '.join(parts)}.",
        width=860,
        height=350,
        columns=2,
    )
    for place, title in enumerate(["At 40°: right and down", "At 220°: left and up"]):
        pen = still.pen(place, title, bare=True)
        angle, (dx, dy) = list(steps.items())[place]
        unit_circle(pen)
        marks.arc(pen, CENTRE, 0, angle, 0.22)
        label(pen, point_at(*CENTRE, angle / 2, 0.22), f"{angle}°", GUIDE, side=angle / 2, gap=5)
        pen.line([CENTRE, (dx, 0)], ALONG_X, 3)
        label(pen, (0.7 * dx, 0), f"cos = {dx:.2f}", ALONG_X, side=270 if dy > 0 else 90)
        pen.line([(dx, 0), (dx, dy)], ALONG_Y, 3)
        label(pen, (dx, dy / 2), f"sin = {dy:.2f}", ALONG_Y, side=0 if dx > 0 else 180, gap=34)
        leg(pen, CENTRE, (dx, dy), "1 unit", INK, on_right=True)
        marks.spot(pen, (dx, dy))
        marks.eye(pen, CENTRE)
        middle = math.copysign(0.3, dx)
        marks.limit(pen, middle - 1.4, -1.05, middle + 1.4, 1.05)
    return still


def radian() -> StillFigure:
    """Pieces of string, each as long as the radius, laid half-way round a circle."""
    one = math.degrees(1)
    still = StillFigure(
        f"A circle with strings as long as its radius laid along its edge. One covers {one:.1f} degrees, "
        f"which is one radian. Three and a bit, {math.pi:.2f} of them, reach half-way round.",
        width=620,
        height=250,
    )
    pen = still.pen(0, bare=True)
    unit_circle(pen)
    marks.arc(pen, CENTRE, 0, one, 0.25)
    label(pen, point_at(*CENTRE, 25, 0.25), f"1 radian\n= {one:.1f}°", GUIDE, side=15, gap=8)
    pen.line([CENTRE, point_at(*CENTRE, one, 1)], INK, 1)
    leg(pen, CENTRE, (1, 0), "the radius", INK)
    pen.line([point_at(*CENTRE, angle, 1) for angle in np.linspace(0, 180, 90)], GUIDE, 4)
    for count in (1, 2, 3):
        end = point_at(*CENTRE, count * one, 1)
        pen.dots([end], PAPER, 4, GUIDE)
        label(pen, end, f"{count} string{'s' * (count > 1)}", GUIDE, side=min(count * one, 160))
    pen.line([(-1, 0), CENTRE], INK, 1, dashed=True)
    label(pen, (-1, 0), f"half-way: {math.pi:.2f} strings", INK, side=200)
    marks.spot(pen, (-1, 0))
    marks.eye(pen, CENTRE)
    marks.limit(pen, -2.3, -0.25, 1.5, 1.2)
    return still


def from_anywhere() -> StillFigure:
    """The point at an angle and a distance from a start that is not (0, 0)."""
    start = (6, 6)
    angle = 30
    distance = 4
    across, down = point_at(0, 0, angle, distance)
    x, y = point_at(*start, angle, distance)
    still = StillFigure(
        f"From {start}, a line {distance} long at {angle} degrees goes {across:.2f} across and {down:.2f} "
        f"down, to ({x:.2f}, {y:.2f}).",
        width=640,
        height=310,
    )
    pen = still.pen(0)
    marks.pale_map(pen, marks.open_floor(13, 10), (4.7, 5.3, 12.2, 8.7))
    marks.arc(pen, start, 0, angle, 0.9)
    label(pen, point_at(*start, 15, 0.9), f"{angle}°", GUIDE, side=5)
    leg(pen, start, (x, start[1]), f"{distance} × cos = {across:.2f} across", ALONG_X)
    leg(pen, (x, start[1]), (x, y), f"{distance} × sin = {down:.2f} down", ALONG_Y)
    leg(pen, start, (x, y), f"{distance} away", INK, on_right=True)
    marks.spot(pen, (x, y))
    label(pen, (x, y), f"({x:.2f}, {y:.2f})", side=45)
    marks.eye(pen, start, f"{start}")
    return still
