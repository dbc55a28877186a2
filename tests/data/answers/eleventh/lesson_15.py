ANSWERS = [
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": True,
        "mistake": "",
        "kind": "right",
        "code": """
def fit_frame(width, height, window_width, window_height):
    if window_width * height > window_height * width:
        w, h = width * window_height / height, window_height
    else:
        w, h = window_width, height * window_width / width
    return round((window_width - w) / 2), round((window_height - h) / 2), round(w), round(h)
""",
    },
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": False,
        "mistake": "It applies all the presses and then all the releases, ignoring their order, so a key released and pressed again is lost.",
        "kind": "one",
        "code": """
def keys_after(keys, events):
    down = {key for what, key in events if what == "pressed"}
    up = {key for what, key in events if what == "released"}
    return (set(keys) | down) - up
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": "It centres using the frame's original size and not its scaled size.",
        "kind": "one",
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width / width, window_height / height)
    left = (window_width - width) / 2
    top = (window_height - height) / 2
    return left, top, width * zoom, height * zoom
""",
    },
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": False,
        "mistake": "It handles presses, but releases are not written yet.",
        "kind": "unfinished",
        "code": """
def keys_after(keys, events):
    held = set(keys)
    for kind, name in events:
        if kind == "pressed":
            held.add(name)
        # released...
    return held
""",
    },
]
