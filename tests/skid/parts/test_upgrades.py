"""The upgrades."""

from math import dist

import pytest
from shapely import Polygon

from hairpin_skid import events
from tests.skid.parts.shots import (
    USUAL,
    built,
    ended,
    fire,
    is_gone,
    lightly,
    next_up,
    seen,
    shooter,
)
from tests.skid.tables import (
    acted,
    at_the_table,
    begin,
    box,
    car,
    drive,
    misses,
    smash_dice,
    table_with,
)

ENGINE, TELEPORTER = "experimental-nuclear-engine", "experimental-teleporter"


@pytest.mark.parametrize(
    ("kind", "upgrades", "sponsor", "figures"),
    [
        ("car", "ram:front ram:rear", None, (20, 2, 10, 3, 5)),
        ("car", "exploding-ram ram", None, (19, 1, 10, 3, 5)),
        ("car", "improvised-sludge-thrower", None, (14, 1, 10, 3, 5)),
        ("car", "tank-tracks", None, (16, 1, 10, 4, 4)),
        ("car", ENGINE, "Mishkin", (17, 0, 10, 3, 6)),
        ("bus", ENGINE, "Mishkin", (35, 0, 16, 2, 5)),
        ("car", TELEPORTER, "Mishkin", (19, 0, 10, 3, 5)),
        ("car", "prison-car", "The Warden", (8, 0, 8, 3, 5)),
        ("ice-cream-truck", "prison-car", "The Warden", (5, 0, 8, 2, 4)),
        ("car", "microplate-armour microplate-armour", "Verney", (24, 0, 14, 3, 5)),
        ("car", "louder-siren", "Highway Patrol", (14, 0, 10, 3, 5)),
    ],
)
def test_points_slots_hull_handling_and_top_gear(kind, upgrades, sponsor, figures):
    build, faults = built(kind, "", upgrades, sponsor)
    found = build.points, build.slots, build.hull, build.type.handling, build.type.top_gear
    assert (found, faults) == (figures, [])


@pytest.mark.parametrize(
    ("kind", "upgrades", "sponsor"),
    [
        ("car", "ram:front ram:front", None),
        ("car", "roll-cage roll-cage", None),
        ("car", "exploding-ram:front exploding-ram:rear", None),
        ("buggy", "exploding-ram", None),
        ("car", "tank-tracks tank-tracks", None),
        ("tank", "tank-tracks", "Rutherford"),
        ("helicopter", "tank-tracks", "Rutherford"),
        ("car", ENGINE, None),
        ("buggy", ENGINE, "Mishkin"),
        ("car", f"{ENGINE} {ENGINE}", "Mishkin"),
        ("car", TELEPORTER, None),
        ("car", f"{TELEPORTER} {TELEPORTER}", "Mishkin"),
        ("car", "prison-car", None),
        ("bus", "prison-car", "The Warden"),
        ("car", "prison-car prison-car", "The Warden"),
        ("car", "microplate-armour", None),
        ("car", "louder-siren", None),
    ],
)
def test_what_is_not_legal(kind, upgrades, sponsor):
    assert len(built(kind, "", upgrades, sponsor)[1]) == 1


@pytest.mark.parametrize("kind", ["car", "tank", "helicopter", "ambulance", "war-rig"])
def test_no_part_adds_a_question_to_an_ordinary_activation(kind):
    upgrades = " ".join(key for key, each in USUAL.upgrades.items() if not each.trailer)
    race = table_with(car(500, type=kind, upgrades=upgrades), points_limit=200)
    assert begin(race, *drive()).question is None


def test_nitro_tops_up_twice_forbids_reverse_and_is_used_once_in_an_activation():
    race = table_with(car(500, upgrades="nitro nitro"))
    me, turn = race.vehicles[0], begin(race, "nitro")
    assert (me.pose.x, me.hazards) == (742, 5)
    assert not {"nitro", "reverse"} & {*turn.question.options}
    ended(turn.answer("medium", 0, "clear"))
    assert (me.hazards, acted(turn)) == (5, ["boosted"])
    assert {"nitro", "reverse"} <= {*next_up(race, 0).question.options}


def test_nitro_with_the_light_hand_tops_up_again_as_the_turn_ends():
    race = at_the_table({"upgrades": "nitro"})
    lightly(race, "nitro", "done", "clear", "next")
    assert race.vehicles[0].hazards == 5


@pytest.mark.parametrize("upgrade", ["nitro", "exploding-ram"])
@pytest.mark.parametrize("used", [0, 1])
def test_an_upgrades_ammo_adds_to_the_explosion_check(upgrade, used):
    target = car(680, hull=1, upgrades=upgrade, counters={f"{upgrade}_used": used})
    turn = fire(table_with(shooter("machine-gun"), target), "0:1", (4, 1), 1, 5)
    assert bool(seen(turn, events.Exploded)) == (not used)


@pytest.mark.parametrize(("burns", "face"), [(True, 4), (True, 1), (False, 4)])
def test_a_burning_vehicles_smash_sets_fire_to_what_it_damages(burns, face):
    race = table_with(car(500, on_fire=burns, hazards=1), car(620, heading=90))
    ended(begin(race, *drive(), "smash", "smash", face, 1))
    assert race.vehicles[1].on_fire == (burns and face == 4)


def test_exploding_ram_must_smash_adds_to_a_ram_and_backfires_once():
    race = table_with(car(500, upgrades="exploding-ram ram"), car(620, gear=3))
    me, other, _far = race.vehicles
    turn = ended(begin(race, *drive(), (1, 2, 2, 3, 3, 3, 3, 3, 4, 6), misses(3)))
    assert (smash_dice(turn), me.hull, other.hull) == ([2 + 2 + 6], 7, 7)
    assert "exploding-ram" in acted(turn)
    other.pose = other.pose._replace(x=700, heading=180)
    assert smash_dice(next_up(race, 0, *drive(), "smash", "evade", misses(6))) == [4 + 2]


def test_exploding_ram_waits_for_its_own_facing():
    race = table_with(car(500, upgrades="exploding-ram:rear"), car(620, heading=90))
    turn = ended(begin(race, *drive(), "smash", "evade", 1))
    assert (race.vehicles[0].hull, acted(turn)) == (10, [])


@pytest.mark.parametrize("upgrades", ["exploding-ram light-trailer", "light-trailer exploding-ram"])
def test_exploding_ram_goes_off_in_a_piledriver(upgrades):
    race = table_with(car(500, upgrades=upgrades), car(620, heading=90, type="buggy"))
    turn = begin(race, *drive())
    assert list(turn.question.options) == ["smash", "piledriver"]
    assert turn.answer("piledriver", "evade").question.count == 1 + 2 + 6


def test_sludge_thrower_drops_in_any_direction_within_medium():
    race = table_with(shooter("mines:rear", upgrades="improvised-sludge-thrower"))
    turn = ended(fire(race, "0:at-12"))
    burst, body = Polygon(race.drops[0].outline), race.shape(race.vehicles[0]).shape
    assert (burst.bounds[0] > 530, burst.distance(body) <= 125) == (True, True)
    assert acted(turn) == ["improvised-sludge-thrower"]
    plain = begin(table_with(shooter("mines:rear")), *drive())
    assert list(plain.question.options) == ["0:rear", "done"]


def test_tank_tracks_are_all_terrain():
    race = table_with(car(500, upgrades="tank-tracks"), terrain=[box("rough", 540, 0, 560, 900)])
    assert (acted(ended(begin(race, *drive()))), race.vehicles[0].hazards) == (["tank-tracks"], 0)


def test_nuclear_engine_has_full_throttle():
    assert acted(ended(begin(table_with(car(500, upgrades=ENGINE)), "long", 0))) == [ENGINE]


@pytest.mark.parametrize("kind", ["car", "war-rig"])
def test_nuclear_engine_explodes_as_a_heavyweight_on_a_failed_flip_test(kind):
    race = table_with(car(500, type=kind, upgrades=ENGINE, gear=2, hazards=6), car(685, 600))
    turn = ended(begin(race, *drive(), "done", 1, (4, 4, 1, 1, 1, 1), 1))
    assert (is_gone(race.vehicles[0]), race.vehicles[1].hull, acted(turn)) == (True, 8, [ENGINE])
    race.check()


def test_nuclear_engine_survives_a_passed_flip_test():
    race = table_with(car(500, upgrades=ENGINE, gear=2, hazards=6))
    ended(begin(race, *drive(), 2, 0))
    assert race.vehicles[0].hull == 10


@pytest.mark.parametrize(("face", "seat", "far"), [("hazard", 1, 182), ("slide", 0, 125)])
def test_teleporter_puts_it_clear_at_the_same_heading_before_its_move(face, seat, far):
    race = table_with(car(500, upgrades=TELEPORTER), terrain=[box("rock", 560, 480, 800, 520)])
    me, turn = race.vehicles[0], begin(race, TELEPORTER, face)
    assert (turn.question.seat, "done" in turn.question.options) == (seat, False)
    assert all(pose.x < 560 or abs(pose.y - 500) > 35 for _body, pose in race.now.places)
    turn.answer(0)
    assert (dist(me.pose[:2], (500, 500)), me.pose.heading, me.hazards) == (
        pytest.approx(far),
        0,
        3,
    )
    assert (turn.question.topic, acted(turn)) == ("template", [TELEPORTER])
    assert TELEPORTER not in turn.question.options


@pytest.mark.parametrize("play", [begin, lightly])
def test_teleporter_on_a_real_table_leaves_the_placing_to_the_group(play):
    race = at_the_table({"upgrades": TELEPORTER})
    turn = play(race, TELEPORTER, "hazard")
    assert (race.vehicles[0].hazards, len(seen(turn, events.WasPut))) == (3, 1)


@pytest.mark.parametrize(("upgrades", "hazards"), [("louder-siren", 2), ("", 0)])
def test_louder_siren_works_on_a_rival_that_is_not_the_bogey(upgrades, hazards):
    race = table_with(car(315, sponsor="Highway Patrol", upgrades=upgrades), car(750))
    begin(race, *drive())
    assert race.vehicles[1].hazards == hazards
