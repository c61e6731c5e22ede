"""The rule book and lessons to read, on the screen and on paper."""
