"""The offer that a lesson, a hint or a review points to."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hairpin.api import Answer, Id, Offer
from hairpin.bots.search import Trial
from hairpin.words import _


class Advice(NamedTuple):
    """`rate` gives some offers a word each, the advised one first.

    If that one is to stand `alone`, no other place on the board is lit.
    """

    answer: Answer
    rate: Callable[[Sequence[Offer]], dict[Offer, str]]
    alone: bool


def lesson_advice(answers: Sequence[Answer]) -> Advice:
    return advice_to_follow(answers, _("★ This one"), alone=True)


def advice_to_follow(answers: Sequence[Answer], star: str, *, alone: bool) -> Advice:
    """Points to the offer that follows the answers farthest, and rather not to a list."""

    def reach(offer: Offer) -> int:
        """0 for a wrong start, 1 for a right start only, and more for a plan that is all right."""
        plans = ([leaf.option, *leaf.plan] for leaf in offer.leaves() if leaf.option == answers[0])
        return max((1 + len(p) if p == answers[: len(p)] else 1 for p in plans), default=0)

    def rate(offers: Sequence[Offer]) -> dict[Offer, str]:
        allowed = (offer for offer in offers if not offer.refusal)
        best = max(allowed, key=lambda offer: (reach(offer), not offer.more), default=None)
        return {best: star} if best and reach(best) else {}

    return Advice(answers[0], rate, alone)


def search_advice(trials: Sequence[Trial]) -> Advice:
    """The best option gets a star, and the others from five dots for as good to one for worst."""
    best = trials[0]
    span = (best.value - min(trial.value for trial in trials)) or 1

    def rating(trial: Trial) -> str:
        dots = min(max(round(5 - 4 * (best.value - trial.value) / span), 1), 5)
        return _("★ Best") if trial is best else "●" * dots + "○" * (5 - dots)

    def rate(offers: Sequence[Offer]) -> dict[Offer, str]:
        rated: dict[Offer, str] = {}
        for trial in trials:
            giving = filter(partial(_gives, trial.option), offers)
            if offer := min(
                giving, key=lambda each: (len(each.plan), bool(each.more)), default=None
            ):
                rated.setdefault(offer, rating(trial))
        return rated

    return Advice(best.option, rate, alone=False)


def _gives(option: Id, offer: Offer) -> bool:
    return not offer.refusal and any(leaf.option == option for leaf in offer.leaves())
