"""One collision, from its orientation to its hazards."""

from hairpin.api import Point, Script, choose
from hairpin_skid import events
from hairpin_skid.catalogue import Weight
from hairpin_skid.choices import Reaction, Topic
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.hits import evade, lose_hull, roll_hits
from hairpin_skid.position import Clash, Orientation, Race, Smash, Vehicle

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
    return Smash(by_gear[how], 2 * heavier if heavier > 0 else heavier, RAM_DICE * ram)


def with_vehicle(race: Race, one: Vehicle, other: Vehicle, at: Point) -> Script[None]:
    pair = (one, other)
    edges = [
        (yield from race.board.edge_at(race, one, at)),
        (yield from race.board.edge_at(race, other, at)),
    ]
    how = orientation(*edges)
    rams = [edge in race.build(each).rams for each, edge in zip(pair, edges, strict=True)]
    gears, weights = (
        (one.gear, other.gear),
        (race.build(one).type.weight, race.build(other).type.weight),
    )
    smashes = smash(how, gears, weights, rams[0]), smash(how, gears[::-1], weights[::-1], rams[1])
    race.now.clash = clash = Clash(one.number, other.id, how, at, smashes)
    yield events.Collided(one.seat, one.number, other.id, how, at)
    ahead = [pair[i] for i in (0, 1) if edges[i] is Edge.REAR and gears[i] > gears[1 - i]]
    if how is Orientation.TAILGATE and ahead:
        reactions = [Reaction.EVADE, Reaction.EVADE]
        yield events.MustEvade(ahead[0].seat, ahead[0].number)
    else:
        first = yield from reaction(race, one)
        race.now.clash = clash._replace(evades=first is Reaction.EVADE)
        reactions = [first, (yield from reaction(race, other))]
    landed = [0, 0]
    for own, rival in ((0, 1), (1, 0)):
        if reactions[own] is Reaction.SMASH:
            landed[rival] = yield from smash_into(
                pair[rival], reactions[rival], pair[own].id, smashes[own], pair[own].seat
            )
    race.now.clash = None
    for each, hits, ram in zip(pair, landed, rams, strict=True):
        yield from lose_hull(each, hits)
        yield from shake(each, 0 if ram else 2 if Reaction.SMASH in reactions else 1)


def with_obstacle(race: Race, vehicle: Vehicle, name: str, at: Point) -> Script[None]:
    """The rule **obstacle**: it smashes, head-on, in gear 0. Nothing harms it in return."""
    build = race.build(vehicle)
    ram = bool(build.rams) and (yield from race.board.edge_at(race, vehicle, at)) in build.rams
    against = smash(
        Orientation.HEAD_ON, (0, vehicle.gear), (race.board.weight(race, name), build.type.weight)
    )
    race.now.clash = Clash(vehicle.number, name, Orientation.HEAD_ON, at, (Smash(0, 0, 0), against))
    yield events.HitObstacle(vehicle.seat, vehicle.number, name, at)
    declared = yield from reaction(race, vehicle)
    hits = yield from smash_into(vehicle, declared, name, against, vehicle.seat)
    race.now.clash = None
    yield from lose_hull(vehicle, hits)
    yield from shake(vehicle, 0 if ram else 2)


def reaction(race: Race, vehicle: Vehicle) -> Script[Reaction]:
    race.now.reacting = vehicle.number
    declared = yield from choose(vehicle.seat, Topic.REACTION, REACTIONS)
    race.now.reacting = None
    yield events.Reacted(vehicle.seat, vehicle.number, declared)
    return declared


def smash_into(
    target: Vehicle, declared: Reaction, smasher: str, dice: Smash, by: int
) -> Script[int]:
    """Returns the hits that land. Only a target that declared an evade rolls evade dice."""
    hits = yield from roll_hits(dice.dice, by)
    yield events.Smashed(by, target.number, smasher, dice, hits)
    return (yield from evade(target, hits)) if declared is Reaction.EVADE else hits


def shake(vehicle: Vehicle, hazards: int) -> Script[None]:
    if hazards:
        vehicle.hazards += hazards
        yield events.Shaken(vehicle.seat, vehicle.number, hazards)
