"""After a game: how much of it was the dice, and how much the decisions."""
