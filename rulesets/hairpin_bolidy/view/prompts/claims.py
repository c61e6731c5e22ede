"""Asks a player to end their turn, without showing what they could claim."""

from hairpin.api import (
    Offer,
    Prompt,
    Refusal,
)
from hairpin_bolidy.choices import END_TURN, Pile
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view.organiser import pile_outline
from hairpin_bolidy.view.prompts.asking import RaceAsking
from hairpin_bolidy.words import _


def claim_prompt(asking: RaceAsking) -> Prompt:
    no_card = _("You have no pit stop to claim for.")
    if asking.car.card_due:
        no_card = _("You have all that you need of that kind.")
    offers = [Offer(END_TURN, _("End turn"))]
    for pile in Pile if asking.position.terms.tyres else (Pile.LAP, Pile.FUEL):
        reason = _("You have no new lap to claim.") if pile is Pile.LAP else no_card
        due = pile in asking.options
        offers.append(
            pile_offer(asking, pile, None if due else Refusal(reason, Rule.CLAIM), listed=True)
        )
    return Prompt(asking.say(_("{name}, end your turn when you are ready.")), offers)


def pile_offer(asking: RaceAsking, pile: Pile, refusal: Refusal | None, *, listed: bool) -> Offer:
    labels = {Pile.LAP: _("Lap token"), Pile.FUEL: _("Fuel card"), Pile.TYRES: _("Tyre card")}
    places = (pile_outline(asking.infield, pile),)
    return Offer(pile, labels[pile], _("Claim"), places, refusal=refusal, quiet=True, listed=listed)
