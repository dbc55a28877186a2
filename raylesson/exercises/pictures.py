"""Compare two frames as a person would: an edge may be a pixel out, and a colour a shade out."""

from dataclasses import dataclass

import numpy as np

COLOUR_SLACK = 12  # of 255; one level of light is 8
STRAY_PIXELS = 2  # in a column: both ends of a wall may be rounded another way


@dataclass(frozen=True, eq=False)
class Painted:
    """A frame after a call."""

    pixels: np.ndarray


class Allowed:
    """For each pixel, the range of colours found next to it in a right picture."""

    def __init__(self, pixels: np.ndarray, shift: int) -> None:
        self.pixels = pixels
        padded = np.pad(pixels.astype(np.int16), [(1, 1), (shift, shift), (0, 0)], mode="edge")
        height, width = pixels.shape[:2]
        neighbours = [
            padded[down : down + height, across : across + width]
            for down in range(3)
            for across in range(2 * shift + 1)
        ]
        self.lowest = np.min(neighbours, axis=0) - COLOUR_SLACK
        self.highest = np.max(neighbours, axis=0) + COLOUR_SLACK

    def wrong_pixels(self, pixels: np.ndarray) -> np.ndarray:
        return ((pixels < self.lowest) | (pixels > self.highest)).any(axis=2)

    def wrong_columns(self, pixels: np.ndarray) -> list[int]:
        wrong = self.wrong_pixels(pixels)
        is_row_missed = (wrong.mean(axis=1) > 0.9)[:, None] & wrong  # a line right across is no stray pixel
        return ((wrong.sum(axis=0) > STRAY_PIXELS) | is_row_missed.any(axis=0)).nonzero()[0].tolist()

    def contrast(self, pixels: np.ndarray) -> list[tuple[str, str]]:
        """Return labelled facts about the first wrong column."""
        columns = self.wrong_columns(pixels)
        if not columns:
            return []
        column = columns[0]
        rows = self.wrong_pixels(pixels)[:, column].nonzero()[0]
        row = rows[len(rows) // 2]
        count = f"{len(columns)} of {pixels.shape[1]} columns"
        return [
            ("Wrong", f"{count}. The first is column {column}, between rows {rows[0]} and {rows[-1]}"),
            ("Painted", f"frame[{row}, {column}] is {tuple(pixels[row, column].tolist())}"),
            ("Expected", f"about {tuple(self.pixels[row, column].tolist())}"),
        ]
