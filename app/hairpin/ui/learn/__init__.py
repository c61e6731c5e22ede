"""Rule books, lessons, replays and handouts."""
