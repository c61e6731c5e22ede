"""The start of a round, and the order of turns in it."""

from hairpin.api import Script, roll, roll_many, seats_from
from hairpin_vendeta import events
from hairpin_vendeta.choices import MOVEMENT_DIE
from hairpin_vendeta.components.team import DICE
from hairpin_vendeta.position import Race


def new_round(race: Race) -> Script[None]:
    race.round += 1
    race.road_die = 0
    if race.round > 1:
        race.first = race.next_first_player()
    for team in race.teams:
        team.dice, team.command, team.turns, team.passed = (), None, 0, False
    for vehicle in race.vehicles:
        vehicle.die = 0
    yield events.RoundBegan(None, race.round)
    yield from roll_dice(race)
    if race.round == 1:
        yield from lowest_total_starts(race)
    yield events.GoesFirst(race.first)
    race.road_die = yield from roll(race.terms.road_die, by=race.first)
    race.active = next_with_a_turn(race, race.first)
    yield events.RolledRoadDie(race.first, race.road_die)


def roll_dice(race: Race) -> Script[None]:
    for team in race.teams:
        if not team.out:
            team.dice = tuple(sorted((yield from roll_many(MOVEMENT_DIE, DICE, by=team.seat))))
            yield events.RolledDice(team.seat, sum(team.dice))


def lowest_total_starts(race: Race) -> Script[None]:
    while (totals := [sum(team.dice) for team in race.teams]).count(min(totals)) > 1:
        yield events.TiedForFirst(None)
        yield from roll_dice(race)
    race.first = totals.index(min(totals))


def next_with_a_turn(race: Race, seat: int) -> int | None:
    for each in seats_from(seat, len(race.teams)):
        if race.has_turn(race.teams[each]):
            return each
    return None
