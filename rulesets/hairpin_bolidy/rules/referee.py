"""What a referee can change in a race."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from hairpin.api import Control, Count, Counts, Grip, Place, Player, Pose, Question
from hairpin_bolidy.board.board import Board
from hairpin_bolidy.board.circuit import circuit_of
from hairpin_bolidy.choices import Topic, car_id
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race
from hairpin_bolidy.rules.turn import pass_the_dice
from hairpin_bolidy.words import _

_IN_THE_BOX = -1
_NOBODY = -1
_MOST_WAITS = 9


def controls(race: Race, board: Board, players: Sequence[Player]) -> Iterator[Control]:
    racing = [car for car in race.cars if car.seat not in race.finishers]
    names = {car.seat: players[car.seat].name for car in race.racing}
    if race.active is None:
        names = {_NOBODY: _("Roll for it"), **names}
    active = _NOBODY if race.active is None else race.active
    counts = Counts("race", None, _("The race"), race)
    yield counts.number("active", _("Whose turn"), names, active, partial(_pass_turn, race))
    for car in racing:
        name = players[car.seat].name
        if not car.retired:
            yield from _car(race, board, car, name)
        if race.clerk:
            yield Counts(car_id(car.seat), car.seat, name, car).switch("retired", _("Retired"))


def mid_turn_counts(race: Race, players: Sequence[Player], question: Question) -> Iterator[Count]:
    """A car's tokens and cards, unless the question is which of them it takes or returns."""
    is_at_the_piles = question.topic in (Topic.CLAIM, Topic.TAKE_CARD, Topic.RETURN_CARD)
    for car in race.racing:
        if not (car.laps_due or car.card_due or (is_at_the_piles and car.seat == question.seat)):
            yield from _numbers(
                race, Counts(car_id(car.seat), car.seat, players[car.seat].name, car), car
            )


def settle(race: Race) -> None:
    """What the referee has handed out can no longer be claimed."""
    for car in race.cars:
        car.laps_due = min(car.laps_due, race.terms.laps - car.laps)
        car.card_due = car.card_due and bool(race.still_needed(car))
    if race.active is not None and race.cars[race.active].retired:
        race.leave_to_the_table(None)
        pass_the_dice(race, race.cars[race.active])


def _numbers(race: Race, counts: Counts, car: Car) -> Iterator[Count]:
    terms = race.terms
    yield counts.number("laps", _("Lap tokens"), range(terms.laps + 1))
    yield counts.number("fuel", _("Fuel cards"), range(terms.fuel + 1))
    if terms.tyres:
        yield counts.number("tyres", _("Tyre cards"), range(terms.tyres + 1))
    yield counts.number("penalties", _("Penalty tokens"), range(PENALTY_LIMIT + 1))
    yield counts.number("waits", _("Turns to sit out"), range(max(_MOST_WAITS, car.waits) + 1))


def _car(race: Race, board: Board, car: Car, name: str) -> Iterator[Control]:
    terms, counts = race.terms, Counts(car_id(car.seat), car.seat, name, car)
    yield from _numbers(race, counts, car)
    if terms.knows_squares:
        yield counts.switch("in_pit", _("In the pits"), set_to=partial(_box, race, car))
    else:
        yield counts.switch("in_pit", _("In the pits"))
    if terms.by_hand:
        yield counts.switch("card_due", _("Pit card to claim"), set_to=partial(_owe, race, car))
    let_count = partial(board.let_lap_count, race, car)
    yield counts.switch("lap_counts", _("Next crossing counts"), board.lap_counts(car), let_count)
    squares, put = terms.track.squares, partial(_put, race, car)
    if terms.knows_squares:
        yield counts.number(
            "square", _("Square"), range(squares), car.progress % squares, lambda n: put((n,))
        )
    if not terms.at_the_table:
        title = _("Car of {name}").format(name=name)
        locate = partial(_locate, race, car)
        yield Grip(car_id(car.seat), car.seat, title, car_id(car.seat), locate, put)


def _pass_turn(race: Race, seat: int) -> None:
    race.leave_to_the_table(None)
    race.goes_again = False
    race.active = None if seat == _NOBODY else seat


def _owe(race: Race, car: Car, due: bool) -> None:
    if due and not race.still_needed(car):
        raise ValueError(_("this car already holds every pit card"))
    car.card_due = due


def _box(race: Race, car: Car, inside: bool) -> None:
    """A car that is taken out of its box stands at the pit entry."""
    if inside:
        _stand(race, car, race.terms.track.pit_entry)
    car.in_pit = inside
    race.drop_news(car.seat)


def _put(race: Race, car: Car, place: Place) -> None:
    last = race.terms.track.squares - 1
    if place == (_IN_THE_BOX,):
        _box(race, car, inside=True)
    elif len(place) == 1 and 0 <= place[0] <= last:
        _stand(race, car, place[0])
        car.in_pit = False
        race.drop_news(car.seat)
    else:
        sentence = _("a car stands in its pit box, or on one square from 0 to {last}")
        raise ValueError(sentence.format(last=last))


def _stand(race: Race, car: Car, square: int) -> None:
    """A car that was pushed back over START gains no lap from being moved about behind it."""
    squares = race.terms.track.squares
    if square != car.progress % squares:
        still_behind = car.progress < 0 and square > squares / 2
        car.progress = square - squares if still_behind else square


def _locate(race: Race, car: Car, pose: Pose) -> Place:
    circuit = circuit_of(race.terms.track.plan)
    places = {square: circuit.car(square) for square in range(race.terms.track.squares)}
    places[_IN_THE_BOX] = circuit.box(car.seat)
    return (min(places, key=lambda square: dist(places[square][:2], pose[:2])),)
