"""How each event is acted out on the board."""

from hairpin.api import Cue, Curve, Drive, Event, Flash, Pause, Pose, Tone
from hairpin_bolidy import events
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.choices import car_id
from hairpin_bolidy.content.road import SQUARE
from hairpin_bolidy.position import Race
from hairpin_bolidy.view.cars import nose
from hairpin_bolidy.words import _

_READING_TIME = 1.7


def cues(race: Race, event: Event, circuit: Circuit) -> list[Cue]:
    if event.seat is None:
        return []
    seat = event.seat
    match event:
        case events.Moved(trip=trip) | events.MovedByCard(trip=trip):
            return [_drive(seat, circuit.drive(trip, seat))]
        case events.TurnedIn(origin=int(origin)):
            return [_drive(seat, circuit.drive_in(origin, seat))]
        case events.Rammed(trip=trip):
            there = circuit.drive(trip, seat)
            crash = Flash(circuit.point(trip.square or 0), _("Rammed!"), Tone.BAD)
            return [_drive(seat, there), crash, _drive(seat, there[::-1], 0.6)]
        case events.SpunOff(trip=trip):
            there = circuit.drive(trip, seat)
            spin = tuple(there[-1]._replace(angle=there[-1].angle + 60 * i) for i in range(7))
            crash = Flash(circuit.point(trip.square or 0), _("Spun off!"), Tone.BAD)
            spinning = Drive(car_id(seat), spin, 0.55)
            return [_drive(seat, there), spinning, crash, _drive(seat, there[::-1], 0.6)]
        case events.DrewCard():
            return [Pause(_READING_TIME)]
    shout = _shout(event)
    return [Flash(nose(race, seat, circuit), *shout)] if shout else []


def _shout(event: Event) -> tuple[str, Tone] | None:
    match event:
        case events.LapEarned(laps=laps):
            return _("Lap {lap} done").format(lap=laps), Tone.GOOD
        case events.Finished():
            return _("Finish!"), Tone.GOOD
        case events.Restarted() | events.StoppedTooOften():
            return _("Back to START"), Tone.BAD
        case events.ForgotLap() | events.ForgotCard():
            return _("Not claimed"), Tone.BAD
        case events.SatOut():
            return _("Sits out"), Tone.PLAIN
    return None


def _drive(seat: int, path: tuple[Pose, ...], share: float = 1) -> Drive:
    squares = Curve([pose[:2] for pose in path]).length / SQUARE
    return Drive(car_id(seat), path, (0.35 + 0.075 * squares) * share)
