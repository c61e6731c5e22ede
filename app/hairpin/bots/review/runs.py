"""A game cut into runs: of dice and cards, or of one player's decisions."""

from bisect import bisect_right
from dataclasses import dataclass

from hairpin.api import Answer, Choice, Draw, Report, Roll
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.table_edits import clerk_of


@dataclass(frozen=True)
class Run:
    """Answers that follow one another in a turn, from a `moment` that comes after `step` others.

    They are the decisions of a `seat` or, if that is None, what the dice and cards showed.
    """

    turn: int
    step: int
    moment: Moment
    seat: int | None
    answers: list[Answer]
    dice: str
    """Seeds the play-outs from here."""


def runs_of(whole: Game) -> tuple[list[Run], set[int]]:
    """The runs, and the turns that were left to a real table, which have none.

    Edits, overrules and what a group reports of their table are in no run.
    """
    game, turns = Game(whole.setup), whole.history.turns
    runs: list[Run] = []
    unseen: set[int] = set()
    for index, step in enumerate(whole.history.steps):
        turn = bisect_right(turns, index, key=lambda each: each.steps) - 1
        question, moment, clerk = game.question, game.moment, clerk_of(game.position)
        game.replay(step)
        answer = game.history.steps[index].answer
        if step.by is By.REFEREE:
            continue
        if isinstance(question, Report):
            if clerk and (clerk.under_way is not None or step.seat in clerk.light):
                unseen.add(turn)
            continue
        if isinstance(question, Choice) and answer not in question.options:
            continue
        seat = None if isinstance(question, Roll | Draw) else step.seat
        last = runs[-1] if runs else None
        if last and (last.turn, last.seat, last.step + len(last.answers)) == (turn, seat, index):
            last.answers.append(answer)
        else:
            runs.append(Run(turn, index, moment, seat, [answer], f"{whole.setup.seed} {index}"))
    return [run for run in runs if run.turn not in unseen], unseen
