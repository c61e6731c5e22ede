"""How each event is acted out on the board."""

from collections.abc import Sequence
from dataclasses import replace
from math import pi, sin

from hairpin.api import (
    Cue,
    Drive,
    Effect,
    Event,
    Flash,
    Look,
    Noise,
    Pause,
    Player,
    Point,
    Pose,
    Sound,
    Streak,
    Tone,
    bearing,
    place,
)
from hairpin_vendeta import events
from hairpin_vendeta.components.hexes import ROW, TILE_ROWS
from hairpin_vendeta.components.pieces import Hazard, Terrain
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import layout, names
from hairpin_vendeta.view.ground import FALLING_TILE
from hairpin_vendeta.view.layout import HEX
from hairpin_vendeta.view.vehicles import chopper_pose, vehicle_id
from hairpin_vendeta.words import _

_SHARES = [index / 8 for index in range(9)]


def cues(race: Race, event: Event, players: Sequence[Player]) -> list[Cue]:
    match event:
        case events.Moved():
            return _move(race, event)
        case events.Lost():
            return _loss(race, event, players)
        case events.Fired():
            return _shot(event)
        case events.CalledChopper():
            return _fly_in(event)
        case events.TileLaid() if race.now.falling is not None:
            return _fall(race, race.now.falling)
    return _on_the_spot(race, event) or _news(race, event, players)


def _spot(race: Race, number: int) -> Point:
    return layout.pose(race, race.vehicle(number))[:2]


def _on_the_spot(race: Race, event: Event) -> list[Cue]:
    match event:
        case events.Slam(space=space):
            at = layout.middle(space)
            sparks = Effect(Look.SPARKS, at, 1.4 * HEX)
            return [Sound(Noise.CRASH), sparks, Flash(at, _("Slam!"), Tone.BAD)]
        case events.Shrapnel(origin=origin, space=space):
            start, end = layout.middle(origin), layout.middle(space)
            return [Sound(Noise.SHOT), Effect(Look.SPARKS, start, HEX), Streak(start, end, 0.6)]
        case events.FoundHazard(hazard=Hazard.MINE, space=space):
            blast = Effect(Look.EXPLOSION, layout.middle(space), HEX)
            return [Sound(Noise.CARD), Pause(0.6), Sound(Noise.EXPLOSION), blast]
        case events.FoundHazard():
            return [Sound(Noise.CARD), Pause(0.9)]
        case events.SlamRolled():
            return [Pause(0.9)]
        case events.Damaged(vehicle=number, token=token):
            at = _spot(race, number)
            return [Effect(Look.SMOKE, at, HEX), Flash(at, names.damage_name(token), Tone.BAD)]
        case events.Disabled(vehicle=number):
            at = _spot(race, number)
            return [Effect(Look.SMOKE, at, 1.5 * HEX, 1), Flash(at, _("Inoperable"), Tone.PLAIN)]
        case events.Repaired(vehicle=number):
            return [Sound(Noise.WRENCH), Flash(_spot(race, number), _("Repaired"), Tone.GOOD)]
        case events.FiredNitro(vehicle=number):
            x, y = _spot(race, number)
            return [Sound(Noise.DASH), Effect(Look.MUZZLE, (x - 16, y), HEX, 0.5, 180)]
    return []


def _news(race: Race, event: Event, players: Sequence[Player]) -> list[Cue]:
    """The moments that concern the whole table."""
    facts = event.facts(players)
    rivals = (car for car in race.vehicles if car.seat is not None and not car.eliminated)
    leader = max(rivals, key=lambda car: (car.seat == race.winner, car.space or 0), default=None)
    if leader is None:
        return []
    at = _spot(race, leader.number)
    match event:
        case events.PassedOver():
            return [Pause(1)]
        case events.WentOut():
            return [Flash(at, _("{name} is out.").format(**facts), Tone.PLAIN, large=True)]
        case events.FinalTile():
            return [Sound(Noise.BELL), Flash(at, _("The final tile!"), Tone.PLAIN, large=True)]
        case events.Finished() | events.LastStanding(seat=int()):
            wins = Flash(at, _("{name} wins!").format(**facts), Tone.GOOD, large=True)
            return [Sound(Noise.FINISH), Effect(Look.CONFETTI, at, 4 * HEX, 1.8), wins]
    return []


def _move(race: Race, move: events.Moved) -> list[Cue]:
    """A car steers into each step and straightens up; a forced one is thrown about."""
    car, piece = race.vehicle(move.vehicle), vehicle_id(move.vehicle)
    start = layout.spot(move.vehicle, move.origin, len(race.teams))
    end, facing = layout.middle(move.space), layout.pose(race, car).angle
    driven, flies = isinstance(move, events.Drove), isinstance(move, events.BlastedOff)
    lean = bearing(start, end) * 0.55 if driven else 28
    path = tuple(
        Pose(*_between(start, end, share), facing + 360 * share, 1 + 0.9 * sin(share * pi))
        if flies
        else Pose(*_between(start, end, share), facing + lean * sin(share * pi))
        for share in _SHARES
    )
    if flies:
        blast, landing = Effect(Look.EXPLOSION, start, HEX), Effect(Look.DUST, end, HEX, 0.4)
        return [Sound(Noise.EXPLOSION), blast, Drive(piece, path, 0.9), landing]
    if not driven:
        dust = Effect(Look.DUST, start, HEX / 2, 0.45, piece=piece)
        return [Sound(Noise.SLIDE), dust, Drive(piece, path, 0.45, skids=True)]
    seconds = 0.45 if move.origin is None else 0.17
    acted: list[Cue] = [Sound(Noise.ENGINE)]
    if car.damage or race.terrain(move.origin) is not Terrain.ROAD:
        # It stays behind on the spot, and is gone before the next step.
        acted.append(Effect(Look.SMOKE if car.damage else Look.DUST, start, HEX * 0.6, seconds))
    return [*acted, Drive(piece, path, seconds, steady=True)]


def _shot(shot: events.Fired) -> list[Cue]:
    gun, target = layout.middle(shot.origin), layout.middle(shot.space)
    muzzle = Effect(Look.MUZZLE, _between(gun, target, 0.4), HEX * 0.6, 0.3, bearing(gun, target))
    fired: list[Cue] = [Sound(Noise.SHOT), muzzle, Streak(gun, target)]
    if shot.hit:
        return [*fired, Effect(Look.SPARKS, target, HEX), Flash(target, _("Hit!"), Tone.BAD)]
    return [*fired, Effect(Look.DUST, target, HEX * 0.7), Flash(target, _("Miss"), Tone.PLAIN)]


def _loss(race: Race, loss: events.Lost, players: Sequence[Player]) -> list[Cue]:
    at = layout.spot(loss.vehicle, loss.space, len(race.teams))
    name = names.vehicle_name(loss.vehicle, players, opening=True)
    is_a_car = loss.seat is not None
    text = _("{vehicle} is gone!").format(vehicle=name) if is_a_car else _("Gone!")
    news = Flash(at, text, Tone.BAD, large=is_a_car)
    if isinstance(loss, events.LeftBehind):  # It falls with its tile, and leaves no mark.
        return [replace(news, tone=Tone.PLAIN)]
    return [Sound(Noise.EXPLOSION), Effect(Look.EXPLOSION, at, 1.7 * HEX, 1.1), news]


def _fly_in(call: events.CalledChopper) -> list[Cue]:
    end = chopper_pose(call.space)[:2]
    start = (end[0] - 4 * HEX, layout.TOP - 3 * HEX)
    path = tuple(
        Pose(*_between(start, end, share), 25 * (1 - share), 2.4 - 1.4 * share) for share in _SHARES
    )
    flight = Drive(f"chopper-{call.seat}", path, 1, traceless=True)
    return [Sound(Noise.CHOPPER), flight, Effect(Look.DUST, layout.middle(call.space), HEX, 0.4)]


def _fall(race: Race, vehicles: Sequence[tuple[int, int | None]]) -> list[Cue]:
    """The old rear tile tips into the distance, and the vehicles on it keep their places."""
    edge = (race.road.rear // ROW - 0.25) * HEX
    x, y = edge - TILE_ROWS / 2 * HEX, (layout.TOP + layout.BOTTOM) / 2

    def falling(piece: str, at: Point) -> Drive:
        path = []
        for step in range(13):
            share = (step / 12) ** 2
            tile = Pose(x - HEX * share, y + 2 * HEX * share, -35 * share, 1 - 0.97 * share)
            path.append(Pose(*place(tile, (at[0] - x, at[1] - y)), tile.angle, tile.scale))
        return Drive(piece, tuple(path), 1.2, steady=True, overlaps=True, traceless=True)

    seats = len(race.teams)
    return [
        Sound(Noise.RUMBLE),
        Flash((edge, y), _("The rear tile goes!"), Tone.PLAIN, overlaps=True, large=True),
        *(
            Effect(Look.DUST, (edge, lane * layout.LANE), 1.6 * HEX, 1.2)
            for lane in (0.5, 2.5, 4.5)
        ),
        falling(FALLING_TILE, ((race.road.rear // ROW - TILE_ROWS) * HEX, 0)),
        *(falling(vehicle_id(n), layout.spot(n, space, seats)) for n, space in vehicles),
    ]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
