ANSWERS = [
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'All presses are added and then all releases taken away, ignoring their order, so a key released and pressed again is not held.',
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
        "mistake": 'The scale uses // so it is only ever a whole number, and the spare space is not halved so the frame is not centred.',
        "kind": 'two',
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width // width, window_height // height)
    w = width * zoom
    h = height * zoom
    return window_width - w, window_height - h, w, h
""",
    },
]
