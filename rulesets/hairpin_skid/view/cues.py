"""How each event is acted out on the board."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from hairpin.api import Cue, Drive, Event, Flash, Pause, Streak, Tone
from hairpin_skid import events, names
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import Leg, Stage
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Race
from hairpin_skid.view import table
from hairpin_skid.words import _

_STRIDE = 5
"""Millimetres, or degrees on the spot, between the poses of a path."""


def cues(race: Race, event: Event) -> list[Cue]:
    if not isinstance(event, events.OfVehicle):
        return []
    vehicle = race.vehicle(event.vehicle)
    match event:
        case events.Moved(move=Move() as move):
            return list(_drives(vehicle.id, move))
        case events.Collided(at=at, orientation=how):
            return [Flash(table.spot(at), _(names.ORIENTATIONS[how]), Tone.BAD)]
        case events.HitObstacle(at=at):
            return [Flash(table.spot(at), _("Crash!"), Tone.BAD)]
        case events.Attacked(line=(start, end)):
            return [Streak(table.spot(start), table.spot(end), 0.5)]
        case events.CutAtNotch() | events.InRange():
            return [Pause(0.9)]
    shout = _shout(event)
    return [Flash(table.spot(vehicle.pose[:2]), *shout)] if shout else []


def _shout(event: Event) -> tuple[str, Tone] | None:
    if isinstance(event, events.Damaged):
        return _("−{count} hull").format(count=event.count), Tone.BAD
    if isinstance(event, events.PassedGate):
        return _("Gate {gate}").format(gate=event.gate), Tone.GOOD
    shouts: dict[type[Event], tuple[str, Tone]] = {
        events.Finished: (_("Finish!"), Tone.GOOD),
        events.LeftTable: (_("Off the table"), Tone.BAD),
        events.HitMines: (_("Mines!"), Tone.BAD),
        events.WipedOut: (_("Wipeout!"), Tone.BAD),
        events.Wrecked: (_("Wrecked!"), Tone.BAD),
        events.Exploded: (_("Boom!"), Tone.BAD),
    }
    return shouts.get(type(event))


def _drives(piece: str, move: Move) -> list[Drive]:
    """One drive for each stage, so that a slide is seen to drive, pivot and travel sideways."""
    stages = [
        _poses(list(legs)) for _stage, legs in groupby(move.reached.legs, lambda leg: leg.stage)
    ]
    if move.backed_off:
        kept = len(_poses(move.travelled.legs))
        stages.append([*_poses(move.reached.legs)[: kept - 1 : -1], move.pose])
    return [
        Drive(piece, tuple(map(table.pose, poses)), 0.3 + 0.016 * len(poses)) for poses in stages
    ]


def _poses(legs: Sequence[Leg]) -> list[TablePose]:
    poses = [legs[0].start]
    for leg in legs:
        on_the_spot = leg.stage in (Stage.PIVOT, Stage.SPIN)
        count = max(ceil((abs(leg.turn) if on_the_spot else leg.length) / _STRIDE), 1)
        poses += [leg.pose(index / count) for index in range(1, count + 1)]
    return poses
