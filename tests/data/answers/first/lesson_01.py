ANSWERS = [
    {'exercise': 'to_radians', 'lesson': None, 'right': False, 'mistake': 'Has the conversion upside down.', 'kind': 'one', 'code': 'def to_radians(degrees):\n    return degrees * 180 / math.pi\n'},
    {'exercise': 'point_at', 'lesson': None, 'right': True, 'mistake': '', 'kind': 'right', 'code': 'def point_at(x, y, angle, distance):\n    r = math.radians(angle)\n    across = math.cos(r) * distance\n    down = math.sin(r) * distance\n    return x + across, y + down\n'},
    {'exercise': 'point_at', 'lesson': None, 'right': False, 'mistake': 'Subtracts the y part, as if y ran up.', 'kind': 'one', 'code': 'def point_at(x, y, angle, distance):\n    r = math.radians(angle)\n    across = math.cos(r) * distance\n    down = math.sin(r) * distance\n    return x + across, y - down\n'},
    {'exercise': 'circle_points', 'lesson': None, 'right': False, 'mistake': 'Uses whole-number division for the angle between points.', 'kind': 'one', 'code': 'def circle_points(x, y, radius, count):\n    gap = 360 // count\n    return [point_at(x, y, i * gap, radius) for i in range(count)]\n'},
]
