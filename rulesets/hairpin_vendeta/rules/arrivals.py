"""Players who come and go during a game on a real table."""

from hairpin_vendeta.board.table import SOMEWHERE
from hairpin_vendeta.components.team import CARS, Team, Vehicle
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.position import Race, Terms
from hairpin_vendeta.rules.endings import take_off
from hairpin_vendeta.words import _


def join(race: Race, options: RaceOptions) -> None:
    """The group puts the cars on the road. They have all their turns in the round under way."""
    seat = len(race.teams)
    race.terms = Terms.of(options, seat + 1)
    race.road.final = any(team.out for team in race.teams) and race.road.final
    race.teams.append(Team(seat, turns_due=0 if race.active is None else CARS))
    numbers = range(seat * CARS, (seat + 1) * CARS)
    race.vehicles[numbers[0] : numbers[0]] = [Vehicle.numbered(n, SOMEWHERE) for n in numbers]


def retire(race: Race, seat: int) -> None:
    """Going home is no defeat, so it does not make the lead tile final."""
    team = race.teams[seat]
    if team.out:
        raise ValueError(_("that player is out already"))
    for car in race.cars(seat):
        take_off(race, car)
    team.retired = True
    team.out, team.chopper, team.dice = 1 + sum(bool(each.out) for each in race.teams), None, ()
