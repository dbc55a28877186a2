ANSWERS = [
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def keys_after(keys, events):
    latest = {name: what for what, name in events}
    down = {k for k in latest if latest[k] == "pressed"}
    return (set(keys) - set(latest)) | down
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
    for event in events:
        if event[0] == "pressed":
            now.add(event[1])
        else:
            now.remove(event[1])
    return now
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": 'Uses floor division for the zoom, so the frame grows only by whole multiples.',
        "kind": "one",
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width // width, window_height // height)
    w, h = width * zoom, height * zoom
    return (window_width - w) / 2, (window_height - h) / 2, w, h
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": 'Finds the size, but left and top are still placeholders of 0.',
        "kind": "unfinished",
        "code": """
def fit_frame(width, height, window_width, window_height):
    scale = min(window_width / width, window_height / height)
    left = 0  # work out later
    top = 0
    return left, top, width * scale, height * scale
""",
    },
]
