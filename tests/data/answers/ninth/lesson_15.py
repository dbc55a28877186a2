ANSWERS = [
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": True,
        "mistake": '',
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
        "mistake": 'Uses remove instead of discard, so releasing a key that is not held raises KeyError.',
        "kind": "one",
        "code": """
def keys_after(keys, events):
    now = set(keys)
    for what, key in events:
        if what == "pressed":
            now.add(key)
        else:
            now.remove(key)
    return now
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": 'Scales the frame but leaves left and top at 0; the centring is not written.',
        "kind": "unfinished",
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width / width, window_height / height)
    left = top = 0  # centre it later
    return left, top, width * zoom, height * zoom
""",
    },
]
