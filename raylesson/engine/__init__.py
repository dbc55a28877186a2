"""The raycaster itself: functions of immutable values, in plain Python and NumPy."""
