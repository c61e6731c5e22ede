"""Rosters keep their own figures, lose nothing, and are refused cleanly when damaged."""

import json
import os
import re
from random import Random
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.cli.main import main
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content, shelve
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.saves import save_game
from hairpin.engine.opening import open_anything
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.rosters import document
from hairpin_skid.content.teams import Team
from hairpin_skid.options import MOST_POINTS
from tests.skid.rosters import (
    NAMESPACE,
    SAMPLE,
    SYSTEM,
    as_json,
    costs,
    pick,
    roster,
    vehicle,
    zipped,
)
from tests.support import FIXTURES, decide, setup_of

USUAL = Catalogue.shipped("usual")


def team_of(*forces, **keys):
    return Team.imported(roster(*forces, **keys).encode())


def build_of(*parts, **changes):
    return team_of(vehicle("Car", 12, *parts, **changes)).builds(USUAL)[0]


def test_check_gives_the_rosters_own_figures(tmp_path, capsys):
    (path := tmp_path / "OURS.ROSZ").write_bytes(zipped(SAMPLE))
    assert main(["check", str(path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["kind"], facts["points"]) == ("roster", 57)
    assert [list(each.values())[:6] for each in facts["vehicles"]] == [
        ["performance-car", 34, 8, 5, 6, 1],
        ["car", 23, 12, 3, 5, 3],
    ]
    assert facts["reminders"] == [
        "Sponsor (Aunt Mabel)",
        "Performance Car: Lucky Socks",
        "Car: Custard Cannon (Side)",
    ]
    assert facts["unenforced"] == ["Sponsor (Aunt Mabel)", "Lucky Socks", "Custard Cannon (Side)"]


@pytest.mark.parametrize(
    ("file", "sponsor", "figures", "weapons", "problems"),
    [
        ("armour-not-in-hull.ros", None, (16, 12, 1, 2), [], []),
        ("tank-free-turret.ros", "Rutherford", (43, 20, 1, 4), ["Heavy machine gun: turret"], []),
        ("new-recruit.json", "Idris", (17, 10, 1, 2), ["Machine gun: rear"], []),
        ("two-front-rams.json", None, (20, 10, 2, 2), [], ["only one Ram fits on each facing"]),
        ("sponsor-nitro.json", "Idris", (15, 10, 0, 2), [], []),
        ("prison-car.json", None, (8, 8, 0, 2), [], ["Prison car needs The Warden as the sponsor"]),
    ],
)
def test_check_on_files_that_players_bring(file, sponsor, figures, weapons, problems, capsys):
    path = FIXTURES / "inputs" / file
    assert main(["check", str(path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    [own] = facts["vehicles"]
    assert (facts["sponsor"], facts["unenforced"]) == (sponsor, [])
    assert (facts["points"], own["hull"], own["slots_used"], own["slots"]) == figures
    assert [f"{each['name']}: {each['facing']}" for each in own["weapons"]] == weapons
    assert facts["problems"] == [f"No 1: {each}" for each in problems]
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.count("Not legal") == len(problems)
    assert decide(Game(setup_of("skid", team_1=read_content(path))), 3).question


def test_a_perk_is_counted_once_at_the_rosters_price():
    perks = pick("Precision Perks", 0, pick("Expertise", 2)), pick("Rear Drive", 2)
    team = team_of(pick("Sponsor", 0, pick("Idris")) + vehicle("Car", 12, *perks, handling=4))
    [car] = team.facts()["vehicles"]
    assert (car["points"], car["handling"], car["perks"]) == (16, 4, ["Expertise", "Rear Drive"])
    assert team.notes() == []


@pytest.mark.parametrize(
    ("parts", "listed", "hull"),
    [
        (["Armour Plating", "MicroPlate Armor"], 10, 14),
        (["Armour Plating", "MicroPlate Armor"], 14, 14),
        (["Armour Plating"], 15, 15),
        (["Prison Car"], 8, 8),
        (["Prison Car", "Armour Plating"], 8, 10),
        ([], 9, 9),
    ],
)
def test_a_hull_is_raised_only_where_it_leaves_armour_out(parts, listed, hull):
    assert build_of(*(pick(name, 4) for name in parts), hull_points=listed).hull == hull


@pytest.mark.parametrize("name", ["Middleweight", "Middleweight Trailer", "Trailer (Middleweight)"])
@pytest.mark.parametrize("slots", [0, -1])
def test_a_trailer_brings_its_cargo_its_weapons_and_its_slots(name, slots):
    load = pick("Siphon Pump"), pick("Harpoon", 2, pick("Rear"), slots=1)
    parts = pick("Rockets", 5, slots=2), pick("Trailer", 0, pick(name, 8, *load, slots=slots))
    team = team_of(pick("Rusty's Bootleggers") + vehicle("Car", 12, *parts))
    [build] = team.builds(USUAL)
    assert [each.key for each in build.fittings] == ["middle-trailer", "siphon-pump"]
    assert [gun.on_trailer for gun in build.guns] == [False, True, False]
    assert (build.points, build.slots, build.type.slots) == (27, 3, 3)
    assert (team.problems(USUAL), team.notes()) == ([], [])


def test_rules_that_skid_plays_are_no_reminders():
    rules = "".join(f'<rule name="{name}"/>' for name in ("Slip Away", "Fireworks", "Pivot"))
    car = vehicle("Performance Car", 15, pick("Prison Cars"))
    car = car.replace("<profiles>", f"<rules>{rules}</rules><profiles>", 1)
    team = team_of(pick("Sponsor", 0, pick("Warden", 0, pick("Fireworks"))) + car)
    [build] = team.builds(USUAL)
    assert (team.sponsor, build.fittings, build.reminders) == ("the-warden", (), ("Pivot",))
    assert team.with_real_parts() is None


def test_figures_and_reminders_last_through_the_library_and_a_saved_game(tmp_path):
    team = Team.imported(SAMPLE.encode())
    assert read_content(shelve(team)) == team
    game = decide(Game(setup_of("skid", team_1=team, points_limit=57)), 8)
    save_game(game, path := tmp_path / "game.hairpin")
    game = open_anything(path).game
    fast, car = (game.position.terms.builds[number] for number in (0, 1))
    gun = fast.guns[0]
    assert (gun.weapon.dice, gun.weapon.ammo, gun.edge) == ({"long": 5}, 2, None)
    assert (fast.type.handling, car.hull, car.facings("ram"), car.slots) == (5, 12, ["rear"], 2)
    rows = game.setup.view().dashboards(game.position)[0].rows
    assert [row[0].spoken for row in rows if row[0].spoken.startswith("Not enforced")] == [
        "Not enforced: Sponsor (Aunt Mabel) · Lucky Socks",
        "Not enforced: Custard Cannon (Side)",
    ]


WAYS = {
    "a byte-order mark": lambda: SAMPLE.encode("utf-8-sig"),
    "UTF-16": lambda: SAMPLE.replace("UTF-8", "UTF-16").encode("utf-16"),
    "UTF-16 that says UTF-8": lambda: zipped(SAMPLE.encode("utf-16")),
    "a code page": lambda: SAMPLE.replace("UTF-8", "windows-1250").encode("cp1250"),
    "Windows line ends": lambda: ("\n" + SAMPLE).replace("\n", "\r\n").encode(),
    "no namespace": lambda: SAMPLE.replace(NAMESPACE, "").encode(),
    "capitals in the archive": lambda: zipped(SAMPLE, "A/TEAM.ROS", "__MACOSX/A/._TEAM.ROS"),
    "spaces": lambda: re.sub(r'(name|type|value|number)="', r'\1=" ', SAMPLE).encode(),
    "no ids": lambda: re.sub(r' \w+Id="[^"]*"', "", SAMPLE).encode(),
    "ids alone": lambda: SAMPLE.replace('"Cans"', '"Puszki"').encode(),
    "JSON": lambda: as_json(SAMPLE).encode(),
    "JSON in UTF-16": lambda: as_json(SAMPLE).encode("utf-16"),
    "spellings": lambda: SAMPLE.replace("Mini-Gun", "MINIGUN").replace("Armour", "Armor").encode(),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("suffix", [".ros", ".json"])
def test_a_roster_reads_the_same_however_it_was_saved(way, suffix, tmp_path):
    (path := tmp_path / f"team{suffix}").write_bytes(WAYS[way]())
    assert read_content(path) == Team.imported(SAMPLE.encode())


def test_several_forces_and_nested_groups_make_one_team():
    guns = pick("Weapons", 0, pick("Pod", 1, pick("Mine Dropper", 1), pick("Rockets (Side)", 5)))
    convoy = pick("Convoy", 2, vehicle("Pickup Truck", 15, guns, pick("Perks", 0, pick("Nap", 1))))
    team = team_of(convoy, vehicle("Motorbike", 5, pick("Handgun")))
    truck, bike = team.builds(USUAL)
    assert (truck.type_id, bike.type_id, team.points(USUAL)) == ("truck", "bike", 30)
    assert [gun.edge for gun in truck.guns] == ["rear", "side", None]
    assert (truck.reminders, bike.reminders) == (("Convoy", "Pod", "Nap"), ())


@pytest.mark.parametrize(("car", "gun"), [(24, 4), (12, 2)], ids=["costs of both", "of one"])
def test_two_of_a_vehicle_share_their_costs(car, gun):
    pair = vehicle("Car", car, pick("Machine Gun", gun, number=2), number=2)
    builds = team_of(pair, total=costs(28)).builds(USUAL)
    assert [(b.name, b.points, len(b.guns)) for b in builds] == [("Car 1", 14, 2), ("Car 2", 14, 2)]


def test_two_of_a_part_are_both_there():
    build = build_of(pick("Machine Gun", 5, number=2, slots=2), pick("Horn", 2, number=2))
    assert (len(build.guns), build.points, build.slots) == (3, 19, 2)
    assert build.reminders == ("Horn ×2",)


def test_an_unknown_type_plays_with_its_profile_on_a_like_body():
    barge = vehicle("Land Barge", 40, weight="Heavyweight", hull_points=20, max_gear=7)
    [build] = team_of(barge).builds(USUAL)
    assert (build.hull, build.points, build.type.top_gear) == (20, 40, 6)
    assert build.body == USUAL.vehicles["tank"].body
    assert build.reminders == ("Vehicle type: Land Barge", "Top gear: 7")


def test_with_no_profile_the_catalogue_stands_in():
    [build] = team_of(pick("Truck", 15, pick("Armour", 4), kind="model")).builds(USUAL)
    assert (build.hull, build.crew) == (14, 3)


def test_what_our_rules_forbid_is_a_reminder():
    ram = pick("Ram", 4, pick("Turret"), pick("Spikes", 1), slots=3)
    build = build_of(ram, *[pick("Extra Crew", 4)] * 3, crew=5)
    assert (build.points, build.crew) == (29, 5)
    assert build.reminders == ("Ram (Turret)", "Ram (Spikes)")


def test_vehicles_past_the_eighth_are_reminders():
    team = team_of(vehicle("Bike", 40, number=8) + vehicle("Car", 12, pick("Ram", 4)))
    assert (len(team.vehicles), team.points(USUAL)) == (8, 56)
    assert team.notes() == ["Left out: Car (Ram)"]


REFUSALS = [
    (lambda: SAMPLE.replace(SYSTEM, 'gameSystemId="1" gameSystemName="Elves"'), "for “Elves”"),
    (lambda: roster(pick("Sponsor")), "no vehicles"),
    (lambda: "<catalogue/>", "not a BattleScribe"),
    (lambda: "", "not a BattleScribe"),
    (lambda: SAMPLE[:400], "not valid XML at line"),
    (lambda: SAMPLE.replace('"14.0"', '"NaN"'), "Performance Car: “NaN” must be a number"),
    (lambda: '<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>', "DTD or entities"),
    (lambda: "<!DOCTYPE roster><roster/>", "DTD or entities"),
    (lambda: f'<roster xmlns="{"x" * 300}"/>', "not a BattleScribe"),
    (lambda: "<a>" * (document.MOST_NESTING + 1), "nested more than 60 deep"),
    (lambda: "<a>" + "<a/>" * document.MOST_ELEMENTS, "far more than any team needs"),
    (lambda: roster(vehicle(number=100) * 2), "far more than any team needs"),
    (lambda: roster(vehicle("Car", 1, pick("Horn") * 30, number=99)), "far more than any team"),
    (lambda: "<a " + 'b="" ' * 80_001, "far more than any team needs"),
    (lambda: roster(pick("Horn") * 2001), "far more than any team needs"),
    (lambda: zipped("", *map(str, range(101))), "far more than any team needs"),
    (lambda: zipped(" " * 5 * 2**20), "over 4 MB"),
    (lambda: '{"roster": []}', "not a BattleScribe"),
    (lambda: '{"roster": {"forces": 3}}', "not a BattleScribe"),
    (lambda: as_json(SAMPLE)[:400], "not valid JSON at line"),
    (lambda: as_json(SAMPLE).replace("14.0", "NaN"), "“NaN” must be a number"),
    (lambda: '{"roster":' + '{"forces":[' * 40 + "{}" + "]}" * 40 + "}", "nested more than 60"),
    (lambda: '{"roster":' + "[" * 40_000, "nested more than 60 deep"),
    (lambda: '{"roster":[' + "{}," * document.MOST_ELEMENTS, "far more than any team needs"),
    (lambda: as_json(SAMPLE) + " " * 5 * 2**20, "over 4 MB"),
    (lambda: zipped(SAMPLE)[:-30], "damaged"),
    (lambda: zipped(SAMPLE, "a.ros", "b.ros"), "one .ros file"),
    (lambda: zipped(SAMPLE, method=ZIP_BZIP2), "ordinary ZIP"),
]


@pytest.mark.parametrize(("make", "cause"), REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(make, cause, tmp_path):
    data, path = make(), tmp_path / "team.rosz"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(HairpinError, match=f"^team.rosz: .*{cause}"):
        read_content(path)


ODD = ["", " ", "0", "2", "9", "-3", "1e9", "2,5", "²", "x" * 500, "{0}", "model", "Ram", "Turret"]
ODD += ["Expertise", "Heavyweight", "Idris", "War Rig", "Prison Car", "Perks"]


def mutated(rng):
    text = SAMPLE
    for _ in range(rng.randint(1, 4)):
        spot = rng.choice(list(re.finditer(r'(?<==")[^"]*|(?<=">)[^<]+', text)))
        text = text[: spot.start()] + rng.choice(ODD) + text[spot.end() :]
    data = bytearray(zipped(text) if rng.random() < 0.4 else text.encode())
    if rng.random() < 0.4:
        data[rng.choice([1, -1]) * rng.randrange(100)] = rng.randrange(256)
    return data[: rng.randrange(len(data))] if rng.random() < 0.05 else data


@settings(max_examples=int(os.environ.get("HAIRPIN_MUTATIONS", "50")))
@given(seed=st.integers(0, 10**9))
def test_a_mutated_roster_plays_or_is_refused_in_one_line(seed, tmp_path):
    (path := tmp_path / "team.rosz").write_bytes(mutated(Random(seed)))
    try:
        team = read_content(path)
    except HairpinError as error:
        refusal = str(error)
    else:
        assert team.facts()["points"] <= MOST_POINTS
        drafting = Drafting.of(team, None)
        setup = Setup(drafting.ruleset, drafting.options(), Seat.row([Driver.PERSON] * 2), 1)
        assert setup.view().dashboards(decide(Game(setup), 3).position)
        return
    assert re.fullmatch("team.rosz: .+", refusal)
