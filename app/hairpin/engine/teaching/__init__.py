"""Lessons, their diagrams, and the rule book."""
