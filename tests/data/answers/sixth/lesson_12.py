ANSWERS = [
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": False,
        "mistake": 'Returns max then min, so the lower row comes first.',
        "kind": 'one',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    a = horizon + (eye - z) * focal / near
    b = horizon + (eye - z) * focal / far
    upper = max(a, b)
    lower = min(a, b)
    return upper, lower
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the faces from far to near, but no tops yet.',
        "kind": 'unfinished',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        foot = round(horizon + eye * focal / near)
        edge = round(horizon + (eye - height) * focal / near)
        frame[max(0, edge):max(0, foot), column] = face_colour
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": 'Measures the head only from the feet, so it lets the player climb a step under a roof that is too low.',
        "kind": 'one',
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    head = feet + 0.7
    ground = 0
    for bottom, top in blocks:
        if top <= reach:
            ground = max(ground, top)
        elif bottom < head:
            return None
    return ground
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def footing(blocks, feet):
    low = [b[1] for b in blocks if b[1] <= feet + 0.3]
    high = [b[0] for b in blocks if b[1] > feet + 0.3]
    stand = max(low + [0])
    if high and min(high) < max(stand, feet) + 0.7:
        return None
    return stand
""",
    },
]
