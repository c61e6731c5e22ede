"""Asks what a card from the group's own deck says."""

from hairpin.api import Offer, Player, Prompt
from hairpin_bolidy.content import PLAIN_CARDS, Card, Effect
from hairpin_bolidy.view.organiser import effect_in_words
from hairpin_bolidy.words import _


def card_prompt(player: Player) -> Prompt:
    def offer(card: Card, key: str = "") -> Offer:
        return Offer(card.id, effect_in_words(card), key=key)

    def by_amount(label: str, effect: Effect, sign: int) -> Offer:
        cards = [c for c in PLAIN_CARDS.values() if c.effect is effect and c.amount * sign > 0]
        more = tuple(offer(card, str(abs(card.amount))) for card in cards[::sign])
        return Offer(label, label, more=more)

    offers = [
        by_amount(_("Move on…"), Effect.MOVE, 1),
        by_amount(_("Go back…"), Effect.MOVE, -1),
        by_amount(_("Sit out…"), Effect.WAIT, 1),
        *(offer(c) for c in PLAIN_CARDS.values() if c.effect in (Effect.AGAIN, Effect.PENALTY)),
    ]
    sentence = _("{name}, draw an event card. What does it say?")
    return Prompt(sentence.format(name=player.name), offers)
