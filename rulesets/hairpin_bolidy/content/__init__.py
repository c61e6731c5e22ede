"""The data files: tracks and event decks."""
