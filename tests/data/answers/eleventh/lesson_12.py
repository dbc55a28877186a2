ANSWERS = [
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    mid = len(frame) / 2

    def row(z, depth):
        return max(0, round(mid + (eye - z) * focal / depth))

    for near, far, tall, side, lid in blocks[::-1]:
        frame[row(tall, near):row(0, near), column] = side
        if eye > tall:
            frame[row(tall, far):row(tall, near), column] = lid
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
    ground = max([t for b, t in blocks if t <= reach], default=0)
    head = max(feet, ground) + 0.7
    if any(t > reach and b < head for b, t in blocks):
        return None
    return ground
""",
    },
    {
        "exercise": "top_rows",
        "lesson": None,
        "right": False,
        "mistake": "It always returns the far edge first, which is the wrong order for a surface above the eye.",
        "kind": "one",
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    drop = (eye - z) * focal
    return horizon + drop / far, horizon + drop / near
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "It paints the top of every block, even one higher than the eye, so a band of top colour covers the face.",
        "kind": "one",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        edge = horizon + (eye - height) * focal / near
        foot = horizon + eye * focal / near
        frame[max(0, round(edge)):round(foot), column] = face_colour
        upper, lower = top_rows(height, eye, near, far, focal, horizon)
        frame[max(0, round(upper)):max(0, round(lower)), column] = top_colour
""",
    },
    {
        "exercise": "footing",
        "lesson": None,
        "right": False,
        "mistake": "The head is measured from the ground only, so a player who is dropping can pass through a block at head height.",
        "kind": "one",
        "code": """
def footing(blocks, feet):
    ground = 0
    for bottom, top in blocks:
        if top <= feet + 0.3 and top > ground:
            ground = top
    for bottom, top in blocks:
        if top > feet + 0.3 and bottom < ground + 0.7:
            return None
    return ground
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "The result of reversed is thrown away so far blocks cover near ones, and the foot of the face assumes an eye height of 0.5.",
        "kind": "two",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    hz = frame.shape[0] / 2
    reversed(blocks)
    for near, far, h, face, top in blocks:
        a = max(0, round(hz + (eye - h) * focal / near))
        b = round(hz + 0.5 * focal / near)
        frame[a:b, column] = face
        if h < eye:
            u, l = top_rows(h, eye, near, far, focal, hz)
            frame[round(u):round(l), column] = top
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "It uses the horizon of 100 set at the top of the cell instead of its own middle row of the frame.",
        "kind": "leftover",
        "code": """
horizon = 100
print(top_rows(0.25, 0.5, 1.25, 2.5, 200, horizon))

def paint_blocks(frame, column, blocks, eye, focal):
    for block in reversed(blocks):
        near, far, height, face_colour, top_colour = block
        start = round(horizon + (eye - height) * focal / near)
        stop = round(horizon + eye * focal / near)
        frame[max(start, 0):stop, column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[round(upper):round(lower), column] = top_colour
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "It paints the faces but the tops are not written yet.",
        "kind": "unfinished",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    middle = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        unit = focal / near
        frame[max(0, round(middle + (eye - height) * unit)):round(middle + eye * unit), column] = face_colour
        if height < eye:
            pass
""",
    },
]
