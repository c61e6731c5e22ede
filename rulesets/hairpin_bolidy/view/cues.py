"""How each event is acted out on the board."""

from collections.abc import Sequence

from hairpin.api import (
    Cue,
    Curve,
    Drive,
    Effect,
    Event,
    Flash,
    Look,
    Noise,
    Player,
    Point,
    Pose,
    Showcase,
    Sound,
    Tone,
)
from hairpin_bolidy import events
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.choices import Colour, Pile, car_id
from hairpin_bolidy.content.road import SQUARE
from hairpin_bolidy.position import Race
from hairpin_bolidy.view.cars import nose
from hairpin_bolidy.view.organiser import CARD, card_face
from hairpin_bolidy.words import _

_DASH = 7
"""A move of so many squares is more than one die can give."""
_SPIN_POSES = 24


def cues(race: Race, event: Event, circuit: Circuit, players: Sequence[Player]) -> list[Cue]:
    if event.seat is None:
        return []
    seat, name = event.seat, players[event.seat].name
    match event:
        case events.Moved(trip=trip) | events.MovedByCard(trip=trip):
            return _run(seat, circuit.drive(trip, seat), trip.steps)
        case events.TurnedIn(origin=int(origin)):
            return _run(seat, circuit.drive_in(origin, seat), 0)
        case events.Rammed(trip=trip):
            there, at = circuit.drive(trip, seat), circuit.point(trip.square or 0)
            crash: list[Cue] = [
                Sound(Noise.CRASH),
                Effect(Look.SPARKS, at, 60),
                Effect(Look.SMOKE, at, 40, 1),
            ]
            shout = Flash(at, _("Rammed!"), Tone.BAD)
            return [*_run(seat, there, trip.steps), *crash, shout, _back(seat, there)]
        case events.SpunOff(trip=trip):
            there = circuit.drive(trip, seat)
            return [*_run(seat, there, trip.steps), *_spin(seat, there, circuit, trip.square or 0)]
        case events.DrewCard(card=card):
            caption = _("{name} draws a card").format(name=name)
            return [Sound(Noise.CARD), Showcase(card_face(card), CARD[2:], caption, 2.6)]
    return _standing_still(race, event, nose(race, seat, circuit), name)


def _standing_still(race: Race, event: Event, at: Point, name: str) -> list[Cue]:
    match event:
        case events.Threw(colour=Colour.GREEN, number=number, steps=steps):
            return [Flash(at, f"{number} × 2 = {steps}", Tone.GOOD)]
        case events.LapEarned(laps=laps) if _begins_the_last_lap(race, event.seat, laps):
            shout = _("Last lap for {name}!").format(name=name)
            return [Sound(Noise.BELL), Flash(at, shout, Tone.PLAIN, large=True)]
        case events.LapEarned(laps=laps) if laps < race.terms.laps:
            return [Flash(at, _("Lap {lap} done").format(lap=laps), Tone.GOOD)]
        case events.TookCard(kind=kind):
            done = _("Fuel") if kind is Pile.FUEL else _("Tyres")
            work = Effect(Look.SPARKS if kind is Pile.TYRES else Look.DUST, at, 34, 0.8)
            return [Sound(Noise.WRENCH), work, Flash(at, f"+ {done}", Tone.GOOD)]
        case events.PitLight(colour=colour):
            green = colour is Colour.GREEN
            return [
                Flash(at, _("Go!"), Tone.GOOD) if green else Flash(at, _("Red light"), Tone.PLAIN)
            ]
        case events.Finished(place=place):
            shout = _("{name} wins!").format(name=name) if place == 1 else _("Finish!")
            confetti = Effect(Look.CONFETTI, at, 190, 1.9)
            return [Sound(Noise.FINISH), confetti, Flash(at, shout, Tone.GOOD, large=True)]
        case events.Restarted() | events.StoppedTooOften():
            return [Sound(Noise.RUMBLE), Flash(at, _("Back to START"), Tone.BAD, large=True)]
        case events.ForgotLap() | events.ForgotCard():
            return [Flash(at, _("Not claimed"), Tone.BAD)]
        case events.SatOut():
            return [Effect(Look.SMOKE, at, 24), Flash(at, _("Sits out"), Tone.PLAIN)]
    return []


def _begins_the_last_lap(race: Race, seat: int | None, laps: int) -> bool:
    """A car with two stops still to make has more laps to drive than its tokens say."""
    return laps == race.terms.laps - 1 and race.stops_left(race.cars[seat or 0]) <= 1


def _run(seat: int, path: tuple[Pose, ...], steps: int) -> list[Cue]:
    """A dash covers more ground in hardly more time, and raises dust."""
    if steps < _DASH:
        return [Sound(Noise.ENGINE), Drive(car_id(seat), path, _seconds(path))]
    seconds = 0.8 * _seconds(path)
    dust = Effect(Look.DUST, path[0][:2], 20, seconds, piece=car_id(seat))
    return [Sound(Noise.DASH), dust, Drive(car_id(seat), path, seconds)]


def _spin(seat: int, there: tuple[Pose, ...], circuit: Circuit, square: int) -> list[Cue]:
    """Off the outside of the corner, turning as it goes."""
    (x, y, angle, _scale), off = there[-1], circuit.point(square + 1, -circuit.inside * 17)
    shares = (index / _SPIN_POSES for index in range(_SPIN_POSES + 1))
    path = tuple(Pose(x + (off[0] - x) * s, y + (off[1] - y) * s, angle + 360 * s) for s in shares)
    return [
        Sound(Noise.SLIDE),
        Effect(Look.DUST, off, 32, 0.8, piece=car_id(seat)),
        Drive(car_id(seat), path, 0.8, skids=True),
        Flash(off, _("Spun off!"), Tone.BAD),
        _back(seat, (*there, path[-1])),
    ]


def _back(seat: int, path: tuple[Pose, ...]) -> Drive:
    return Drive(car_id(seat), path[::-1], 0.6 * _seconds(path), traceless=True)


def _seconds(path: tuple[Pose, ...]) -> float:
    return 0.35 + 0.075 * Curve([pose[:2] for pose in path]).length / SQUARE
