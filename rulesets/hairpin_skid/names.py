"""The players' words for Skid's things."""

from collections.abc import Sequence

from hairpin.api import N_, Player
from hairpin_skid.choices import Result, obstacle_weight
from hairpin_skid.content.catalogue import Weight
from hairpin_skid.content.layouts import Kind
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.position import Orientation, Smash
from hairpin_skid.terms import Terms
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
    return vehicle_name(terms, int(number), players) if kind == "vehicle" else _("a wreck")


def listed(*parts: str) -> str:
    """In one line, leaving out those that are empty."""
    return " · ".join(filter(None, parts))


def dice(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def hazards(count: int) -> str:
    return ngettext("{count} hazard", "{count} hazards", count).format(count=count)


def smash_sum(smash: Smash) -> str:
    """Such as "6 dice (gears 4, weight +2)"."""
    parts = [_("gears {count}").format(count=smash.gears)]
    if smash.weight:
        parts.append(_("weight {count:+}").format(count=smash.weight))
    if smash.ram:
        parts.append(_("ram {count:+}").format(count=smash.ram))
    return f"{dice(smash.dice)} ({', '.join(parts)})"
