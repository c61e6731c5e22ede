"""The rolling road: the tiles in play, and those waiting in the pile."""

from dataclasses import dataclass

from hairpin_vendeta.components.hexes import TILE, Space

IN_PLAY = 3
FIRST_SIDE = 0


def back_of(side: int) -> int:
    """The other side of the same tile: sides 0 and 1 are one tile, 2 and 3 the next."""
    return side + 1 if side % 2 == 0 else side - 1


@dataclass(slots=True)
class Road:
    """Tiles go by the numbers of their sides: see `TileSet.sides`.

    Beside a real table nobody names the tiles, so only `laid` and `final` ever change.
    """

    tiles: tuple[int, ...]
    """From the rear to the lead."""
    laid: int
    unseen: tuple[int, ...]
    """Both sides of each tile that is still shuffled in the pile."""
    under: tuple[int, ...]
    """The tiles that have gone under the pile, top one first."""
    final: bool

    def copy(self) -> "Road":
        return Road(self.tiles, self.laid, self.unseen, self.under, self.final)

    @property
    def rear(self) -> Space:
        """The first space of the rear tile."""
        return (self.laid - len(self.tiles)) * TILE

    @property
    def front(self) -> Space:
        """The first space beyond the lead tile."""
        return self.laid * TILE
