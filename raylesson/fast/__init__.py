"""The renderer of lessons 8 to 12, which works on all the rays at once.

`trace` lists the cells that each ray passes through. `surfaces` and `sprites` turn those into spans:
stretches of one column that show one surface. `visibility` keeps the nearest, and `paint` fills them
in over the `backdrop`. A mirror is a span that is filled by doing all of this again.
"""
