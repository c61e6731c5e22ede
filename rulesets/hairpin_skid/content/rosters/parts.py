"""Sorts what a roster's vehicle carries into weapons, upgrades, perks and reminders."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hairpin_skid.content.catalogue import (
    Catalogue,
    Perk,
    Range,
    Sponsor,
    Trait,
    Upgrade,
    VehicleType,
    Weapon,
)
from hairpin_skid.content.rosters.document import too_much
from hairpin_skid.content.rosters.selections import Pick
from hairpin_skid.content.rosters.spellings import (
    is_a_heading,
    is_a_mounting,
    meant,
    part_meant,
    split_facing,
)
from hairpin_skid.content.vehicles import (
    DROPPING,
    EDGES,
    LONGEST_REMINDER,
    MOST_PERKS,
    MOST_REMINDERS,
    MOST_UPGRADES,
    MOST_WEAPONS,
    Facing,
)

Keys = dict[str, Any]


def matters(pick: Pick) -> bool:
    return bool(pick.parts or pick.points or pick.slots or not is_a_heading(pick.name))


def reminder(pick: Pick, text: str = "") -> Keys:
    text, most = text or pick.told(), LONGEST_REMINDER
    return {"text": text if len(text) <= most else text[: most - 1] + "…", **pick.cost()}


def rules_of(sponsor: Sponsor, kind: VehicleType | None = None) -> list[str]:
    """What a roster may list for them. A sponsor's rule can have the name of what it unlocks."""
    upgrades = Catalogue.shipped("usual").upgrades
    rules = [*sponsor.rules, *(k for k in sponsor.unlocks if k in upgrades and upgrades[k].points)]
    if kind:
        rules += [*kind.rules, *kind.free]
        rules += ["turret"] if kind.free_turrets else []
        rules += ["restricted"] if kind.restricted else []
    return rules


class Parts:
    """Adds selections to an `entry`, as a team file has it. The vehicle has its `rules` anyway."""

    def __init__(self, entry: Keys, rules: Sequence[str]) -> None:
        self._entry, self._rules = entry, ["handgun", *rules]

    def take(self, pick: Pick, *, on_trailer: bool = False) -> None:
        entry = self._entry
        if len(entry["reminders"]) > MOST_REMINDERS:
            raise too_much()
        if not any(pick.cost().values()) and meant(
            split_facing(pick.name)[0] or pick.name, self._rules
        ):
            return
        match part_meant(pick.name):
            case key, Weapon() as weapon if len(entry["weapons"]) + pick.number <= MOST_WEAPONS:
                for copy in pick.copies():
                    self._mount(copy, key, weapon, on_trailer=on_trailer)
            case key, Perk() if len(entry["perks"]) + pick.number <= MOST_PERKS:
                entry["perks"] += [key] * pick.number
                self._remind_of(pick, pick.parts)
            case _key, Perk() | Weapon():
                self._remind(pick)
            case key, Upgrade() as upgrade if len(entry["upgrades"]) + pick.number <= MOST_UPGRADES:
                for copy in pick.copies():
                    self._fit(copy, key, upgrade)
            case None if is_a_heading(pick.name) or any(part_meant(p.name) for p in pick.walk()):
                self._unpack(pick, on_trailer=on_trailer or bool(meant(pick.name, ["trailer"])))
            case _:
                self._remind(pick)

    def _unpack(self, group: Pick, *, on_trailer: bool) -> None:
        """What a mere heading costs is the cost of the first thing under it."""
        parts = list(group.parts)
        if parts and is_a_heading(group.name):
            points, slots = parts[0].points + group.points, parts[0].slots + group.slots
            parts[0] = replace(parts[0], points=points, slots=slots)
        else:
            self._remind(replace(group, parts=()))
        for part in parts:
            self.take(part, on_trailer=on_trailer)

    def _remind(self, pick: Pick) -> None:
        if matters(pick):
            self._entry["reminders"].append(reminder(pick))

    def _remind_of(self, holder: Pick, parts: Sequence[Pick]) -> None:
        self._entry["reminders"] += [reminder(p, f"{holder.name} ({p.told()})") for p in parts]

    def _mount(self, pick: Pick, key: str, weapon: Weapon, *, on_trailer: bool) -> None:
        facings = DROPPING if Trait.DROPPED in weapon.traits else list(Facing)
        places = (split_facing(each.name)[0] for each in pick.walk())
        where = {"on_trailer": on_trailer or "trailer" in places, **self._facing(pick, facings)}
        self._entry["weapons"].append({"weapon": key, **where, **_firepower(pick, weapon)})

    def _fit(self, pick: Pick, key: str, upgrade: Upgrade) -> None:
        if not upgrade.trailer:
            self._entry["upgrades"].append({"upgrade": key, **self._facing(pick, EDGES)})
            return
        # The catalogue adds a trailer's slots, so a roster's negative cost must not add them too.
        cost = {"points": pick.points, "slots": max(pick.slots, 0)}
        self._entry["upgrades"].append({"upgrade": key, "cost": cost})
        for part in pick.parts:
            self.take(part, on_trailer=True)

    def _facing(self, pick: Pick, facings: Sequence[Facing]) -> Keys:
        """A part's facing and cost. With a turret and an edge both named, it is on the turret."""
        mounted = replace(pick, parts=tuple(filter(_only_says_where, pick.parts)))
        named = [facing for each in mounted.walk() if (facing := split_facing(each.name)[1])]
        facing = Facing.TURRET if Facing.TURRET in named else next(iter(named), facings[0])
        if facing not in facings:
            self._entry["reminders"].append({"text": reminder(mounted)["text"]})
        self._remind_of(pick, [part for part in pick.parts if not _only_says_where(part)])
        return {"facing": facing if facing in facings else facings[0], "cost": mounted.cost()}


def _only_says_where(pick: Pick) -> bool:
    return all(is_a_mounting(each.name) for each in pick.walk())


def _firepower(pick: Pick, weapon: Weapon) -> Keys:
    """The dice, range and ammo that a weapon's profile gives as plain figures."""
    keys: Keys = {}
    if ammo := re.fullmatch(r"1?\d|20", pick.profile.get("ammo", "")):
        keys["ammo"] = int(ammo[0]) or None
    dice = re.fullmatch(r"(1?\d|20)(?: ?[dD]6)?", pick.profile.get("attack", ""))
    # The figures that a roster gives for a weapon with no target are those of what it sets off.
    if dice and len(weapon.dice) == 1 and Trait.UNAIMED not in weapon.traits:
        [reach] = weapon.dice
        with suppress(ValueError):
            reach = Range(pick.profile.get("range", ""))
        keys["dice"] = {reach: int(dice[1])}
    return keys
