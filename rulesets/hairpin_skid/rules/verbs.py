"""The only ways to change a vehicle's hazards, hull and gear, or a player's votes.

Each is told its cause, so that a part can have its say.
"""

from hairpin.api import Script
from hairpin_skid import events
from hairpin_skid.choices import Cause
from hairpin_skid.moments import Effect, at, figure, listeners, logged
from hairpin_skid.position import WIPEOUT, Race, Vehicle

_GEAR_CHANGES = (Cause.GEAR_UP, Cause.GEAR_DOWN)
_TOLD_BY_THE_CALLER = (Cause.PUSH, *_GEAR_CHANGES)
"""If it comes to the usual one hazard."""
_TOLD_AS = {
    Cause.GROUND: events.BadGround,
    Cause.COLLISION: events.Shaken,
    Cause.BLAST: events.Blasted,
}


def gain_hazards(race: Race, vehicle: Vehicle, count: int, cause: Cause) -> Script[int]:
    """Returns how many it gained or, below 0, lost."""
    if count and not race.terms.is_plain and cause is not Cause.TABLE:
        count = yield from logged(race, vehicle, Effect.hazards, count, cause)
        for owner, hook in listeners(race, Effect.hazards_nearby):
            count = (yield from hook(race, owner, count, vehicle)) if count > 0 else count
    if count < 0:
        count, was_burning = min(-count, vehicle.hazards), vehicle.on_fire
        vehicle.clear_hazards(count)
        if count and cause not in (Cause.SHIFT, Cause.VOTES, Cause.TABLE):
            yield events.Shed(vehicle.seat, vehicle.number, count, vehicle.hazards)
        if cause not in (Cause.SHIFT, Cause.VOTES):  # Their callers have a line to add first.
            yield from tell_of_its_fire(vehicle, was_burning)
        return -count
    if count:
        vehicle.hazards += count
        if cause in _TOLD_AS:
            yield _TOLD_AS[cause](vehicle.seat, vehicle.number, count)
        elif count != 1 or cause not in _TOLD_BY_THE_CALLER:
            yield events.TookHazards(vehicle.seat, vehicle.number, count, vehicle.hazards)
        if not race.terms.is_plain:
            yield from at(race, vehicle, Effect.gained_hazards, count, cause)
    return count


def lose_hazards(race: Race, vehicle: Vehicle, count: int, cause: Cause) -> Script[int]:
    """Returns how many it lost."""
    return -(yield from gain_hazards(race, vehicle, -min(count, vehicle.hazards), cause))


def tell_of_its_fire(vehicle: Vehicle, was_burning: bool) -> Script[None]:
    if was_burning and not vehicle.on_fire:
        yield events.FireWentOut(vehicle.seat, vehicle.number)


def top_up_hazards(race: Race, vehicle: Vehicle, to: int, cause: Cause) -> Script[None]:
    yield from gain_hazards(race, vehicle, max(to - vehicle.hazards, 0), cause)


def lose_hull(race: Race, vehicle: Vehicle, count: int, cause: Cause) -> Script[int]:
    """Returns what it lost. At 0 hull it takes no more, and its wreck is for the caller."""
    if not (count and vehicle.hull):
        return 0
    if cause is not Cause.SACRIFICE:
        count = yield from logged(race, vehicle, Effect.damage, count, cause)
    if lost := min(count, vehicle.hull):
        vehicle.hull -= lost
        yield events.Damaged(vehicle.seat, vehicle.number, lost, vehicle.hull)
        yield from at(race, vehicle, Effect.damaged)
    return lost


def mend_hull(race: Race, vehicle: Vehicle, count: int) -> Script[None]:
    if count := min(count, race.build(vehicle).hull - vehicle.hull):
        vehicle.hull += count
        yield events.Mended(vehicle.seat, vehicle.number, count, vehicle.hull)


def change_gear(race: Race, vehicle: Vehicle, by: int, cause: Cause) -> Script[bool]:
    """As far as its gears go. Only a shift or a vote costs a hazard: returns whether it did."""
    gears = gears_of(race, vehicle)
    gear = min(max(vehicle.gear + by, gears[0]), gears[-1])
    if gear == vehicle.gear:
        return False
    vehicle.gear, hazards = gear, 0
    if cause in (Cause.SHIFT, Cause.VOTES):
        hazards = yield from gain_hazards(race, vehicle, 1, _GEAR_CHANGES[by < 0])
    if cause is not Cause.VOTES:
        yield events.ChangedGear(vehicle.seat, vehicle.number, gear, hazards == 1)
    return hazards == 1


def come_to_rest(race: Race, vehicle: Vehicle) -> None:
    """After a wipeout or a wreck, whatever its parts say."""
    vehicle.gear = gears_of(race, vehicle)[0]
    vehicle.clear_hazards(vehicle.hazards)


def gain_votes(race: Race, seat: int, count: int, cause: Cause) -> Script[None]:
    """The crowd's pity is only for a game with votes, but a part pays in any."""
    if count and (race.terms.has_votes or cause is not Cause.PITY):
        race.votes[seat] += count
        yield (events.GainedVotes if cause is Cause.PITY else events.WonVotes)(seat, int(count))


def gears_of(race: Race, vehicle: Vehicle) -> range:
    return figure(race, vehicle, Effect.gears, range(1, race.build(vehicle).type.top_gear + 1))


def crew_of(race: Race, vehicle: Vehicle) -> int:
    return max(figure(race, vehicle, Effect.crew, race.build(vehicle).crew), 0)


def weight_of(race: Race, vehicle: Vehicle) -> int:
    """From 0 for light to 2 for heavy."""
    rank = figure(race, vehicle, Effect.weight, race.build(vehicle).type.weight.rank)
    return min(max(rank, 0), 2)


def wipeout_limit(race: Race, vehicle: Vehicle) -> int:
    return figure(race, vehicle, Effect.wipes_out_at, WIPEOUT)
