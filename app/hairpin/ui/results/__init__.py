"""Finished games, players' records and championships."""
