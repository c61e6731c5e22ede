"""Finds room beside the road for the cards, the organiser's piles, the tower and the lap board."""

from dataclasses import dataclass
from functools import lru_cache

from hairpin.api import Rect
from hairpin_bolidy.board.circuit import BOXES, PIT_LANE, VERGE, Circuit
from hairpin_bolidy.content.road import ROAD, SQUARE
from hairpin_bolidy.view.lawn import Lawn

CARDS = (136.0, 104.0)
PILES = (148.0, 46.0)
TOWER = (27.0, 43.0)
LAP_BOARD = (84.0, 44.0)


@dataclass(frozen=True)
class Infield:
    bounds: Rect
    cards: Rect
    piles: Rect
    tower: Rect
    lap_board: Rect
    lawn: Lawn
    """The room that is left, for the scenery."""


@lru_cache(maxsize=8)
def infield_of(circuit: Circuit) -> Infield:
    garages = [circuit.garage(seat) for seat in range(BOXES)]
    verges = circuit.road.side(-ROAD / 2 - VERGE) + circuit.road.side(ROAD / 2 + VERGE)
    lawn = Lawn(Rect.around(verges + sum(garages, ()), 5))
    lawn.take_around(circuit.road.side(0)[::2], ROAD / 2 + VERGE)
    lawn.take_around(circuit.pit_lane.points[::2], PIT_LANE / 2 + 2)
    for seat in range(BOXES):
        lawn.take(Rect.around(garages[seat] + circuit.box_outline(seat)))
    # A longer track is shown smaller, so its cards are larger, to stay readable.
    larger = max(lawn.bounds.width / 640, lawn.bounds.height / 360, 1)
    cards = lawn.claim((CARDS[0] * larger, CARDS[1] * larger), lawn.bounds.centre)
    piles = lawn.claim(PILES, Rect.around(garages[-1]).centre)
    tower = lawn.claim(TOWER, circuit.point(0, circuit.inside * 3 * SQUARE))
    board = lawn.claim(LAP_BOARD, circuit.point(0))
    return Infield(lawn.bounds, cards, piles, tower, board, lawn)
