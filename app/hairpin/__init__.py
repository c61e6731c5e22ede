"""Hairpin: a desktop suite for tabletop racing games."""
