"""Sounds: how each is made, and the process that plays them."""
