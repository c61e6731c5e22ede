"""The perks, a module for each class."""
