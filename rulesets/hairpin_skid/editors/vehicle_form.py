"""The team builder's page for one vehicle: its type and its parts, each with its text."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from hairpin.api import Button, Draft, FormField, Remark, Row, Selection, Tone, Writing
from hairpin_skid import names
from hairpin_skid.content.catalogue import Trait, Upgrade, Weapon, count_in, key_of
from hairpin_skid.content.vehicles import (
    DROPPING,
    EDGES,
    FACINGS,
    MOST_PERKS,
    MOST_UPGRADES,
    MOST_WEAPONS,
    Cost,
    Entry,
    Facing,
    Fitted,
    Mounted,
)
from hairpin_skid.editors import garage, home_made
from hairpin_skid.editors.shop import Shop, menu, trait_rules
from hairpin_skid.words import _

_MOST = {"weapons": MOST_WEAPONS, "upgrades": MOST_UPGRADES, "perks": MOST_PERKS}


def entry_of(vehicle: Draft) -> Entry:
    """Even while its name or a note is being typed."""
    reminders = home_made.filled_in(vehicle["reminders"])
    return Entry.model_validate(
        vehicle | {"name": vehicle["name"].strip() or "?", "reminders": reminders}
    )


class VehicleForm:
    def __init__(self, key: str, vehicle: Draft, bay: garage.Bay, shop: Shop) -> None:
        self._key, self._vehicle, self._bay, self._shop = key, vehicle, bay, shop
        self._catalogue = catalogue = shop.catalogue
        self._entry = entry_of(vehicle)
        self._type = key_of(catalogue.vehicles, vehicle["type"])
        self._kind = catalogue.vehicles[self._type or "car"]

    def fields(self, *buttons: Button) -> Iterator[FormField]:
        """The `buttons` go beside its name."""
        key, vehicle, build = self._key, self._vehicle, self._bay.build
        name = Writing(
            f"{key}-name", _("Name"), vehicle["name"], partial(vehicle.__setitem__, "name")
        )
        yield Row(f"{key}-row", _("Vehicle"), (name, *buttons))
        chosen, profile = self._type or vehicle["type"], self._entry.profile
        paid = {chosen: Cost(points=profile.points)} if profile else {}
        yield menu(f"{key}-type", _("Type"), self._shop.types(paid), chosen, self._change_type)
        if build and not self._type:
            unknown = _("Skid does not know this type, and plays it with its roster’s figures.")
            yield from _aside(f"{key}-type", unknown)
        yield self._adding()
        bill = garage.bill(build) if build else ""
        yield Remark(key, bill, heading=True)
        for index, fault in enumerate(self._bay.faults):
            yield Remark(f"{key}-fault-{index}", garage.sentence(fault), Tone.BAD)
        for index in range(len(vehicle["weapons"])):
            yield from self._weapon(index)
        for index in range(len(vehicle["upgrades"])):
            yield from self._upgrade(index)
        for index in range(len(vehicle["perks"])):
            yield from self._perk(index)
        yield from home_made.rows(key, vehicle["reminders"], with_slots=True)
        if rules := self._rules():
            yield Remark(f"{key}-special", _("Special rules"), heading=True)
            yield Remark(f"{key}-rules", "\n".join(rules), aside=True)
        if self._type and vehicle["profile"]:
            said = Remark(
                f"{key}-imported", _("It has its roster’s figures and prices."), aside=True
            )
            reset = Button(f"{key}-reset", _("Use the catalogue’s"), self._forget_the_roster)
            yield Row(f"{key}-roster", "", (said, reset))

    def _rules(self) -> list[str]:
        """Those that its type, its parts and its weapons' traits bring, each said once."""
        if not (build := self._bay.build):
            return []
        brought = (rule for each in build.fittings for rule in each.part.rules)
        rules = dict.fromkeys((*build.type.rules, *build.type.free, *brought))
        return [*self._shop.rules(rules), *trait_rules(gun.weapon for gun in build.guns)]

    def _adding(self) -> Row:
        def adder(
            what: str,
            title: str,
            stock: Mapping[str, Weapon | Upgrade],
            new: Callable[[str], object],
        ) -> Selection:
            def add(part: str) -> None:
                if len(self._vehicle[f"{what}s"]) >= _MOST[f"{what}s"]:
                    raise ValueError(_("there is no room for another"))
                self._vehicle[f"{what}s"].append(new(part))

            return menu(
                f"{self._key}-add-{what}", title, self._shop.wares(stock, self._kind, {}), None, add
            )

        catalogue = self._catalogue
        menus = (
            adder("weapon", _("Weapon"), catalogue.weapons, self._mounted),
            adder("upgrade", _("Upgrade"), catalogue.upgrades, self._fitted),
            adder("perk", _("Perk"), catalogue.perks, str),
        )
        own = home_made.adding(self._key, self._vehicle["reminders"], _("Home-made"))
        return Row(f"{self._key}-add", _("Add"), (*menus, own))

    def _weapon(self, index: int) -> Iterator[FormField]:
        weapons, stock = self._vehicle["weapons"], self._catalogue.weapons
        mounted, key = weapons[index], f"{self._key}-weapon-{index}"
        weapon = stock.get(key_of(stock, mounted["weapon"]) or "")

        def change(other: str) -> None:
            weapons[index] = self._mounted(other, mounted["facing"]) | {
                "on_trailer": mounted["on_trailer"]
            }

        paid = self._paid("weapons", index)
        kind = self._choice(key, _("Weapon"), stock, mounted["weapon"], paid, change)
        where = (
            [_facing(key, mounted, _facings(weapon))]
            if weapon and not weapon.fires_all_round
            else []
        )
        yield Row(key, _("Weapon"), (kind, *where, _remove(key, partial(weapons.pop, index))))
        if weapon:
            own = self._entry.weapons[index].model_dump(include={"dice", "ammo"}, exclude_none=True)
            text = self._shop.text(kind.value, weapon.model_copy(update=own))
            yield from _aside(key, text, *self._place(key, mounted))

    def _place(self, key: str, mounted: Draft) -> Iterator[Selection]:
        if mounted["on_trailer"] or (self._bay.build and self._bay.build.rig):
            places = {False: _("Cab"), True: _("Trailer")}
            move = partial(mounted.__setitem__, "on_trailer")
            yield Selection(f"{key}-place", _("Place"), mounted["on_trailer"], places, move)

    def _upgrade(self, index: int) -> Iterator[FormField]:
        upgrades, stock = self._vehicle["upgrades"], self._catalogue.upgrades
        fitted, key = upgrades[index], f"{self._key}-upgrade-{index}"
        upgrade = stock.get(key_of(stock, fitted["upgrade"]) or "")

        def take_off() -> None:
            del upgrades[index]
            if upgrade and fitted["cost"] and self._vehicle["profile"]:
                count_in(self._vehicle["profile"], upgrade, -1)

        def change(other: str) -> None:
            take_off()
            upgrades.insert(index, self._fitted(other))

        title = _("Upgrade")
        if upgrade and (upgrade.trailer or upgrade.cargo):
            title = _("Trailer") if upgrade.trailer else _("Cargo")
        kind = self._choice(
            key, title, stock, fitted["upgrade"], self._paid("upgrades", index), change
        )
        where = [_facing(key, fitted, EDGES)] if upgrade and upgrade.faces else []
        yield Row(key, title, (kind, *where, _remove(key, take_off)))
        if upgrade:
            yield from _aside(key, self._shop.text(kind.value, upgrade))

    def _perk(self, index: int) -> Iterator[FormField]:
        perks, stock, key = (
            self._vehicle["perks"],
            self._catalogue.perks,
            f"{self._key}-perk-{index}",
        )
        kind = self._choice(
            key, _("Perk"), stock, perks[index], None, partial(perks.__setitem__, index)
        )
        yield Row(key, _("Perk"), (kind, _remove(key, partial(perks.pop, index))))
        if perk := stock.get(kind.value):
            yield from _aside(key, names.listed(_(perk.group), self._shop.text(kind.value, perk)))

    def _choice(
        self,
        key: str,
        title: str,
        stock: Mapping[str, Weapon | Upgrade],
        name: str,
        paid: Cost | None,
        change: Callable[[str], object],
    ) -> Selection:
        chosen = key_of(stock, name) or name
        wares = self._shop.wares(stock, self._kind, {chosen: paid} if paid else {})
        return menu(f"{key}-kind", title, wares, chosen, change)

    def _paid(self, parts: str, index: int) -> Cost | None:
        """What the vehicle would save without it, which allows for turrets and for free parts."""
        own = getattr(self._entry, parts)
        lighter = self._entry.model_copy(update={parts: own[:index] + own[index + 1 :]})
        if not (build := self._bay.build):
            return None
        without = lighter.build(self._catalogue, self._shop.sponsor)
        return Cost(points=build.points - without.points, slots=build.slots - without.slots)

    def _mounted(self, weapon: str, facing: str = Facing.FRONT) -> Draft:
        facings = _facings(self._catalogue.weapons[weapon])
        mounted = Mounted(weapon=weapon, facing=Facing(facing) if facing in facings else facings[0])
        return mounted.model_dump(mode="json")

    def _fitted(self, upgrade: str) -> Draft:
        """A second ram goes on an edge that has none."""
        taken = [each["facing"] for each in self._vehicle["upgrades"] if each["upgrade"] == upgrade]
        free = [
            edge for edge in EDGES if edge not in taken and self._catalogue.upgrades[upgrade].faces
        ]
        return Fitted(upgrade=upgrade, facing=free[0] if free else Facing.FRONT).model_dump(
            mode="json"
        )

    def _change_type(self, kind: str) -> None:
        self._vehicle.update(type=kind, profile=None)

    def _forget_the_roster(self) -> None:
        self._vehicle["profile"] = None
        for mounted in self._vehicle["weapons"]:
            mounted.update(cost=None, dice=None, ammo=None)
        for fitted in self._vehicle["upgrades"]:
            fitted["cost"] = None


def _facings(weapon: Weapon) -> tuple[Facing, ...]:
    if weapon.front_only or weapon.fires_all_round:
        return (Facing.FRONT,)
    return DROPPING if Trait.DROPPED in weapon.traits else tuple(Facing)


def _facing(key: str, part: Draft, facings: tuple[Facing, ...]) -> Selection:
    def turn(facing: str) -> None:
        if "weapon" in part and (facing == Facing.TURRET) != (part["facing"] == Facing.TURRET):
            part["cost"] = None  # A roster's price was for the other mounting.
        part["facing"] = facing

    options = {facing.value: _(FACINGS[facing]) for facing in (*facings, Facing(part["facing"]))}
    return Selection(f"{key}-facing", _("Facing"), part["facing"], options, turn)


def _remove(key: str, remove: Callable[[], object]) -> Button:
    return Button(f"{key}-remove", _("Remove"), remove)


def _aside(key: str, text: str, *beside: Selection) -> Iterator[Row]:
    if text:
        yield Row(f"{key}-about", " ", (Remark(f"{key}-text", text, aside=True), *beside))
