"""Asks what a card from the group's own deck says."""

from hairpin.api import Offer, Player, Prompt
from hairpin_bolidy.content.deck import PLAIN_CARDS, Card, Effect
from hairpin_bolidy.view.organiser import effect_in_words
from hairpin_bolidy.words import _


def card_prompt(player: Player) -> Prompt:
    moves = _plain(Effect.MOVE)
    [again], [other] = _plain(Effect.AGAIN), _plain(Effect.OTHER)
    offers = [
        _group("on", _("Move on…"), [card for card in moves if card.amount > 0]),
        _group("back", _("Go back…"), [card for card in reversed(moves) if card.amount < 0]),
        _group("wait", _("Sit out…"), _plain(Effect.WAIT)),
        _group("penalty", _("Penalty…"), _plain(Effect.PENALTY)),
        Offer(again.id, _("Another turn")),
        Offer(other.id, _("Something else"), _("Use the referee")),
    ]
    sentence = _("{name}, draw an event card. What does it say?")
    return Prompt(sentence.format(name=player.name), offers)


def _plain(effect: Effect) -> list[Card]:
    return [card for card in PLAIN_CARDS.values() if card.effect is effect]


def _group(option: str, label: str, cards: list[Card]) -> Offer:
    """The cards come from 1 upwards, so that the digit to press is the number on the card."""
    return Offer(option, label, more=tuple(Offer(card.id, effect_in_words(card)) for card in cards))
