"""Championships: the list of them, one's standings and races, and its editor."""
