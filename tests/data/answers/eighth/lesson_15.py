ANSWERS = [
    {
        "exercise": "keys_after",
        "lesson": None,
        "right": True,
        "mistake": '',
        "kind": "right",
        "code": """
def keys_after(keys, events):
    state = {k: "pressed" for k in keys}
    for what, k in events:
        state[k] = what
    return {k for k in state if state[k] == "pressed"}
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": 'The left and top are all of the spare room instead of half of it, so the frame sits at the right or bottom.',
        "kind": "one",
        "code": """
def fit_frame(width, height, window_width, window_height):
    zoom = min(window_width / width, window_height / height)
    w, h = width * zoom, height * zoom
    return window_width - w, window_height - h, w, h
""",
    },
    {
        "exercise": "fit_frame",
        "lesson": None,
        "right": False,
        "mistake": "It always fits the frame to the window's height, and the case of a narrow window is not written yet.",
        "kind": "unfinished",
        "code": """
def fit_frame(width, height, window_width, window_height):
    new_width = width * window_height / height
    # what if the window is too thin?
    return (window_width - new_width) / 2, 0, new_width, window_height
""",
    },
]
