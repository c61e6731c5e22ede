"""Whether a review's figures are honest, over games between bots."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean, median, stdev
from time import process_time

import numpy as np

from hairpin.bots.review.analysis import luck_in, review
from hairpin.bots.review.chances import fit, shares_in
from hairpin.bots.review.outlook import Outlook
from hairpin.bots.review.runs import runs_of
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.engine.play.recording import Recording
from tests.support import RULESETS, setup_of

TABLES = {"steady steady": 300, "easy steady": 300, "steady steady steady steady": 200}
"""The games for the chances. A quick ruleset plays more."""
MORE = {"bolidy": 5}
LUCK_GAMES, REVIEWS, PAIRS = 100, 5, 10
FEWEST_GAMES = 30
"""A tenth that comes up in fewer games says little, and is put in brackets."""


class Rating(Onlooker):
    """Rates one turn in four."""

    def __init__(self, rater, rng):
        super().__init__(rater.setup.ruleset)
        self.rater, self.rng, self.ratings = rater, rng, []

    def turn_begins(self, position):
        if self.rng.random() < 0.25:
            self.ratings.append(self.rater.chances(position, self.turns))
        self.turns += 1


def games_of(setup, count):
    return (replace(setup, seed=seed) for seed in islice(seeds_from(1), count))


def give_or_take(figures):
    """In points, with the 95% interval."""
    return f"{100 * fmean(figures):+.1f} ± {196 * stdev(figures) / len(figures) ** 0.5:.1f}"


def chances(rater, count):
    """Of the positions rated nearest to each tenth, the share that were won."""
    rated, won, games, rng = np.zeros(11), np.zeros(11), np.zeros(11), Random(0)
    for setup in games_of(rater.setup, count):
        played = play_out(setup, onlooker=(rating := Rating(rater, rng)))
        result = shares_in(setup.ruleset.outcome(played.position), len(setup.seats))
        tenths = np.rint(10 * np.array(rating.ratings)).astype(int).ravel()
        rated += np.bincount(tenths, minlength=11)
        won += np.bincount(tenths, np.tile(result, len(rating.ratings)), 11)
        games[np.unique(tenths)] += 1
    shares, cells = 100 * won / np.maximum(rated, 1), []
    for share, seen in zip(shares, games, strict=True):
        cells.append(f"{share:.0f}" if seen >= FEWEST_GAMES else f"({share:.0f})" if seen else "–")
    worst = abs(shares - np.arange(0, 101, 10))[games >= FEWEST_GAMES].max()
    return f"{' | '.join(cells)}; at worst {worst:.0f} off"


def luck(rater, count):
    """That of the first seat. Fewer tries add noise, and no bias."""
    sums = []
    for setup in games_of(rater.setup, count):
        dice = (run for run in runs_of(play_out(setup).game())[0] if run.seat is None)
        sums.append(sum(luck_in(run, Outlook(run.moment, run.turn, rater), 6)[0] for run in dice))
    return give_or_take(sums)


def mistakes(rater):
    """What the larger ones were charged, beside what they cost in games played to the end."""
    charged, found, seconds = [], [], []
    for setup in games_of(rater.setup, REVIEWS):
        game, began = play_out(setup).game(), process_time()
        blunders = review(game).blunders()[:8]
        seconds.append(process_time() - began)
        for turn, _shifts, _cause, mistake in blunders:
            outlook = Outlook(Recording.of(game).game(mistake.step).moment, turn, rater)
            charged.append(mistake.cost)
            for pair in range(PAIRS):
                dice, lines = f"{setup.seed} {turn} {pair}", (mistake.made, mistake.better)
                made, better = (outlook.later(line, 10_000, dice)[mistake.seat] for line in lines)
                found.append(better - made)
    return (
        f"the {len(charged)} costliest were charged {100 * fmean(charged):.1f} each, and cost "
        f"{give_or_take(found)}; a review takes {median(seconds):.1f} s"
    )


def reviews():
    for ruleset in RULESETS:
        print(f"{ruleset}: % won of the positions rated near 0%, 10% … 100%")
        raters = {table: fit(setup_of(ruleset, table)) for table in TABLES}
        for table, games in TABLES.items():
            count = games * MORE.get(ruleset, 1)
            print(f"  {table}, {count} games: {chances(raters[table], count)}", flush=True)
        rater, count = raters["easy steady"], LUCK_GAMES * MORE.get(ruleset, 1)
        print(f"  the luck of easy against steady, over {count} games: {luck(rater, count)}")
        print(f"  their mistakes: {mistakes(rater)}", flush=True)
