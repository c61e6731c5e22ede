"""What the rules of a game are written with: questions, events, options and content."""
