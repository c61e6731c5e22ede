"""Turns a team's reminders into the parts that they name, as if its roster were imported again."""

import re
from copy import deepcopy
from dataclasses import replace

from hairpin_skid.content.catalogue import Catalogue, Sponsor, count_in, key_of
from hairpin_skid.content.rosters.parts import Keys, Parts
from hairpin_skid.content.rosters.selections import Pick
from hairpin_skid.content.rosters.spellings import ASIDE, meant, part_meant, split_facing
from hairpin_skid.content.rosters.team import sponsor_in
from hairpin_skid.content.rosters.vehicle import count_armour, enforced_on, set_points
from hairpin_skid.content.vehicles import NO_SPONSOR, Entry, Facing

_KINDS = ("weapons", "upgrades", "perks")
_MOST_WORDS = 60


def with_real_parts(team: Keys, sponsor: Sponsor) -> Keys:
    """The keys of a team that has this sponsor so far, and all its parts in the usual catalogue."""
    team, usual = deepcopy(team), Catalogue.shipped("usual")
    points = [Entry.model_validate(e).build(usual, sponsor).points for e in team["vehicles"]]
    for index, reminder in enumerate(team["reminders"]):
        if sponsor is NO_SPONSOR and (found := sponsor_in(_pick(reminder))):
            team["sponsor"], team["reminders"][index : index + 1] = found
            sponsor = usual.sponsors[team["sponsor"]]
            break
    for entry, cost in zip(team["vehicles"], points, strict=True):
        _convert(entry, sponsor)
        set_points(entry, sponsor, cost)
    return team


def _convert(entry: Keys, sponsor: Sponsor) -> None:
    usual = Catalogue.shipped("usual")
    if not key_of(usual.vehicles, entry["type"]):
        entry["type"] = meant(entry["type"], usual.vehicles) or entry["type"]
    had, upgrades, perks = enforced_on(entry, sponsor), len(entry["upgrades"]), len(entry["perks"])
    reminders, entry["reminders"] = entry["reminders"], []
    for reminder in reminders:
        pick = _pick(reminder)
        if pick.parts and meant(pick.name, had):  # It remarks on a part that is there already.
            is_done = _put_on_free_turret(entry, pick)
        else:
            is_done = _take(entry, pick)
        if not is_done:
            entry["reminders"].append(reminder)
    if entry["profile"]:
        for perk in entry["perks"][perks:]:
            count_in(entry["profile"], usual.perks[perk], -1)
        if len(entry["upgrades"]) > upgrades:
            count_armour(entry)
    rules = enforced_on(entry, sponsor)
    entry["reminders"] = [
        each
        for each in entry["reminders"]
        if each["points"] or each["slots"] or not meant(each["text"], rules)
    ]


def _take(entry: Keys, pick: Pick) -> bool:
    """Whether it was a part. What is free is only the name of a rule, unless it is a cargo."""
    found = part_meant(pick.name)
    if not pick.points and found and found[1].points:
        return False
    trial = deepcopy(entry)
    Parts(trial, ()).take(pick)
    if all(trial[kind] == entry[kind] for kind in _KINDS):
        return False
    entry.update(Entry.model_validate(trial).model_dump(mode="json"))
    return True


def _put_on_free_turret(entry: Keys, pick: Pick) -> bool:
    if not any(pick.cost().values()) and [split_facing(p.name) for p in pick.parts] == [
        ("", Facing.TURRET)
    ]:
        for mounted in entry["weapons"]:
            if meant(pick.name, [mounted["weapon"]]) and mounted["facing"] == Facing.FRONT:
                mounted["facing"] = Facing.TURRET
                return True
    return False


def _pick(reminder: Keys) -> Pick:
    """The reverse of `Pick.told`. The whole cost is the outermost selection's."""
    words = [each.strip() for each in re.split(r"([(),])", ASIDE.sub("", reminder["text"]))]
    words = list(filter(None, words))
    picks = _listed(words) if len(words) <= _MOST_WORDS else []
    pick = picks[0] if len(picks) == 1 and not words else _named(reminder["text"])
    return replace(pick, points=reminder["points"], slots=reminder["slots"])


def _listed(words: list[str]) -> list[Pick]:
    """Takes words from the start of the list, as far as the bracket that closes them."""
    picks: list[Pick] = []
    while words and (word := words.pop(0)) != ")":
        if word == "(" and picks:
            picks[-1] = replace(picks[-1], parts=(*picks[-1].parts, *_listed(words)))
        elif word != ",":
            picks.append(_named(word))
    return picks


def _named(text: str) -> Pick:
    counted = re.fullmatch(r"(.+) ×([1-9]\d?)", text)
    name, number = (counted[1], int(counted[2])) if counted else (text, 1)
    return Pick(name, "", False, number, 0, 0, {}, (), ())
