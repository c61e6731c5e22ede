"""Where a group makes its own content, and prints what it lacks."""
