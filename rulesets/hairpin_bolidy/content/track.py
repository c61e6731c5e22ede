"""A track: its shape, its squares and its pit lane."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from hairpin.api import Content, Keyword
from hairpin_bolidy.choices import NUMBER_DIE
from hairpin_bolidy.content.road import doubled_point, road_of
from hairpin_bolidy.words import _, ngettext

FEWEST_SQUARES, MOST_SQUARES = 20, 500
FEWEST_POINTS, MOST_POINTS = 3, 100
FARTHEST = 10_000

_Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_Squares = Annotated[tuple[Annotated[int, Field(ge=0)], ...], Field(max_length=MOST_SQUARES)]
_OVAL = ((0, 100), (130, 85), (185, 0), (130, -85), (0, -100), (-130, -85), (-185, 0), (-130, 85))


class PitSide(Keyword):
    INSIDE = "inside"
    OUTSIDE = "outside"


class Scenery(Keyword):
    PARK = "park"
    AIRFIELD = "airfield"
    MOUNTAINS = "mountains"
    HARBOUR = "harbour"
    DESERT = "desert"
    SNOW = "snow"


class Track(Content):
    """The road is a smooth loop through the points of `shape`, from START in driving order."""

    KIND = "track"
    FORMAT = 2

    squares: Annotated[int, Field(ge=FEWEST_SQUARES, le=MOST_SQUARES)]
    pit_entry: int
    pit_exit: int
    pit_side: PitSide = PitSide.INSIDE
    scenery: Scenery = Scenery.PARK
    events: _Squares = ()
    corners: _Squares = ()
    shape: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...],
        Field(min_length=FEWEST_POINTS, max_length=MOST_POINTS),
    ] = _OVAL

    @property
    def pit_length(self) -> int:
        """The squares from the pit entry on to the pit exit, which may lie beyond START."""
        return (self.pit_exit - self.pit_entry) % self.squares

    def summary(self) -> str:
        text = ngettext("a track of {count} square", "a track of {count} squares", self.squares)
        return text.format(count=self.squares)

    def why_unplayable(self) -> Sequence[str]:
        """Leaving a box is a throw of both dice, so a corner takes the move back."""
        moves = {number * times for number in NUMBER_DIE.faces for times in (1, 2)}
        if {(self.pit_exit + steps - 1) % self.squares for steps in moves} <= set(self.corners):
            return [_("no car can leave the pits, since every throw from a box ends on a corner")]
        return []

    def misfits(self) -> Iterator[tuple[str, int]]:
        """What is wrong with it, each with the square at which to show that."""
        count, last = self.squares, self.squares - 1
        if not (0 < self.pit_entry < count and 0 <= self.pit_exit < count and self.pit_length):
            sentence = _(
                "the pit lane must leave at a square from 1 to {last}, and rejoin at another square"
            )
            yield sentence.format(last=last), min(self.pit_entry, last)
        elif self.pit_exit < self.pit_entry and self.pit_length > count / 2:
            # The move out of a longer one could cross the line twice.
            yield _("a pit lane across START can be half a lap long at most"), self.pit_entry
        for squares, sentence in (
            (self.corners, _("corner {square} is beyond the track's {count} squares")),
            (self.events, _("event square {square} is beyond the track's {count} squares")),
        ):
            if beyond := [square for square in squares if square > last]:
                yield sentence.format(square=beyond[0], count=count), last
        previous = -2
        for square, other in road_of(self.shape, count).overlaps:
            if square > previous + 1:
                sentence = _("the road runs into itself at squares {one} and {other}")
                yield sentence.format(one=square, other=other), square
            previous = square

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if (index := doubled_point(self.shape)) is not None:
            sentence = _("point {number} of the shape is on the point before it")
            raise ValueError(sentence.format(number=index + 1))
        if misfit := next(self.misfits(), None):
            raise ValueError(misfit[0])
        return self
