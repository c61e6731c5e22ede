"""The data files: sets of road tiles, and the faces of the dice with the counts of the tokens."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from hairpin.api import Content, Model, Name
from hairpin_vendeta.hexes import (
    FIRST_ROW,
    LANES,
    TILE,
    TILE_ROWS,
    Direction,
    Space,
    beside_the_road,
    front_arc,
    space_at,
)
from hairpin_vendeta.pieces import Damage, Hazard, Shot, Slammed, Terrain
from hairpin_vendeta.words import _, ngettext

SIGNS = {"=": Terrain.ROAD, ".": Terrain.OFF_ROAD, "~": Terrain.MUD, "#": Terrain.ROCK}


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
    lanes: Annotated[tuple[str, ...], Field(min_length=LANES, max_length=LANES)]
    marks: tuple[Mark, ...] = ()

    @cached_property
    def terrain(self) -> dict[Space, Terrain]:
        return {
            space_at(lane, row): SIGNS[sign]
            for lane, signs in enumerate(self.lanes)
            for row, sign in enumerate(signs)
        }

    @cached_property
    def passable(self) -> list[Space]:
        return sorted(space for space, ground in self.terrain.items() if ground is not Terrain.ROCK)

    def ways_out(self, ways_in: set[Space]) -> set[Space]:
        """The spaces of the next tile's first row that a car can reach from some of this one's."""
        seen, waiting = set(ways_in), list(ways_in)
        while waiting:
            space = waiting.pop()
            if self.terrain.get(space, Terrain.ROCK) is not Terrain.ROCK:
                waiting += set(front_arc(space)) - seen
                seen.update(front_arc(space))
        return {space - TILE for space in seen if space >= TILE and not beside_the_road(space)}

    @model_validator(mode="after")
    def _is_a_road(self) -> Self:
        for signs in self.lanes:
            if len(signs) != TILE_ROWS or not SIGNS.keys() >= set(signs):
                sentence = _("each lane of “{name}” must be {count} of the signs {signs}")
                raise ValueError(
                    sentence.format(name=self.name, count=TILE_ROWS, signs=" ".join(SIGNS))
                )
        spaces = [mark.space for mark in self.marks]
        if len(set(spaces)) < len(spaces) or Terrain.ROCK in map(self.terrain.get, spaces):
            sentence = _("a hazard mark of “{name}” is on rock, or on another mark")
            raise ValueError(sentence.format(name=self.name))
        return self


class TileSet(Content):
    """Each tile is its two sides. The game starts on the first side of the first."""

    KIND = "tiles"

    tiles: Annotated[tuple[tuple[Side, Side], ...], Field(min_length=3, max_length=30)]

    @property
    def sides(self) -> list[Side]:
        """A side's number is its place here, so that `number ^ 1` is the back of its tile."""
        return [side for tile in self.tiles for side in tile]

    def summary(self) -> str:
        count = len(self.tiles)
        return ngettext("a set of {count} tile", "a set of {count} tiles", count).format(
            count=count
        )

    @model_validator(mode="after")
    def _sides_join(self) -> Self:
        [(name, count)] = Counter(side.name for side in self.sides).most_common(1)
        if count > 1:
            raise ValueError(_("two sides are named “{name}”").format(name=name))
        for first in self.sides:
            ways = first.ways_out(set(FIRST_ROW))
            for second in self.sides:
                if not second.ways_out(ways):
                    sentence = _("no car could get through “{first}” and then “{second}”")
                    raise ValueError(sentence.format(first=first.name, second=second.name))
        return self


_FaceT = TypeVar("_FaceT")
_Faces = Annotated[tuple[_FaceT, ...], Field(min_length=1, max_length=20)]
_Count = Annotated[int, Field(ge=0, le=100)]


class Parts(Content):
    KIND = "parts"

    road_die: _Faces[Annotated[int, Field(ge=1, le=6)]]
    stunt_die: _Faces[Annotated[int, Field(ge=1, le=4)]]
    slam_die: _Faces[Slammed]
    direction_die: _Faces[Direction]
    shooting_die: _Faces[Shot]
    hazards: dict[Hazard, _Count]
    damage: dict[Damage, _Count]

    def summary(self) -> str:
        text = _("dice, and tokens: {hazards} for hazards and {damage} for damage")
        return text.format(hazards=sum(self.hazards.values()), damage=sum(self.damage.values()))

    @model_validator(mode="after")
    def _chains_end(self) -> Self:
        if set(self.direction_die) != set(Direction):
            raise ValueError(_("the direction die must show all six directions"))
        return self
