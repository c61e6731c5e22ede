"""One collision, from its orientation to its hazards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hairpin.api import Point, Script, choose_afresh
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import Reaction, Topic
from hairpin_skid.content.catalogue import Weight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.position import Clash, Orientation, Race, Smash, Vehicle
from hairpin_skid.rules.hits import Volley, evade, lose_hull, roll_hits

RAM_DICE = 2
REACTIONS = (Reaction.EVADE, Reaction.SMASH)


def orientation(one: Edge, other: Edge) -> Orientation:
    if Edge.SIDE in (one, other):
        return Orientation.T_BONE
    return Orientation.TAILGATE if Edge.REAR in (one, other) else Orientation.HEAD_ON


def smash(
    how: Orientation, gears: tuple[int, int], weights: tuple[Weight, Weight], ram: bool = False
) -> Smash:
    """The smasher's gear and weight come first."""
    own, other = gears
    by_gear = {
        Orientation.HEAD_ON: own + other,
        Orientation.T_BONE: own,
        Orientation.TAILGATE: abs(own - other),
    }
    heavier = weights[0].rank - weights[1].rank
    return Smash(by_gear[how], 2 * heavier if heavier > 0 else heavier, RAM_DICE if ram else 0)


class Side(NamedTuple):
    """One of the two vehicles in a collision, and the edge with which it makes contact."""

    vehicle: Vehicle
    edge: Edge
    weight: Weight
    ram: bool

    def smash(self, how: Orientation, rival: "Side") -> Smash:
        gears = self.vehicle.gear, rival.vehicle.gear
        return smash(how, gears, (self.weight, rival.weight), self.ram)

    def outruns(self, rival: "Side") -> bool:
        return self.edge is Edge.REAR and self.vehicle.gear > rival.vehicle.gear


def _side(race: Race, vehicle: Vehicle, edge: Edge) -> Side:
    build = race.build(vehicle)
    return Side(vehicle, edge, build.type.weight, edge in build.rams)


def with_vehicle(
    race: Race, one: Vehicle, other: Vehicle, at: Point, edges: Sequence[Edge] = ()
) -> Script[None]:
    """The board is asked for the `edges` that meet, unless they are given."""
    ours = _side(race, one, edges[0] if edges else (yield from board_of(race).edge_at(one, at)))
    theirs = _side(
        race, other, edges[1] if edges else (yield from board_of(race).edge_at(other, at))
    )
    how = orientation(ours.edge, theirs.edge)
    # The sums are done when they are needed, in case a gear is corrected meanwhile.
    our_smash, their_smash = partial(ours.smash, how, theirs), partial(theirs.smash, how, ours)

    def clash(evades: bool = False) -> Clash:
        return Clash(one.number, other.id, how, at, (our_smash(), their_smash()), evades)

    race.now.clash = clash()
    yield events.Collided(one.seat, one.number, other.id, how, at)

    if how is Orientation.TAILGATE and (ours.outruns(theirs) or theirs.outruns(ours)):
        ahead = one if ours.outruns(theirs) else other
        our_reaction = their_reaction = Reaction.EVADE
        yield events.MustEvade(ahead.seat, ahead.number)
    else:
        our_reaction = yield from reaction(race, one, clash)
        declared = partial(clash, our_reaction is Reaction.EVADE)
        race.now.clash = declared()
        their_reaction = yield from reaction(race, other, declared)

    hits_on_us = hits_on_them = 0
    if our_reaction is Reaction.SMASH:
        hits_on_them = yield from smash_into(other, their_reaction, one.id, our_smash, one.seat)
    if their_reaction is Reaction.SMASH:
        hits_on_us = yield from smash_into(one, our_reaction, other.id, their_smash, other.seat)
    race.now.clash = None

    hazards = 2 if Reaction.SMASH in (our_reaction, their_reaction) else 1
    for side, hits in ((ours, hits_on_us), (theirs, hits_on_them)):
        yield from lose_hull(side.vehicle, hits)
        yield from shake(side.vehicle, 0 if side.ram else hazards)


def with_obstacle(race: Race, vehicle: Vehicle, name: str, at: Point) -> Script[None]:
    """The rule **obstacle**: it smashes, head-on, in gear 0. Nothing harms it in return."""
    build = race.build(vehicle)
    ram = bool(build.rams) and (yield from board_of(race).edge_at(vehicle, at)) in build.rams
    weights = board_of(race).weight(name), build.type.weight

    def against() -> Smash:
        return smash(Orientation.HEAD_ON, (0, vehicle.gear), weights)

    def clash() -> Clash:
        return Clash(vehicle.number, name, Orientation.HEAD_ON, at, (Smash(0, 0, 0), against()))

    race.now.clash = clash()
    yield events.HitObstacle(vehicle.seat, vehicle.number, name, at)
    declared = yield from reaction(race, vehicle, clash)
    hits = yield from smash_into(vehicle, declared, name, against, vehicle.seat)
    race.now.clash = None
    yield from lose_hull(vehicle, hits)
    yield from shake(vehicle, 0 if ram else 2)


def reaction(race: Race, vehicle: Vehicle, clash: Callable[[], Clash]) -> Script[Reaction]:
    race.now.reacting = vehicle.number
    ask = partial(choose_afresh, vehicle.seat, Topic.REACTION, REACTIONS, Reaction.EVADE)
    while (declared := (yield from ask())) is None:
        race.now.clash = clash()
    race.now.reacting = None
    yield events.Reacted(vehicle.seat, vehicle.number, declared)
    return declared


def smash_into(
    target: Vehicle, declared: Reaction, smasher: str, dice: Callable[[], Smash], by: int
) -> Script[int]:
    """Returns the hits that land. Only a target that declared an evade rolls evade dice."""
    hits = yield from roll_hits(lambda: dice().dice, by, Volley(target, smash=dice))
    yield events.Smashed(by, target.number, smasher, dice(), hits)
    return (yield from evade(target, hits)) if declared is Reaction.EVADE else hits


def shake(vehicle: Vehicle, hazards: int) -> Script[None]:
    if hazards:
        vehicle.hazards += hazards
        yield events.Shaken(vehicle.seat, vehicle.number, hazards)
