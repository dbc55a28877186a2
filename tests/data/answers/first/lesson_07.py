ANSWERS = [
    {'exercise': 'from_qbasic', 'lesson': None, 'right': True, 'mistake': '', 'kind': 'right', 'code': 'def from_qbasic(px, py, heading):\n    return px - 0.5, py - 0.5, 270 - heading\n'},
    {'exercise': 'from_qbasic', 'lesson': None, 'right': False, 'mistake': 'Subtracts 1 in place of 0.5, and turns the wrong way.', 'kind': 'two', 'code': 'def from_qbasic(px, py, heading):\n    return px - 1, py - 1, heading - 90\n'},
    {'exercise': 'straight_height', 'lesson': None, 'right': False, 'mistake': "Uses the ray's number as its angle from the heading.", 'kind': 'one', 'code': 'def straight_height(steps, ray):\n    return 900 / (steps * math.cos(math.radians(ray)))\n'},
    {'exercise': 'room_distance', 'lesson': None, 'right': False, 'mistake': "Keeps Mallah's 20 for infinity, and divides by zero along an axis.", 'kind': 'two', 'code': 'def room_distance(x, y, angle, width, height):\n    dx, dy = point_at(0, 0, angle, 1)\n    tries = [(width - x) / dx, -x / dx, (height - y) / dy, -y / dy]\n    best = 20\n    for t in tries:\n        if 0 < t < best:\n            best = t\n    return best\n'},
]
