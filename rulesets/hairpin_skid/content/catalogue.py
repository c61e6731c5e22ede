"""The data file of what a team can be built from: vehicles, weapons and upgrades."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from hairpin.api import Content, Keyword, Model, Name, plain
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.words import _

MOST_PARTS = 200
MOST_HULL = 100
MOST_HANDLING = 9
MOST_OF_A_THING = 20
SHORTEST_SIDE = 10

Small = Annotated[int, Field(ge=0, le=MOST_OF_A_THING)]
_Points = Annotated[int, Field(ge=0, le=1000)]
_Millimetres = Annotated[float, Field(ge=SHORTEST_SIDE, le=200)]


class Weight(Keyword):
    LIGHT = "light"
    MIDDLE = "middle"
    HEAVY = "heavy"

    @cached_property
    def rank(self) -> int:
        return list(Weight).index(self)


class Range(Keyword):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    DOUBLE = "double"
    SMALL_BURST = "small-burst"
    LARGE_BURST = "large-burst"


class Trait(Keyword):
    CREW = "crew"
    BLAST = "blast"
    FIRE = "fire"
    INDIRECT = "indirect"
    SPLASH = "splash"
    DROPPED = "dropped"
    TREACHEROUS = "treacherous"


class UpgradeId(Keyword):
    ARMOUR = "armour"
    RAM = "ram"
    ROLL_CAGE = "roll-cage"
    EXTRA_CREW = "extra-crew"
    NITRO = "nitro"


Dice = Annotated[dict[Range, Small], Field(min_length=1)]


class Profile(Model):
    """A vehicle's figures, and the points that it costs with nothing on it."""

    weight: Weight
    hull: Annotated[int, Field(ge=1, le=MOST_HULL)]
    handling: Annotated[int, Field(ge=0, le=MOST_HANDLING)]
    top_gear: Annotated[int, Field(ge=1, le=TOP_GEAR)]
    crew: Small
    points: _Points


class VehicleType(Profile):
    name: Name
    slots: Small
    body: tuple[_Millimetres, _Millimetres]
    free: tuple[UpgradeId, ...] = ()


class Weapon(Model):
    """`dice` gives the attack dice within each range."""

    name: Name
    dice: Dice
    ammo: Small | None = None
    slots: Small = 0
    points: _Points = 0
    traits: tuple[Trait, ...] = ()


class Upgrade(Model):
    name: Name
    points: _Points
    slots: Small


class Catalogue(Content):
    """Every crew member carries the `handgun`."""

    KIND = "catalogue"

    vehicles: Annotated[dict[Name, VehicleType], Field(min_length=1, max_length=MOST_PARTS)]
    handgun: Weapon
    weapons: Annotated[dict[Name, Weapon], Field(max_length=MOST_PARTS)]
    upgrades: dict[UpgradeId, Upgrade]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for parts in (self.vehicles, self.weapons):
            for name in parts:
                if (first := key_of(parts, name)) != name:
                    sentence = _("“{name}” and “{other}” count as the same name")
                    raise ValueError(sentence.format(name=first, other=name))
        return self

    def stand_in(self, weight: Weight, hull: int) -> VehicleType:
        """The type that lends its body to a vehicle of a type that is not here."""
        return min(
            self.vehicles.values(),
            key=lambda kind: (abs(kind.weight.rank - weight.rank), abs(kind.hull - hull)),
        )

    def summary(self) -> str:
        text = _("a catalogue. Vehicles: {vehicles}. Weapons: {weapons}")
        return text.format(vehicles=len(self.vehicles), weapons=len(self.weapons))


def key_of(keys: Iterable[str], name: str) -> str | None:
    """The key that is meant by a name, whatever its letter case and spaces."""
    wanted = plain(name)
    return next((key for key in keys if plain(key) == wanted), None)
