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
        r = round(len(frame) / 2 + (eye - z) * focal / depth)
        return min(max(r, 0), len(frame))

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
        "mistake": '',
        "kind": "right",
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max((t for _, t in blocks if t <= reach), default=0)
    head = 0.7 + max(feet, ground)
    blocked = any(t > reach and b < head for b, t in blocks)
    return None if blocked else ground
""",
    },
    {
        "exercise": "top_rows",
        "lesson": None,
        "right": False,
        "mistake": 'Always puts the far edge first, which is the wrong order for a surface above the eye.',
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
        "mistake": 'Paints from near to far, so far blocks cover near ones.',
        "kind": "one",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for block in blocks:
        near, far, height, face_colour, top_colour = block
        edge = max(0, round(horizon + (eye - height) * focal / near))
        foot = round(horizon + eye * focal / near)
        frame[edge:foot, column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[round(upper):round(lower), column] = top_colour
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
        if top <= feet + 0.3:
            ground = max(ground, top)
        elif bottom < feet + 0.7:
            return None
    return ground
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": "Paints the top even when the block is higher than the eye, and puts the face's foot at the far depth.",
        "kind": "two",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    mid = frame.shape[0] / 2
    for near, far, h, face, top in reversed(blocks):
        a = round(mid + (eye - h) * focal / near)
        b = round(mid + eye * focal / far)
        frame[max(0, a):max(0, b), column] = face
        u, l = top_rows(h, eye, near, far, focal, mid)
        frame[max(0, round(u)):max(0, round(l)), column] = top
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": 'Reads the trial horizon of 100 from the top of the cell instead of its own middle.',
        "kind": "leftover",
        "code": """
horizon = 100
print(top_rows(0.25, 0.5, 1.25, 2.5, 200, horizon))

def paint_blocks(frame, column, blocks, eye, focal):
    middle = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        top = middle + (eye - height) * focal / near
        bottom = middle + eye * focal / near
        frame[max(0, round(top)):round(bottom), column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[round(upper):round(lower), column] = top_colour
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": 'Paints the faces, but the tops are not written yet.',
        "kind": "unfinished",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        unit = focal / near
        frame[max(0, round(horizon + (eye - height) * unit)):round(horizon + eye * unit), column] = face_colour
        if height < eye:
            ...
""",
    },
]
