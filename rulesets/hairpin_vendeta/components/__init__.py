"""What is in the box: spaces, tiles, tokens, vehicles and dice, and how each stands in a game."""
