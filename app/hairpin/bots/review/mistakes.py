"""Looks for a better move than the one that was made, and prices the difference.

The better move is picked with one set of dice and priced with another, or else the luckiest of
many equal moves would always seem better. For the same reason, the price is checked by playing on:
of many moves, one may only look good to the ruleset's `value`.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from hairpin.api import Amount, Answer, Choice, Report
from hairpin.bots.review.findings import Mistake
from hairpin.bots.review.outlook import Outlook
from hairpin.bots.review.runs import Run
from hairpin.engine.play.odds import LONGEST_BRANCH

_Line: TypeAlias = tuple[Answer, ...]

_AMOUNTS_TRIED = 5
_TRIES = 24
_ROUNDS = 4
_SURE = 3.0
"""How many times its standard error a gain must be."""
_LEAST = 0.001
_WORTH_CHECKING = 0.02
_CHECKS, _FEWEST_CHECKS, _MOST_CHECKS = 80, 4, 24
"""Pairs of play-outs for a mistake that would cost the whole game; and their limits."""
_LONGEST_CHECK = 6


def mistake_in(run: Run, outlook: Outlook, breadth: int) -> Mistake | None:
    """At most `breadth` other moves are looked at."""
    seat, made, dice = run.seat, tuple(run.answers), run.dice
    assert seat is not None
    usual, others = _other_moves(made, outlook)
    Random(dice).shuffle(others)
    if not (lines := [*usual, *others][:breadth]):
        return None
    better = _best([made, *lines], seat, outlook, dice) if lines[1:] else lines[0]
    if better == made or not (shifts := _price(made, better, seat, outlook, dice)):
        return None
    if not (shifts := _checked(made, better, seat, outlook, dice, shifts)):
        return None
    alike = len(better) - 1
    better = (*better[alike:], *_rest_of_the_move(better, seat, outlook))
    return Mistake(run.turn, run.step + alike, seat, made[alike:], better, shifts)


def _other_moves(made: _Line, outlook: Outlook) -> tuple[list[_Line], list[_Line]]:
    """Each ends where it parts from the move made. Those of the rules of thumb are given apart."""
    controller, ruleset = outlook.play(()), outlook.moment.ruleset
    usual: list[_Line] = []
    others: list[_Line] = []
    for index, answer in enumerate(made):
        question = controller.question
        assert isinstance(question, Choice | Amount)
        advised = ruleset.policy(controller.position, question)
        if isinstance(question, Choice):
            options = question.options
        else:
            span, gaps = question.high - question.low, _AMOUNTS_TRIED - 1
            options = [question.low + round(span * step / gaps) for step in range(gaps + 1)]
        for option in dict.fromkeys([advised, *options]):
            if option != answer:
                (usual if option == advised else others).append((*made[:index], option))
        controller.send(answer)
    return usual, others


def _best(lines: Sequence[_Line], seat: int, outlook: Outlook, dice: str) -> _Line:
    """Each round keeps the best third, and gives them more tries. The first wins a tie."""
    exact: dict[_Line, float] = {}

    def worth(line: _Line) -> float:
        if line in exact:
            return exact[line]
        estimate = outlook.after(line, tries, f"pick {dice} {tries}")
        if estimate.is_exact:
            exact[line] = estimate.chances[seat]
        return float(estimate.chances[seat])

    tries = 1 if len(lines) > 4 else 6
    while len(lines) > 1:
        lines = sorted(lines, key=worth, reverse=True)[: (len(lines) + 2) // 3]
        tries *= 3
    return lines[0]


def _price(
    made: _Line, better: _Line, seat: int, outlook: Outlook, dice: str
) -> tuple[float, ...] | None:
    """What the move made does to each seat's chance, if it is surely the worse for its own."""
    rounds = []
    for count in range(_ROUNDS):
        one, other = (outlook.after(e, _TRIES, f"price {dice} {count}") for e in (made, better))
        rounds.append(one.chances - other.chances)
        gains = [-float(shifts[seat]) for shifts in rounds]
        if fmean(gains) < _LEAST:
            return None
        if one.is_exact and other.is_exact:
            break
    else:
        if fmean(gains) < _SURE * stdev(gains) / _ROUNDS**0.5:
            return None
    return tuple(map(fmean, zip(*rounds, strict=True)))


def _checked(
    made: _Line, better: _Line, seat: int, outlook: Outlook, dice: str, shifts: tuple[float, ...]
) -> tuple[float, ...] | None:
    """The price, cut to what still stands some turns later, give or take a standard error."""
    if (cost := -shifts[seat]) < _WORTH_CHECKING:
        return shifts
    turns, gains = min(2 * len(shifts), _LONGEST_CHECK), []
    for count in range(min(max(round(_CHECKS * cost), _FEWEST_CHECKS), _MOST_CHECKS)):
        one, other = (outlook.later(e, turns, f"check {dice} {count}") for e in (made, better))
        gains.append(float(other[seat] - one[seat]))
    standing = min(fmean(gains) + stdev(gains) / len(gains) ** 0.5, cost)
    return tuple(shift * standing / cost for shift in shifts) if standing >= _LEAST else None


def _rest_of_the_move(line: _Line, seat: int, outlook: Outlook) -> Iterator[Answer]:
    controller = outlook.play(line)
    for _step in range(LONGEST_BRANCH):
        question = controller.question
        if not isinstance(question, Choice | Amount):
            return
        if isinstance(question, Report) or question.seat != seat:
            return
        yield (answer := outlook.moment.ruleset.policy(controller.position, question))
        controller.send(answer)
