"""The players' words for Skid's things."""

from collections.abc import Sequence

from hairpin.api import N_, Player
from hairpin_skid.choices import Result, obstacle_weight
from hairpin_skid.content.catalogue import Catalogue, Weight, rule_id
from hairpin_skid.content.layouts import Kind
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.moments import EFFECTS
from hairpin_skid.options import Scenario
from hairpin_skid.terms import ARMOURY, Terms
from hairpin_skid.underway import Orientation, Smash
from hairpin_skid.words import _, ngettext

DICE = {
    "skid": N_("Skid die"),
    "attack": N_("Attack die"),
    "evade": N_("Evade die"),
    "plain": N_("Plain die"),
}
RESULTS = {
    Result.HAZARD: N_("Hazard"),
    Result.SPIN: N_("Spin"),
    Result.SLIDE: N_("Slide"),
    Result.SHIFT: N_("Shift"),
}
INITIALS = {TRIVIAL: N_("T"), PERMITTED: N_("P"), HAZARDOUS: N_("H")}
ORIENTATIONS = {
    Orientation.HEAD_ON: N_("Head-on"),
    Orientation.T_BONE: N_("T-bone"),
    Orientation.TAILGATE: N_("Tailgate"),
}
KINDS = {
    Kind.WALL: N_("Wall"),
    Kind.ROCK: N_("Rock"),
    Kind.BUILDING: N_("Building"),
    Kind.BARREL: N_("Barrel"),
    Kind.FENCE: N_("Fence"),
    Kind.ROUGH: N_("Rough ground"),
    Kind.TREACHEROUS: N_("Treacherous ground"),
}
TERRAINS = {
    Kind.WALL: N_("Wall: heavy and solid"),
    Kind.ROCK: N_("Rock: heavy and solid"),
    Kind.BUILDING: N_("Building: heavy, solid, and too tall to shoot over"),
    Kind.BARREL: N_("Barrel: it never stops a move, but it is a collision"),
    Kind.FENCE: N_("Fence: it never stops a move, but it is a collision"),
    Kind.ROUGH: N_("Rough ground: 1 hazard"),
    Kind.TREACHEROUS: N_("Treacherous ground: 2 hazards"),
}
_THINGS = {
    Kind.WALL: N_("a wall"),
    Kind.ROCK: N_("a rock"),
    Kind.BUILDING: N_("a building"),
    Kind.BARREL: N_("a barrel"),
    Kind.FENCE: N_("a fence"),
}
_OBSTACLES = {
    Weight.LIGHT: N_("a light obstacle"),
    Weight.MIDDLE: N_("a middleweight obstacle"),
    Weight.HEAVY: N_("a heavy obstacle"),
}
SCENARIOS = {
    Scenario.RACE: N_("Race"),
    Scenario.ARENA: N_("Arena"),
    Scenario.ROADKILL: N_("Roadkill"),
    Scenario.PENNANTS: N_("Pennants"),
}
LOOT = {"zombie": N_("Zombies"), "pennant": N_("Pennants")}
LOOSE = {"zombie": N_("Zombies left"), "pennant": N_("Loose pennants")}
TEMPLATES = {
    TemplateId.SHORT: N_("Short"),
    TemplateId.MEDIUM: N_("Medium"),
    TemplateId.LONG: N_("Long"),
    TemplateId.GENTLE: N_("Gentle"),
    TemplateId.TURN: N_("Turn"),
    TemplateId.HARD: N_("Hard"),
    TemplateId.HAIRPIN: N_("Hairpin"),
    TemplateId.VEER: N_("Veer"),
    TemplateId.SWERVE: N_("Swerve"),
}


def template_name(terms: Terms, template: TemplateId, hand: int) -> str:
    name = _(TEMPLATES[template])
    if terms.templates[template].is_straight or not hand:
        return name
    return (_("{name} left") if hand == LEFT else _("{name} right")).format(name=name)


def vehicle_name(terms: Terms, number: int, players: Sequence[Player]) -> str:
    owner, name = players[terms.owners[number]].name, _(terms.builds[number].name)
    return _("{owner}’s {vehicle}").format(owner=owner, vehicle=name)


def thing_name(terms: Terms, name: str, players: Sequence[Player]) -> str:
    """For an obstruction's id."""
    if name in terms.terrain:
        return _(_THINGS[terms.terrain[name].kind])
    if weight := obstacle_weight(name):
        return _(_OBSTACLES[weight])
    kind, _dash, number = name.partition("-")
    if kind == "vehicle":
        return vehicle_name(terms, int(number), players)
    return _("a sentry gun") if kind == "sentry" else _("a wreck")


def sentry_name(name: str) -> str:
    return _("Sentry gun {number}").format(number=int(name.partition("-")[2]) + 1)


def part_name(terms: Terms, part: str) -> str:
    """For an effect's id."""
    return rule_name(terms.options.catalogue, part)


def rule_name(catalogue: Catalogue, rule: str) -> str:
    if (effect := EFFECTS.get(rule_id(rule))) and effect.title:
        return _(effect.title)
    for parts in (catalogue.perks, catalogue.upgrades, catalogue.weapons):
        if rule in parts:
            return _(parts[rule].name)
    return rule


def weapon_name(terms: Terms, vehicle: int, gun: int) -> str:
    """What a part drops goes by the part's name."""
    mounted = terms.gun(vehicle, gun)
    for rule in terms.builds[vehicle].rules if gun >= ARMOURY else ():
        if rule in EFFECTS and EFFECTS[rule].leaves == mounted.key:
            return part_name(terms, rule)
    return _(mounted.weapon.name)


def listed(*parts: str) -> str:
    """In one line, leaving out those that are empty."""
    return " · ".join(filter(None, parts))


def dice(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def hazards(count: int) -> str:
    return ngettext("{count} hazard", "{count} hazards", count).format(count=count)


def more_hazards(count: int) -> str:
    """Such as "+2 hazards", or "−1 hazard"."""
    return ("−" if count < 0 else "+") + hazards(abs(count))


def smash_sum(terms: Terms, smash: Smash) -> str:
    """Such as "6 dice (gears 4, weight +2)"."""
    parts = [_("gears {count}").format(count=smash.gears)]
    if smash.weight:
        parts.append(_("weight {count:+}").format(count=smash.weight))
    parts += (f"{part_name(terms, part)} {count:+}" for part, count in smash.parts)
    return f"{dice(smash.dice)} ({', '.join(parts)})"
