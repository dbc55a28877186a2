ANSWERS = [
    {
        "exercise": "footing",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max([0] + [top for bottom, top in blocks if top <= reach])
    head = max(feet, ground) + 0.7
    if any(top > reach and bottom < head for bottom, top in blocks):
        return None
    return ground
""",
    },
    {
        "exercise": "top_rows",
        "lesson": None,
        "right": False,
        "mistake": 'It always returns the far edge first, which is wrong for a surface above the eye.',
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
        "mistake": "It draws each face at the block's far depth instead of its near depth.",
        "kind": "one",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    mid = len(frame) / 2
    for near, far, height, face_colour, top_colour in blocks[::-1]:
        if height < eye:
            a, b = top_rows(height, eye, near, far, focal, mid)
            frame[max(0, round(a)) : max(0, round(b)), column] = top_colour
        a = mid + (eye - height) * focal / far
        b = mid + eye * focal / far
        frame[max(0, round(a)) : max(0, round(b)), column] = face_colour
""",
    },
    {
        "exercise": "paint_blocks",
        "lesson": None,
        "right": False,
        "mistake": 'It paints the blocks from near to far. It paints the top even of a block that is taller than the eye, over its face.',
        "kind": "two",
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = frame.shape[0] / 2
    for block in blocks:
        near, far, height, face_colour, top_colour = block
        edge = round(horizon + (eye - height) * focal / near)
        foot = round(horizon + eye * focal / near)
        frame[max(edge, 0) : foot, column] = face_colour
        upper, lower = top_rows(height, eye, near, far, focal, horizon)
        frame[max(round(upper), 0) : max(round(lower), 0), column] = top_colour
""",
    },
    {
        "exercise": "footing",
        "lesson": None,
        "right": False,
        "mistake": 'Only rule 1 is written, so no block ever stops the player.',
        "kind": "unfinished",
        "code": """
def footing(blocks, feet):
    ground = 0
    for bottom, top in blocks:
        if top <= feet + 0.3 and top > ground:
            ground = top
    # rules 2 and 3
    return ground
""",
    },
]
