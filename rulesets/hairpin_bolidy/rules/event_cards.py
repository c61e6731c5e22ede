"""Drawing an event card, and obeying it."""

from hairpin.api import Script, draw
from hairpin_bolidy import events
from hairpin_bolidy.board.board import Board
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.content.deck import PLAIN_CARDS, Card, Effect
from hairpin_bolidy.position import Car, Move, Race
from hairpin_bolidy.rules.laps import arrive
from hairpin_bolidy.rules.penalties import restart

_PLAIN_CARDS = tuple(PLAIN_CARDS)


def event(race: Race, board: Board, car: Car) -> Script[bool]:
    """Obey the top card. Returns whether the car goes again."""
    card = yield from top_card(race, car)
    effect = card.effect
    if effect is Effect.WAIT:
        car.waits += card.amount
    elif effect is Effect.PENALTY:
        car.penalties = max(0, car.penalties + card.amount)
    yield events.DrewCard(car.seat, card)
    if effect is Effect.MOVE:
        yield from event_move(race, board, car, card.amount)
    yield from restart(race, car)
    return effect is Effect.AGAIN


def top_card(race: Race, car: Car) -> Script[Card]:
    """Take the top card and put it under the deck. Once all have been seen, the order repeats."""
    unseen = dict.fromkeys(race.terms.cards, 1)
    for seen in race.drawn:
        del unseen[seen]
    if not unseen:
        unseen = {race.drawn[0]: 1}
    top = yield from draw(Topic.EVENT_CARD, unseen, by=car.seat, others=_PLAIN_CARDS)
    if top in unseen:  # A card from the group's own deck leaves ours as it was.
        others = race.drawn[1:] if top in race.drawn else race.drawn
        race.drawn = (*others, top)
    race.last_card = top
    return race.terms.card(top)


def event_move(race: Race, board: Board, car: Car, steps: int) -> Script[None]:
    trip = yield from board.trip(race, car, Move(steps, by_card=True))
    completes_circuit = board.move(race, car, trip)
    yield from arrive(race, car, events.MovedByCard(car.seat, trip), trip.rival, completes_circuit)
