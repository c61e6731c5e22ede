"""A deck of event cards."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from hairpin.api import Content, Keyword, Model, Name
from hairpin_bolidy.words import _, ngettext

MOST_CARDS = 500
LONGEST_STORY = 400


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
