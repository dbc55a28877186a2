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
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": "Starts the ground at the player's feet rather than at 0, so the player never drops.",
        "kind": 'one',
        "code": """
def footing(blocks, feet):
    ground = feet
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
        "exercise": 'top_rows',
        "lesson": None,
        "right": False,
        "mistake": 'Uses the eye_z of 0.5 set at the top for an experiment rather than the parameter eye.',
        "kind": 'leftover',
        "code": """
eye_z = 0.5
print(100 + (eye_z - 0.25) * 200 / 1.25)

def top_rows(z, eye, near, far, focal, horizon):
    a = horizon + (eye_z - z) * focal / near
    b = horizon + (eye_z - z) * focal / far
    return min(a, b), max(a, b)
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the faces from far to near but not yet the tops.',
        "kind": 'unfinished',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        upper = round(horizon + (eye - height) * focal / near)
        lower = round(horizon + eye * focal / near)
        frame[max(0, upper) : max(0, lower), column] = face_colour
""",
    },
]
