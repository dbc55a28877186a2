ANSWERS = [
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    def row(z, depth):
        return max(0, round(frame.shape[0] / 2 + (eye - z) * focal / depth))

    for near, far, z, side, lid in blocks[::-1]:
        if eye > z:
            frame[row(z, far):row(z, near), column] = lid
        frame[row(z, near):row(0, near), column] = side
""",
    },
    {
        "exercise": "footing",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max([top for _, top in blocks if top <= reach], default=0)
    head = max(feet, ground) + 0.7
    if any(top > reach and bottom < head for bottom, top in blocks):
        return None
    return ground
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "It paints the top even of a block that is higher than the eye.",
        "kind": "one",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        edge = horizon + (eye - height) * focal / near
        foot = horizon + eye * focal / near
        frame[max(0, round(edge)):max(0, round(foot)), column] = face_colour
        upper, lower = top_rows(height, eye, near, far, focal, horizon)
        frame[max(0, round(upper)):max(0, round(lower)), column] = top_colour
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "The foot of a face assumes an eye height of 0.5 instead of using eye.",
        "kind": "one",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        edge = horizon + (eye - height) * focal / near
        foot = horizon + 0.5 * focal / near
        frame[max(0, round(edge)):max(0, round(foot)), column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[max(0, round(upper)):max(0, round(lower)), column] = top_colour
""",
    },
    {
        "exercise": "footing",
        "lesson": None,
        "right": False,
        "mistake": "The ground starts at feet instead of 0, so the player never drops.",
        "kind": "one",
        "code": """
def footing(blocks, feet):
    ground = feet
    for bottom, top in blocks:
        if top <= feet + 0.3:
            ground = max(ground, top)
    head = max(feet, ground) + 0.7
    for bottom, top in blocks:
        if top > feet + 0.3 and bottom < head:
            return None
    return ground
""",
    },
    {
        "exercise": "top_rows",
        "lesson": None,
        "right": False,
        "mistake": "It rounds the rows, and always gives the far edge first even for a surface above the eye.",
        "kind": "two",
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    drop = (eye - z) * focal
    return round(horizon + drop / far), round(horizon + drop / near)
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "It uses the experiment's global horizon of 100 in place of the frame's middle row.",
        "kind": "leftover",
        "code": """
horizon = 100
print(top_rows(0.25, 0.5, 1.25, 2.5, 200, horizon))

def paint_blocks(frame, column, blocks, eye, focal):
    for near, far, height, face_colour, top_colour in reversed(blocks):
        edge = horizon + (eye - height) * focal / near
        foot = horizon + eye * focal / near
        frame[max(0, round(edge)):max(0, round(foot)), column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[max(0, round(upper)):max(0, round(lower)), column] = top_colour
""",
    },
]
