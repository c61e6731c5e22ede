"""The data file of what a team can be built from: vehicles, their parts, and sponsors.

It holds the figures. What a part does in play is the effect that its key, or a `rules` key, names.
"""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self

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
_Change = Annotated[int, Field(ge=-MOST_OF_A_THING, le=MOST_OF_A_THING)]
_Points = Annotated[int, Field(ge=0, le=1000)]
_Millimetres = Annotated[float, Field(ge=SHORTEST_SIDE, le=200)]
_Size = tuple[_Millimetres, _Millimetres]
_Names = Annotated[tuple[Name, ...], Field(max_length=MOST_PARTS)]
_FIRST_UPGRADES: dict[str, dict[str, object]] = {
    "armour": {"hull": 2},
    "extra-crew": {"crew": 1},
    "ram": {"faces": True},
}
"""The figures that a catalogue of format 1 leaves unsaid."""
_LIMITS = {
    "hull": (1, MOST_HULL),
    "handling": (0, MOST_HANDLING),
    "top_gear": (1, TOP_GEAR),
    "crew": (0, MOST_OF_A_THING),
    "points": (0, 1000),
}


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
    BLITZ = "blitz"
    ELECTRICAL = "electrical"
    HARMLESS = "harmless"
    """Its hits cost no hull."""
    ALL_ROUND = "all-round"
    UNAIMED = "unaimed"
    """It takes no target, and its rule says what it does."""
    SMOKE = "smoke"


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
    """One that is `restricted` needs a sponsor that unlocks it, and a team may have only one."""

    name: Name
    slots: Small
    body: _Size
    trailer: _Size | None = None
    free: _Names = ()
    rules: _Names = ()
    free_turrets: Small = 0
    drops_take_slots: bool = True
    restricted: bool = False


class Weapon(Model):
    """`dice` gives the attack dice within each range. `sets_down` is the vehicle that it fires."""

    name: Name
    dice: Dice
    ammo: Small | None = None
    slots: Small = 0
    points: _Points = 0
    traits: tuple[Trait, ...] = ()
    rule: Name | None = None
    front_only: bool = False
    sets_down: VehicleType | None = None

    @property
    def most_dice(self) -> int:
        return max(self.dice.values())

    @property
    def fires_all_round(self) -> bool:
        """Without a turret."""
        return Trait.CREW in self.traits or Trait.ALL_ROUND in self.traits

    @property
    def is_just_bad_ground(self) -> bool:
        """As oil is. At a real table, Hairpin need not know where such a drop came from."""
        return Trait.TREACHEROUS in self.traits and not self.most_dice and not self.rule


class Upgrade(Model):
    """From `hull` to `more_slots`, what it adds; from `most` on, the limits on buying it.

    One that `faces` an edge can be had once for each.
    """

    name: Name
    points: Annotated[int, Field(ge=-1000, le=1000)]
    slots: Small = 0
    rules: _Names = ()
    faces: bool = False
    trailer: _Size | None = None
    cargo: bool = False
    hull: _Change = 0
    handling: _Change = 0
    top_gear: _Change = 0
    crew: _Change = 0
    more_slots: Small = 0
    most: Small | None = None
    weights: tuple[Weight, ...] = tuple(Weight)
    not_on: _Names = ()
    least_handling: Small = 0
    least_points: _Points = 0
    """The least that a discount leaves of the bare vehicle's cost."""
    electrical: bool = False
    restricted: bool = False


class Perk(Upgrade):
    """Its `group` is its class, such as Speed. A sponsor sells two of them."""

    group: Name
    most: Small | None = 1


class Sponsor(Model):
    """`prices` and `slots` replace those of some parts, and `ammo` one amount by another."""

    name: Name
    also: _Names = ()
    """Other names that it goes by."""
    groups: _Names = ()
    rules: _Names = ()
    unlocks: _Names = ()
    electrical: bool = False
    bars: _Names = ()
    weights: tuple[Weight, ...] = tuple(Weight)
    least_handling: Small = 0
    needs_trailer: bool = False
    prices: dict[Name, _Points] = Field(default_factory=dict)
    slots: dict[Name, Small] = Field(default_factory=dict)
    ammo: dict[Small, Small] = Field(default_factory=dict)


class Catalogue(Content):
    """Every crew member carries the `handgun`."""

    KIND = "catalogue"
    FORMAT = 2

    vehicles: Annotated[dict[Name, VehicleType], Field(min_length=1, max_length=MOST_PARTS)]
    handgun: Weapon
    weapons: Annotated[dict[Name, Weapon], Field(max_length=MOST_PARTS)]
    upgrades: Annotated[dict[Name, Upgrade], Field(max_length=MOST_PARTS)]
    perks: dict[Name, Perk] = Field(default_factory=dict, max_length=MOST_PARTS)
    sponsors: dict[Name, Sponsor] = Field(default_factory=dict, max_length=MOST_PARTS)

    @classmethod
    def upgraded(cls, saved: dict[str, Any]) -> dict[str, Any]:
        if isinstance(upgrades := saved.get("upgrades"), dict):
            saved["upgrades"] = {
                key: _FIRST_UPGRADES.get(rule_id(str(key)), {}) | keys
                if isinstance(keys, dict)
                else keys
                for key, keys in upgrades.items()
            }
        return saved

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for parts in (self.vehicles, self.weapons, self.upgrades, self.perks, self.sponsors):
            seen: dict[str, str] = {}
            for name in parts:
                if (first := seen.setdefault(plain(name), name)) != name:
                    sentence = _("“{name}” and “{other}” count as the same name")
                    raise ValueError(sentence.format(name=first, other=name))
        return self

    def sponsor_called(self, name: str) -> str | None:
        """The key of the sponsor that goes by a name, with or without "The"."""
        wanted = rule_id(name).removeprefix("the-")
        for key, sponsor in self.sponsors.items():
            names = (key, sponsor.name, *sponsor.also)
            if any(rule_id(each).removeprefix("the-") == wanted for each in names):
                return key
        return None

    def stand_in(self, weight: Weight, hull: int) -> VehicleType:
        """The type that lends its body to a vehicle of a type that is not here."""
        return min(
            self.vehicles.values(),
            key=lambda kind: (abs(kind.weight.rank - weight.rank), abs(kind.hull - hull)),
        )

    def summary(self) -> str:
        text = _("a catalogue. Vehicles: {vehicles}. Weapons: {weapons}")
        return text.format(vehicles=len(self.vehicles), weapons=len(self.weapons))


def playable(figure: str, value: int) -> int:
    """The nearest that a profile can hold."""
    least, most = _LIMITS[figure]
    return min(max(value, least), most)


def count_in(profile: dict[str, Any], part: Upgrade, times: int = 1) -> None:
    """Add what a part gives to the keys of a profile. With `times` -1, take it out."""
    for figure in ("hull", "handling", "top_gear", "crew"):
        profile[figure] = playable(figure, profile[figure] + times * getattr(part, figure))


def key_of(keys: Iterable[str], name: str) -> str | None:
    """The key that is meant by a name, whatever its letter case, spaces and punctuation."""
    wanted = rule_id(name)
    alike = [key for key in keys if rule_id(key) == wanted]
    return next((key for key in alike if plain(key) == plain(name)), alike[0] if alike else None)


@lru_cache(maxsize=2048)
def rule_id(name: str) -> str:
    """Such as "dont-come-knocking" for "Don’t Come Knocking!"."""
    return re.sub(r"['’!]", "", plain(name)).replace("_", "-")
