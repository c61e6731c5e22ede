"""Follows each player's chance of winning through a game, and says what moved it.

Luck is the chance after some dice less the chance before them, which is the average over all that
they might have shown. So it averages zero, whoever plays and however good the ruleset's `value`.
"""

from collections.abc import Callable, Sequence

import numpy as np

from hairpin.bots.review.chances import Chances, Rater, fit, shares_in
from hairpin.bots.review.findings import Review
from hairpin.bots.review.mistakes import mistake_in
from hairpin.bots.review.outlook import Outlook
from hairpin.bots.review.runs import Run, runs_of
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.engine.plugins import gives
from hairpin.words import _

_MOST_UNSEEN = 0.1
"""The share of its turns that a game may have left to a real table."""
_TRIES = 48
_MOVES_LOOKED_AT = 1500
"""In a whole game, besides those that were made."""
_FITTING = 0.4
"""Its share of the work."""


def review(game: Game, on_progress: Callable[[float], object] = bool) -> Review:
    """The same game always gets the same review. One that can have none raises, with the cause."""
    runs = _runs_to_review(game)
    rater = fit(game.setup, lambda share: on_progress(_FITTING * share))
    chances, mistakes = chances_in(game, rater), []
    luck = np.zeros((len(chances) - 1, len(game.setup.seats)))
    breadth = max(_MOVES_LOOKED_AT // max(sum(run.seat is not None for run in runs), 1), 3)
    for count, run in enumerate(runs, 1):
        outlook = Outlook(run.moment, run.turn, rater)
        if run.seat is None:
            luck[run.turn] += luck_in(run, outlook)
        elif mistake := mistake_in(run, outlook, breadth):
            mistakes.append(mistake)
        on_progress(_FITTING + (1 - _FITTING) * count / len(runs))
    return Review([row.tolist() for row in chances], luck.tolist(), mistakes)


def chances_in(game: Game, rater: Rater) -> list[Chances]:
    """At the start of each turn, and at the end. A game that was cut short ends as it stood."""
    turns = game.history.turns
    chances = [rater.chances(turn.position, index) for index, turn in enumerate(turns)]
    if game.question is None and not game.stopped:
        return [*chances, shares_in(game.outcome, len(game.setup.seats))]
    return [*chances, chances[-1]]


def luck_in(run: Run, outlook: Outlook, tries: int = _TRIES) -> Chances:
    before, after = (outlook.after(each, tries, f"luck {run.dice}") for each in ((), run.answers))
    return after.chances - before.chances


def _runs_to_review(game: Game) -> Sequence[Run]:
    ruleset = game.setup.ruleset
    if not gives(ruleset, "value"):
        sentence = _("the rules of {game} give no way to judge who is ahead")
        raise HairpinError(sentence.format(game=ruleset.title))
    runs, unseen = runs_of(game)
    if len(unseen) > _MOST_UNSEEN * len(game.history.turns):
        raise HairpinError(_("it was played on a real table, and its dice were not recorded"))
    if not runs:
        raise HairpinError(_("nothing has been rolled or decided in it"))
    return runs
