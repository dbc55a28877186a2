"""The ports against what the original listings did in real interpreters."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

from raylesson.classics import circles, play


def recorded(name):
    return json.loads((Path(__file__).parents[1] / "data" / "originals" / f"{name}.json").read_bytes())


def cases(name):
    return pytest.mark.parametrize("case", recorded(name)["cases"], ids=lambda case: case["name"])


def assert_same_state_and_pixels(run, case):
    assert run.state == {name: float(np.float32(value)) for name, value in case["state"].items()}
    assert (run.pixels.shape, run.pixels.dtype) == ((200, 320), np.uint8)
    assert hashlib.sha256(run.pixels.tobytes()).hexdigest() == case["pixels_sha256"]


@cases("qbasic")
def test_qbasic_pixel_for_pixel(case):
    run = play("qbasic", case["keys"])
    assert_same_state_and_pixels(run, case)
    assert (run.steps.tolist(), run.colours.tolist()) == (case["steps"], case["colours"])
    assert run.refused == case["beeps"]


@cases("mallah")
def test_mallah_pixel_for_pixel(case):
    assert_same_state_and_pixels(play("mallah", case["keys"]), case)


@cases("rebol")
def test_rebol_column_for_column(case):
    run = play("rebol", case["keys"])
    assert (run.state, run.refused) == (case["state"], case["blocked"])
    assert (run.steps.tolist(), run.colours.tolist()) == (case["steps"], case["colours"])


@pytest.mark.parametrize(("name", "key"), [("plus_and_minus", "plus_and_minus"), ("cos_and_sin", "cos_sin")])
def test_circles_pixel_for_pixel(name, key):
    expected = np.zeros((480, 640), np.uint8)
    for x, y, colour in recorded("circles")[key]:
        expected[y, x] = colour
    drawing = play(name)
    assert np.array_equal(drawing.pixels, expected)
    assert np.array_equal(
        drawing.frame[..., :3], np.array(recorded("maps_and_palettes")["vga_palette"])[expected]
    )


def test_circles_list_their_pixels_in_the_order_of_plotting():
    line, circle = circles.plus_and_minus(), circles.cos_and_sin()
    assert (len(line), line[0], line[49], line[-1]) == (100, (321, 191, 15), (370, 240, 15), (320, 190, 14))
    assert circle[89::90] == [(320, 290, 15), (270, 240, 15), (320, 190, 15), (370, 240, 15)]


def test_maps_and_palettes():
    data = recorded("maps_and_palettes")
    assert play("qbasic").level.grid == data["qbasic_map"]
    assert play("rebol").level.grid == data["rebol_map"]
    assert play("qbasic").palette[:16].tolist() == play("mallah").palette[:16].tolist() == data["vga_palette"]
    assert play("rebol").palette[1:16].tolist() == data["rebol_palette"]
    assert (play("rebol").palette.shape, play("rebol").palette.dtype) == ((256, 3), np.uint8)


def test_frames_have_the_palettes_colours():
    vga = np.array([[*colour, 255] for colour in recorded("maps_and_palettes")["vga_palette"]])
    for run in (play("qbasic"), play("mallah")):
        assert np.array_equal(run.frame, vga[run.pixels])


def test_rebol_boxes_stand_on_a_gradient():
    frame = play("rebol").frame
    assert (frame.shape, frame.dtype) == ((200, 360, 4), np.uint8)
    assert (frame[0, 0].tolist(), frame[199, 0].tolist()) == ([0, 0, 0, 255], [128, 128, 128, 255])
    # Ray 0 takes 57 steps to a wall of colour 12, and 900 // 57 is 15.
    rows, columns = np.nonzero((frame[:, :8] == (0, 0, 255, 255)).all(axis=2))
    assert (set(rows), set(columns)) == (set(range(85, 116)), {0, 1, 2, 3})
