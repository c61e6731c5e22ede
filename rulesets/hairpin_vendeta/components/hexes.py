"""Spaces and directions on the road.

A space is one number, ten times its row plus its lane: 52 is row 5, lane 2. The lanes 6 to 9 that
this leaves over are the ground beyond either side. Odd lanes lie half a space further forward.
"""

from typing import TypeAlias

from hairpin.api import Keyword

Space: TypeAlias = int

LANES = 6
TILE_ROWS = 8
ROW = 10
TILE = TILE_ROWS * ROW
FIRST_ROW = tuple(range(LANES))


class Direction(Keyword):
    """Clockwise, as the driver sees them."""

    AHEAD = "ahead"
    AHEAD_RIGHT = "ahead-right"
    BEHIND_RIGHT = "behind-right"
    BEHIND = "behind"
    BEHIND_LEFT = "behind-left"
    AHEAD_LEFT = "ahead-left"


_FROM_EVEN = dict(zip(Direction, (ROW, 1, 1 - ROW, -ROW, -1 - ROW, -1), strict=True))
_FROM_ODD = dict(zip(Direction, (ROW, 1 + ROW, 1, -ROW, -1, -1 + ROW), strict=True))


def space_at(lane: int, row: int) -> Space:
    return row * ROW + lane


def lane_and_row(space: Space) -> tuple[int, int]:
    """Lanes off the left side are below 0."""
    row, lane = divmod(space + 2, ROW)
    return lane - 2, row


def beside_the_road(space: Space) -> bool:
    return space % ROW >= LANES


def towards(space: Space, direction: Direction, count: int = 1) -> Space:
    """Beyond a side it goes no further, since there are no numbers for the ground out there."""
    for _step in range(count):
        space += (_FROM_ODD if space % 2 else _FROM_EVEN)[direction]
        if beside_the_road(space):
            break
    return space


def front_arc(space: Space | None) -> tuple[Space, ...]:
    """Ahead-left, ahead and ahead-right; or, from the start area, the whole first row."""
    if space is None:
        return FIRST_ROW
    side = space + ROW if space % 2 else space
    return side - 1, space + ROW, side + 1
