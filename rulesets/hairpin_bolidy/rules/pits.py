"""Turning into the pits, what a stop earns, and leaving again."""

from hairpin.api import Script, choose, roll
from hairpin_bolidy import events
from hairpin_bolidy.board.board import Board, Trip
from hairpin_bolidy.choices import COLOUR_DIE, Colour, Pile, Topic
from hairpin_bolidy.position import Car, Move, Race
from hairpin_bolidy.rules.driving import dice, move
from hairpin_bolidy.rules.laps import arrive
from hairpin_bolidy.rules.lapses import lose_card, rivals_lose_claims


def pit_entry(race: Race, board: Board, car: Car, trip: Trip) -> Script[None]:
    completes_circuit, race.is_stopping = board.turn_in(race, car, trip), True
    tokens = car.laps + (not race.terms.by_hand)
    finishes = completes_circuit and tokens >= race.terms.laps and not race.still_needed(car)
    turned_in = events.TurnedInToFinish if finishes else events.TurnedIn
    yield from arrive(race, car, turned_in(car.seat, trip.origin), None, completes_circuit)
    if car.seat not in race.finishers:
        yield from stop(race, car)
    race.is_stopping = False


def stop(race: Race, car: Car) -> Script[None]:
    if not (needed := race.still_needed(car)):
        yield from surplus_stop(race, car)
    elif race.terms.by_hand:
        yield from lose_card(car)  # A car is owed for its last stop alone.
        car.card_due = True
    else:
        kind = yield from choose(car.seat, Topic.TAKE_CARD, needed)
        race.is_stopping = False
        yield from pit_card(car, kind)


def pit_card(car: Car, kind: Pile) -> Script[None]:
    car.add_cards(kind, 1)
    yield events.TookCard(car.seat, kind)


def surplus_stop(race: Race, car: Car) -> Script[None]:
    held = (Pile.FUEL, Pile.TYRES) if car.tyres else (Pile.FUEL,)
    kind = yield from choose(car.seat, Topic.RETURN_CARD, held)
    car.add_cards(kind, -1)
    car.back_to_start()
    yield events.StoppedTooOften(car.seat, kind)


def pit_exit(race: Race, board: Board, car: Car) -> Script[bool]:
    """A turn in the pit box. Returns whether the car goes again."""
    light = yield from roll(COLOUR_DIE, by=car.seat)
    yield events.PitLight(car.seat, light)
    if race.terms.by_hand:
        yield from rivals_lose_claims(race, car, moves=light is Colour.GREEN)
    if light is Colour.RED:
        return False
    steps = yield from dice(car, both=True)
    trip = yield from board.trip(race, car, Move(steps, both_dice=True))
    return (yield from move(race, board, car, trip, both_dice=True))
