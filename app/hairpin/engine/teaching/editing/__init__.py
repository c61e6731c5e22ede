"""Editing a lesson, with no screen."""
