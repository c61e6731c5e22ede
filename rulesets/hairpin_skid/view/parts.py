"""What a part does, in words: for cards, the builder and the reference."""

from collections.abc import Iterator

from hairpin_skid import names
from hairpin_skid.content.catalogue import Catalogue, Upgrade, Weapon, rule_id
from hairpin_skid.content.vehicles import Build
from hairpin_skid.moments import EFFECTS, ForBuilding, WeaponRule
from hairpin_skid.words import _


def rule_text(rule: str) -> str:
    """With any ruling on it. Empty for a rule that Skid does not know."""
    if (effect := EFFECTS.get(rule_id(rule))) is None:
        return ""
    ruling = _("Ruling: {ruling}").format(ruling=_(effect.ruling)) if effect.ruling else ""
    return f"{_(effect.text)} {ruling}".strip()


def in_brief(part: str) -> str:
    """For a button or the log."""
    effect = EFFECTS[part]
    return _(effect.brief or effect.text)


def upgrade_text(catalogue: Catalogue, key: str, part: Upgrade) -> str:
    """The figures that it changes, its own rule, and the names of any others that it gives."""
    changes = (
        (part.hull, _("Hull {count:+}.")),
        (part.handling, _("Handling {count:+}.")),
        (part.top_gear, _("Top gear {count:+}.")),
        (part.crew, _("Crew {count:+}.")),
        (part.more_slots, _("Slots {count:+}.")),
    )
    said = [sentence.format(count=count) for count, sentence in changes if count]
    said += (f"{names.rule_name(catalogue, rule)}." for rule in part.rules)
    return " ".join(filter(None, (*said, rule_text(key))))


def weapon_text(weapon: Weapon) -> str:
    return rule_text(weapon.rule or "")


def texts_of(catalogue: Catalogue, build: Build) -> Iterator[tuple[str, str]]:
    """The name and the text of each of a vehicle's parts and rules, once."""
    said = {}
    for gun in build.guns:
        said[_(gun.weapon.name)] = weapon_text(gun.weapon)
    for key, part, _edge in build.fittings:
        said[_(part.name)] = upgrade_text(catalogue, key, part)
    for rule in build.rules:
        if not isinstance(EFFECTS.get(rule), WeaponRule | ForBuilding | None):
            said.setdefault(names.rule_name(catalogue, rule), rule_text(rule))
    return ((name, text) for name, text in said.items() if text)
