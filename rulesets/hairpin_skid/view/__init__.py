"""Skid in words and pictures."""
