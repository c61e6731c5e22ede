"""Each question in words, with what a player can do about it."""
