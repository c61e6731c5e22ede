"""What the team builder offers: its lists of parts, with their prices and their texts."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hairpin.api import N_, Selection
from hairpin_skid import names
from hairpin_skid.content import legality
from hairpin_skid.content.catalogue import (
    Catalogue,
    Perk,
    Sponsor,
    Trait,
    Upgrade,
    VehicleType,
    Weapon,
)
from hairpin_skid.content.vehicles import Cost, Gun, price
from hairpin_skid.view import cards, parts
from hairpin_skid.words import _, ngettext

CLASSES = (
    *(N_("Aggression"), N_("Badass"), N_("Built"), N_("Daring"), N_("Horror"), N_("Military")),
    *(N_("Precision"), N_("Pursuit"), N_("Reckless"), N_("Speed"), N_("Technology"), N_("Tuning")),
)
"""The usual catalogue's classes of perks, for the translations."""


class Ware(NamedTuple):
    key: str
    name: str
    heading: str
    text: str


def menu(
    field: str, title: str, wares: Iterable[Ware], chosen: str | None, pick: Callable[[str], object]
) -> Selection:
    """The wares of one heading come together. What is chosen is listed, even if it is not sold."""
    shelves: dict[str, list[Ware]] = {}
    for ware in wares:
        shelves.setdefault(ware.heading, []).append(ware)
    listed = [ware for shelf in shelves.values() for ware in shelf]
    options = {ware.key: ware.name for ware in listed}
    if chosen is not None and chosen not in options:
        options = {chosen: chosen} | options
    headings = {shelf[0].key: heading for heading, shelf in shelves.items() if heading}

    def change(key: str) -> None:
        if key != chosen:
            pick(key)

    return Selection(
        field, title, chosen, options, change, headings, {w.key: w.text for w in listed}
    )


def priced(name: str, cost: Cost) -> str:
    points = ngettext("{count} point", "{count} points", abs(cost.points))
    slots = ngettext("{count} slot", "{count} slots", abs(cost.slots)) if cost.slots else ""
    return names.listed(_(name), points.format(count=cost.points), slots.format(count=cost.slots))


def trait_rules(weapons: Iterable[Weapon]) -> list[str]:
    traits = {trait for weapon in weapons for trait in weapon.traits}
    return [_(text) for trait, text in cards.TRAIT_RULES.items() if trait in traits]


@dataclass(frozen=True)
class Shop:
    """A catalogue as one sponsor's team sees it. What that team may not have comes last."""

    catalogue: Catalogue
    sponsor: Sponsor

    def sponsors(self) -> Iterator[Ware]:
        yield Ware("", _("No sponsor"), "", "")
        for key, sponsor in self.catalogue.sponsors.items():
            name = names.listed(_(sponsor.name), ", ".join(map(_, sponsor.groups)))
            yield Ware(key, name, "", "\n".join(self.rules(sponsor.rules)))

    def types(self, paid: Mapping[str, Cost]) -> list[Ware]:
        sold, unsold = [], []
        for key, kind in sorted(self.catalogue.vehicles.items(), key=lambda e: e[1].weight.rank):
            name = priced(kind.name, paid.get(key) or Cost(points=kind.points))
            text = "\n".join([self._figures(kind), *self.rules((*kind.rules, *kind.free))])
            is_barred = any(legality.bans(self.sponsor, key, kind))
            if legality.sells(self.sponsor, key, kind) and not is_barred:
                sold.append(Ware(key, name, _(cards.WEIGHTS[kind.weight]), text))
            else:
                unsold.append(Ware(key, name, _("With another sponsor"), text))
        return sold + unsold

    def wares(
        self, stock: Mapping[str, Weapon | Upgrade], kind: VehicleType, paid: Mapping[str, Cost]
    ) -> list[Ware]:
        """For a vehicle of that kind. What has been `paid` for a part replaces its price."""
        sold, unsold = [], []
        for key, part in sorted(stock.items(), key=lambda each: _shelf(each[1])[0]):
            name = priced(part.name, paid.get(key) or price(kind, self.sponsor, key, part))
            traits = trait_rules([part]) if isinstance(part, Weapon) else []
            text = "\n".join([self.text(key, part), *traits])
            if legality.sells(self.sponsor, key, part):
                sold.append(Ware(key, name, _shelf(part)[1], text))
            elif isinstance(part, Perk):
                heading = _("{group}, with another sponsor").format(group=_(part.group))
                unsold.append(Ware(key, name, heading, text))
            else:
                unsold.append(Ware(key, name, _("With another sponsor"), text))
        return sold + unsold

    def text(self, key: str, part: Weapon | Upgrade) -> str:
        if isinstance(part, Upgrade):
            return parts.upgrade_text(self.catalogue, key, part)
        ammo = self.sponsor.ammo.get(part.ammo, part.ammo) if part.ammo else None
        figures = names.listed(
            cards.dice(Gun(key, part, None)), _("Ammo: {count}").format(count=ammo) if ammo else ""
        )
        return f"{figures}\n{parts.weapon_text(part)}".rstrip()

    def rules(self, rules: Iterable[str]) -> Iterator[str]:
        for rule in rules:
            if text := parts.rule_text(rule):
                yield f"{names.rule_name(self.catalogue, rule)}: {text}"

    @staticmethod
    def _figures(kind: VehicleType) -> str:
        sentence = _(
            "Hull {hull}, handling {handling}, top gear {gear}, crew {crew}, slots {slots}."
        )
        return sentence.format(
            hull=kind.hull,
            handling=kind.handling,
            gear=kind.top_gear,
            crew=kind.crew,
            slots=kind.slots,
        )


def _shelf(part: Weapon | Upgrade) -> tuple[int, str]:
    """Its heading's place in the list, and the heading."""
    if isinstance(part, Perk):
        return 0, _(part.group)
    if isinstance(part, Upgrade):
        if part.trailer:
            return 1, _("Trailers")
        return (2, _("Cargoes")) if part.cargo else (0, _("Upgrades"))
    if Trait.CREW in part.traits:
        return 1, _("Crew weapons")
    if Trait.DROPPED in part.traits:
        return 2, _("Dropped weapons")
    return (3, _("Special weapons")) if part.rule else (0, _("Guns"))
