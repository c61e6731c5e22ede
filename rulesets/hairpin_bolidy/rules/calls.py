"""A turn that is left to the table, and what the group can call on Hairpin for."""

from hairpin.api import NEXT, Script, ask_the_table, roll
from hairpin_bolidy import events
from hairpin_bolidy.board.board import Board, Trip
from hairpin_bolidy.choices import COLOUR_DIE, Call, Pile, Topic
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.rules.driving import dice, move
from hairpin_bolidy.rules.event_cards import event
from hairpin_bolidy.rules.laps import lap, take_lap_token
from hairpin_bolidy.rules.pits import pit_card, surplus_stop
from hairpin_bolidy.words import _

_STOPS = Call.FUEL, Call.TYRES, Call.SURPLUS_STOP, Call.LEAVE_THE_PITS


def take_over(race: Race) -> None:
    if race.active is None:
        raise ValueError(_("it is nobody’s turn"))
    race.move, race.is_stopping = None, False
    race.leave_to_the_table(race.active)


def call(race: Race, board: Board, car: Car) -> Script[bool]:
    """Returns whether there was a call, and not the end of the turn."""
    stops = [Call(pile) for pile in race.still_needed(car)] or [Call.SURPLUS_STOP]
    stops += [Call.LEAVE_THE_PITS] if car.in_pit else []
    others = [each for each in Call if each not in _STOPS]
    option = yield from ask_the_table(car.seat, Topic.CALL, [NEXT, *others, *stops])
    match option:
        case Call.LAP:  # To call for a token is to claim it.
            car.in_pit = False
            yield from (take_lap_token if car.laps < race.terms.laps else lap)(race, car)
        case Call.FUEL | Call.TYRES:
            car.in_pit, car.card_due = True, False
            yield events.TurnedIn(car.seat, None)
            yield from pit_card(car, Pile(option))
        case Call.SURPLUS_STOP:
            yield from surplus_stop(race, car)
        case Call.SPIN | Call.RAM:
            trip = Trip(0, rams=option is Call.RAM, corner=True)
            yield from move(race, board, car, trip, both_dice=True)
        case Call.CARD:
            car.in_pit = False
            race.goes_again |= yield from event(race, board, car)
        case Call.LEAVE_THE_PITS:
            car.in_pit = False
        case Call.CAREFUL | Call.FLAT_OUT:
            with race.hairpin_rolling():
                yield from dice(car, both=option is Call.FLAT_OUT)
        case Call.PIT_LIGHT:
            with race.hairpin_rolling():
                light = yield from roll(COLOUR_DIE, by=car.seat)
            yield events.PitLight(car.seat, light)
    car.laps_due = min(car.laps_due, race.terms.laps - car.laps)
    return option != NEXT
