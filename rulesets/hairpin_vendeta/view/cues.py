"""How each event is acted out on the board."""

from math import pi, sin

from hairpin.api import Cue, Drive, Event, Flash, Pause, Point, Pose, Streak, Tone, bearing
from hairpin_vendeta import events
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import layout, names
from hairpin_vendeta.view.vehicles import vehicle_id
from hairpin_vendeta.words import _

_POSES = 8


def cues(race: Race, event: Event) -> list[Cue]:
    def spot(number: int) -> Point:
        return layout.pose(race, race.vehicle(number))[:2]

    match event:
        case events.Moved():
            return [_drive(race, event)]
        case events.Slam(space=space):
            return [Flash(layout.middle(space), _("Slam!"), Tone.BAD)]
        case events.Fired(origin=origin, space=space, hit=hit):
            result = (_("Hit!"), Tone.BAD) if hit else (_("Miss"), Tone.PLAIN)
            return [
                Streak(layout.middle(origin), layout.middle(space)),
                Flash(layout.middle(space), *result),
            ]
        case events.Shrapnel(origin=origin, space=space):
            return [Streak(layout.middle(origin), layout.middle(space), 0.6)]
        case events.FoundHazard() | events.SlamRolled():
            return [Pause(0.9)]
        case events.Damaged(vehicle=number, token=token):
            return [Flash(spot(number), names.damage_name(token), Tone.BAD)]
        case events.Disabled(vehicle=number):
            return [Flash(spot(number), _("Inoperable"), Tone.PLAIN)]
        case events.Lost(vehicle=number, space=space):
            return [Flash(layout.spot(number, space, len(race.teams)), _("Gone!"), Tone.BAD)]
        case events.Repaired(vehicle=number):
            return [Flash(spot(number), _("Repaired"), Tone.GOOD)]
        case events.Finished(vehicle=number):
            return [Flash(spot(number), _("Finish!"), Tone.GOOD)]
    return []


def _drive(race: Race, move: events.Moved) -> Drive:
    """A car steers into each step and straightens up; a forced one is thrown about."""
    start = layout.spot(move.vehicle, move.origin, len(race.teams))
    end = layout.middle(move.space)
    facing = layout.pose(race, race.vehicle(move.vehicle)).angle
    driven, flies = isinstance(move, events.Drove), isinstance(move, events.BlastedOff)
    lean = bearing(start, end) * 0.55 if driven else 28
    path = []
    for index in range(_POSES + 1):
        share = index / _POSES
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        if flies:
            path.append(Pose(x, y, facing + 360 * share, 1 + 0.9 * sin(share * pi)))
        else:
            path.append(Pose(x, y, facing + lean * sin(share * pi)))
    seconds = 0.9 if flies else 0.17 if driven and move.origin is not None else 0.45
    return Drive(vehicle_id(move.vehicle), tuple(path), seconds, steady=driven)
