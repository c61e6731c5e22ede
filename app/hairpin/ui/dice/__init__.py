"""Dice on their own, with no game."""
