"""Bolidy in words and pictures."""
