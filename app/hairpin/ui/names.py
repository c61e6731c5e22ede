"""The window's words for the engine's things."""

from hairpin.api.words import _
from hairpin.engine.setup import Driver


def driver_name(driver: Driver) -> str:
    return {
        Driver.PERSON: _("Person"),
        Driver.RANDOM: _("Random bot"),
        Driver.STEADY: _("Steady bot"),
    }[driver]


def ordinal(place: int) -> str:
    named = {1: _("1st"), 2: _("2nd"), 3: _("3rd")}
    return named.get(place) or _("{place}th").format(place=place)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
