"""A vehicle in words: its figures, its weapons and its special rules."""

from collections.abc import Callable, Iterator

from hairpin.api import N_, Card
from hairpin_skid import names
from hairpin_skid.choices import template_and_hand
from hairpin_skid.content.catalogue import Catalogue, Range, Trait, Weight
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.content.vehicles import FACINGS, Build, Facing, Gun
from hairpin_skid.moments import effects_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import can_run_out
from hairpin_skid.rules.movement import permitted
from hairpin_skid.rules.verbs import crew_of, weight_of
from hairpin_skid.view import parts
from hairpin_skid.words import _

RANGES = {
    Range.SHORT: N_("Short"),
    Range.MEDIUM: N_("Medium"),
    Range.LONG: N_("Long"),
    Range.DOUBLE: N_("Double"),
    Range.SMALL_BURST: N_("Small burst"),
    Range.LARGE_BURST: N_("Large burst"),
}
WEIGHTS = {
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
    Trait.BLITZ: N_("Blitz"),
    Trait.ELECTRICAL: N_("Electrical"),
    Trait.HARMLESS: N_("No damage"),
}
TRAIT_RULES = {
    Trait.BLAST: N_("Blast: each hit that lands also gives a hazard."),
    Trait.FIRE: N_("Fire: a target that is hit burns, until it has no hazards."),
    Trait.INDIRECT: N_("Indirect: it fires over tall terrain, and ignores cover."),
    Trait.SPLASH: N_("Splash: it attacks every vehicle under the burst."),
    Trait.DROPPED: N_("Dropped: it is left on the table, for whoever drives over it."),
    Trait.TREACHEROUS: N_("Treacherous ground: 2 hazards"),
    Trait.BLITZ: N_("Blitz: each of the crew can use it, for 1 ammo each."),
    Trait.HARMLESS: N_("No damage: its hits are evaded as usual, but cost no hull."),
}


def card(race: Race, vehicle: Vehicle, title: str) -> Card:
    build = race.build(vehicle)
    rows = [
        (_(gun.weapon.name), facing(gun), dice(gun), _ammo(race, vehicle, gun, left))
        for gun, left in zip(build.guns, vehicle.ammo, strict=True)
    ]
    traits = {trait for gun in build.guns for trait in gun.weapon.traits}
    rules = (_(text) for trait, text in TRAIT_RULES.items() if trait in traits)
    given = (
        f"{names.part_name(race.terms, effect.id)}: {_(effect.text)}"
        for effect in effects_of(race, vehicle)
        if effect.given(vehicle) and effect.is_shown
    )
    now = figures(build, list(Weight)[weight_of(race, vehicle)], crew_of(race, vehicle))
    return Card(
        title,
        (names.listed(_(build.type.name), now), *_templates(race, vehicle)),
        (headings(), *rows, *rams(build)),
        (*given, *rules, *remarks(race.terms.options.catalogue, build)),
    )


def figures(build: Build, weight: Weight | None = None, crew: int | None = None) -> str:
    return _("{weight} · Handling {handling} · Crew {crew}").format(
        weight=_(WEIGHTS[weight or build.type.weight]),
        handling=build.type.handling,
        crew=build.crew if crew is None else crew,
    )


def headings() -> tuple[str, ...]:
    return _("Weapon"), _("Facing"), _("Dice"), _("Ammo")


def facing(gun: Gun) -> str:
    if gun.edge:
        where = _(FACINGS[Facing(gun.edge)])
    elif Trait.CREW in gun.weapon.traits:
        where = _("Crew")
    else:
        where = _("All round") if gun.weapon.fires_all_round else _(FACINGS[Facing.TURRET])
    return _("{facing}, trailer").format(facing=where) if gun.on_trailer else where


def dice(gun: Gun, *, short: bool = False, in_play: Callable[[int], int] = int) -> str:
    """At each range, and then the weapon's traits. `in_play` gives what parts make of so many."""
    parts = []
    for reach, count in gun.weapon.dice.items():
        said = f" {count}" if short else f": {names.dice(in_play(count))}"
        parts.append(_(RANGES[reach]) + (said if count else ""))
    parts += (_(name) for trait, name in _TRAITS.items() if trait in gun.weapon.traits)
    return ", ".join(parts)


def rams(build: Build) -> Iterator[tuple[str, ...]]:
    for _key, part, edge in build.fittings:
        if edge:
            yield _(part.name), _(FACINGS[Facing(edge)]), "", ""


def remarks(catalogue: Catalogue, build: Build) -> Iterator[str]:
    yield from (f"{name}: {text}" for name, text in parts.texts_of(catalogue, build))
    yield from build.reminders


def _ammo(race: Race, vehicle: Vehicle, gun: Gun, left: int) -> str:
    return f"{left}/{gun.weapon.ammo}" if can_run_out(race, vehicle, gun) else "–"


def _templates(race: Race, vehicle: Vehicle) -> Iterator[str]:
    gear, options = vehicle.gear, permitted(race, vehicle)
    letters = {template_and_hand(option)[0]: letter for option, letter in options.items()}
    for letter, line in (
        (TRIVIAL, _("Trivial in gear {gear}: {templates}")),
        (PERMITTED, _("Permitted in gear {gear}: {templates}")),
        (HAZARDOUS, _("Hazardous in gear {gear}: {templates}")),
    ):
        own = [_(names.TEMPLATES[t]) for t in TemplateId if letters.get(t) == letter]
        if own:
            yield line.format(gear=gear, templates=", ".join(own))
