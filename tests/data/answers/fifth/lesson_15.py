ANSWERS = [
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": 'right',
        "code": """
def keys_after(keys, events):
    state = {k: "pressed" for k in keys}
    for what, k in events:
        state[k] = what
    return {k for k in state if state[k] == "pressed"}
""",
    },
    {
        "exercise": 'keys_after',
        "lesson": None,
        "right": False,
        "mistake": 'Applies all presses and then all releases, ignoring their order, so a key released and pressed again is not held.',
        "kind": 'one',
        "code": """
def keys_after(keys, events):
    downs = {name for kind, name in events if kind == "pressed"}
    ups = {name for kind, name in events if kind == "released"}
    return (set(keys) | downs) - ups
""",
    },
    {
        "exercise": 'fit_frame',
        "lesson": None,
        "right": False,
        "mistake": 'Floor-divides for the zoom so that only whole enlargements are used, and does not halve the spare room for left and top.',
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
