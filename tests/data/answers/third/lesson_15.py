ANSWERS = [
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def keys_after(keys, events):
    now = set(keys)
    for what, key in events:
        now = now | {key} if what == "pressed" else now - {key}
    return now
""",
    },
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'Changes the given set instead of a copy.',
        "kind": 'one',
        "code": """
def keys_after(keys, events):
    held = keys
    for event in events:
        if event[0] == "pressed":
            held.add(event[1])
        else:
            held.discard(event[1])
    return held
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Uses // for the zoom, so it enlarges only by whole numbers and cannot shrink.',
        "kind": 'one',
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width // width, window_height // height)
    w = width * zoom
    h = height * zoom
    return (window_width - w) / 2, (window_height - h) / 2, w, h
""",
    },
]
