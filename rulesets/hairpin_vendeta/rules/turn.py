"""A turn: assign a die, give a command, move and shoot."""

from hairpin.api import Script, choose, next_seat
from hairpin_vendeta import events
from hairpin_vendeta.choices import COAST, DRIVE, SIZE_OF, Topic
from hairpin_vendeta.components.team import CARS, Team, Vehicle
from hairpin_vendeta.position import Race, Underway
from hairpin_vendeta.rules import calls
from hairpin_vendeta.rules.commands import command, repair_alone
from hairpin_vendeta.rules.endings import GameOver
from hairpin_vendeta.rules.movement import move
from hairpin_vendeta.rules.rolling_road import set_up
from hairpin_vendeta.rules.rounds import new_round, next_with_a_turn
from hairpin_vendeta.rules.shooting import shoot, under_chopper


def turn(race: Race) -> Script[None]:
    if not race.road.laid:
        yield from set_up(race)
    elif race.active is None:
        yield from new_round(race)
        yield from pass_over(race, race.first)
    else:
        yield from play(race, race.teams[race.active])


def play(race: Race, team: Team) -> Script[None]:
    """A guided turn, or one call of a turn that is left to the table."""
    goes_on = False
    try:
        if race.clerk and (race.is_light(team.seat) or race.is_left_to_the_table):
            goes_on = yield from calls.call(race, team)
        elif team.turns_due:
            goes_on = yield from calls.take_up_the_dice(race, team)
        else:
            yield from take_turn(race, team)
    except GameOver:
        race.slamming = ()
        for vehicle in race.vehicles:
            vehicle.halt()
            vehicle.reeling = 0
    race.now = Underway()
    if not goes_on:
        team.turns += 1
        race.leave_to_the_table(None)
        following = next_seat(team.seat, len(race.teams))
        race.active = None if race.over else next_with_a_turn(race, following)
        yield from pass_over(race, following)


def pass_over(race: Race, seat: int) -> Script[None]:
    """Tell of those from `seat` on who miss a turn, before the next player or the round's end."""
    if race.over:
        return
    for team in race.teams_from(seat):
        if team.seat == (race.first if race.active is None else race.active):
            return
        if team.dice and team.turns < CARS and not team.passed:
            stranded = not any(car.operable for car in race.cars(team.seat))
            yield events.PassedOver(team.seat, stranded)


def take_turn(race: Race, team: Team) -> Script[None]:
    working = [car for car in race.cars(team.seat) if car.operable]
    ready = [car for car in working if not car.die]
    if ready:
        car, moves = yield from assign(race, team, ready)
        yield from command(race, team, car)
        yield from move(race, team, car, moves + race.now.nitro)
    elif working:
        car = yield from boxed_coast(race, team, working)
        yield from move(race, team, car, 1, road_bonus_allowed=False)
    else:
        yield from repair_alone(race, team)
        return
    if car.operable and car.space is not None:
        yield from shoot(race, team, car.space, car.number)
    yield from under_chopper(race)


def assign(race: Race, team: Team, ready: list[Vehicle]) -> Script[tuple[Vehicle, int]]:
    """Returns the car, and the moves that its die gives it."""
    die = yield from choose(team.seat, Topic.DIE, sorted(set(team.dice)), max(team.dice))
    race.now.die = die
    options = [DRIVE[car.size] for car in ready]
    if die > 1 and not race.terms.boxed:
        options += [COAST[car.size] for car in ready]
    option = yield from choose(team.seat, Topic.CAR, options)
    car = race.cars(team.seat)[SIZE_OF[option]]
    give_die(race, team, car, die)
    if option == COAST[car.size]:
        race.now.die = 1
        yield events.Coasted(team.seat, car.number, die)
    else:
        yield events.Assigned(team.seat, car.number, die)
    return car, race.now.die


def boxed_coast(race: Race, team: Team, working: list[Vehicle]) -> Script[Vehicle]:
    """No command can follow this round, so it does not matter which die is spent."""
    option = yield from choose(team.seat, Topic.CAR, [COAST[car.size] for car in working])
    car, die = race.cars(team.seat)[SIZE_OF[option]], min(team.dice)
    give_die(race, team, car, die)
    yield events.Coasted(team.seat, car.number, die)
    return car


def give_die(race: Race, team: Team, car: Vehicle, die: int) -> None:
    team.spend(die)
    car.die, race.now.car = die, car.number
