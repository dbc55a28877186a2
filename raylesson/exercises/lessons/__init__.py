"""One file for each lesson, with a list called EXERCISES. A new file is found by itself."""
