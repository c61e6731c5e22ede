"""The models of the data files."""
