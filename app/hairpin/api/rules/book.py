"""A rule book, in plain words. Its texts are marked with `N_`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Article:
    """One rule's entry. A `ruling` says what was decided where the game itself is silent.

    A question with one of the `topics` links here. A search also finds it by its `keywords`:
    other names that players have for what it is about, with commas between them.
    """

    rule: str
    text: str
    ruling: str = ""
    topics: tuple[str, ...] = ()
    keywords: str = ""


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    articles: tuple[Article, ...]
