ANSWERS = [
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def fit_frame(width, height, window_width, window_height):
    if window_width * height > window_height * width:
        w, h = width * window_height / height, window_height
    else:
        w, h = window_width, height * window_width / width
    return (window_width - w) / 2, (window_height - h) / 2, w, h
""",
    },
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'Applies all the presses and then all the releases, so a key that is released and pressed again ends up not held.',
        "kind": 'one',
        "code": """
def keys_after(keys, events):
    down = {key for what, key in events if what == "pressed"}
    up = {key for what, key in events if what == "released"}
    return (set(keys) | down) - up
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Chooses which side to fit by whether the window is wider than tall, so a squarish window gets a frame that is too wide.',
        "kind": 'one',
        "code": """
def fit_frame(width, height, window_width, window_height):
    if window_width > window_height:
        zoom = window_height / height
    else:
        zoom = window_width / width
    w = width * zoom
    h = height * zoom
    return (window_width - w) / 2, (window_height - h) / 2, w, h
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Scales the frame but does not centre it yet: left and top are always 0.',
        "kind": 'unfinished',
        "code": """
def fit_frame(width, height, window_width, window_height):
    scale = min(window_width / width, window_height / height)
    left = 0
    top = 0
    return left, top, width * scale, height * scale
""",
    },
]
