"""The start of a round, and the order of turns in it."""

from hairpin.api import Script, ask_the_table, roll, roll_many, seats_from
from hairpin_vendeta import events
from hairpin_vendeta.board.table import SOMEWHERE
from hairpin_vendeta.choices import MOVEMENT_DIE, Topic
from hairpin_vendeta.components.team import CARS, DICE, Team
from hairpin_vendeta.position import Race


def new_round(race: Race) -> Script[None]:
    race.round += 1
    race.road_die = 0
    if race.round > 1:
        race.first = race.next_first_player()
    for team in race.teams:
        team.dice, team.command, team.turns, team.passed = (), None, 0, False
        team.turns_due = 0
        if race.is_light(team.seat):
            leave_dice_on_the_table(race, team)
    for vehicle in race.vehicles:
        vehicle.die = 0
    yield events.RoundBegan(None, race.round)
    yield from roll_dice(race)
    if race.round == 1:
        yield from lowest_total_starts(race)
    yield events.GoesFirst(race.first)
    if any(team.dice for team in race.teams):
        yield from roll_road_die(race)
    race.active = next_with_a_turn(race, race.first)


def roll_road_die(race: Race) -> Script[None]:
    race.road_die = yield from roll(race.terms.road_die, by=race.first)
    race.active = next_with_a_turn(race, race.first) if race.active is None else race.active
    yield events.RolledRoadDie(race.first, race.road_die)


def leave_dice_on_the_table(race: Race, team: Team) -> None:
    """Hairpin is not told which car moves. It may offer a turn too many, but never one too few."""
    cars = race.cars(team.seat)
    ready = sum(car.operable and not (car.die and team.dice) for car in cars)
    turns = CARS if race.terms.boxed else min(team.turns + ready, CARS)
    team.turns_due, team.dice = max(turns, 1), ()
    for car in cars:
        car.die = 0
        if car.in_start_area:
            car.space = SOMEWHERE


def roll_dice(race: Race) -> Script[None]:
    for team in race.teams:
        if not (team.out or team.turns_due):
            team.dice = tuple(sorted((yield from roll_many(MOVEMENT_DIE, DICE, by=team.seat))))
            yield events.RolledDice(team.seat, sum(team.dice))


def lowest_total_starts(race: Race) -> Script[None]:
    if race.clerk and any(not team.dice for team in race.teams):
        seats = [team.seat for team in race.teams if not team.out]
        race.first = yield from ask_the_table(seats[0], Topic.STARTER, seats)
        return
    while (totals := [sum(team.dice) for team in race.teams]).count(min(totals)) > 1:
        yield events.TiedForFirst(None)
        yield from roll_dice(race)
    race.first = totals.index(min(totals))


def next_with_a_turn(race: Race, seat: int) -> int | None:
    for each in seats_from(seat, len(race.teams)):
        if race.has_turn(race.teams[each]):
            return each
    return None
