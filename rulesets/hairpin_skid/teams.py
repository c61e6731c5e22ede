"""The data file of a team, and what its vehicles come to when built from a catalogue."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field

from hairpin.api import Content, Keyword, Model, Name
from hairpin_skid.catalogue import Catalogue, Trait, UpgradeId, VehicleType, Weapon
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import Body
from hairpin_skid.words import _, ngettext

TURRET_COSTS = 3
ARMOUR_HULL = 2

_KeyT = TypeVar("_KeyT", bound=str)
_T = TypeVar("_T")


class Facing(Keyword):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"
    TURRET = "turret"


class Mounted(Model):
    """A crew weapon's facing does not matter."""

    weapon: Name
    facing: Facing = Facing.FRONT


class Fitted(Model):
    """Only a ram's facing matters."""

    upgrade: UpgradeId
    facing: Facing = Facing.FRONT


@dataclass(frozen=True, slots=True)
class Gun:
    """A weapon on a vehicle. With no `edge`, it fires in any direction."""

    weapon: Weapon
    edge: Edge | None


@dataclass(frozen=True, slots=True)
class Build:
    """A vehicle with all its fittings counted in. The last of its `guns` is the crew's handgun."""

    name: str
    type_id: str
    type: VehicleType
    body: Body
    hull: int
    crew: int
    guns: tuple[Gun, ...]
    rams: tuple[Edge, ...]
    upgrades: frozenset[UpgradeId]
    points: int
    slots: int
    reminders: tuple[str, ...] = ()
    """What it has that Hairpin does not enforce, ready to show."""


class Entry(Model):
    """One vehicle of a team."""

    name: Name
    type: Name
    weapons: Annotated[tuple[Mounted, ...], Field(max_length=12)] = ()
    upgrades: Annotated[tuple[Fitted, ...], Field(max_length=20)] = ()

    def build(self, catalogue: Catalogue) -> Build:
        """Raises `ValueError` if it cannot be built."""
        kind = _look_up(catalogue.vehicles, self.type)
        fitted = Counter(each.upgrade for each in self.upgrades)
        bought = [
            _look_up(catalogue.upgrades, name) for name in (fitted - Counter(kind.free)).elements()
        ]
        guns, points = [], kind.points + sum(upgrade.points for upgrade in bought)
        for mounted in self.weapons:
            weapon = _look_up(catalogue.weapons, mounted.weapon)
            by_hand, turret = Trait.CREW in weapon.traits, mounted.facing is Facing.TURRET
            if Trait.DROPPED in weapon.traits and mounted.facing not in (Facing.REAR, Facing.SIDE):
                raise self._fault(_("{name}: a dropped weapon faces the rear or the side"))
            guns.append(Gun(weapon, None if by_hand or turret else Edge(mounted.facing)))
            points += weapon.points * (TURRET_COSTS if turret and not by_hand else 1)
        slots = sum(part.slots for part in bought) + sum(gun.weapon.slots for gun in guns)
        rams = [each.facing for each in self.upgrades if each.upgrade is UpgradeId.RAM]
        if slots > kind.slots:
            raise self._fault(_("{name}: its weapons and upgrades need more slots than it has"))
        if fitted[UpgradeId.EXTRA_CREW] > kind.crew:
            raise self._fault(_("{name}: extra crew can at most double the crew"))
        if Facing.TURRET in rams:
            raise self._fault(_("{name}: a ram cannot be on a turret"))
        return Build(
            self.name,
            self.type,
            kind,
            Body(*kind.body),
            kind.hull + ARMOUR_HULL * fitted[UpgradeId.ARMOUR],
            kind.crew + fitted[UpgradeId.EXTRA_CREW],
            (*guns, Gun(catalogue.handgun, None)),
            tuple(map(Edge, rams)),
            frozenset((*fitted, *kind.free)),
            points,
            slots,
        )

    def _fault(self, sentence: str) -> ValueError:
        return ValueError(sentence.format(name=self.name))


def _look_up(parts: Mapping[_KeyT, _T], name: _KeyT) -> _T:
    if name not in parts:
        raise ValueError(_("the catalogue has no “{name}”").format(name=name))
    return parts[name]


class Team(Content):
    KIND = "team"

    vehicles: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=8)]

    def builds(self, catalogue: Catalogue) -> list[Build]:
        return [entry.build(catalogue) for entry in self.vehicles]

    def summary(self) -> str:
        count = len(self.vehicles)
        text = ngettext(
            "a team of {count} vehicle. Points: {points}",
            "a team of {count} vehicles. Points: {points}",
            count,
        )
        return text.format(count=count, points=self.facts()["points"])

    def facts(self) -> dict[str, Any]:
        builds = self.builds(Catalogue.shipped("usual"))
        vehicles = [
            {
                "type": b.type_id,
                "points": b.points,
                "hull": b.hull,
                "handling": b.type.handling,
                "top_gear": b.type.top_gear,
                "crew": b.crew,
            }
            for b in builds
        ]
        return {"points": sum(build.points for build in builds), "vehicles": vehicles}
