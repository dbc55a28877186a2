ANSWERS = [
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    a, b = [horizon + (eye - z) * focal / d for d in (near, far)]
    if a > b:
        a, b = b, a
    return a, b
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'The face runs down to the bottom of a wall seen from an eye at 0.5, instead of using eye, so the foot is wrong at any other eye height.',
        "kind": 'one',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in blocks[::-1]:
        edge = horizon + (eye - height) * focal / near
        foot = horizon + 0.5 * focal / near
        frame[max(0, round(edge)):max(0, round(foot)), column] = face_colour
        if height < eye:
            upper, lower = top_rows(height, eye, near, far, focal, horizon)
            frame[max(0, round(upper)):max(0, round(lower)), column] = top_colour
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": 'The head is 0.7 above the ground only, so when dropping down it ignores a roof that the player would hit on the way in.',
        "kind": 'one',
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max([top for bottom, top in blocks if top <= reach], default=0)
    head = ground + 0.7
    for bottom, top in blocks:
        if top > reach and bottom < head:
            return None
    return ground
""",
    },
]
