"""The computer players: a rule of thumb for each question, and the worth of a position."""
