"""A roster's selections as a team. Whatever Skid has no rule for becomes a reminder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.rosters.document import too_much
from hairpin_skid.content.rosters.parts import Keys, matters, reminder, rules_of
from hairpin_skid.content.rosters.selections import MOST_COPIES, Pick, read_roster
from hairpin_skid.content.rosters.spellings import is_a_heading, meant, sponsor_meant
from hairpin_skid.content.rosters.vehicle import entry_for
from hairpin_skid.content.vehicles import MOST_VEHICLES, NO_SPONSOR
from hairpin_skid.words import _


def team_in(data: bytes) -> Keys:
    """The keys of a team file."""
    name, picks = read_roster(data)
    found = list(_ungrouped(picks))
    listed = list(filter(_is_a_vehicle, found))
    if not listed:
        raise ValueError(_("the roster has no vehicles"))
    if sum(pick.number for pick in listed) > MOST_COPIES:
        raise too_much()
    vehicles = [copy for pick in listed for copy in pick.copies()]
    key, reminders = None, []
    for pick in found:
        if _is_a_vehicle(pick) or not matters(pick):
            continue
        if key is None and (sponsored := sponsor_in(pick)):
            key, rest = sponsored
            reminders += rest
        else:
            reminders.append(reminder(pick))
    reminders += [
        reminder(pick, _("Left out: {vehicle}").format(vehicle=pick.told()))
        for pick in vehicles[MOST_VEHICLES:]
    ]
    sponsor = Catalogue.shipped("usual").sponsors[key] if key else NO_SPONSOR
    playing = vehicles[:MOST_VEHICLES]
    named = zip(playing, _names(playing), strict=True)
    return {
        "name": name or _("Roster"),
        "sponsor": key,
        "vehicles": [entry_for(pick, name, sponsor) for pick, name in named],
        "reminders": reminders,
    }


def sponsor_in(pick: Pick) -> tuple[str, list[Keys]] | None:
    """The sponsor that a selection is or heads, and reminders of whatever else it holds."""
    for named in (pick, *pick.parts) if is_a_heading(pick.name) else (pick,):
        if key := sponsor_meant(named.name):
            rules = rules_of(Catalogue.shipped("usual").sponsors[key])
            return key, [
                reminder(replace(each, parts=()))
                for each in pick.walk()
                if each.points
                or not (each is named or is_a_heading(each.name) or meant(each.name, rules))
            ]
    return None


def _is_a_vehicle(pick: Pick) -> bool:
    return pick.is_model or {"hull", "handling"} <= pick.profile.keys()


def _ungrouped(picks: Sequence[Pick]) -> Iterator[Pick]:
    for pick in picks:
        if not _is_a_vehicle(pick) and any(map(_is_a_vehicle, pick.walk())):
            yield replace(pick, parts=())
            yield from _ungrouped(pick.parts)
        else:
            yield pick


def _names(vehicles: Sequence[Pick]) -> Iterator[str]:
    """Vehicles of one name are numbered."""
    names = [pick.nickname or pick.name for pick in vehicles]
    for index, name in enumerate(names):
        yield f"{name[:77]} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
