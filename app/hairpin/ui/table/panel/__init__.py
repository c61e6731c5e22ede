"""The turn panel under the board."""
