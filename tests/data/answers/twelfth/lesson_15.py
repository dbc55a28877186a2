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
        w = width * window_height / height
        return (window_width - w) / 2, 0, w, window_height
    h = height * window_width / width
    return 0, (window_height - h) / 2, window_width, h
""",
    },
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": False,
        "mistake": "It applies all presses and then all releases, so a key released and pressed again is lost.",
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
        "mistake": "The zoom uses whole-number division, so the frame does not just fit.",
        "kind": "one",
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width // width, window_height // height)
    w, h = width * zoom, height * zoom
    return (window_width - w) // 2, (window_height - h) // 2, w, h
""",
    },
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": False,
        "mistake": "Releases are not handled yet.",
        "kind": "unfinished",
        "code": """
def keys_after(keys, events):
    held = set(keys)
    for action, name in events:
        if action == "pressed":
            held.add(name)
        else:
            pass
    return held
""",
    },
]
