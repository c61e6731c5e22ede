"""The vehicles of a team, and what each comes to when built from a catalogue."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StringConstraints

from hairpin.api import N_, Art, Keyword, Model, Name, Rect, Sprite
from hairpin_skid.content.catalogue import (
    Catalogue,
    Dice,
    Perk,
    Profile,
    Small,
    Sponsor,
    Trait,
    Upgrade,
    VehicleType,
    Weapon,
    Weight,
    key_of,
    rule_id,
)
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.rigs import Rig
from hairpin_skid.geometry.shapes import Body
from hairpin_skid.words import _

TURRET_COSTS = 3
MOST_VEHICLES = 8
MOST_WEAPONS = 12
MOST_UPGRADES = 20
MOST_PERKS = 24
MOST_REMINDERS = 200
LONGEST_REMINDER = 400

NO_SPONSOR = Sponsor(name="–")

_PICTURED = (
    *("ambulance", "bike-with-sidecar", "drag-racer", "gyrocopter", "helicopter", "tank"),
    *("ice-cream-truck", "monster-truck", "performance-car", "rc-car", "war-rig"),
)
"""The types that have a picture of their own."""
_TANKER = 75
"""A trailer this long is drawn as a tanker."""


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
EDGES = (Facing.FRONT, Facing.SIDE, Facing.REAR)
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
    on_trailer: bool = False
    cost: Cost | None = None
    dice: Dice | None = None
    ammo: Small | None = None


class Fitted(Model):
    """Only a ram's facing matters. One with a `cost` is already in its vehicle's `profile`."""

    upgrade: Name
    facing: Facing = Facing.FRONT
    cost: Cost | None = None


@dataclass(frozen=True, slots=True)
class Gun:
    """A weapon on a vehicle, with its catalogue `key`. With no `edge`, it fires all round."""

    key: str
    weapon: Weapon
    edge: Edge | None
    on_trailer: bool = False
    is_handgun: bool = False


class Fitting(NamedTuple):
    """An upgrade or a perk on a vehicle, with its catalogue `key` and the edge that it faces."""

    key: str
    part: Upgrade
    edge: Edge | None = None

    @property
    def is_perk(self) -> bool:
        return isinstance(self.part, Perk)


@dataclass(frozen=True, slots=True)
class Build:
    """A vehicle with all its fittings counted in. Its `guns` include the crew's handgun.

    Its `type` has the handling, top gear and slots that it ends up with. `slots` are those used.
    """

    name: str
    type_id: str
    type: VehicleType
    body: Body
    rig: Rig | None
    hull: int
    crew: int
    guns: tuple[Gun, ...]
    fittings: tuple[Fitting, ...]
    rules: tuple[str, ...]
    """The ids of its type's special rules, its fittings and its sponsor's rules."""
    points: int
    slots: int
    reminders: tuple[str, ...] = ()
    """What it has that Hairpin does not enforce, ready to show."""

    def facings(self, rule: str) -> list[Edge]:
        """The edges that have such a fitting, as a ram."""
        return [each.edge for each in self.fittings if each.edge and rule_id(each.key) == rule]

    @property
    def model(self) -> str:
        """The picture that suits its figures, so that a group's own types have one too."""
        length, width = self.body
        if self.type_id in _PICTURED:
            return self.type_id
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
        return _picture(self.model, rect, colour)

    @property
    def whole(self) -> Body:
        """With any trailer in line behind it."""
        return self.rig.whole if self.rig else self.body

    def miniatures(self, room: Rect, colour: str) -> tuple[Sprite, ...]:
        """Its picture and any trailer's, as large as will fit."""
        if not self.rig:
            return (self.miniature(room, colour),)
        (length, width), (x, y) = self.whole, room.centre
        scale = min(room.width / length, room.height / width)

        def rect(body: Body, end: int) -> Rect:
            at = x + end * scale * (length - body.length) / 2, y
            return Rect.centred(body.length * scale, body.width * scale, at)

        return (
            _picture(trailer_picture(self.rig.trailer), rect(self.rig.trailer, -1), colour),
            _picture(self.model, rect(self.body, 1), colour),
        )


class Entry(Model):
    """One vehicle of a team. With a roster's `profile`, its type need not be in the catalogue.

    Its perks always add to the profile.
    """

    name: Name
    type: Name
    weapons: Annotated[tuple[Mounted, ...], Field(max_length=MOST_WEAPONS)] = ()
    upgrades: Annotated[tuple[Fitted, ...], Field(max_length=MOST_UPGRADES)] = ()
    perks: Annotated[tuple[Name, ...], Field(max_length=MOST_PERKS)] = ()
    profile: Profile | None = None
    reminders: Reminders = ()

    def build(self, catalogue: Catalogue, sponsor: Sponsor = NO_SPONSOR) -> Build:
        """Add it up, legal or not. Raises `ValueError` if the catalogue lacks a part."""
        type_id, kind = key_of(catalogue.vehicles, self.type), self._kind(catalogue)
        guns = [self._gun(mounted, catalogue, sponsor) for mounted in self.weapons]
        upgrades = [self._fitting(catalogue.upgrades, u.upgrade, u.facing) for u in self.upgrades]
        perks = [self._fitting(catalogue.perks, name) for name in self.perks]
        costs = [
            *self._weapon_costs(kind, guns),
            *self._upgrade_costs(kind, upgrades, sponsor),
            *(price(kind, sponsor, perk.key, perk.part) for perk in perks),
            *self.reminders,
        ]
        slots, fittings = sum(cost.slots for cost in costs), (*upgrades, *perks)
        all_slots = kind.slots + sum(each.part.more_slots for each in fittings)
        reminders = [reminder.text for reminder in self.reminders]
        if type_id is None:
            all_slots = max(all_slots, slots)
            reminders.insert(0, _("Vehicle type: {name}").format(name=self.type))
        in_profile = [bool(self.profile and each.cost) for each in self.upgrades]
        added = [u.part for u, counted in zip(upgrades, in_profile, strict=True) if not counted]
        added += [perk.part for perk in perks]
        figures = {
            "handling": max(kind.handling + sum(part.handling for part in added), 0),
            "top_gear": min(max(kind.top_gear + sum(p.top_gear for p in added), 1), TOP_GEAR),
            "slots": all_slots,
        }
        trailer = kind.trailer or next((f.part.trailer for f in fittings if f.part.trailer), None)
        own_rules = (rule for each in fittings for rule in (each.key, *each.part.rules))
        return Build(
            self.name,
            type_id or self.type,
            kind.model_copy(update=figures),
            Body(*kind.body),
            Rig(Body(*kind.body), Body(*trailer)) if trailer else None,
            max(kind.hull + sum(part.hull for part in added), 1),
            max(kind.crew + sum(part.crew for part in added), 0),
            (*guns, Gun("handgun", catalogue.handgun, None, is_handgun=True)),
            fittings,
            tuple(map(rule_id, (*kind.rules, *kind.free, *own_rules, *sponsor.rules))),
            kind.points + sum(cost.points for cost in costs),
            slots,
            tuple(reminders),
        )

    def _kind(self, catalogue: Catalogue) -> VehicleType:
        if self.profile is None:
            return catalogue.vehicles[self._key(catalogue.vehicles, self.type)]
        if key := key_of(catalogue.vehicles, self.type):
            return catalogue.vehicles[key].model_copy(update=dict(self.profile))
        like = catalogue.stand_in(self.profile.weight, self.profile.hull)
        return VehicleType(**dict(self.profile), name=self.type, slots=like.slots, body=like.body)

    def _gun(self, mounted: Mounted, catalogue: Catalogue, sponsor: Sponsor) -> Gun:
        key = self._key(catalogue.weapons, mounted.weapon)
        weapon = catalogue.weapons[key]
        own = mounted.model_dump(include={"dice", "ammo"}, exclude_none=True)
        if (ammo := own.get("ammo", weapon.ammo)) in sponsor.ammo:
            own["ammo"] = sponsor.ammo[ammo]
        all_round = weapon.fires_all_round or mounted.facing is Facing.TURRET
        edge = None if all_round else Edge(mounted.facing)
        return Gun(key, weapon.model_copy(update=own), edge, mounted.on_trailer)

    def _fitting(
        self, parts: Mapping[str, Upgrade], name: str, facing: Facing = Facing.TURRET
    ) -> Fitting:
        key = self._key(parts, name)
        faces = parts[key].faces and facing is not Facing.TURRET
        return Fitting(key, parts[key], Edge(facing) if faces else None)

    def _weapon_costs(self, kind: VehicleType, guns: Sequence[Gun]) -> Iterator[Cost]:
        """A free turret goes to the dearest weapon that is on one."""
        free_turrets = kind.free_turrets
        pairs = zip(self.weapons, guns, strict=True)
        for mounted, gun in sorted(pairs, key=lambda pair: -pair[1].weapon.points):
            weapon = gun.weapon
            usual = price(kind, NO_SPONSOR, gun.key, weapon)
            points = usual.points
            if mounted.facing is Facing.TURRET and not weapon.fires_all_round:
                points *= 1 if free_turrets > 0 else TURRET_COSTS
                free_turrets -= 1
            yield mounted.cost or Cost(points=points, slots=usual.slots)

    def _upgrade_costs(
        self, kind: VehicleType, upgrades: Sequence[Fitting], sponsor: Sponsor
    ) -> Iterator[Cost]:
        free = Counter(map(rule_id, kind.free))
        for fitted, fitting in zip(self.upgrades, upgrades, strict=True):
            free[rule_id(fitting.key)] -= 1
            if fitted.cost:
                yield fitted.cost
            elif free[rule_id(fitting.key)] < 0:
                yield price(kind, sponsor, fitting.key, fitting.part)

    def _key(self, parts: Mapping[str, Any], name: str) -> str:
        if (key := key_of(parts, name)) is None:
            sentence = _("{name}: the catalogue has no “{part}”")
            raise ValueError(sentence.format(name=self.name, part=" ".join(name.split())))
        return key


def trailer_picture(trailer: Body) -> str:
    return "tanker" if trailer.length >= _TANKER else "trailer"


def _picture(name: str, rect: Rect, colour: str) -> Sprite:
    return Sprite(Art("hairpin_assets", f"wasteland/{name}.svg"), rect, colour)


def price(kind: VehicleType, sponsor: Sponsor, key: str, part: Weapon | Upgrade) -> Cost:
    """What a part costs on such a vehicle, with no turret."""
    if isinstance(part, Weapon):
        takes_slots = kind.drops_take_slots or Trait.DROPPED not in part.traits
        return Cost(points=part.points, slots=part.slots if takes_slots else 0)
    points = max(sponsor.prices.get(key, part.points), min(part.least_points - kind.points, 0))
    return Cost(points=points, slots=sponsor.slots.get(key, part.slots))
