"""A seat's chances, for the `search` bot. Each 1 of worth multiplies its odds by e."""

from math import exp, log

from hairpin_skid.bot.traits import awaiting_respawn, loot_scale, traits_of
from hairpin_skid.bot.weights import WEIGHTS
from hairpin_skid.moments import Effect, figure
from hairpin_skid.options import Scenario
from hairpin_skid.position import Race, Status
from hairpin_skid.scenarios.scenario import loot_of

A_VOTE = 0.05
IN_A_FIGHT = 2.0
"""A side's power goes as the square of its numbers: it both hits more and lasts longer."""
_A_DUEL = 2


def horizon(race: Race) -> int:
    """In turns, of which a change of gear phase is one. In a crowd, a long look would be slow."""
    if sum(vehicle.status is not Status.GONE for vehicle in race.vehicles) > _A_DUEL:
        return 1
    if race.terms.gates and not race.round:
        return 12  # A place on the grid shows its worth over the first round.
    is_a_fight = race.terms.options.scenario in (Scenario.ARENA, Scenario.PENNANTS)
    return 4 if is_a_fight else 1  # A fight turns on the next two moves.


def value(race: Race, seat: int) -> float:
    """The seats' values add up to 1."""
    seats = range(race.seats)
    if race.over:
        return 1 / len(seats) if race.winner is None else float(race.winner == seat)
    worths = [_team_worth(race, each) for each in seats]
    odds = [exp(worth - max(worths)) for worth in worths]
    return odds[seat] / sum(odds)


def _team_worth(race: Race, seat: int) -> float:
    """In a race, one vehicle's finish is enough, but every other is a second chance."""
    weights, fleet = WEIGHTS[race.terms.options.scenario], race.fleet(seat)
    running = [v for v in fleet if v.status is not Status.GONE]
    if race.terms.gates:
        running = [v for v in running if figure(race, v, Effect.scores, True)]
    traits = [traits_of(race, v) for v in running] or [awaiting_respawn(race, v) for v in fleet]
    worths = [sum(weights[name] * amount for name, amount in each.items()) for each in traits]
    best, power = max(worths), 1 if race.terms.gates else IN_A_FIGHT
    if running:
        best += power * log(sum(exp((worth - best) / power) for worth in worths))
    loot = weights["loot"] * loot_scale(race) * loot_of(race, seat)
    return best + loot + A_VOTE * race.votes[seat]
