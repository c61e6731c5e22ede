"""A roster's selections as a team. Whatever Skid has no rule for becomes a reminder."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from hairpin.api import N_
from hairpin_skid.content import catalogue
from hairpin_skid.content.catalogue import (
    Catalogue,
    Range,
    Trait,
    VehicleType,
    Weapon,
    Weight,
)
from hairpin_skid.content.rosters.document import too_much
from hairpin_skid.content.rosters.selections import MOST_COPIES, MOST_SELECTIONS, Pick, read_roster
from hairpin_skid.content.rosters.spellings import GROUPS, meant, split_facing, weight_in
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.content.vehicles import (
    DROPPING,
    LONGEST_REMINDER,
    MOST_REMINDERS,
    MOST_UPGRADES,
    MOST_VEHICLES,
    MOST_WEAPONS,
    Facing,
)
from hairpin_skid.words import _

_Keys = dict[str, Any]
_FIGURES = {
    "hull": (1, catalogue.MOST_HULL, N_("Hull: {count}")),
    "handling": (0, catalogue.MOST_HANDLING, N_("Handling: {count}")),
    "top_gear": (1, TOP_GEAR, N_("Top gear: {count}")),
    "crew": (0, catalogue.MOST_OF_A_THING, N_("Crew: {count}")),
}


def team_in(data: bytes) -> _Keys:
    """The keys of a team file."""
    name, picks = read_roster(data)
    found = list(_ungrouped(picks))
    listed = list(filter(_is_a_vehicle, found))
    if not listed:
        raise ValueError(_("the roster has no vehicles"))
    if sum(pick.number for pick in listed) > MOST_COPIES:
        raise too_much()
    vehicles = [copy for pick in listed for copy in pick.copies()]
    reminders = [_reminder(pick) for pick in found if not _is_a_vehicle(pick) and _matters(pick)]
    reminders += [
        _reminder(pick, _("Left out: {vehicle}").format(vehicle=_told(pick)))
        for pick in vehicles[MOST_VEHICLES:]
    ]
    playing = vehicles[:MOST_VEHICLES]
    entries = [
        _Vehicle(pick).keys(name) for pick, name in zip(playing, _names(playing), strict=True)
    ]
    return {"name": name or _("Roster"), "vehicles": entries, "reminders": reminders}


def _is_a_vehicle(pick: Pick) -> bool:
    return pick.is_model or {"hull", "handling"} <= pick.profile.keys()


def _ungrouped(picks: Sequence[Pick]) -> Iterator[Pick]:
    for pick in picks:
        if not _is_a_vehicle(pick) and any(map(_is_a_vehicle, pick.walk())):
            yield replace(pick, parts=())
            yield from _ungrouped(pick.parts)
        else:
            yield pick


def _matters(pick: Pick) -> bool:
    return bool(pick.parts or pick.points or pick.slots or not meant(pick.name, GROUPS))


def _names(vehicles: Sequence[Pick]) -> Iterator[str]:
    """Vehicles of one name are numbered."""
    names = [pick.nickname or pick.name for pick in vehicles]
    for index, name in enumerate(names):
        yield f"{name[:77]} {names[: index + 1].count(name)}" if names.count(name) > 1 else name


def _told(pick: Pick) -> str:
    name = f"{pick.name} ×{pick.number}" if pick.number > 1 else pick.name
    return f"{name} ({', '.join(map(_told, pick.parts))})" if pick.parts else name


def _reminder(pick: Pick, text: str = "") -> _Keys:
    text, most = text or _told(pick), LONGEST_REMINDER
    return {"text": text if len(text) <= most else text[: most - 1] + "…", **pick.cost()}


class _Vehicle:
    """Sorts what a vehicle carries into weapons, upgrades and reminders."""

    def __init__(self, pick: Pick) -> None:
        self._pick, self._catalogue = pick, Catalogue.shipped("usual")
        self._type = meant(pick.name, self._catalogue.vehicles)
        self._weapons: list[_Keys] = []
        self._upgrades: list[_Keys] = []
        self._reminders: list[_Keys] = []

    def keys(self, name: str) -> _Keys:
        for part in self._pick.parts:
            self._take(part)
        kind = self._kind()
        rules = (rule for rule in self._pick.rules if rule and not meant(rule, kind.free))
        self._reminders += [{"text": rule} for rule in rules]
        return {
            "name": name,
            "type": self._type or self._pick.name,
            "weapons": self._weapons,
            "upgrades": self._upgrades,
            "profile": self._profile(kind),
            "reminders": self._reminders,
        }

    def _kind(self) -> VehicleType:
        if self._type:
            return self._catalogue.vehicles[self._type]
        weight = weight_in(self._pick.profile.get("weight", "")) or Weight.MIDDLE
        return self._catalogue.stand_in(weight, self._catalogue.vehicles["car"].hull)

    def _profile(self, kind: VehicleType) -> _Keys:
        """A figure that is missing, or that Skid cannot play, is the nearest that it can."""
        given, fitted = self._pick.profile, Counter(each["upgrade"] for each in self._upgrades)
        figures = dict(kind)
        figures["hull"] += 2 * fitted["armour"]
        figures["crew"] += fitted["extra-crew"]
        profile: _Keys = {"weight": weight_in(given.get("weight", "")) or kind.weight}
        for key, (low, high, sentence) in _FIGURES.items():
            text = given.get(key, "")
            number = re.match(r"\d+", text)
            profile[key] = min(max(int(number[0]) if number else figures[key], low), high)
            if text.removesuffix(".0") not in ("", str(profile[key])):
                self._reminders.append({"text": _(sentence).format(count=text)})
        return profile | {"points": self._pick.points}

    def _take(self, pick: Pick) -> None:
        if len(self._reminders) > MOST_REMINDERS:
            raise too_much()
        name = split_facing(pick.name)[0]
        weapon, upgrade = (
            meant(name, self._catalogue.weapons),
            meant(name, self._catalogue.upgrades),
        )
        if weapon and len(self._weapons) + pick.number <= MOST_WEAPONS:
            for copy in pick.copies():
                self._mount(copy, weapon)
        elif upgrade and len(self._upgrades) + pick.number <= MOST_UPGRADES:
            facings = [each for each in Facing if each is not Facing.TURRET]
            for copy in pick.copies():
                self._upgrades.append({"upgrade": upgrade, **self._fit(copy, facings)})
        elif not (weapon or upgrade) and any(_is_known(each.name) for each in pick.walk()):
            self._remind(replace(pick, parts=()))
            for part in pick.parts:
                self._take(part)
        elif meant(pick.name, GROUPS):
            for part in (replace(pick, parts=()), *pick.parts):
                self._remind(part)
        elif not meant(name, ["handgun"]) or any(pick.cost().values()):
            self._remind(pick)

    def _remind(self, pick: Pick) -> None:
        if _matters(pick):
            self._reminders.append(_reminder(pick))

    def _mount(self, pick: Pick, key: str) -> None:
        weapon = self._catalogue.weapons[key]
        facings = DROPPING if Trait.DROPPED in weapon.traits else list(Facing)
        self._weapons.append(
            {"weapon": key, **self._fit(pick, facings), **_firepower(pick, weapon)}
        )

    def _fit(self, pick: Pick, facings: Sequence[Facing]) -> _Keys:
        """A part's facing and cost. With a turret and an edge both named, it is on the turret."""
        mounts = [part for part in pick.parts if all(map(_is_a_facing, part.walk()))]
        mounted = replace(pick, parts=tuple(mounts))
        named = [facing for each in mounted.walk() if (facing := split_facing(each.name)[1])]
        facing = Facing.TURRET if Facing.TURRET in named else next(iter(named), facings[0])
        if facing not in facings:
            self._reminders.append({"text": _reminder(mounted)["text"]})
        for part in pick.parts:
            if not all(map(_is_a_facing, part.walk())):
                self._reminders.append(_reminder(part, f"{pick.name} ({_told(part)})"))
        return {"facing": facing if facing in facings else facings[0], "cost": mounted.cost()}


@lru_cache(maxsize=MOST_SELECTIONS)
def _is_known(name: str) -> bool:
    return bool(
        meant(
            split_facing(name)[0],
            (*Catalogue.shipped("usual").weapons, *Catalogue.shipped("usual").upgrades),
        )
    )


def _is_a_facing(pick: Pick) -> bool:
    return split_facing(pick.name)[0] in ("", "facing", "mount", "mounting")


def _firepower(pick: Pick, weapon: Weapon) -> _Keys:
    """The dice, range and ammo that a weapon's profile gives as plain figures."""
    keys: _Keys = {}
    if ammo := re.fullmatch(r"1?\d|20", pick.profile.get("ammo", "")):
        keys["ammo"] = int(ammo[0]) or None
    dice = re.fullmatch(r"(1?\d|20)(?: ?[dD]6)?", pick.profile.get("attack", ""))
    if dice and len(weapon.dice) == 1:
        [reach] = weapon.dice
        with suppress(ValueError):
            reach = Range(pick.profile.get("range", ""))
        keys["dice"] = {reach: int(dice[1])}
    return keys
