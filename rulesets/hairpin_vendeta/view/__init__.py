"""Vendeta in words and pictures."""
