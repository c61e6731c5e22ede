"""A turn that is left to the table, and what the group can call on Hairpin for."""

from contextlib import nullcontext

from hairpin.api import NEXT, Id, Script, ask_the_table, roll_for_the_table, roll_many
from hairpin_vendeta import events
from hairpin_vendeta.board.table import SOMEWHERE, meant
from hairpin_vendeta.choices import A_WRECK, CHOPPER, MOVEMENT_DIE, Call, Topic
from hairpin_vendeta.components.pieces import Command
from hairpin_vendeta.components.team import ANYWHERE, DICE, Team, Vehicle
from hairpin_vendeta.position import Race, Underway
from hairpin_vendeta.rules import chains
from hairpin_vendeta.rules.endings import eliminate
from hairpin_vendeta.rules.rolling_road import front_edge
from hairpin_vendeta.rules.rounds import roll_road_die
from hairpin_vendeta.rules.shooting import fire
from hairpin_vendeta.words import _

_SLAM_DICE = Call.SLAM_DICE, Call.ROLL_THE_SLAM


def take_over(race: Race) -> None:
    if race.active is None:
        raise ValueError(_("it is nobody’s turn"))
    race.now, race.slamming = Underway(), ()
    race.leave_to_the_table(race.active)
    if SOMEWHERE in race.hazards.face_down:  # It was about to be turned over.
        race.hazards.take_back(SOMEWHERE)
    for vehicle in race.vehicles:
        vehicle.halt()
        vehicle.reeling, vehicle.stretch = 0, ANYWHERE
    for car in race.cars(race.active):
        if car.die and car.in_start_area:
            car.space = SOMEWHERE


def call(race: Race, team: Team) -> Script[bool]:
    """Returns whether there was a call, and not the end of the turn."""
    open_calls = [each for each in Call if _is_open(race, each)]
    refused = [each for each in open_calls if _is_refused(race, team, each)]
    options = [each for each in open_calls if each not in refused]
    option = yield from ask_the_table(team.seat, Topic.CALL, [NEXT, *options], refused)
    slamming, race.slamming = race.slamming, ()
    if not isinstance(option, Call):
        _spend_a_die(race, team)
        yield events.HadATurn(team.seat, team.turns + 1)
        return False
    race.leave_to_the_table(team.seat)
    if option is Call.ROLL:
        yield from roll_for_the_table(race, team.seat, race.terms.dice)
    elif option in _SLAM_DICE:
        with race.hairpin_rolling() if option is Call.ROLL_THE_SLAM else nullcontext():
            onward = yield from chains.slam_dice(race, *map(race.vehicle, slamming))
        yield from chains.enter(race, *onward)
    else:
        yield from _about_a_vehicle(race, team, option)
    return True


def take_up_the_dice(race: Race, team: Team) -> Script[bool]:
    """For a seat that is guided from the middle of a round. Its turn is still to come."""
    for _turn in range(team.turns):
        ready = [car.number for car in race.cars(team.seat) if car.operable and not car.die]
        if len(ready) > 1:
            race.vehicle((yield from ask_the_table(team.seat, Topic.HAS_MOVED, ready))).die = 1
    left = max(DICE - team.turns - bool(team.command), 1)
    team.dice = tuple(sorted((yield from roll_many(MOVEMENT_DIE, left, by=team.seat))))
    team.turns_due = 0
    yield events.RolledDice(team.seat, sum(team.dice))
    if not race.road_die:
        yield from roll_road_die(race)
    return race.has_turn(team)


def _is_open(race: Race, option: Call) -> bool:
    if option in _SLAM_DICE:
        return bool(race.slamming)
    return option is Call.ROLL or any(vehicles_for(race, option))


def _is_refused(race: Race, team: Team, option: Call) -> bool:
    if option is Call.REPAIR:
        return bool(team.command) or not race.damaged_cars(team.seat)
    return option is Call.SHOOT and race.round == 1


def vehicles_for(race: Race, option: Call) -> tuple[list[Id], list[Id]]:
    """Those that the call can be about, the active player's first; and those that overrule."""
    assert race.active is not None
    cars = [c for t in race.teams_from(race.active) for c in race.cars(t.seat) if not c.eliminated]
    on_road = [car for car in cars if car.space is not None]
    own: list[Id] = [car.number for car in on_road if car.seat == race.active and car.operable]
    rest: list[Id] = [car.number for car in on_road if car.number not in own]
    if option is Call.REPAIR:
        damaged: list[Id] = [car.number for car in race.damaged_cars(race.active)]
        others: list[Id] = [c.number for c in cars if c.damage and c.number not in damaged]
        return (damaged, others) if damaged else (others, [])
    if option is Call.SHOOT:
        return [*own, CHOPPER], rest
    return [*own, *rest], []


def _about_a_vehicle(race: Race, team: Team, option: Call) -> Script[None]:
    race.now.call = option
    which = yield from ask_the_table(team.seat, Topic.WHOSE, *vehicles_for(race, option))
    if not isinstance(which, int):
        team.chopper = SOMEWHERE
        yield from _shot(race, team, None)
        return
    car = race.vehicle(which)
    car.stretch = ANYWHERE
    match option:
        case Call.SLAM:
            other = yield from _another(race, team, Topic.SLAMMED, car)
            race.slamming = car.number, other.number
            yield events.Slam(car.seat, car.number, other.number, SOMEWHERE)
        case Call.SHOOT:
            yield from _shot(race, team, car)
        case Call.DAMAGE:
            yield from chains.damage(race, car)
        case Call.LOST:
            yield from eliminate(race, car, events.TakenOff)
        case Call.FRONT:
            yield from front_edge(race, car)
        case _:
            car.damage = car.damage[:-1]
            yield events.Repaired(car.seat, car.number)
            if car.seat == team.seat:
                team.command = Command.REPAIR
                count_turns_again(race, team)


def count_turns_again(race: Race, team: Team) -> None:
    """A car that works again may have a turn of its own."""
    if team.turns_due:
        team.turns_due = max(team.turns_due, sum(car.operable for car in race.cars(team.seat)))


def _shot(race: Race, team: Team, car: Vehicle | None) -> Script[None]:
    target = yield from _another(race, team, Topic.SHOT_AT, car)
    yield from fire(race, team, SOMEWHERE, car.number if car else None, target)


def _another(race: Race, team: Team, topic: str, car: Vehicle | None) -> Script[Vehicle]:
    cars = (each for each in race.vehicles if each.seat is not None and each.space is not None)
    options: list[Id] = [*(each.number for each in cars if each is not car), A_WRECK]
    other = meant(race, (yield from ask_the_table(team.seat, topic, options)), car)
    other.stretch = ANYWHERE
    return other


def _spend_a_die(race: Race, team: Team) -> None:
    """After a guided turn that the table took over before any car had been given one."""
    cars = race.cars(team.seat)
    if team.dice and DICE - len(team.dice) - bool(team.command) <= team.turns:
        die = team.dice[0]
        team.spend(die)
        if ready := next((car for car in cars if car.operable and not car.die), None):
            ready.die, ready.space, ready.stretch = die, SOMEWHERE, ANYWHERE
