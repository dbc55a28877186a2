ANSWERS = [
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    def row(z, depth):
        return max(0, round(len(frame) / 2 + (eye - z) * focal / depth))

    for near, far, z, face, top in blocks[::-1]:
        frame[row(z, near):row(0, near), column] = face
        if z < eye:
            frame[row(z, far):row(z, near), column] = top
""",
    },
    {
        "exercise": "footing",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max((t for b, t in blocks if t <= reach), default=0)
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
        "mistake": 'Always returns the far edge first, which is wrong for a surface above the eye.',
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
        "mistake": 'Paints the top even when the block is higher than the eye, so it covers part of the face.',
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
        "mistake": 'Measures the head from the feet only, not from the higher of feet and ground.',
        "kind": "one",
        "code": """
def footing(blocks, feet):
    ground = 0
    for bottom, top in blocks:
        if top <= feet + 0.3 and top > ground:
            ground = top
    for bottom, top in blocks:
        if top > feet + 0.3 and bottom < feet + 0.7:
            return None
    return ground
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "Paints from near to far, and does not keep a face's top row at 0 or more.",
        "kind": "two",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    mid = frame.shape[0] / 2
    for block in blocks:
        near, far, h, face_colour, top_colour = block
        a = round(mid + (eye - h) * focal / near)
        b = round(mid + eye * focal / near)
        frame[a:b, column] = face_colour
        if h < eye:
            u, l = top_rows(h, eye, near, far, focal, mid)
            frame[round(u):round(l), column] = top_colour
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": 'Paints the faces only; the tops are not written.',
        "kind": "unfinished",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        top = round(horizon + (eye - height) * focal / near)
        bottom = round(horizon + eye * focal / near)
        frame[max(0, top):bottom, column] = face_colour
        if height < eye:
            pass  # tops next
""",
    },
]
