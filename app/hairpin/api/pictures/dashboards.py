"""What lies beside the board: each player's counters, and the faces of the dice."""

from dataclasses import dataclass
from functools import lru_cache

from hairpin.api.pictures.scene import Disc, Figure


@dataclass(frozen=True, slots=True)
class Card:
    """A vehicle in full: lines of `facts`, a `table` under its headings, `notes`."""

    title: str
    facts: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for a token. `figures` fit around the origin, 20 high and 20 times `width` wide.

    An empty slot is a faint outline of its shape, with its letter; a `spent` one is dimmed.
    An offer that names the slot's `id` lights it, and makes it clickable.
    """

    figures: tuple[Figure, ...]
    filled: bool = True
    round: bool = False
    letter: str = ""
    width: float = 1
    spent: bool = False
    id: str = ""
    name: str = ""


@dataclass(frozen=True, slots=True)
class Gauge:
    """Some slots, over a caption if it has one. `spoken` says the same in words.

    A click opens its `card` and the referee's `counts` with these ids, or whose ids begin with one
    of them and a hyphen. With none, it opens all of the seat's.
    """

    caption: str
    slots: tuple[Slot, ...]
    spoken: str
    counts: tuple[str, ...] = ()
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Dashboard:
    seat: int
    rows: tuple[tuple[Gauge, ...], ...]
    status: str = ""


@dataclass(frozen=True, slots=True)
class InLine:
    """A place in the turn order, with a word on it, such as the vehicle whose turn it is."""

    seat: int
    note: str = ""


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a die. `marks` fit a square of side 20 around the origin; `die` labels it."""

    name: str
    marks: tuple[Figure, ...]
    colour: str = "#fbfaf6"
    die: str = ""


_CORNERS = ((-5, 5), (5, -5), (-5, -5), (5, 5), (-5, 0), (5, 0))


@lru_cache(maxsize=512)
def pips(number: int, colour: str = "#fbfaf6", die: str = "") -> Face:
    """The face of an ordinary die, from 1 to 6."""
    spots = _CORNERS[: number - number % 2] + ((0, 0),) * (number % 2)
    return Face(str(number), tuple(Disc(spot, 1.9, "#16181d") for spot in spots), colour, die)
