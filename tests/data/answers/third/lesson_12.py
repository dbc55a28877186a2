ANSWERS = [
    {
        "exercise": 'footing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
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
        "exercise": 'top_rows',
        "lesson": None,
        "right": False,
        "mistake": 'Always returns the far edge first, which is the wrong order for a surface above the eye.',
        "kind": 'one',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    upper = horizon + (eye - z) * focal / far
    lower = horizon + (eye - z) * focal / near
    return upper, lower
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints from near to far, so far blocks cover near ones.',
        "kind": 'one',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in blocks:
        edge = max(0, round(horizon + (eye - height) * focal / near))
        foot = max(0, round(horizon + eye * focal / near))
        frame[edge:foot, column] = face_colour
        if height < eye:
            a, b = top_rows(height, eye, near, far, focal, horizon)
            frame[max(0, round(a)):max(0, round(b)), column] = top_colour
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": 'Only rule 1 is written, so nothing ever stops the player.',
        "kind": 'unfinished',
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = 0
    for bottom, top in blocks:
        if top <= reach and top > ground:
            ground = top
    head = max(feet, ground) + 0.7
    return ground
""",
    },
]
