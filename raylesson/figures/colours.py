"""A colour means the same thing in every lesson."""

PAPER = "#ffffff"
GROUND = "#f5f3ee"
GRID = "#d9d5cb"
INK = "#1c2230"  # the player and the chosen ray
FAINT = "#5d6472"
ALONG_X = "#c2410c"  # cos, and anything else that goes with x
ALONG_Y = "#1d5fd0"  # sin, and anything else that goes with y
GUIDE = "#8b2fc9"  # construction lines: the camera plane, the horizon
MARKER = "#ffd633"
YOURS = "#c2185b"
RIGHT = "#157f4b"

BRIGHTNESS = (0.3, 0.59, 0.11)  # how bright red, green and blue look
