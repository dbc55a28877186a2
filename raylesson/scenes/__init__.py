"""Scenes: one moment of a view, and how a press or the clock turns it into the next."""
