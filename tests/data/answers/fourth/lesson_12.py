ANSWERS = [
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    upper, lower = sorted(horizon + (eye - z) * focal / d for d in (near, far))
    return upper, lower
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the top of every block after its face, even when the block is taller than the eye, so a band of top colour covers the face.',
        "kind": 'one',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, tall, face_colour, top_colour in blocks[::-1]:
        foot = horizon + eye * focal / near
        edge = horizon + (eye - tall) * focal / near
        frame[max(0, round(edge)) : max(0, round(foot)), column] = face_colour
        a, b = top_rows(tall, eye, near, far, focal, horizon)
        frame[max(0, round(a)) : max(0, round(b)), column] = top_colour
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": 'Measures the head from the ground only, so a player who would drop fits under a block that is in the way where they come in.',
        "kind": 'one',
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max([top for bottom, top in blocks if top <= reach] + [0])
    head = ground + 0.7
    for bottom, top in blocks:
        if top > reach and bottom < head:
            return None
    return ground
""",
    },
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": False,
        "mistake": 'The far edge uses eye_level, left over from an experiment, and not the eye parameter.',
        "kind": 'leftover',
        "code": """
eye_level = 0.5
print(100 + (eye_level - 0.25) * 200 / 2.5)

def top_rows(z, eye, near, far, focal, horizon):
    near_row = horizon + (eye - z) * focal / near
    far_row = horizon + (eye_level - z) * focal / far
    return min(near_row, far_row), max(near_row, far_row)
""",
    },
]
