"""A print-and-play kit as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from hairpin.api.pictures.scene import Scene


@dataclass(frozen=True, slots=True)
class Sheet:
    """Things to cut out, each printed at full size within its bounds, on its cloth.

    They are packed onto as many pages as they need. One larger than a page is tiled over several.

    `by_seat` holds each seat's own things, such as its team's cards. They follow the `items`, seat
    by seat, for the seats that the kit is printed for. Equal sets are printed once.
    """

    title: str
    note: str
    items: Sequence[Scene]
    by_seat: Sequence[Sequence[Scene]] = ()


@dataclass(frozen=True, slots=True)
class Passage:
    """A part of the reference page: a paragraph, a table whose first row is its head, or both."""

    heading: str
    text: str = ""
    table: Sequence[Sequence[str]] = ()


@dataclass(frozen=True, slots=True)
class Kit:
    """The `reference` is fitted to one page, with the plain dice that stand in for special ones."""

    reference: Sequence[Passage]
    sheets: Sequence[Sheet]
