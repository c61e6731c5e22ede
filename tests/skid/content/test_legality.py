"""The limits on building a team."""

import pytest

from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.teams import Team
from hairpin_skid.options import RaceOptions

USUAL = Catalogue.shipped("usual")


def team_of(sponsor, *vehicles):
    """A vehicle is its type and its parts, with any facing after a colon."""
    entries = []
    for kind, *parts in map(str.split, vehicles):
        entry = {"name": "A", "type": kind, "weapons": [], "upgrades": [], "perks": []}
        for part in parts:
            key, _colon, facing = part.partition(":")
            where = {"on_trailer": True} if facing == "trailer" else {"facing": facing or "front"}
            if key in USUAL.weapons:
                entry["weapons"].append({"weapon": key, **where})
            elif key in USUAL.upgrades:
                entry["upgrades"].append({"upgrade": key, **where})
            else:
                entry["perks"].append(key)
        entries.append(entry)
    return Team(name="Ours", sponsor=sponsor, vehicles=entries)


@pytest.mark.parametrize(
    ("sponsor", "vehicle", "cause"),
    [
        (None, "car rockets minigun", "its parts need more slots than it has (3 of 2)"),
        (None, "car mines", "Mines is dropped, so it faces the rear or the side"),
        (None, "car extra-crew extra-crew extra-crew", "extra crew can at most double the crew"),
        (None, "car ram:turret", "Ram cannot be on a turret"),
        (None, "car ram:side ram:side", "only one Ram fits on each facing"),
        (None, "car roll-cage roll-cage", "it can have at most 1 of Roll cage"),
        (None, "bike exploding-ram", "Exploding ram is not for a lightweight vehicle"),
        (None, "truck bfg:turret", "BFG can only face the front"),
        (None, "car death-ray", "Death ray needs Mishkin as the sponsor"),
        (
            None,
            "car experimental-teleporter",
            "Experimental teleporter needs Mishkin as the sponsor",
        ),
        (None, "tank", "Tank needs Rutherford as the sponsor"),
        (None, "car minigun:trailer", "Minigun is on a trailer that is not there"),
        ("Idris", "car taunt", "Taunt needs one of these sponsors: Highway Patrol, Maxxine"),
        ("Idris", "car overload OVERLOAD", "it can have at most 1 of Overload"),
        ("Idris", "gyrocopter", "Idris does not allow the type Gyrocopter"),
        ("Slime", "truck skiing", "Skiing needs handling 3 or more"),
        ("Miyazaki", "truck expertise", "Miyazaki allows only types with handling 3 or more"),
        ("Rutherford", "buggy", "Rutherford allows no lightweight vehicles"),
        ("Rutherford", "tank tank-tracks", "Tank tracks is not for the type Tank"),
        ("Rusty", "car light-trailer middle-trailer", "it can tow only one trailer"),
        ("Rusty", "war-rig light-trailer", "it has a trailer of its own, and cannot tow another"),
        ("Rusty", "war-rig siphon-pump cattle-hammer", "it can carry only one cargo"),
    ],
)
def test_a_vehicle_that_breaks_one_limit(sponsor, vehicle, cause):
    assert team_of(sponsor, vehicle).problems(USUAL) == [f"A: {cause}"]


def test_the_limits_on_a_whole_team():
    assert team_of("Rutherford", "tank", "helicopter", "tank").problems(USUAL) == [
        "a team can have only one of the type Tank"
    ]
    assert team_of("Rusty", "car siphon-pump").problems(USUAL) == [
        "a team for Rusty’s Bootleggers needs a war rig or a trailer",
        "A: cargo needs a trailer or a war rig",
    ]


@pytest.mark.parametrize(
    ("sponsor", "vehicle"),
    [
        (None, "car ram exploding-ram ram:side extra-crew extra-crew"),
        (None, "gyrocopter mines:rear napalm-dropper:side"),
        ("slime", "truck tank-tracks skiing rockets ram ram:rear"),
        ("Rusty's  BOOTLEGGERS", "car middle-trailer siphon-pump rockets minigun:trailer"),
    ],
)
def test_a_vehicle_at_the_limit_is_legal(sponsor, vehicle):
    assert team_of(sponsor, vehicle).problems(USUAL) == []


def test_set_up_cautions_once_for_an_illegal_team_and_refuses_an_unknown_sponsor():
    options = RaceOptions(team_1=team_of(None, "tank"), team_2=team_of(None, "tank"))
    options.check(2)
    assert options.caution(2) == "Ours · Not legal: A: Tank needs Rutherford as the sponsor."
    with pytest.raises(ValueError, match="no “Aunt Mabel”"):
        RaceOptions(team_1=team_of("Aunt Mabel", "car")).check(2)
