"""A game of Skid, from deployment through the rounds and gear phases to each activation."""

from hairpin.api import Id, Script, ask_the_table, choose, next_seat, roll_off, seats_from
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, VOTES, Cause, Topic
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.moments import Effect, Span, everyone, expire
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules import calls
from hairpin_skid.rules.activation import activate
from hairpin_skid.rules.verbs import gain_votes
from hairpin_skid.rules.votes import can_spend, spend_votes
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.underway import Underway


def turn(race: Race) -> Script[None]:
    if race.pole is None:
        race.pole = race.active = yield from first_pole(race)
        yield events.TookPole(race.pole)
    elif any(vehicle.status is Status.WAITING for vehicle in race.vehicles):
        yield from deploy(race)
    elif race.acting is not None:
        yield from at_the_table(race, race.vehicle(race.acting))
    elif race.bonuses:
        yield from bonus_activation(race)
    elif not race.phase:
        yield from new_round(race, race.pole)
    elif any(map(race.is_due, race.vehicles)):
        yield from take_turn(race)
    else:
        yield from next_gear_phase(race, race.pole)
    race.now = Underway()


def first_pole(race: Race) -> Script[int]:
    if race.clerk and race.clerk.light:
        return ask_the_table(race.clerk.light[0], Topic.POLE, range(race.seats))
    return roll_off(PLAIN_DIE, race.seats, events.RolledForPole)


def _whose_turn(race: Race, vehicles: list[Vehicle]) -> int:
    """The first seat, from the active one, that has one of the vehicles."""
    seat = next(
        s for s in seats_from(race.active, race.seats) if any(v.seat == s for v in vehicles)
    )
    race.active = seat
    return seat


def deploy(race: Race) -> Script[None]:
    waiting = [vehicle for vehicle in race.vehicles if vehicle.status is Status.WAITING]
    seat = _whose_turn(race, waiting)
    vehicle = next(each for each in waiting if each.seat == seat)
    race.now.vehicle = vehicle.number
    vehicle.pose = yield from board_of(race).deploy(vehicle)
    vehicle.status, race.active = Status.IN_PLAY, next_seat(seat, race.seats)
    yield events.Deployed(seat, vehicle.number)


def new_round(race: Race, pole: int) -> Script[None]:
    if not race.round:
        yield from everyone(race, Effect.game_start)
    expire(race.vehicles, Span.ROUND)
    race.round += 1
    race.phase, race.active = 1, pole
    yield events.RoundBegan(None, race.round)
    for seat in seats_from(pole, race.seats):
        if not race.runners(seat) and seat not in race.retired:
            yield from gain_votes(race, seat, 2 if scenario_of(race).respawns else 0, Cause.PITY)
            yield from spend_votes(race, seat)


def next_gear_phase(race: Race, pole: int) -> Script[None]:
    if not race.terms.is_plain and any(vehicle.activated for vehicle in race.vehicles):
        yield from everyone(race, Effect.phase_end)
        expire(race.vehicles, Span.PHASE)
    race.pole = race.active = pole if race.pole_is_held else next_seat(pole, race.seats)
    race.pole_is_held = False
    race.phase = race.phase + 1 if race.phase < TOP_GEAR else 0
    for vehicle in race.vehicles:
        vehicle.activated = False
    if any(map(race.is_due, race.vehicles)):
        yield events.PhaseBegan(race.pole, race.phase)
    elif not race.phase and race.round >= race.terms.options.round_limit:
        scenario = scenario_of(race)
        scores = [scenario.score(race, seat) for seat in range(race.seats)]
        level = [seat for seat, each in enumerate(scores) if each == max(scores)]
        race.winner = level[0] if len(level) == 1 else (yield from scenario.break_tie(race, level))
        race.over = True
        yield events.TimeUp(race.winner)


def take_turn(race: Race) -> Script[None]:
    seat = _whose_turn(race, [vehicle for vehicle in race.vehicles if race.is_due(vehicle)])
    if race.is_light(seat):
        yield from calls.begin(race, next(filter(race.is_due, race.team(seat))))
        return
    while not race.over and (due := [v.number for v in race.team(seat) if race.is_due(v)]):
        options: list[Id] = [*due, VOTES] if can_spend(race, seat) else [*due]
        option = yield from choose(seat, Topic.VEHICLE, options)
        if isinstance(option, int):
            race.vehicle(option).activated = True
            yield from activate(race, race.vehicle(option))
            break
        yield from spend_votes(race, seat)
    race.active = next_seat(seat, race.seats)
    yield from judge(race)


def bonus_activation(race: Race) -> Script[None]:
    """It is nobody's turn, and the vehicle keeps its own activation."""
    vehicle, race.bonuses = race.vehicle(race.bonuses[0]), race.bonuses[1:]
    if not vehicle.in_play:
        return
    race.now.vehicle, race.now.is_a_bonus = vehicle.number, True
    yield events.BonusBegan(vehicle.seat, vehicle.number)
    if race.is_light(vehicle.seat):
        yield from calls.begin(race, vehicle, is_a_bonus=True)
    else:
        yield from activate(race, vehicle)
        yield from judge(race)


def at_the_table(race: Race, vehicle: Vehicle) -> Script[None]:
    """One call of an activation left to the table. What the counters bring is offered last."""
    if (yield from calls.call(race, vehicle)):
        return
    is_a_bonus = race.so_far.is_a_bonus
    yield from calls.wind_up(race, vehicle)
    if not is_a_bonus:
        race.active = next_seat(vehicle.seat, race.seats)
    yield events.Activated(vehicle.seat, vehicle.number)
    yield from judge(race)


def judge(race: Race) -> Script[None]:
    if not race.over:
        yield from scenario_of(race).judge(race)
