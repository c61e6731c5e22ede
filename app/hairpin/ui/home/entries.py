"""The entries of the home screen, as the cache holds them."""

from typing import NamedTuple


class Card(NamedTuple):
    """Its texts are translated."""

    id: str
    title: str
    tagline: str
    facts: str
    has_a_companion: bool
    has_a_book: bool


class ListedGame(NamedTuple):
    """A game to continue or, with a `problem`, a file that cannot be read. An empty one is over."""

    title: str = ""
    names: str = ""
    saved_at: str = ""
    has_captions: bool = False
    problem: str = ""
