"""The theme and the small widgets that every page uses."""
