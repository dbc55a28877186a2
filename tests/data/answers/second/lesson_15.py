ANSWERS = [
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'Changes the set it was given, and uses remove, which fails for a key that is not held.',
        "kind": 'two',
        "code": """
def keys_after(keys, events):
    for what, key in events:
        if what == "pressed":
            keys.add(key)
        else:
            keys.remove(key)
    return keys
""",
    },
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def keys_after(keys, events):
    now = set(keys)
    for e in events:
        now = now | {e[1]} if e[0] == "pressed" else now - {e[1]}
    return now
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Handles only a wide window, always scaling to its height.',
        "kind": 'unfinished',
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = window_height / height
    # what if the window is narrow?
    w = width * zoom
    return (window_width - w) / 2, 0, w, window_height
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Uses // for the scale, so it enlarges only by whole numbers and cannot shrink.',
        "kind": 'one',
        "code": """
def fit_frame(width, height, window_width, window_height):
    k = min(window_width // width, window_height // height)
    w, h = width * k, height * k
    return (window_width - w) // 2, (window_height - h) // 2, w, h
""",
    },
]
