ANSWERS = [
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'Applies all the presses and then all the releases, so a key that is released and pressed again is lost.',
        "kind": 'one',
        "code": """
def keys_after(keys, events):
    went_down = {key for what, key in events if what == "pressed"}
    came_up = {key for what, key in events if what == "released"}
    return (set(keys) | went_down) - came_up
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Chooses which side to fit by whether the window is wider than tall, rather than by comparing the two scales, so the frame overflows a window such as 500 by 400.',
        "kind": 'one',
        "code": """
def fit_frame(width, height, window_width, window_height):
    if window_width > window_height:
        zoom = window_height / height
    else:
        zoom = window_width / width
    w, h = width * zoom, height * zoom
    return (window_width - w) / 2, (window_height - h) / 2, w, h
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def fit_frame(width, height, window_width, window_height):
    new_w = window_width
    new_h = height * window_width / width
    if new_h > window_height:
        new_h = window_height
        new_w = width * window_height / height
    return window_width / 2 - new_w / 2, window_height / 2 - new_h / 2, new_w, new_h
""",
    },
]
