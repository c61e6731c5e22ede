"""One collision, from its orientation to its hazards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hairpin.api import Point, Script, choose_afresh, roll_many
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import ATTACK_DIE, Cause, Reaction, Topic
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.events import Window
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.happenings import Dodge, Shot, Side
from hairpin_skid.moments import Effect, at, figure, hooks, logged
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.hits import evade, land, roll_hits
from hairpin_skid.rules.verbs import gain_hazards, lose_hull, weight_of
from hairpin_skid.underway import Clash, Orientation, Smash

REACTIONS: tuple[str, ...] = (Reaction.EVADE, Reaction.SMASH)
HAZARDS, HAZARDS_IF_BOTH_EVADE = 2, 1
_BACKFIRES_ON = 2


def orientation(one: Edge | None, other: Edge | None) -> Orientation:
    if Edge.SIDE in (one, other):
        return Orientation.T_BONE
    return Orientation.TAILGATE if Edge.REAR in (one, other) else Orientation.HEAD_ON


def side_of(race: Race, vehicle: Vehicle, edge: Edge | None, window: Window | None = None) -> Side:
    return Side(vehicle.id, vehicle, edge, weight_of(race, vehicle), window)


def plain_smash(own: Side, rival: Side) -> Smash:
    """The rule **smash**, before any part."""
    by_gear = {
        Orientation.HEAD_ON: own.gear + rival.gear,
        Orientation.T_BONE: own.gear,
        Orientation.TAILGATE: abs(own.gear - rival.gear),
    }
    heavier = own.weight - rival.weight
    return Smash(by_gear[own.how], 2 * heavier if heavier > 0 else heavier)


def smash_of(race: Race, own: Side, rival: Side) -> Smash:
    """Parts add and take off their dice, and only then double them."""
    smash, me, other = plain_smash(own, rival), own.vehicle, rival.vehicle
    if race.terms.is_plain:
        return smash
    if other:
        for effect, dice in hooks(race, other, Effect.dice_against):
            smash = smash.plus(effect.id, dice(race, other, smash, rival, own))
    if me:
        for effect, dice in hooks(race, me, Effect.smash_dice):
            smash = smash.plus(effect.id, dice(race, me, smash, own, rival))
        for effect, doubles in hooks(race, me, Effect.doubles_smash):
            smash = smash.plus(effect.id, smash.dice if doubles(race, me) else 0)
    return smash


def hazards_from(race: Race, own: Side, rival: Side, count: int) -> int:
    """What parts would make of the hazards that a collision gives a side."""
    assert own.vehicle
    if rival.vehicle:
        count = figure(race, rival.vehicle, Effect.hazards_dealt, count, rival, own)
    count = figure(race, own.vehicle, Effect.hazards_taken, count, own, rival)
    return count and figure(race, own.vehicle, Effect.hazards, count, Cause.COLLISION)


def with_vehicle(
    race: Race, one: Vehicle, other: Vehicle, at: Point, window: Window, edges: Sequence[Edge] = ()
) -> Script[None]:
    """The board is asked for the `edges` that meet, unless they are given."""
    board = board_of(race)
    ours = side_of(race, one, edges[0] if edges else (yield from board.edge_at(one, at)), window)
    theirs = side_of(race, other, edges[1] if edges else (yield from board.edge_at(other, at)))
    how = orientation(ours.edge, theirs.edge)
    for vehicle in (one, other):
        how = yield from logged(race, vehicle, Effect.orientation, how)
    ours.how = theirs.how = how
    clash = partial(_clash, race, ours, theirs, at)
    race.now.clash = clash()
    yield events.Collided(one.seat, one.number, other.id, how, at)

    options = REACTIONS
    if how is Orientation.TAILGATE and (ours.outruns(theirs) or theirs.outruns(ours)):
        ahead, options = one if ours.outruns(theirs) else other, (Reaction.EVADE,)
        yield events.MustEvade(ahead.seat, ahead.number)
    yield from react(race, ours, theirs, options, clash)
    if not ours.is_harmless:
        yield from react(race, theirs, ours, options, clash)
    yield from _come_to_blows(race, ours, theirs)


def with_obstacle(
    race: Race, vehicle: Vehicle, name: str, at: Point, window: Window | None
) -> Script[None]:
    """The rule **obstacle**: it smashes, head-on, in gear 0. Nothing harms it in return."""
    board, edge = board_of(race), None
    if any(fitting.edge for fitting in race.build(vehicle).fittings):
        edge = yield from board.edge_at(vehicle, at)
    own = side_of(race, vehicle, edge, window)
    obstacle = Side(name, None, None, board.weight(name).rank, smashes=True)
    clash = partial(_clash, race, own, obstacle, at)
    race.now.clash = clash()
    yield events.HitObstacle(vehicle.seat, vehicle.number, name, at)
    yield from react(race, own, obstacle, REACTIONS, clash)
    yield from _come_to_blows(race, own, obstacle)


def _clash(race: Race, mover: Side, struck: Side, at: Point) -> Clash:
    """The sums are done when they are needed, in case a gear is corrected meanwhile."""
    assert mover.vehicle
    own = smash_of(race, mover, struck) if struck.vehicle else Smash(0, 0)
    smashes = own, smash_of(race, struck, mover)
    edges, declared = (mover.edge, struck.edge), (mover.reaction, mover.smashes)
    return Clash(mover.vehicle.number, struck.name, mover.how, at, smashes, edges, *declared)


def react(
    race: Race, own: Side, rival: Side, usual: tuple[str, ...], clash: Callable[[], Clash]
) -> Script[None]:
    vehicle, declared = own.vehicle, None
    assert vehicle
    race.now.reacting = vehicle.number
    while declared is None:
        race.now.clash = clash()
        options = figure(race, vehicle, Effect.reactions, usual, own, rival)
        declared = yield from choose_afresh(vehicle.seat, Topic.REACTION, options, options[0])
    race.now.reacting = None
    own.reaction, own.smashes = declared, declared == Reaction.SMASH
    if options != (Reaction.EVADE,):
        yield events.Reacted(vehicle.seat, vehicle.number, declared)
    yield from at(race, vehicle, Effect.reacted, own, rival)


def _come_to_blows(race: Race, mover: Side, struck: Side) -> Script[None]:
    """Both roll before either is damaged."""
    pairs, blows = ((mover, struck), (struck, mover)), {}
    for own, rival in pairs:
        if own.smashes and rival.vehicle:
            dice = partial(smash_of, race, own, rival)
            blows[rival.name] = yield from smash_into(race, own, rival, dice)
    race.now.clash, race.now.collisions = None, race.now.collisions + 1
    yield from aftermath(race, mover, struck, blows)


def aftermath(race: Race, mover: Side, struck: Side, blows: Mapping[str, Dodge]) -> Script[None]:
    """The `blows` land, each on the side that names it. Then come the hazards."""
    pairs = (mover, struck), (struck, mover)
    hazards = HAZARDS_IF_BOTH_EVADE if mover.evades and struck.evades else HAZARDS
    for own, rival in pairs:
        if own.vehicle is None:
            continue
        if (blow := blows.get(own.name)) and rival.grinds:
            yield from gain_hazards(race, own.vehicle, blow.hits, Cause.PART)
        elif blow:
            yield from land(race, blow)
        if not mover.is_harmless:
            yield from _shake(race, own, rival, hazards)
    for own, rival in pairs:
        if own.vehicle and own.vehicle.in_play:
            yield from at(race, own.vehicle, Effect.collision_end, own, rival)


def smash_into(race: Race, own: Side, rival: Side, dice: Callable[[], Smash]) -> Script[Dodge]:
    """Only a target that declared an evade rolls evade dice."""
    me, target = own.vehicle, rival.vehicle
    assert target
    burns = me and me.on_fire and race.terms.revision >= 2
    traits, by, backfired = (Trait.FIRE,) if burns else (), (me or target).seat, 0
    shot = Shot(target, 0, by, traits, me, can_be_evaded=rival.evades, is_a_smash=True)
    if own.backfires:
        faces = yield from roll_many(
            ATTACK_DIE, dice().dice, by=by, worth=lambda f: (shot.worth(f), f <= _BACKFIRES_ON)
        )
        hits, backfired = sum(map(shot.worth, faces)), sum(f <= _BACKFIRES_ON for f in faces)
    else:
        hits = yield from roll_hits(shot, dice)
    yield events.Smashed(by, target.number, own.name, dice(), hits)
    if me:
        yield from lose_hull(race, me, backfired, Cause.HITS)
        yield from at(race, me, Effect.scored_hits, hits, shot)
    return (yield from evade(race, shot, hits)) if rival.evades else Dodge(shot, hits)


def _shake(race: Race, own: Side, rival: Side, count: int) -> Script[None]:
    assert own.vehicle
    if rival.vehicle:
        count = yield from logged(race, rival.vehicle, Effect.hazards_dealt, count, rival, own)
    count = yield from logged(race, own.vehicle, Effect.hazards_taken, count, own, rival)
    yield from gain_hazards(race, own.vehicle, count, Cause.COLLISION)
