"""The editors for a group's own tiles, dice and tokens."""
