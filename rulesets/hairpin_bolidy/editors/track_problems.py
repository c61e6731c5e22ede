"""What stops a track being saved, and where to show it."""

from collections.abc import Iterator
from itertools import chain
from math import dist

from hairpin.api import Outline, bearing, turn_between
from hairpin_bolidy.board.circuit import BOXES, Circuit
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.words import _

_FOLDING_BEND = 55
"""The degrees of turn in a square at which its inner edge has folded over."""
_NARROWEST_GARAGE = 14


def track_problems(track: Track, circuit: Circuit) -> Iterator[tuple[str, int]]:
    """Each with its square. Beyond what a file is refused for, it finds what would look wrong."""
    yield from track.misfits()
    yield from ((fault, track.pit_exit % track.squares) for fault in track.why_unplayable())
    bends = [abs(bend) for bend in circuit.road.bends]
    if max(bends) > _FOLDING_BEND:
        square = bends.index(max(bends)) // 2
        sentence = _("the bend at square {square} is too tight: widen it, or add squares")
        yield sentence.format(square=square), square
    garages = [circuit.garage(seat) for seat in range(BOXES)]
    under = (at for point in chain(*garages) for at in circuit.road.squares_near(point, ROAD / 2))
    if (along := next(under, None)) is not None:
        sentence = _("the pits stand on the road at square {square}")
        yield sentence.format(square=int(along)), int(along)
    elif any(map(_is_squashed, garages)):
        middle = (circuit.track.pit_entry + circuit.track.pit_length // 2) % track.squares
        yield _("the pits do not fit in this bend: move them, or change their side"), middle


def _is_squashed(garage: Outline) -> bool:
    """Its outline runs along its front, and returns along its back."""
    half = len(garage) // 2
    front, back = bearing(garage[0], garage[half - 1]), bearing(garage[-1], garage[half])
    return abs(turn_between(front, back)) > 90 or dist(garage[-1], garage[half]) < _NARROWEST_GARAGE
