"""Says what is where, on the screen or on a real table. What follows from it is for the rules."""
