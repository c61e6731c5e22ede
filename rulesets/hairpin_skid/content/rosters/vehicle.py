"""A roster's vehicle as an entry of a team, with the roster's figures and none counted twice."""

import re

from hairpin.api import N_
from hairpin_skid.content import catalogue
from hairpin_skid.content.catalogue import Catalogue, Profile, Sponsor, VehicleType, Weight, key_of
from hairpin_skid.content.rosters.parts import Keys, Parts, rules_of
from hairpin_skid.content.rosters.selections import Pick
from hairpin_skid.content.rosters.spellings import meant, weight_in
from hairpin_skid.content.vehicles import Entry
from hairpin_skid.words import _

_FIGURES = {
    "hull": N_("Hull: {count}"),
    "handling": N_("Handling: {count}"),
    "top_gear": N_("Top gear: {count}"),
    "crew": N_("Crew: {count}"),
}


def entry_for(pick: Pick, name: str, sponsor: Sponsor) -> Keys:
    usual = Catalogue.shipped("usual")
    key = meant(pick.name, usual.vehicles)
    entry: Keys = {"name": name, "type": key or pick.name}
    entry |= {"weapons": [], "upgrades": [], "perks": [], "reminders": []}
    parts = Parts(entry, rules_of(sponsor, usual.vehicles.get(key or "")))
    for part in pick.parts:
        parts.take(part)
    entry["profile"] = _profile(pick, entry, usual.vehicles[key] if key else _like(pick))
    count_armour(entry)
    enforced = enforced_on(entry, sponsor)
    entry["reminders"] += [{"text": r} for r in pick.rules if r and not meant(r, enforced)]
    set_points(entry, sponsor, pick.cost()["points"])
    return entry


def enforced_on(entry: Keys, sponsor: Sponsor) -> list[str]:
    """The rules and parts that Skid plays for a vehicle."""
    build = Entry.model_validate(entry).build(Catalogue.shipped("usual"), sponsor)
    guns = (name for gun in build.guns for name in (gun.key, *gun.weapon.traits))
    return [*build.rules, *rules_of(sponsor, build.type), *guns]


def count_armour(entry: Keys) -> None:
    """Some editions of the roster data leave armour out of a profile's hull."""
    usual = Catalogue.shipped("usual")
    hulls = [usual.upgrades[key].hull for key in _in_profile(entry)]
    if max(hulls, default=0) > 0 and (key := key_of(usual.vehicles, entry["type"])):
        due = catalogue.playable("hull", usual.vehicles[key].hull + sum(hulls))
        entry["profile"]["hull"] = max(entry["profile"]["hull"], due)


def set_points(entry: Keys, sponsor: Sponsor, points: int) -> None:
    """Make a vehicle cost that much, whatever the catalogue asks for its perks."""
    usual = Catalogue.shipped("usual")

    def short_by() -> int:
        return points - Entry.model_validate(entry).build(usual, sponsor).points

    if difference := short_by():
        kind = usual.vehicles.get(key_of(usual.vehicles, entry["type"]) or "")
        profile = entry["profile"] = entry["profile"] or _own_profile(entry, kind)
        profile["points"] = catalogue.playable("points", profile["points"] + difference)
    if difference := short_by():
        entry["reminders"].append({"text": _("The roster’s own prices"), "points": difference})


def _in_profile(entry: Keys) -> list[str]:
    upgrades = Catalogue.shipped("usual").upgrades
    keys = (key_of(upgrades, each["upgrade"]) for each in entry["upgrades"] if each["cost"])
    return list(filter(None, keys))


def _like(pick: Pick) -> VehicleType:
    usual = Catalogue.shipped("usual")
    weight = weight_in(pick.profile.get("weight", "")) or Weight.MIDDLE
    return usual.stand_in(weight, usual.vehicles["car"].hull)


def _own_profile(entry: Keys, kind: VehicleType | None) -> Keys:
    """As the catalogue would have it."""
    assert kind
    profile = kind.model_dump(mode="json", include=set(Profile.model_fields))
    for key in _in_profile(entry):
        catalogue.count_in(profile, Catalogue.shipped("usual").upgrades[key])
    return profile


def _profile(pick: Pick, entry: Keys, kind: VehicleType) -> Keys:
    """A figure that is missing, or that Skid cannot play, is the nearest that it can."""
    profile, given = _own_profile(entry, kind), pick.profile
    perks = [Catalogue.shipped("usual").perks[key] for key in entry["perks"]]
    for figure, sentence in _FIGURES.items():
        text, from_perks = given.get(figure, ""), sum(getattr(perk, figure) for perk in perks)
        if number := re.match(r"\d+", text):
            profile[figure] = catalogue.playable(figure, int(number[0]) - from_perks)
        if text.removesuffix(".0") not in ("", str(profile[figure] + from_perks)):
            entry["reminders"].append({"text": _(sentence).format(count=text)})
    weight = weight_in(given.get("weight", "")) or kind.weight
    return profile | {"weight": weight, "points": pick.points}
