"""A game of Skid, from deployment through the rounds and gear phases to each activation."""

from math import dist

from hairpin.api import Id, Script, ask_the_table, choose, next_seat, roll_off, seats_from
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, VOTES, Topic
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.position import Race, Status, Underway, Vehicle
from hairpin_skid.rules import calls
from hairpin_skid.rules.attacks import attack, burn, is_burning
from hairpin_skid.rules.consequences import wreck_any
from hairpin_skid.rules.movement import movement
from hairpin_skid.rules.votes import favours, gain_votes, spend_votes
from hairpin_skid.rules.wipeouts import wipeouts


def turn(race: Race) -> Script[None]:
    if race.pole is None:
        race.pole = race.active = yield from first_pole(race)
        yield events.TookPole(race.pole)
    elif any(vehicle.status is Status.WAITING for vehicle in race.vehicles):
        yield from deploy(race)
    elif race.acting is not None:
        yield from at_the_table(race, race.vehicle(race.acting))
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
    race.round += 1
    race.phase, race.active = 1, pole
    yield events.RoundBegan(None, race.round)
    for seat in seats_from(pole, race.seats):
        if not race.team(seat) and seat not in race.retired:
            yield from gain_votes(race, seat, 2)
            yield from spend_votes(race, seat)


def next_gear_phase(race: Race, pole: int) -> Script[None]:
    race.pole = race.active = next_seat(pole, race.seats)
    race.phase = race.phase + 1 if race.phase < TOP_GEAR else 0
    for vehicle in race.vehicles:
        vehicle.activated = False
    if any(map(race.is_due, race.vehicles)):
        yield events.PhaseBegan(race.pole, race.phase)
    elif not race.phase and race.round >= race.terms.options.round_limit:
        scores = [score(race, seat) for seat in range(race.seats)]
        level = [seat for seat, each in enumerate(scores) if each == max(scores)]
        if len(level) == 1:
            race.winner = level[0]
        elif race.terms.gates:
            race.winner = yield from board_of(race).nearest_gate(level)
        race.over = True
        yield events.TimeUp(race.winner)


def score(race: Race, seat: int) -> tuple[float, float]:
    """The rule **round-limit**: gates passed and nearness to the next, or else hull left."""
    gates = race.terms.gates
    if not gates:
        return sum(
            v.hull for v in race.vehicles if v.seat == seat and v.status is not Status.GONE
        ), 0

    def progress(vehicle: Vehicle) -> tuple[float, float]:
        if vehicle.gates == len(gates) or not vehicle.in_play:
            return vehicle.gates, -1e6
        return vehicle.gates, -round(dist(vehicle.pose[:2], gates[vehicle.gates][:2]), 1)

    return max(progress(vehicle) for vehicle in race.vehicles if vehicle.seat == seat)


def take_turn(race: Race) -> Script[None]:
    seat = _whose_turn(race, [vehicle for vehicle in race.vehicles if race.is_due(vehicle)])
    if race.is_light(seat):
        yield from calls.begin(race, next(filter(race.is_due, race.team(seat))))
        return
    while due := [vehicle.number for vehicle in race.team(seat) if race.is_due(vehicle)]:
        options: list[Id] = [*due, VOTES] if favours(race, seat) else [*due]
        option = yield from choose(seat, Topic.VEHICLE, options)
        if isinstance(option, int):
            yield from activate(race, race.vehicle(option))
            break
        yield from spend_votes(race, seat)
    race.active = next_seat(seat, race.seats)
    yield from arena(race)


def at_the_table(race: Race, vehicle: Vehicle) -> Script[None]:
    """One call of an activation left to the table. What the counters bring is offered last."""
    if (yield from calls.call(race, vehicle)):
        return
    if race.so_far.must_burn:
        yield from burn(race, vehicle)
    yield from wreck_any(race, race.vehicles)
    yield from wipeouts(race, vehicle.seat)
    calls.end(race)
    race.active = next_seat(vehicle.seat, race.seats)
    yield events.Activated(vehicle.seat, vehicle.number)
    yield from arena(race)


def activate(race: Race, vehicle: Vehicle) -> Script[None]:
    race.now.vehicle, vehicle.activated = vehicle.number, True
    burns_later = is_burning(vehicle) and (yield from burn(race, vehicle))
    for step in (movement, attack):
        if vehicle.in_play and not race.over:
            yield from step(race, vehicle)
    if burns_later and not race.over:
        yield from burn(race, vehicle)
    yield from wipeouts(race, vehicle.seat)


def arena(race: Race) -> Script[None]:
    left = {vehicle.seat for vehicle in race.vehicles if vehicle.in_play}
    if not race.terms.gates and len(left) <= 1:
        race.over, race.winner = True, left.pop() if left else None
        yield events.LastStanding(race.winner)
