"""Reads and writes Hairpin's files: saved games, settings and the folders that hold them."""
