"""The four commands: airstrike, nitro, drift and repair."""

from hairpin.api import Script, choose, choose_afresh
from hairpin_vendeta import events
from hairpin_vendeta.board.in_use import board_of
from hairpin_vendeta.choices import DRIVE, NO, SIZE_OF, Topic
from hairpin_vendeta.components.pieces import PAID_WITH, Command
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.shooting import shoot


def command(race: Race, team: Team, car: Vehicle) -> Script[None]:
    order = None
    while order is None:
        order = yield from choose_afresh(
            team.seat, Topic.COMMAND, [NO, *race.commands_open(team)], NO
        )
    if not isinstance(order, Command):
        return
    team.command = order
    fitting = sorted({die for die in team.dice if die in PAID_WITH[order]})
    die = yield from choose(team.seat, Topic.COMMAND_DIE, fitting)
    team.spend(die)
    if order is Command.AIRSTRIKE:
        yield from airstrike(race, team, die)
    elif order is Command.NITRO:
        race.now.nitro = die
        yield events.FiredNitro(team.seat, car.number, die)
    elif order is Command.DRIFT:
        car.drifting = True
        yield events.ReadyToDrift(team.seat, car.number, die)
    else:
        option = yield from choose(team.seat, Topic.REPAIR, repairable(race, team))
        yield from repair(race, team, option)


def airstrike(race: Race, team: Team, die: int) -> Script[None]:
    if (space := (yield from board_of(race).land_chopper(race, team))) is not None:
        team.chopper, race.now.from_the_air = space, True
        yield events.CalledChopper(team.seat, die, space)
        yield from shoot(race, team, space, None)


def repairable(race: Race, team: Team) -> list[str]:
    return [DRIVE[car.size] for car in race.damaged_cars(team.seat)]


def repair(race: Race, team: Team, option: str) -> Script[None]:
    car = race.cars(team.seat)[SIZE_OF[option]]
    car.damage = car.damage[:-1]
    yield events.Repaired(team.seat, car.number)


def repair_alone(race: Race, team: Team) -> Script[None]:
    option = yield from choose(team.seat, Topic.REPAIR, [*repairable(race, team), NO])
    if option == NO:
        team.passed = True
        yield events.Passed(team.seat)
    else:
        team.command = Command.REPAIR
        team.spend(max(team.dice))
        yield from repair(race, team, option)
