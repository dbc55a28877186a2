ANSWERS = [
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": False,
        "mistake": 'Always gives the far edge first, which is wrong for a surface above the eye.',
        "kind": 'one',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    near_row = horizon + (eye - z) * focal / near
    far_row = horizon + (eye - z) * focal / far
    return far_row, near_row
""",
    },
    {
        "exercise": 'top_rows',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    a, b = sorted(horizon + (eye - z) * focal / d for d in (near, far))
    return a, b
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
        top = horizon + (eye - height) * focal / near
        foot = horizon + eye * focal / near
        frame[max(0, round(top)):max(0, round(foot)), column] = face_colour
        if height < eye:
            a, b = top_rows(height, eye, near, far, focal, horizon)
            frame[max(0, round(a)):max(0, round(b)), column] = top_colour
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the tops of blocks taller than the eye, and does not clamp negative rows.',
        "kind": 'two',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    mid = frame.shape[0] / 2
    for b in reversed(blocks):
        near, far, h, side, lid = b
        y1 = round(mid + (eye - h) * focal / near)
        y2 = round(mid + eye * focal / near)
        frame[y1:y2, column] = side
        up, low = top_rows(h, eye, near, far, focal, mid)
        frame[round(up):round(low), column] = lid
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Paints the faces but no tops yet.',
        "kind": 'unfinished',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    horizon = len(frame) / 2
    for near, far, height, face_colour, top_colour in reversed(blocks):
        upper = round(horizon + (eye - height) * focal / near)
        lower = round(horizon + eye * focal / near)
        frame[max(0, upper):lower, column] = face_colour
        if height < eye:
            pass
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": False,
        "mistake": 'Their top_rows has z and eye the wrong way round, so tops appear above the horizon.',
        "kind": 'helper',
        "code": """
def top_rows(z, eye, near, far, focal, horizon):
    r1 = horizon + (z - eye) * focal / near
    r2 = horizon + (z - eye) * focal / far
    return min(r1, r2), max(r1, r2)

def paint_blocks(frame, column, blocks, eye, focal):
    hz = len(frame) / 2
    for near, far, h, fc, tc in blocks[::-1]:
        frame[max(0, round(hz + (eye - h) * focal / near)):round(hz + eye * focal / near), column] = fc
        if h < eye:
            a, b = top_rows(h, eye, near, far, focal, hz)
            frame[max(0, round(a)):max(0, round(b)), column] = tc
""",
    },
    {
        "exercise": 'paint_blocks',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def paint_blocks(frame, column, blocks, eye, focal):
    def row(z, depth):
        return max(0, round(len(frame) / 2 + (eye - z) * focal / depth))
    for near, far, h, fc, tc in blocks[::-1]:
        if eye > h:
            frame[row(h, far):row(h, near), column] = tc
        frame[row(h, near):row(0, near), column] = fc
""",
    },
    {
        "exercise": 'footing',
        "lesson": None,
        "right": False,
        "mistake": 'Measures the head from the feet only, so it allows the step under a low roof.',
        "kind": 'one',
        "code": """
def footing(blocks, feet):
    reach = feet + 0.3
    ground = max([top for bottom, top in blocks if top <= reach], default=0)
    for bottom, top in blocks:
        if top > reach and bottom < feet + 0.7:
            return None
    return ground
""",
    },
]
