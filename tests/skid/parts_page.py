"""Writes the manual's reference to Skid's parts, from the catalogue: `./run parts`."""

from itertools import groupby

from hairpin_skid import names
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.moments import EFFECTS
from hairpin_skid.view import cards, parts
from tests.support import ROOT

PAGE = ROOT / "docs" / "skid-parts.md"
USUAL = Catalogue.shipped("usual")


def table(heading, columns, rows):
    lines = (" | ".join(map(str, row)) for row in (columns, ["---"] * len(columns), *rows))
    return f"## {heading}\n\n" + "".join(f"| {line} |\n" for line in lines)


def named(rules):
    return ", ".join(names.rule_name(USUAL, rule) for rule in rules)


def offered(rule):
    """How a player gets at it."""
    effect = EFFECTS.get(rule)
    if effect and effect.switch:
        return f"switch, {effect.switch.name.lower()}"
    return "button" if effect and effect.topics else ""


def rule_row(rule):
    return names.rule_name(USUAL, rule), offered(rule), parts.rule_text(rule)


def vehicles():
    columns = "type", "points", "weight", "hull", "handling", "top gear", "crew", "slots", "rules"
    rows = (
        (
            k.name,
            k.points,
            k.weight,
            k.hull,
            k.handling,
            k.top_gear,
            k.crew,
            k.slots,
            named((*k.free, *k.rules)) + ", one free turret" * k.free_turrets,
        )
        for k in USUAL.vehicles.values()
    )
    yield table("Vehicles", columns, rows)
    rules = sorted({rule for kind in USUAL.vehicles.values() for rule in kind.rules})
    yield table("Vehicles' rules", ("rule", "option", "effect"), map(rule_row, rules))


def weapons():
    rows = (
        (
            w.name,
            w.points,
            w.slots,
            cards.dice(Gun(key, w, None)),
            w.ammo or "",
            parts.weapon_text(w),
        )
        for key, w in {"handgun": USUAL.handgun, **USUAL.weapons}.items()
    )
    yield table(
        "Weapons", ("weapon", "points", "slots", "range and traits", "ammo", "effect"), rows
    )


def upgrades():
    rows = (
        (u.name, u.points, u.slots, offered(key), parts.upgrade_text(USUAL, key, u))
        for key, u in USUAL.upgrades.items()
    )
    columns = "part", "points", "slots", "option", "effect"
    yield table("Upgrades, trailers and cargoes", columns, rows)


def sponsors():
    rows = (
        (f"**{s.name}** ({', '.join(s.groups)})" if rule is s.rules[0] else "", *rule_row(rule))
        for s in USUAL.sponsors.values()
        for rule in s.rules
    )
    yield table("Sponsors", ("sponsor and perk classes", "rule", "option", "effect"), rows)


def perks():
    rows = (
        (
            f"**{group}**" if not index else "",
            p.name,
            p.points,
            offered(key),
            parts.upgrade_text(USUAL, key, p),
        )
        for group, own in groupby(USUAL.perks.items(), lambda each: each[1].group)
        for index, (key, p) in enumerate(own)
    )
    yield table("Perks", ("class", "perk", "points", "option", "effect"), rows)


def page():
    head = (
        "# Skid's parts\n\n"
        "`./run parts` makes this page from the usual catalogue. [Skid](skid.md#parts) says how "
        "buttons and switches work,\nand [Teams](teams.md) what may be bought together. The names "
        "and figures come from players' summaries of *Gaslands*.\n"
    )
    return "\n".join((head, *vehicles(), *weapons(), *upgrades(), *sponsors(), *perks()))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
