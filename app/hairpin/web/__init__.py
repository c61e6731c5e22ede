"""Shares a game with the browsers of phones. It is imported only when they are invited."""
