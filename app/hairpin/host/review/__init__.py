"""A review in words and pictures, for the window and the command line."""
