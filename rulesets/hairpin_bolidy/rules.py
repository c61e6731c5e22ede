"""A turn of Bolidy, in the order of the rule book."""

from hairpin.api import Script, choose, draw, roll, roll_off
from hairpin_bolidy import events
from hairpin_bolidy.board import STAY_OUT, Trip
from hairpin_bolidy.car import PENALTY_LIMIT, Car
from hairpin_bolidy.choices import COLOUR_DIE, END_TURN, NUMBER_DIE, Colour, Lane, Pace, Pile, Topic
from hairpin_bolidy.content import PLAIN_CARDS, Card, Effect
from hairpin_bolidy.position import Move, Race

CORNER_TURNS = 3
PACES = (Pace.CAREFUL, Pace.FLAT_OUT)
# Looking up an enum's member is slow, and these are needed on every turn of a play-out.
_DICE, _FLAT_OUT, _GREEN = Topic.DICE, Pace.FLAT_OUT, Colour.GREEN
_PLAIN_CARDS = tuple(PLAIN_CARDS)


def turn(race: Race) -> Script[None]:
    if race.active is None:
        yield events.RaceSet(None, race.terms.laps, race.terms.fuel, race.terms.tyres)
        yield from first_player(race)
        return
    for car in race.cars:
        if car.penalties >= PENALTY_LIMIT:  # The referee has handed out the fifth.
            yield from restart(race, car)
    car = race.cars[race.active]
    again = False
    if car.waits:
        car.waits -= 1
        yield events.SatOut(car.seat, car.waits)
    elif car.in_pit:
        again = yield from pit_exit(race, car)
    else:
        again = yield from drive(race, car)
    if race.terms.by_hand:
        yield from claim(race, car, again)
    if car.seat in race.finishers and race.terms.play_on:
        car.in_pit = True  # Out of the way of those who race on.
    if not again or car.seat in race.finishers:
        pass_the_dice(race, car)


def first_player(race: Race) -> Script[None]:
    race.active = yield from roll_off(NUMBER_DIE, len(race.cars), events.RolledForFirst)
    yield events.GoesFirst(race.active)


def pass_the_dice(race: Race, car: Car) -> None:
    seat = (car.seat + 1) % len(race.cars)
    while seat in race.finishers:
        seat = (seat + 1) % len(race.cars)
    race.active = seat


def drive(race: Race, car: Car) -> Script[bool]:
    """A turn on the track. Like the scripts below, it returns whether the car goes again."""
    both_dice = (yield from choose(car.seat, _DICE, PACES)) is _FLAT_OUT
    steps = yield from dice(car, both_dice)
    if race.terms.by_hand:
        yield from rivals_lose_claims(race, car, moves=True)
    trip = yield from race.board.trip(race, car, Move(steps, both_dice))
    if trip.lanes != STAY_OUT:
        if (yield from choose(car.seat, Topic.PIT_LANE, trip.lanes)) is Lane.TURN_IN:
            yield from pit_entry(race, car, trip)
            return False
        yield events.StayedOut(car.seat)
    return (yield from move(race, car, trip, both_dice))


def dice(car: Car, both: bool) -> Script[int]:
    number = yield from roll(NUMBER_DIE, by=car.seat)
    colour = (yield from roll(COLOUR_DIE, by=car.seat)) if both else None
    steps = number * 2 if colour is _GREEN else number
    yield events.Threw(car.seat, number, colour, steps)
    return steps


def move(race: Race, car: Car, trip: Trip, both_dice: bool) -> Script[bool]:
    if trip.rams:
        car.penalties += 1
        yield events.Rammed(car.seat, trip, trip.rival, car.penalties)
        yield from restart(race, car)
        return False
    if trip.corner and both_dice:
        car.waits = CORNER_TURNS
        yield events.SpunOff(car.seat, trip, CORNER_TURNS)
        return False
    completes_circuit = race.board.move(car, trip)
    yield events.Moved(car.seat, trip)
    if trip.rival is not None:
        yield events.Alongside(car.seat, trip.rival)
    if completes_circuit:
        yield from lap(race, car)
    if trip.event and car.seat not in race.finishers:
        return (yield from event(race, car))
    return False


def lap(race: Race, car: Car) -> Script[None]:
    if car.laps == race.terms.laps:
        yield events.CrossedLine(car.seat)
        yield from win(race, car)
    elif race.terms.by_hand:
        car.laps_due = min(car.laps_due + 1, race.terms.laps - car.laps)
        yield events.CrossedLine(car.seat)
    else:
        yield from take_lap_token(race, car)


def take_lap_token(race: Race, car: Car) -> Script[None]:
    car.laps += 1
    yield events.LapEarned(car.seat, car.laps)
    if car.laps == race.terms.laps:
        yield from win(race, car)


def win(race: Race, car: Car) -> Script[None]:
    """The test for a car that has completed a lap and holds every lap token."""
    if race.still_needed(car):
        yield events.DrivesOn(car.seat)
    else:
        race.finishers += (car.seat,)
        yield events.Finished(car.seat, len(race.finishers))


def event(race: Race, car: Car) -> Script[bool]:
    card = yield from top_card(race, car)
    effect = card.effect
    if effect is Effect.WAIT:
        car.waits += card.amount
    elif effect is Effect.PENALTY:
        car.penalties = max(0, car.penalties + card.amount)
    yield events.DrewCard(car.seat, card)
    if effect is Effect.MOVE:
        yield from event_move(race, car, card.amount)
    yield from restart(race, car)
    return effect is Effect.AGAIN


def top_card(race: Race, car: Car) -> Script[Card]:
    """Take the top card and put it under the deck. Once all have been seen, the order repeats."""
    unseen = dict.fromkeys(race.terms.cards, 1)
    for seen in race.drawn:
        del unseen[seen]
    unseen = unseen or {race.drawn[0]: 1}
    top = yield from draw(Topic.EVENT_CARD, unseen, by=car.seat, others=_PLAIN_CARDS)
    if top in unseen:  # A card from the group's own deck leaves ours as it was.
        others = race.drawn[1:] if top in race.drawn else race.drawn
        race.drawn = (*others, top)
    race.last_card = top
    return race.terms.card(top)


def event_move(race: Race, car: Car, steps: int) -> Script[None]:
    trip = yield from race.board.trip(race, car, Move(steps, by_card=True))
    completes_circuit = race.board.move(car, trip)
    yield events.MovedByCard(car.seat, trip)
    if trip.rival is not None:
        yield events.Alongside(car.seat, trip.rival)
    if completes_circuit:
        yield from lap(race, car)


def restart(race: Race, car: Car) -> Script[None]:
    if car.penalties >= PENALTY_LIMIT:
        race.board.back_to_start(car)
        car.laps = car.fuel = car.tyres = car.penalties = car.waits = car.laps_due = 0
        car.card_due = False
        yield events.Restarted(car.seat)


def pit_entry(race: Race, car: Car, trip: Trip) -> Script[None]:
    completes_circuit = race.board.turn_in(car, trip)
    yield events.TurnedIn(car.seat, trip.origin)
    if completes_circuit:
        yield from lap(race, car)
    if car.seat in race.finishers:
        return
    if not (needed := race.still_needed(car)):
        yield from surplus_stop(race, car)
    elif race.terms.by_hand:
        yield from lose_card(car)  # A car is owed for its last stop alone.
        car.card_due = True
    else:
        yield from pit_card(car, (yield from choose(car.seat, Topic.TAKE_CARD, needed)))


def pit_card(car: Car, kind: Pile) -> Script[None]:
    car.add_cards(kind, 1)
    yield events.TookCard(car.seat, kind)


def surplus_stop(race: Race, car: Car) -> Script[None]:
    held = (Pile.FUEL, Pile.TYRES) if car.tyres else (Pile.FUEL,)
    kind = yield from choose(car.seat, Topic.RETURN_CARD, held)
    car.add_cards(kind, -1)
    race.board.back_to_start(car)
    yield events.StoppedTooOften(car.seat, kind)


def pit_exit(race: Race, car: Car) -> Script[bool]:
    light = yield from roll(COLOUR_DIE, by=car.seat)
    yield events.PitLight(car.seat, light)
    if race.terms.by_hand:
        yield from rivals_lose_claims(race, car, moves=light is Colour.GREEN)
    if light is Colour.RED:
        return False
    steps = yield from dice(car, both=True)
    trip = yield from race.board.trip(race, car, Move(steps, both_dice=True))
    return (yield from move(race, car, trip, both_dice=True))


def claim(race: Race, car: Car, again: bool) -> Script[None]:
    """End a turn by hand. The question comes whether or not anything is due."""
    while car.seat not in race.finishers:
        options = [END_TURN, *([Pile.LAP] if car.laps_due else [])]
        options += race.still_needed(car) if car.card_due else []
        pile = yield from choose(car.seat, Topic.CLAIM, options, wait=True)
        if not isinstance(pile, Pile):
            break
        yield events.Claimed(car.seat, pile)
        if pile is Pile.LAP:
            car.laps_due -= 1
            yield from take_lap_token(race, car)
        else:
            car.card_due = False
            yield from pit_card(car, pile)
    if race.terms.revision < 2:  # Claims then lapsed as their own turn ended.
        if not again:
            yield from lose_laps(car)
        if not car.in_pit:
            yield from lose_card(car)


def rivals_lose_claims(race: Race, thrower: Car, *, moves: bool) -> Script[None]:
    """A lap token lapses when another car moves; a card left in the pits, when another throws."""
    if race.terms.revision < 2:
        return
    for car in race.cars:
        if car is not thrower:
            if moves:
                yield from lose_laps(car)
            if not car.in_pit:
                yield from lose_card(car)


def lose_laps(car: Car) -> Script[None]:
    if car.laps_due:
        car.laps_due = 0
        yield events.ForgotLap(car.seat)


def lose_card(car: Car) -> Script[None]:
    if car.card_due:
        car.card_due = False
        yield events.ForgotCard(car.seat)
