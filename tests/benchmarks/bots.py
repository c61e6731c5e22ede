"""How often each bot beats the next one down, and how long `search` thinks."""

import os
from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import fmean, quantiles
from time import process_time

from hairpin.bots.children import processes
from hairpin.bots.lab import Share, line_up
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.engine.content.options import parse_options
from hairpin.engine.play.setup import Seat
from hairpin.engine.plugins import find_ruleset

SEED = 2
GAMES = {
    "bolidy": ("bolidy", []),
    "vendeta": ("vendeta", []),
    **{
        f"skid {scenario}": ("skid", [f"scenario={scenario}"])
        for scenario in ("race", "arena", "roadkill", "pennants")
    },
}


class Timekeeper(Onlooker):
    """The CPU time of each turn in which one seat decides anything."""

    def __init__(self, ruleset, seat):
        super().__init__(ruleset)
        self.seat, self.seconds, self.since = seat, Counter(), process_time()

    def decided(self, question, answer):
        if question.seat == self.seat:
            self.seconds[self.turns] += process_time() - self.since
        self.since = process_time()


def duel(game, bots, number):
    """Whether the first bot won, and its times. It changes seats from game to game."""
    ruleset, seat = find_ruleset(GAMES[game][0]), number % 2
    seed = next(islice(seeds_from(SEED), number, None))
    setup, _habits = line_up(ruleset, parse_options(ruleset, GAMES[game][1]), bots, seed)
    drivers = [each.driver for each in setup.seats]
    setup = replace(setup, seats=Seat.row(reversed(drivers) if seat else drivers))
    played = play_out(setup, onlooker=(timekeeper := Timekeeper(ruleset, seat)))
    return played.outcome.winner == seat, list(timekeeper.seconds.values())


def report(game, bots, duels):
    share = Share(sum(won for won, _times in duels), len(duels))
    times = [time for _won, times in duels for time in times]
    low, high = share.interval
    print(
        f"{game}: {bots[0]} beats {bots[1]} in {share.wins} of {len(duels)} "
        f"({low:.0%} to {high:.0%}); seconds a turn: {fmean(times):.2f}, "
        f"and 95% under {quantiles(times, n=20)[-1]:.2f}"
    )


def bots():
    with processes(os.cpu_count()) as pool:
        for pair in (("steady", "easy"), ("search", "steady")):
            for game in GAMES:
                count = 400 if game == "bolidy" else 100
                duels = pool.map(duel, [game] * count, [pair] * count, range(count))
                report(game, pair, list(duels))
