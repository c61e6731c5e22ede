"""A turn that is left to the table: **Next**, and the calls on Hairpin."""

from dataclasses import replace

from hairpin.api import NEXT, Offer, Prompt, Refusal, Tone, next_offer, ruling_prompt
from hairpin_bolidy.choices import Call
from hairpin_bolidy.position import PENALTY_LIMIT
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view.prompts.asking import RaceAsking
from hairpin_bolidy.words import _


def starter_prompt(asking: RaceAsking) -> Prompt:
    offers = [Offer(seat, asking.players[int(seat)].name) for seat in asking.options]
    return Prompt(_("The highest roll starts. Who is that?"), offers)


def call_prompt(asking: RaceAsking) -> Prompt:
    race, car = asking.position, asking.car

    def card(call: Call, label: str) -> Offer:
        full = None if call in asking.options else Refusal(_("None is needed"), Rule.PIT_CARD)
        return Offer(call, label, _("A pit stop"), refusal=full, deliberate=True)

    wins = car.laps >= race.terms.laps - 1 and not race.still_needed(car)
    throws = (
        Offer(Call.CAREFUL, _("Careful"), _("Number die")),
        Offer(Call.FLAT_OUT, _("Flat out"), _("Both dice")),
        Offer(Call.PIT_LIGHT, _("Pit light"), _("Colour die")),
    )
    due = _("Another turn") if race.goes_again else ""
    leaving = Offer(Call.LEAVE_THE_PITS, _("Out of the pits"), _("On green"), plan=(NEXT,))
    offers = [
        next_offer(_("A restart is due") if car.penalties >= PENALTY_LIMIT else due),
        Offer(
            Call.LAP, _("The finish") if wins else _("Lap"), _("Crossed the line"), deliberate=True
        ),
        card(Call.FUEL, _("Fuel")),
        card(Call.TYRES, _("Tyres")),
        Offer(Call.CARD, _("Event card…"), _("Nose on purple")),
        Offer(Call.SPIN, _("Spun off"), _("Sits out 3 turns"), tone=Tone.BAD),
        Offer(Call.RAM, _("Ram"), _("A penalty token"), tone=Tone.BAD),
        Offer("throw", _("Throw for us…"), more=throws),
        leaving
        if car.in_pit
        else replace(leaving, refusal=Refusal(_("On the track"), Rule.PIT_EXIT)),
    ]
    if Call.SURPLUS_STOP in asking.options:
        needless = Offer(
            Call.SURPLUS_STOP, _("Needless stop"), _("Costs you a card"), tone=Tone.BAD
        )
        offers.append(needless)
    sentence = (
        _("{name} is in the pits, and leaves on green.") if car.in_pit else _("{name}’s turn.")
    )
    return Prompt(asking.say(sentence), offers)


def restart_prompt(asking: RaceAsking) -> Prompt:
    sentence = asking.say(_("{name} has five penalties, and starts again with nothing."))
    return ruling_prompt(sentence, _("Back to START"), _("The fifth token goes back"))
