"""What a referee can change in a race."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from hairpin.api import Control, Counts, Grip, Place, Player, Pose
from hairpin_bolidy.car import PENALTY_LIMIT, Car
from hairpin_bolidy.position import Race
from hairpin_bolidy.view.cars import car_id
from hairpin_bolidy.view.circuit import circuit_of
from hairpin_bolidy.words import _

_IN_THE_BOX = -1
_MOST_WAITS = 9


def controls(race: Race, players: Sequence[Player]) -> Iterator[Control]:
    racing = [car for car in race.cars if car.seat not in race.finishers]
    if race.active is not None:
        names = {car.seat: players[car.seat].name for car in racing}
        yield Counts("race", None, _("The race"), race).number("active", _("Whose turn"), names)
    for car in racing:
        yield from _car(race, car, players[car.seat].name)


def _car(race: Race, car: Car, name: str) -> Iterator[Control]:
    terms, counts = race.terms, Counts(car_id(car.seat), car.seat, name, car)
    yield counts.number("laps", _("Lap tokens"), range(terms.laps + 1))
    yield counts.number("fuel", _("Fuel cards"), range(terms.fuel + 1))
    if terms.tyres:
        yield counts.number("tyres", _("Tyre cards"), range(terms.tyres + 1))
    yield counts.number("penalties", _("Penalty tokens"), range(PENALTY_LIMIT))
    yield counts.number("waits", _("Turns to sit out"), range(max(_MOST_WAITS, car.waits) + 1))
    yield counts.switch("in_pit", _("In the pits"), set_to=partial(_box, race, car))
    if race.board is terms.track:
        squares, put = terms.track.squares, partial(_put, race, car)
        yield counts.number(
            "square", _("Square"), range(squares), car.progress % squares, lambda n: put((n,))
        )
        title = _("Car of {name}").format(name=name)
        locate = partial(_locate, race, car)
        yield Grip(car_id(car.seat), car.seat, title, car_id(car.seat), locate, put)


def _box(race: Race, car: Car, inside: bool) -> None:
    car.in_pit = inside
    if race.board is race.terms.track:
        car.progress = race.terms.track.pit_entry


def _put(race: Race, car: Car, place: Place) -> None:
    [square] = place
    if square == _IN_THE_BOX:
        _box(race, car, inside=True)
        return
    car.in_pit, car.progress = False, square % race.terms.track.squares


def _locate(race: Race, car: Car, pose: Pose) -> Place:
    circuit = circuit_of(race.terms.track.plan)
    places = {square: circuit.car(square) for square in range(race.terms.track.squares)}
    places[_IN_THE_BOX] = circuit.box(car.seat)
    return (min(places, key=lambda square: dist(places[square][:2], pose[:2])),)
