"""What a host and its clients say to each other, as plain data."""
