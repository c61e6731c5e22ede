"""Players who come and go during a race on a real table."""

from dataclasses import replace

from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.words import _


def join(race: Race, options: RaceOptions) -> None:
    """The car starts with nothing. The group hands it whatever they think fair."""
    race.cars.append(Car(len(race.cars)))
    race.terms = replace(race.terms, seats=len(race.cars))


def retire(race: Race, seat: int) -> None:
    if race.cars[seat] not in race.racing:
        raise ValueError(_("that player is no longer racing"))
    race.cars[seat].retired = True
