"""Inviting phones from the window."""
