"""The vehicles of a team, and what each comes to when built from a catalogue."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field, StringConstraints

from hairpin.api import N_, Art, Keyword, Model, Name, Rect, Sprite
from hairpin_skid.content.catalogue import (
    Catalogue,
    Dice,
    Profile,
    Small,
    Trait,
    UpgradeId,
    VehicleType,
    Weapon,
    Weight,
    key_of,
)
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import Body
from hairpin_skid.words import _

TURRET_COSTS = 3
ARMOUR_HULL = 2
MOST_VEHICLES = 8
MOST_WEAPONS = 12
MOST_UPGRADES = 20
MOST_REMINDERS = 200
LONGEST_REMINDER = 400

_T = TypeVar("_T")


class Facing(Keyword):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"
    TURRET = "turret"


FACINGS = {
    Facing.FRONT: N_("Front"),
    Facing.SIDE: N_("Side"),
    Facing.REAR: N_("Rear"),
    Facing.TURRET: N_("Turret"),
}
DROPPING = (Facing.REAR, Facing.SIDE)


class Cost(Model):
    """What a roster charges, with a turret or a discount already counted in."""

    points: Annotated[int, Field(ge=-10_000, le=10_000)] = 0
    slots: Annotated[int, Field(ge=-1000, le=1000)] = 0


class Reminder(Cost):
    """Something that is paid for and shown, but not enforced."""

    text: Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_REMINDER)]


Reminders = Annotated[tuple[Reminder, ...], Field(max_length=MOST_REMINDERS)]


class Mounted(Model):
    """A crew weapon's facing does not matter. The last three keys overrule the catalogue."""

    weapon: Name
    facing: Facing = Facing.FRONT
    cost: Cost | None = None
    dice: Dice | None = None
    ammo: Small | None = None


class Fitted(Model):
    """Only a ram's facing matters. One with a `cost` is already in its vehicle's `profile`."""

    upgrade: UpgradeId
    facing: Facing = Facing.FRONT
    cost: Cost | None = None


@dataclass(frozen=True, slots=True)
class Gun:
    """A weapon on a vehicle. With no `edge`, it fires in any direction."""

    weapon: Weapon
    edge: Edge | None
    is_handgun: bool = False


@dataclass(frozen=True, slots=True)
class Build:
    """A vehicle with all its fittings counted in. Its `guns` include the crew's handgun."""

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

    @property
    def model(self) -> str:
        """The picture that suits its figures, so that a group's own types have one too."""
        length, width = self.body
        if width <= 22:
            return "bike"
        if length >= 100:
            return "bus"
        if self.type.weight is Weight.LIGHT:
            return "small"
        return "large" if length >= 70 else "medium"

    def miniature(self, room: Rect, colour: str) -> Sprite:
        """Its picture, as large as will fit."""
        length, width = self.body
        scale = min(room.width / length, room.height / width)
        rect = Rect.centred(length * scale, width * scale, room.centre)
        return Sprite(Art("hairpin_assets", f"wasteland/{self.model}.svg"), rect, colour)


class Entry(Model):
    """One vehicle of a team. With a roster's `profile`, its type need not be in the catalogue."""

    name: Name
    type: Name
    weapons: Annotated[tuple[Mounted, ...], Field(max_length=MOST_WEAPONS)] = ()
    upgrades: Annotated[tuple[Fitted, ...], Field(max_length=MOST_UPGRADES)] = ()
    profile: Profile | None = None
    reminders: Reminders = ()

    def build(self, catalogue: Catalogue) -> Build:
        """Raises `ValueError` if it cannot be built."""
        build = self.assemble(catalogue)
        if fault := next(self.faults(build), None):
            raise ValueError(fault)
        return build

    def assemble(self, catalogue: Catalogue) -> Build:
        """Add it up, faults and all. Raises `ValueError` if the catalogue lacks a part."""
        type_id, kind = key_of(catalogue.vehicles, self.type), self._kind(catalogue)
        guns = [self._gun(mounted, catalogue) for mounted in self.weapons]
        costs = [*map(_cost_of, self.weapons, guns), *self._upgrade_costs(kind, catalogue)]
        costs += self.reminders
        slots = sum(cost.slots for cost in costs)
        reminders = [reminder.text for reminder in self.reminders]
        if type_id is None:
            kind = kind.model_copy(update={"slots": max(kind.slots, slots)})
            reminders.insert(0, _("Vehicle type: {name}").format(name=self.type))
        elif self.profile and slots > kind.slots:
            reminders.append(_("Slots: {used} of {all}").format(used=slots, all=kind.slots))
        added = Counter(each.upgrade for each in self.upgrades if not (self.profile and each.cost))
        rams = (each.facing for each in self.upgrades if each.upgrade is UpgradeId.RAM)
        return Build(
            self.name,
            type_id or self.type,
            kind,
            Body(*kind.body),
            kind.hull + ARMOUR_HULL * added[UpgradeId.ARMOUR],
            kind.crew + added[UpgradeId.EXTRA_CREW],
            (*guns, Gun(catalogue.handgun, None, is_handgun=True)),
            tuple(Edge(facing) for facing in rams if facing is not Facing.TURRET),
            frozenset((*(each.upgrade for each in self.upgrades), *kind.free)),
            kind.points + sum(cost.points for cost in costs),
            slots,
            tuple(reminders),
        )

    def faults(self, build: Build) -> Iterator[str]:
        """A roster's word is taken for what fits, until something is added to it."""
        sentences = []
        costs = [each.cost for each in self.weapons] + [each.cost for each in self.upgrades]
        as_listed = self.profile and all(costs)
        crew = sum(each.upgrade is UpgradeId.EXTRA_CREW for each in self.upgrades)
        pairs = zip(self.weapons, build.guns, strict=False)
        if any(Trait.DROPPED in gun.weapon.traits and m.facing not in DROPPING for m, gun in pairs):
            sentences.append(_("{name}: a dropped weapon faces the rear or the side"))
        if build.slots > build.type.slots and not as_listed:
            sentences.append(_("{name}: its weapons and upgrades need more slots than it has"))
        if 2 * crew > build.crew and not as_listed:
            sentences.append(_("{name}: extra crew can at most double the crew"))
        if sum(each.upgrade is UpgradeId.RAM for each in self.upgrades) > len(build.rams):
            sentences.append(_("{name}: a ram cannot be on a turret"))
        return (sentence.format(name=self.name) for sentence in sentences)

    def _kind(self, catalogue: Catalogue) -> VehicleType:
        if self.profile is None:
            return self._look_up(catalogue.vehicles, self.type)
        if key := key_of(catalogue.vehicles, self.type):
            return catalogue.vehicles[key].model_copy(update=dict(self.profile))
        like = catalogue.stand_in(self.profile.weight, self.profile.hull)
        return like.model_copy(update={**dict(self.profile), "name": self.type, "free": ()})

    def _gun(self, mounted: Mounted, catalogue: Catalogue) -> Gun:
        weapon = self._look_up(catalogue.weapons, mounted.weapon)
        own = mounted.model_dump(include={"dice", "ammo"}, exclude_none=True)
        all_round = Trait.CREW in weapon.traits or mounted.facing is Facing.TURRET
        return Gun(weapon.model_copy(update=own), None if all_round else Edge(mounted.facing))

    def _upgrade_costs(self, kind: VehicleType, catalogue: Catalogue) -> Iterator[Cost]:
        free = Counter(kind.free)
        for fitted in self.upgrades:
            free[fitted.upgrade] -= 1
            if fitted.cost:
                yield fitted.cost
            elif free[fitted.upgrade] < 0:
                upgrade = self._look_up(catalogue.upgrades, fitted.upgrade)
                yield Cost(points=upgrade.points, slots=upgrade.slots)

    def _look_up(self, parts: Mapping[Any, _T], name: str) -> _T:
        if (key := key_of(parts, name)) is None:
            sentence = _("{name}: the catalogue has no “{part}”")
            raise ValueError(sentence.format(name=self.name, part=" ".join(name.split())))
        return parts[key]


def _cost_of(mounted: Mounted, gun: Gun) -> Cost:
    turret = mounted.facing is Facing.TURRET and Trait.CREW not in gun.weapon.traits
    points = gun.weapon.points * (TURRET_COSTS if turret else 1)
    return mounted.cost or Cost(points=points, slots=gun.weapon.slots)
