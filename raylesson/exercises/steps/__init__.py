"""The exercises that build the learner's own program: one file for each lesson, with a list called EXERCISES."""
