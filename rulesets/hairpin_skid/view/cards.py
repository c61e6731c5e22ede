"""A vehicle in words: its figures, its weapons and its special rules."""

from collections.abc import Iterator

from hairpin.api import N_, Card
from hairpin_skid import names
from hairpin_skid.content.catalogue import Range, Trait, UpgradeId, Weight
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.content.vehicles import FACINGS, Build, Facing, Gun
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.words import _

RANGES = {
    Range.SHORT: N_("Short"),
    Range.MEDIUM: N_("Medium"),
    Range.LONG: N_("Long"),
    Range.DOUBLE: N_("Double"),
    Range.SMALL_BURST: N_("Small burst"),
    Range.LARGE_BURST: N_("Large burst"),
}
_WEIGHTS = {
    Weight.LIGHT: N_("Lightweight"),
    Weight.MIDDLE: N_("Middleweight"),
    Weight.HEAVY: N_("Heavyweight"),
}
_TRAITS = {
    Trait.BLAST: N_("Blast"),
    Trait.FIRE: N_("Fire"),
    Trait.INDIRECT: N_("Indirect"),
    Trait.SPLASH: N_("Splash"),
    Trait.DROPPED: N_("Dropped"),
    Trait.TREACHEROUS: N_("Treacherous ground"),
}
_UPGRADES = {
    UpgradeId.ROLL_CAGE: N_("Roll cage: a flip does no damage."),
    UpgradeId.NITRO: N_("Nitro, once: a long straight, then hazards rise to 5."),
    UpgradeId.ARMOUR: N_("Armour: counted in the hull."),
    UpgradeId.EXTRA_CREW: N_("Extra crew: counted in the crew."),
}
_RULES = {
    Trait.BLAST: N_("Blast: each hit that lands also gives a hazard."),
    Trait.FIRE: N_("Fire: a target that is hit burns, until it has no hazards."),
    Trait.INDIRECT: N_("Indirect: it fires over tall terrain, and ignores cover."),
    Trait.SPLASH: N_("Splash: it attacks every vehicle under the burst."),
    Trait.DROPPED: N_("Dropped: it is left on the table, for whoever drives over it."),
    Trait.TREACHEROUS: N_("Treacherous ground: 2 hazards"),
}


def card(race: Race, vehicle: Vehicle, title: str) -> Card:
    build = race.build(vehicle)
    rows = [
        (_(gun.weapon.name), facing(gun), dice(gun), _ammo(gun, left))
        for gun, left in zip(build.guns, vehicle.ammo, strict=True)
    ]
    traits = {trait for gun in build.guns for trait in gun.weapon.traits}
    rules = (_(text) for trait, text in _RULES.items() if trait in traits)
    return Card(
        title,
        (names.listed(_(build.type.name), figures(build)), *_templates(race, vehicle.gear)),
        (headings(), *rows, *rams(build)),
        (*rules, *remarks(build)),
    )


def figures(build: Build) -> str:
    return _("{weight} · Handling {handling} · Crew {crew}").format(
        weight=_(_WEIGHTS[build.type.weight]), handling=build.type.handling, crew=build.crew
    )


def headings() -> tuple[str, ...]:
    return _("Weapon"), _("Facing"), _("Dice"), _("Ammo")


def facing(gun: Gun) -> str:
    if gun.edge:
        return _(FACINGS[Facing(gun.edge)])
    return _("Crew") if Trait.CREW in gun.weapon.traits else _(FACINGS[Facing.TURRET])


def dice(gun: Gun, *, short: bool = False) -> str:
    """At each range, and then the weapon's traits."""
    parts = []
    for reach, count in gun.weapon.dice.items():
        said = f" {count}" if short else f": {names.dice(count)}"
        parts.append(_(RANGES[reach]) + (said if count else ""))
    parts += (_(name) for trait, name in _TRAITS.items() if trait in gun.weapon.traits)
    return ", ".join(parts)


def rams(build: Build) -> Iterator[tuple[str, ...]]:
    for edge in build.rams:
        yield _("Ram"), _(FACINGS[Facing(edge)]), _("+2 to smash, no hazards"), ""


def remarks(build: Build) -> Iterator[str]:
    yield from (_(text) for name, text in _UPGRADES.items() if name in build.upgrades)
    yield from build.reminders


def _ammo(gun: Gun, left: int) -> str:
    return "–" if gun.weapon.ammo is None else f"{left}/{gun.weapon.ammo}"


def _templates(race: Race, gear: int) -> Iterator[str]:
    table = race.terms.options.templates.templates
    for letter, line in (
        (TRIVIAL, _("Trivial in gear {gear}: {templates}")),
        (PERMITTED, _("Permitted in gear {gear}: {templates}")),
        (HAZARDOUS, _("Hazardous in gear {gear}: {templates}")),
    ):
        own = [_(names.TEMPLATES[t]) for t in TemplateId if table[t].gears[gear - 1] == letter]
        if own:
            yield line.format(gear=gear, templates=", ".join(own))
