"""How vehicles and players leave the game, and what that means for the others."""

from collections.abc import Sequence

from hairpin.api import Script
from hairpin_vendeta import events
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Unwinds whatever chain was under way: a win takes effect at once."""


def eliminate(race: Race, vehicle: Vehicle, how: type[events.Lost]) -> Script[None]:
    yield from remove(race, [vehicle], how)
    yield from out(race)


def remove(race: Race, vehicles: Sequence[Vehicle], how: type[events.Lost]) -> Script[None]:
    """Take vehicles off together, before anyone is found to be out."""
    for vehicle in vehicles:
        space = vehicle.space
        take_off(race, vehicle)
        yield how(vehicle.seat, vehicle.number, space)
        if vehicle.seat is not None:
            yield events.Eliminated(vehicle.seat, vehicle.number)


def take_off(race: Race, vehicle: Vehicle) -> None:
    """Damage tokens go back to the pile by leaving the dashboard."""
    vehicle.halt()
    vehicle.space, vehicle.eliminated, vehicle.damage, vehicle.reeling = None, True, (), 0
    if vehicle.seat is None:
        race.vehicles.remove(vehicle)


def retire(race: Race) -> list[Team]:
    """Put out the players who have just lost, and say who they are."""
    leaving = [team for team in race.teams if not team.out and has_lost(race, team)]
    count = len(leaving) + sum(bool(team.out) for team in race.teams)
    for team in leaving:
        team.out, team.chopper, team.dice = count, None, ()
    return leaving


def out(race: Race) -> Script[None]:
    """See who is out, and what that means for the others."""
    if not (leaving := retire(race)):
        return
    for team in leaving:
        yield events.WentOut(team.seat)
    still_in = [team.seat for team in race.teams if not team.out]
    if len(still_in) <= 1:
        race.over, race.winner = True, still_in[0] if still_in else None
        yield events.LastStanding(race.winner)
        raise GameOver
    yield from make_final(race)


def has_lost(race: Race, team: Team) -> bool:
    cars = race.cars(team.seat)
    if race.terms.boxed:
        return not any(car.operable for car in cars)
    return all(car.eliminated for car in cars)


def make_final(race: Race) -> Script[None]:
    if not race.road.final:
        race.road.final = True
        yield events.FinalTile(None, race.road.laid)
