"""The data file of what a team can be built from: vehicles, weapons and upgrades."""

from typing import Annotated

from pydantic import Field

from hairpin.api import Content, Keyword, Model, Name
from hairpin_skid.templates import TOP_GEAR
from hairpin_skid.words import _

_Small = Annotated[int, Field(ge=0, le=20)]
_Points = Annotated[int, Field(ge=0, le=1000)]
_Millimetres = Annotated[float, Field(ge=10, le=200)]


class Weight(Keyword):
    LIGHT = "light"
    MIDDLE = "middle"
    HEAVY = "heavy"

    @property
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


class VehicleType(Model):
    name: Name
    weight: Weight
    hull: Annotated[int, Field(ge=1, le=100)]
    handling: Annotated[int, Field(ge=0, le=9)]
    top_gear: Annotated[int, Field(ge=1, le=TOP_GEAR)]
    crew: _Small
    slots: _Small
    points: _Points
    body: tuple[_Millimetres, _Millimetres]
    free: tuple[UpgradeId, ...] = ()


class Weapon(Model):
    """`dice` gives the attack dice within each range."""

    name: Name
    dice: Annotated[dict[Range, _Small], Field(min_length=1)]
    ammo: _Small | None = None
    slots: _Small = 0
    points: _Points = 0
    traits: tuple[Trait, ...] = ()


class Upgrade(Model):
    name: Name
    points: _Points
    slots: _Small


class Catalogue(Content):
    """Every crew member carries the `handgun`."""

    KIND = "catalogue"

    vehicles: dict[Name, VehicleType]
    handgun: Weapon
    weapons: dict[Name, Weapon]
    upgrades: dict[UpgradeId, Upgrade]

    def summary(self) -> str:
        text = _("a catalogue. Vehicles: {vehicles}. Weapons: {weapons}")
        return text.format(vehicles=len(self.vehicles), weapons=len(self.weapons))
