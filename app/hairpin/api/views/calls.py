"""The words that every game with a light hand shares."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api.pictures.cues import Tone
from hairpin.api.rules.light_hand import CANCEL, NEXT, Ruling
from hairpin.api.rules.questions import Id
from hairpin.api.views.prompts import Offer, Prompt
from hairpin.words import _

_KEYED = 9


def next_offer(detail: str = "") -> Offer:
    return Offer(NEXT, _("Next"), detail, large=True, deliberate=True)


def roll_offer(option: Id) -> Offer:
    """For the call that leads to `roll_for_the_table`."""
    return Offer(option, _("Roll dice…"))


def cancel_offer() -> Offer:
    return Offer(CANCEL, _("Cancel"), key="0")


def overruled(offer: Offer, reason: str) -> Offer:
    """The offer, marked as one that the rules refuse for this reason."""
    return replace(offer, detail=_("Overrule: {reason}").format(reason=reason), tone=Tone.BAD)


def ruling_prompt(sentence: str, play: str, waived: str) -> Prompt:
    """For a `ruling`: `play` names the consequence, and `waived` says what is left without it."""
    return Prompt(
        sentence,
        [
            Offer(Ruling.PLAY, play),
            Offer(Ruling.PUT_OFF, _("Put it off"), _("Hairpin will ask again")),
            Offer(Ruling.WAIVE, _("Waive it"), waived),
        ],
    )


def numbers(values: Sequence[int], most: int | None = None) -> list[Offer]:
    """Each number on its own key, with the higher ones behind **More…**.

    Those above `most` overrule the rules, so they are never among the first.
    """
    offers = [
        Offer(
            value,
            str(value),
            key=str(value) if value < _KEYED else " ",
            tone=Tone.BAD if most is not None and value > most else Tone.PLAIN,
        )
        for value in values
    ]
    first = [each for each in offers if each.key != " " and each.tone is Tone.PLAIN]
    return [*first, Offer("more", _("More…"), key=str(_KEYED), more=tuple(offers[len(first) :]))]
