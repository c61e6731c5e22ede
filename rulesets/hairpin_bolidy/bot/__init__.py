"""What the computer players know of Bolidy."""
