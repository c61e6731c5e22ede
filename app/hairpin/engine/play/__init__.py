"""Plays a game: turns, dice, history, undo and odds."""
