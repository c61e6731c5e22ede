"""How each event is acted out on the board."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from hairpin.api import (
    N_,
    Cue,
    Drive,
    Effect,
    Event,
    Flash,
    Look,
    Noise,
    Pause,
    Point,
    Sound,
    Streak,
    Tone,
    bearing,
)
from hairpin_skid import events, names
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import Leg, Stage
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.view import table
from hairpin_skid.view.vehicles import is_smoking, status_id, trailer_id
from hairpin_skid.words import _

_STRIDE = 5
"""Millimetres, or degrees on the spot, between the poses of a path."""
_MISHAPS: dict[type[Event], tuple[str, Noise, Look, float]] = {
    events.LeftTable: (N_("Off the table"), Noise.RUMBLE, Look.DUST, 90),
    events.Jackknifed: (N_("Jackknife!"), Noise.SLIDE, Look.SPARKS, 110),
    events.CaughtFire: (N_("On fire!"), Noise.RUMBLE, Look.EXPLOSION, 35),
    events.WipedOut: (N_("Wipeout!"), Noise.SLIDE, Look.DUST, 100),
    events.FlipTested: (N_("Flip!"), Noise.CRASH, Look.SPARKS, 80),
    events.Wrecked: (N_("Wrecked!"), Noise.CRASH, Look.EXPLOSION, 70),
    events.Exploded: (N_("Boom!"), Noise.EXPLOSION, Look.EXPLOSION, 160),
}
_ENDINGS = (events.LastStanding, events.TimeUp, events.LastZombie, events.TwoPennants)


def cues(race: Race, event: Event) -> list[Cue]:
    if isinstance(event, events.WreckLanded):
        return _crash(table.spot(event.at), _("Crash!"))
    if isinstance(event, events.SentryHit):
        return [Sound(Noise.SHOT), Effect(Look.SPARKS, table.spot(event.at), 20 + 15 * event.hits)]
    if isinstance(event, _ENDINGS) and event.seat is not None:
        survivors = race.team(event.seat)
        return _victory(table.spot(survivors[0].pose[:2]), _("Victory!")) if survivors else []
    if not isinstance(event, events.OfVehicle):
        return []
    vehicle = race.vehicle(event.vehicle)
    match event:
        case events.Moved(move=Move() as move):
            return list(_drives(race, vehicle, move))
        case events.Collided(at=at, orientation=how):
            return _crash(table.spot(at), _(names.ORIENTATIONS[how]))
        case events.HitObstacle(at=at):
            return _crash(table.spot(at), _("Crash!"))
        case events.Attacked(line=(start, end)):
            return _shot(table.spot(start), table.spot(end))
        case events.CutAtNotch():
            return [Pause(0.6)]
    here = table.spot(vehicle.pose[:2])
    return _of_a_part(race, event, here) or _on_the_spot(event, here)


def _of_a_part(race: Race, event: Event, here: Point) -> list[Cue]:
    match event:
        case events.Acted(part=part) | events.Marked(part=part):
            return [Flash(here, names.part_name(race.terms, part), Tone.PLAIN)]
        case events.HitMines(layer=layer, gun=gun):
            words = _(race.terms.gun(layer, gun).weapon.name)
            bang = Sound(Noise.EXPLOSION), Effect(Look.EXPLOSION, here, 60, 0.7)
            return [*bang, Flash(here, words, Tone.BAD)]
        case events.Fired(vehicle=number, gun=gun):
            words = _(race.terms.gun(number, gun).weapon.name)
            return [Sound(Noise.RUMBLE), Effect(Look.DUST, here, 110), Flash(here, words, Tone.BAD)]
        case events.SentryFired(at=at):
            return _shot(table.spot(at), here)
        case events.Mended(count=count):
            return [Flash(here, _("+{count} hull").format(count=count), Tone.GOOD)]
        case events.RanOver(count=count):
            return [Sound(Noise.BELL), Flash(here, f"+{count}", Tone.GOOD)]
        case events.TookPennant():
            return [Sound(Noise.BELL), Flash(here, _("Pennant!"), Tone.GOOD)]
        case events.WasPut():
            return [Effect(Look.DUST, here, 60)]
    return []


def _on_the_spot(event: Event, here: Point) -> list[Cue]:
    match event:
        case events.Damaged(count=count):
            words = _("−{count} hull").format(count=count)
            return [Effect(Look.SPARKS, here, 35 + 6 * count), Flash(here, words, Tone.BAD)]
        case events.RolledToHit(hits=0):
            return [Flash(here, _("Miss"), Tone.PLAIN)]
        case events.Evaded(count=count) if count:
            return [Flash(here, _("Evaded: {count}").format(count=count), Tone.GOOD)]
        case events.PassedGate(gate=gate):
            return [Sound(Noise.BELL), Flash(here, _("Gate {gate}").format(gate=gate), Tone.GOOD)]
        case events.Finished():
            return _victory(here, _("Finish!"))
        case events.FiredNitro():
            return [Sound(Noise.DASH), Flash(here, _("Nitro"), Tone.GOOD)]
        case events.Distracted():
            return [Flash(here, _("Touching: no shot"), Tone.PLAIN)]
        case events.Burned() | events.BurntOut():
            return [Effect(Look.SMOKE, here, 60)]
        case events.FlipTested(flips=False):
            return []
    if type(event) not in _MISHAPS:
        return []
    words, noise, look, size = _MISHAPS[type(event)]
    large = event.momentous or isinstance(event, events.WipedOut)
    effect = Effect(look, here, size, 1.2 if large else 0.7)
    return [Sound(noise), effect, Flash(here, _(words), Tone.BAD, large=large)]


def _victory(at: Point, words: str) -> list[Cue]:
    return [Effect(Look.CONFETTI, at, 220, 1.3), Flash(at, words, Tone.GOOD, large=True)]


def _crash(at: Point, words: str) -> list[Cue]:
    bits = Effect(Look.DUST, at, 55), Effect(Look.SPARKS, at, 70)
    return [Sound(Noise.CRASH), *bits, Flash(at, words, Tone.BAD)]


def _shot(start: Point, end: Point) -> list[Cue]:
    muzzle = Effect(Look.MUZZLE, start, 32, 0.25, bearing(start, end))
    return [Sound(Noise.SHOT), muzzle, Streak(start, end), Effect(Look.SPARKS, end, 22, 0.25)]


def _drives(race: Race, vehicle: Vehicle, move: Move) -> Iterator[Cue]:
    """One drive for each stage, so that a slide is seen to drive, pivot and travel sideways."""
    stages = [
        (stage is not Stage.DRIVE, _poses(list(legs)))
        for stage, legs in groupby(move.reached.legs, lambda leg: leg.stage)
    ]
    if move.backed_off:
        kept = len(_poses(move.travelled.legs))
        stages.append((False, [*_poses(move.reached.legs)[: kept - 1 : -1], move.pose]))
    look, sounded = Look.SMOKE if is_smoking(race, vehicle) else Look.DUST, set()
    towed = _towed(race, vehicle, move, [pose for _skids, poses in stages for pose in poses])
    for skids, poses in stages:
        if (noise := Noise.SLIDE if skids else Noise.ENGINE) not in sounded:
            sounded.add(noise)
            yield Sound(noise)
        path, seconds = tuple(map(table.pose, poses)), 0.22 + 0.011 * len(poses)
        if towed:
            cabs, trailers = zip(*towed[: len(poses)], strict=True)
            path, towed = tuple(map(table.pose, cabs)), towed[len(poses) :]
            trail = tuple(map(table.pose, trailers))
            yield Drive(trailer_id(vehicle), trail, seconds, overlaps=True, traceless=True)
        size = 34 if skids else 14 + 3 * vehicle.gear
        yield Effect(look, path[0][:2], size, seconds, piece=vehicle.id)
        yield Drive(status_id(vehicle), path, seconds, overlaps=True, traceless=True)
        yield Drive(vehicle.id, path, seconds, skids=skids)


def _towed(
    race: Race, vehicle: Vehicle, move: Move, poses: list[TablePose]
) -> list[tuple[TablePose, TablePose]]:
    """The cab and the trailer at each of the leader's poses, with the hitch bending evenly."""
    if not ((rig := race.build(vehicle).rig) and move.hitches):
        return []
    (first, last), both = move.hitches, []
    for index, pose in enumerate(poses):
        hitch = first + (last - first) * index / (len(poses) - 1)
        cab = rig.cab_pose(pose, hitch) if move.tail_first else pose
        both.append((cab, rig.trailer_pose(cab, hitch)))
    return both


def _poses(legs: Sequence[Leg]) -> list[TablePose]:
    poses = [legs[0].start]
    for leg in legs:
        on_the_spot = leg.stage in (Stage.PIVOT, Stage.SPIN)
        count = max(ceil((abs(leg.turn) if on_the_spot else leg.length) / _STRIDE), 1)
        poses += [leg.pose(index / count) for index in range(1, count + 1)]
    return poses
