"""The learner's program outside the notebook: my_raycaster.py, and the folder that a friend can play."""
