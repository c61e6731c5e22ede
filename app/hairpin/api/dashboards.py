"""What lies beside the board: each player's counters, and the faces of the dice."""

from dataclasses import dataclass

from hairpin.api.scene import Disc, Figure


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for a token. `figures` fit a square of side 20 around the origin.

    An empty slot is shown as a faint outline of its shape, with its letter.
    """

    figures: tuple[Figure, ...]
    filled: bool = True
    round: bool = False
    letter: str = ""


@dataclass(frozen=True, slots=True)
class Gauge:
    """A row of slots over a caption. `spoken` says the same in words."""

    caption: str
    slots: tuple[Slot, ...]
    spoken: str


@dataclass(frozen=True, slots=True)
class Dashboard:
    seat: int
    gauges: tuple[Gauge, ...]
    status: str = ""


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a die. `marks` fit a square of side 20 around the origin."""

    name: str
    marks: tuple[Figure, ...]
    colour: str = "#fbfaf6"


_CORNERS = ((-5, 5), (5, -5), (-5, -5), (5, 5), (-5, 0), (5, 0))


def pips(number: int, colour: str = "#fbfaf6") -> Face:
    """The face of an ordinary die, from 1 to 6."""
    spots = _CORNERS[: number - number % 2] + ((0, 0),) * (number % 2)
    return Face(str(number), tuple(Disc(spot, 1.9, "#16181d") for spot in spots), colour)
