"""What a game is played for: how it is set out, what scores, and who wins."""
