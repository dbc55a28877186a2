"""Model answers that are not in raycaster.py: its functions' earlier versions, and lesson 14's game."""
