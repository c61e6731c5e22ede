"""The tiles file: a set of road tiles, which cars must be able to drive through."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Annotated, Self, TypeAlias

from pydantic import Field, model_validator

from hairpin.api import Content, Model, Name
from hairpin_vendeta.components.hexes import (
    FIRST_ROW,
    LANES,
    TILE,
    TILE_ROWS,
    Space,
    beside_the_road,
    front_arc,
    lane_and_row,
    space_at,
)
from hairpin_vendeta.components.pieces import Terrain
from hairpin_vendeta.words import _, ngettext

SIGNS = {"=": Terrain.ROAD, ".": Terrain.OFF_ROAD, "~": Terrain.MUD, "#": Terrain.ROCK}
FEWEST_TILES, MOST_TILES = 3, 30

Lanes: TypeAlias = tuple[str, ...]


def terrain_of(lanes: Sequence[str]) -> dict[Space, Terrain]:
    return {
        space_at(lane, row): SIGNS[sign]
        for lane, signs in enumerate(lanes)
        for row, sign in enumerate(signs)
    }


class Mark(Model):
    """A place for a hazard token, which is filled in games of at most `up_to` players."""

    lane: Annotated[int, Field(ge=0, lt=LANES)]
    row: Annotated[int, Field(ge=0, lt=TILE_ROWS)]
    up_to: Annotated[int, Field(ge=2, le=4)] = 4

    @property
    def space(self) -> Space:
        return space_at(self.lane, self.row)


class Side(Model):
    """`lanes` draws the side from the driver's left, with one of the `SIGNS` for each space."""

    name: Name
    lanes: Annotated[Lanes, Field(min_length=LANES, max_length=LANES)]
    marks: Annotated[tuple[Mark, ...], Field(max_length=LANES * TILE_ROWS)] = ()

    @cached_property
    def terrain(self) -> dict[Space, Terrain]:
        return terrain_of(self.lanes)

    @cached_property
    def passable(self) -> list[Space]:
        return sorted(space for space, ground in self.terrain.items() if ground is not Terrain.ROCK)

    def ways_out(self, ways_in: set[Space]) -> set[Space]:
        return set(_ways_out(self.lanes, frozenset(ways_in)))

    @model_validator(mode="after")
    def _is_a_road(self) -> Self:
        for signs in self.lanes:
            if len(signs) != TILE_ROWS or not SIGNS.keys() >= set(signs):
                sentence = _("each lane of “{name}” must be {count} of the signs {signs}")
                raise ValueError(
                    sentence.format(name=self.name, count=TILE_ROWS, signs=" ".join(SIGNS))
                )
        marked = set()
        for mark in self.marks:
            if mark.space in marked or self.terrain[mark.space] is Terrain.ROCK:
                sentence = _("the mark at lane {lane}, row {row} is on rock, or on another mark")
                raise ValueError(sentence.format(lane=mark.lane, row=mark.row))
            marked.add(mark.space)
        return self


@lru_cache(maxsize=4096)
def _ways_out(lanes: Lanes, ways_in: frozenset[Space]) -> frozenset[Space]:
    """The spaces of the next tile's first row that a car can reach from some of this one's."""
    seen, waiting = set(ways_in), list(ways_in)
    while waiting:
        space = waiting.pop()
        lane, row = lane_and_row(space)
        if 0 <= lane < LANES and row < TILE_ROWS and SIGNS[lanes[lane][row]] is not Terrain.ROCK:
            waiting += set(front_arc(space)) - seen
            seen.update(front_arc(space))
    return frozenset(space - TILE for space in seen if space >= TILE and not beside_the_road(space))


def dead_ends(names: Sequence[str], sides: Sequence[Lanes]) -> Iterator[tuple[int, str]]:
    """The number of each side that no car could drive through, or on from, and why."""
    exits = [_ways_out(lanes, frozenset(FIRST_ROW)) for lanes in sides]
    for first, ways in enumerate(exits):
        if not ways:
            yield first, _("no car could get through “{name}”").format(name=names[first])
            continue
        for second, lanes in enumerate(sides):
            if second // 2 != first // 2 and exits[second] and not _ways_out(lanes, ways):
                sentence = _("no car could get through “{first}” and then “{second}”")
                yield first, sentence.format(first=names[first], second=names[second])
                break


def namesakes(names: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The number of each side that has the name of an earlier one, and a sentence to say so."""
    for number, name in enumerate(names):
        if name and name in names[:number]:
            yield number, _("two sides are named “{name}”").format(name=name)


class TileSet(Content):
    """Each tile is its two sides. The game starts on the first side of the first."""

    KIND = "tiles"

    tiles: Annotated[
        tuple[tuple[Side, Side], ...], Field(min_length=FEWEST_TILES, max_length=MOST_TILES)
    ]

    @property
    def sides(self) -> list[Side]:
        """A side's number is its place here, so that sides 0 and 1 are the first tile."""
        return [side for tile in self.tiles for side in tile]

    def summary(self) -> str:
        count = len(self.tiles)
        return ngettext("a set of {count} tile", "a set of {count} tiles", count).format(
            count=count
        )

    @model_validator(mode="after")
    def _sides_join(self) -> Self:
        names, lanes = [side.name for side in self.sides], [side.lanes for side in self.sides]
        if fault := next(chain(namesakes(names), dead_ends(names, lanes)), None):
            raise ValueError(fault[1])
        return self
