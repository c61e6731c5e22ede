"""A round and a turn of Vendeta, in the order of the rule book."""

from hairpin.api import Script, choose, roll, roll_many
from hairpin_vendeta import endings, events
from hairpin_vendeta.chains import damage, enter, slam
from hairpin_vendeta.choices import (
    COAST,
    DRIVE,
    MOVEMENT_DIE,
    NO,
    PAID_WITH,
    SIZE_OF,
    YES,
    Command,
    Topic,
)
from hairpin_vendeta.hexes import Space
from hairpin_vendeta.pieces import HITS
from hairpin_vendeta.position import Race, Underway
from hairpin_vendeta.road import IN_PLAY
from hairpin_vendeta.team import DICE, Team, Vehicle


def turn(race: Race) -> Script[None]:
    if not race.road.laid:
        yield from set_up(race)
    elif race.active is None:
        yield from new_round(race)
    else:
        team = race.teams[race.active]
        try:
            yield from take_turn(race, team)
        except endings.GameOver:
            for vehicle in race.vehicles:
                vehicle.halt()
                vehicle.reeling = 0
        race.now = Underway()
        team.turns += 1
        race.active = None if race.over else next_with_a_turn(race, team.seat + 1)


def set_up(race: Race) -> Script[None]:
    while race.road.laid < IN_PLAY:
        yield from endings.lay_tile(race, 0)


def new_round(race: Race) -> Script[None]:
    race.round += 1
    race.road_die = 0
    for team in race.teams:
        team.dice, team.command, team.turns, team.passed = (), None, 0, False
    for vehicle in race.vehicles:
        vehicle.die = 0
    yield events.RoundBegan(None, race.round)
    yield from roll_dice(race)
    yield from first_player(race)
    race.road_die = yield from roll(race.terms.road_die, by=race.first)
    yield events.RolledRoadDie(race.first, race.road_die)
    race.active = next_with_a_turn(race, race.first)


def roll_dice(race: Race) -> Script[None]:
    for team in race.teams:
        if not team.out:
            team.dice = tuple(sorted((yield from roll_many(MOVEMENT_DIE, DICE, by=team.seat))))
            yield events.RolledDice(team.seat, sum(team.dice))


def first_player(race: Race) -> Script[None]:
    if race.round > 1:
        race.first = next(t.seat for t in from_seat(race, race.first + 1) if not t.out)
    else:
        while (totals := [sum(team.dice) for team in race.teams]).count(min(totals)) > 1:
            yield events.TiedForFirst(None)
            yield from roll_dice(race)
        race.first = totals.index(min(totals))
    yield events.GoesFirst(race.first)


def from_seat(race: Race, seat: int) -> list[Team]:
    return race.teams[seat:] + race.teams[:seat]


def next_with_a_turn(race: Race, seat: int) -> int | None:
    for team in from_seat(race, seat):
        if race.has_turn(team):
            return team.seat
    return None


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
    die = race.now.die = yield from choose(
        team.seat, Topic.DIE, sorted(set(team.dice)), team.dice[-1]
    )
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
    car, die = race.cars(team.seat)[SIZE_OF[option]], team.dice[0]
    give_die(race, team, car, die)
    yield events.Coasted(team.seat, car.number, die)
    return car


def give_die(race: Race, team: Team, car: Vehicle, die: int) -> None:
    team.spend(die)
    car.die, race.now.car = die, car.number


def commands_open(race: Race, team: Team) -> list[Command]:
    if team.command:
        return []
    paid = [order for order, dice in PAID_WITH.items() if any(die in dice for die in team.dice)]
    if Command.REPAIR in paid and not repairable(race, team):
        paid.remove(Command.REPAIR)
    return paid


def command(race: Race, team: Team, car: Vehicle) -> Script[None]:
    order = yield from choose(team.seat, Topic.COMMAND, [NO, *commands_open(race, team)])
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
        yield from repair(
            race, team, (yield from choose(team.seat, Topic.REPAIR, repairable(race, team)))
        )


def airstrike(race: Race, team: Team, die: int) -> Script[None]:
    if (space := (yield from race.board.land_chopper(race, team))) is not None:
        team.chopper = space
        yield events.CalledChopper(team.seat, die, space)
        yield from shoot(race, team, space, None)


def repairable(race: Race, team: Team) -> list[str]:
    return [DRIVE[car.size] for car in race.cars(team.seat) if car.damage]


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
        team.spend(team.dice[-1])
        yield from repair(race, team, option)


def move(
    race: Race, team: Team, car: Vehicle, moves: int, *, road_bonus_allowed: bool = True
) -> Script[None]:
    if not car.operable:  # Its own chopper may have seen to that.
        return
    car.moves = moves
    car.on_road = road_bonus_allowed and race.board.is_on_road(race, car)
    resumed = False
    while car.moves or (car.on_road and (yield from road_bonus(race, team, car))):
        space = yield from race.board.step(race, team, car)
        race.now.shove, race.now.resumed = None, resumed
        resumed = True
        yield from enter(
            race, car, events.Drove(team.seat, car.number, car.space, space), pays=True
        )
    car.halt()
    if other := race.board.sharing(race, car):  # A drift that ends there still slams.
        yield from slam(race, car, other)


def road_bonus(race: Race, team: Team, car: Vehicle) -> Script[bool]:
    taken = (yield from choose(team.seat, Topic.ROAD_BONUS, (NO, YES))) == YES
    car.on_road = False
    if taken:
        car.moves = race.road_die
        yield events.TookRoadBonus(team.seat, car.number, race.road_die)
    return taken


def shoot(race: Race, team: Team, gun: Space, shooter: int | None) -> Script[None]:
    """`shooter` is a car's number, or None for the chopper."""
    if race.round == 1:
        return
    race.now.gun, race.now.from_the_air = gun, shooter is None
    target = yield from race.board.target(race, team, shooter)
    race.now.gun = None
    if target:
        hit = target.size in HITS[(yield from roll(race.terms.shooting_die, by=team.seat))]
        yield events.Fired(team.seat, shooter, target.number, gun, target.place, hit)
        if hit:
            yield from damage(race, target)


def under_chopper(race: Race) -> Script[None]:
    if caught := (yield from race.board.under_choppers(race)):
        yield from endings.remove(race, caught, events.Strafed)
        yield from endings.out(race)
