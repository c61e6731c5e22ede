"""Draws scenes: on the screen, in motion, and to files."""
