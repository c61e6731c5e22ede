"""The data files: tracks and event decks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from hairpin.api import Content, Keyword, Model, Name
from hairpin_bolidy.choices import NUMBER_DIE
from hairpin_bolidy.road import doubled_point, road_of
from hairpin_bolidy.words import _, ngettext

FEWEST_SQUARES, MOST_SQUARES = 20, 500
FEWEST_POINTS, MOST_POINTS = 3, 100
FARTHEST = 10_000
MOST_CARDS = 500
LONGEST_STORY = 400

_Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_Squares = Annotated[tuple[Annotated[int, Field(ge=0)], ...], Field(max_length=MOST_SQUARES)]
_OVAL = ((0, 100), (130, 85), (185, 0), (130, -85), (0, -100), (-130, -85), (-185, 0), (-130, 85))


class PitSide(Keyword):
    INSIDE = "inside"
    OUTSIDE = "outside"


class Track(Content):
    """The road is a smooth loop through the points of `shape`, from START in driving order."""

    KIND = "track"

    squares: Annotated[int, Field(ge=FEWEST_SQUARES, le=MOST_SQUARES)]
    pit_entry: int
    pit_exit: int
    pit_side: PitSide = PitSide.INSIDE
    events: _Squares = ()
    corners: _Squares = ()
    shape: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...],
        Field(min_length=FEWEST_POINTS, max_length=MOST_POINTS),
    ] = _OVAL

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
        if not 0 < self.pit_entry < self.pit_exit < count:
            sentence = _(
                "the pit lane must leave after START and rejoin later, before square {count}"
            )
            yield sentence.format(count=count), min(self.pit_entry, last)
        for squares, sentence in (
            (self.corners, _("corner {square} is beyond the track's {count} squares")),
            (self.events, _("event square {square} is beyond the track's {count} squares")),
        ):
            if beyond := [square for square in squares if square > last]:
                yield sentence.format(square=beyond[0], count=count), last
        previous = -2
        for square, other in road_of(self.shape, count).overlaps():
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


class Effect(Keyword):
    MOVE = "move"
    WAIT = "wait"
    AGAIN = "again"
    PENALTY = "penalty"
    OTHER = "other"
    """One that Hairpin does not know, and leaves to the referee."""


_AMOUNTS = {
    Effect.MOVE: (*range(-6, 0), *range(1, 7)),
    Effect.WAIT: (1, 2),
    Effect.AGAIN: (0,),
    Effect.PENALTY: (1, -1),
    Effect.OTHER: (0,),
}


class Card(Model):
    id: Name
    title: Annotated[str, StringConstraints(max_length=80)] = ""
    story: Annotated[str, StringConstraints(max_length=LONGEST_STORY)] = ""
    effect: Effect
    amount: int = 0

    @property
    def is_good_news(self) -> bool:
        if self.effect is Effect.MOVE:
            return self.amount > 0
        return self.amount <= 0

    @model_validator(mode="after")
    def _amount_fits(self) -> Self:
        if self.amount not in _AMOUNTS[self.effect]:
            sentence = _("the amount of a “{effect}” card is one of {allowed}, not {amount}")
            allowed = ", ".join(map(str, _AMOUNTS[self.effect]))
            raise ValueError(
                sentence.format(effect=self.effect, allowed=allowed, amount=self.amount)
            )
        return self


PLAIN_CARDS = {
    card.id: card
    for effect, amounts in _AMOUNTS.items()
    for amount in amounts
    for card in [Card(id=f"{effect}:{amount}", effect=effect, amount=amount)]
}
"""A card for each effect, with no story, to stand for one from the group's own deck."""


class Deck(Content):
    KIND = "deck"

    cards: Annotated[tuple[Card, ...], Field(min_length=1, max_length=MOST_CARDS)]

    def summary(self) -> str:
        count = len(self.cards)
        text = ngettext("a deck of {count} event card", "a deck of {count} event cards", count)
        return text.format(count=count)

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        [(card_id, count)] = Counter(card.id for card in self.cards).most_common(1)
        if count > 1:
            raise ValueError(_("two cards have the id “{id}”").format(id=card_id))
        for card in self.cards:
            if card.id in PLAIN_CARDS:
                sentence = _("the id “{id}” is kept for a card that is entered by its effect")
                raise ValueError(sentence.format(id=card.id))
        return self
