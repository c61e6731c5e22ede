"""War rigs, trailers and cargoes. A rig's tail is 126 behind the centre of its cab."""

from dataclasses import replace
from math import dist

import pytest

from hairpin_skid import events
from hairpin_skid.rules.attacks import possible_attacks
from tests.skid.parts.shots import SLIGHTLY, built, ended, fire, lightly, seen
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

RUSTY = "Rusty's Bootleggers"


def rig(x=500, y=500, heading=0, **changes):
    return car(x, y, heading, type="war-rig", **changes)


@pytest.mark.parametrize(
    ("trailer", "points", "slots", "towed_by"),
    [
        ("light-trailer", 4, 0, ["car", "bus"]),
        ("middle-trailer", 8, 1, ["car", "bus"]),
        ("heavy-trailer", 12, 3, ["bus"]),
    ],
)
def test_a_trailer_has_its_price_slots_weights_and_rules(trailer, points, slots, towed_by):
    bus, _faults = built("bus", upgrades=trailer)
    assert (bus.points, bus.slots, bus.type.slots) == (30 + points, 0, 3 + slots)
    assert {"articulated", "ponderous", "piledriver"} <= {*bus.rules}
    kinds = ("buggy", "car", "bus", "war-rig")
    assert [kind for kind in kinds if not built(kind, "", trailer, RUSTY)[1]] == towed_by


@pytest.mark.parametrize(
    ("kind", "upgrades", "sponsor", "is_legal"),
    [
        ("war-rig", "siphon-pump", RUSTY, True),
        ("car", "light-trailer siphon-pump", RUSTY, True),
        ("car", "light-trailer", None, False),
        ("car", "light-trailer middle-trailer", RUSTY, False),
        ("car", "siphon-pump", RUSTY, False),
        ("war-rig", "siphon-pump", None, False),
        ("war-rig", "siphon-pump cattle-hammer", RUSTY, False),
    ],
)
def test_one_trailer_and_one_cargo_and_only_for_rusty(kind, upgrades, sponsor, is_legal):
    assert (not built(kind, "", upgrades, sponsor)[1]) == is_legal


@pytest.mark.parametrize(("on_trailer", "reached"), [(False, "0:1"), (True, "0:2")])
def test_articulated_weapons_measure_from_their_own_body(on_trailer, reached):
    race = table_with(rig(weapons="minigun:side"), car(510, 700, 90), car(410, 700, 90))
    build = race.terms.builds[0]
    guns = replace(build.guns[0], on_trailer=on_trailer), build.guns[1]
    race.terms.builds[0] = replace(build, guns=guns)
    assert list(possible_attacks(race, race.vehicles[0])) == [reached]


@pytest.mark.parametrize(("template", "hazards"), [("medium", 0), ("gentle-left", 1)])
def test_articulated_takes_a_hazard_for_a_bend(template, hazards):
    race = table_with(rig())
    turn = ended(begin(race, *drive(template)))
    assert (race.vehicles[0].hazards, acted(turn)) == (hazards, ["articulated"] * hazards)


def test_articulated_cab_moves_like_any_vehicle():
    towing, alone = table_with(car(500, upgrades="light-trailer")), table_with(car(500))
    for race in (towing, alone):
        ended(begin(race, *drive("hard-left")))
    assert towing.vehicles[0].pose == alone.vehicles[0].pose
    assert -90 < towing.vehicles[0].hitch < 0


def test_articulated_reverses_with_its_tail_leading():
    race = table_with(rig())
    ended(begin(race, "reverse", *drive("short")))
    assert (race.vehicles[0].pose, race.vehicles[0].hitch) == ((330, 500, 0), 0)
    race = table_with(rig(), terrain=[box("rock", 300, 400, 350, 600)])
    ended(begin(race, "reverse", *drive("short"), "evade", misses(1)))
    assert race.vehicles[0].pose.x == pytest.approx(350 + 126, abs=SLIGHTLY)


def test_articulated_spins_as_one_body_on_its_joint_centre():
    race = table_with(rig(gear=4))
    ended(begin(race, "medium", 1, "spin", "done", -90))
    assert (race.vehicles[0].pose, race.vehicles[0].hitch) == (pytest.approx((637, 548, 90)), 0)


def test_articulated_jackknifes_in_place_of_a_flip():
    race = table_with(rig(gear=2, hazards=6), car(2000))
    me, turn = race.vehicles[0], begin(race, *drive(), 1)
    assert turn.question.seat == 1
    turn.answer(-40)
    assert (me.pose, me.hitch, turn.question.seat) == ((685, 500, 0), 40, 1)
    ended(turn.answer(180, (1, 4, 5, 6)))
    assert (me.pose.heading, me.hitch, me.hull, me.gear, me.hazards) == (180, 40, 22, 1, 0)
    assert (len(seen(turn, events.Jackknifed)), seen(turn, events.Forced)) == (1, [])


def test_a_jackknifing_trailer_collides_with_what_it_meets():
    race = table_with(rig(gear=2, hazards=6), car(600, 560))
    turn = begin(race, *drive(), "done", 1, 90, "evade", "evade")
    assert (-90 < race.vehicles[0].hitch < 0, race.vehicles[1].hazards) == (True, 1)
    assert turn.question.topic == "pivot"


def test_a_jackknife_on_a_real_table_asks_about_both_windows():
    race = at_the_table({"type": "war-rig", "gear": 2, "hazards": 6})
    ended(begin(race, *drive(), "done", 1, "done", "done", (4, 4, 1, 1)))
    assert race.vehicles[0].hull == 24


@pytest.mark.parametrize(("use", "gear"), [("ponderous:stand", 1), ("ponderous:rev", 2)])
def test_ponderous_may_stand_for_a_hazard_and_still_shoot(use, gear):
    race = table_with(rig(), car(620))
    me, turn = race.vehicles[0], begin(race, use)
    assert (me.pose.x, me.gear, me.hazards, acted(turn)) == (500, gear, 1, ["ponderous"])
    assert "0:1" in turn.question.options


def test_ponderous_cannot_rev_past_its_top_gear():
    assert "ponderous:rev" not in begin(table_with(rig(gear=4))).question.options


def test_ponderous_with_the_light_hand_is_called_once():
    race = at_the_table({"type": "war-rig"})
    lightly(race, "ponderous:rev")
    assert (race.vehicles[0].gear, race.vehicles[0].hazards) == (2, 1)
    assert "ponderous:stand" not in begin(race).question.options


def test_ponderous_takes_a_slides_hazard_but_does_not_slide():
    race = table_with(rig(gear=4))
    turn = ended(begin(race, "medium", 1, "slide", "done"))
    assert (race.vehicles[0].pose, race.vehicles[0].hazards) == ((685, 500, 0), 1)
    assert acted(turn) == ["ponderous"]


def test_ponderous_is_not_turned_after_a_wipeout():
    race = table_with(rig(hazards=6))
    turn = ended(begin(race, *drive(), 6))
    assert (race.vehicles[0].hazards, acted(turn)) == (0, ["ponderous"])


def test_piledriver_smashes_puts_the_target_aside_and_drives_on():
    race = table_with(rig(upgrades="ram:front"), car(600, heading=90))
    me, other, _far = race.vehicles
    turn = begin(race, *drive(), "piledriver", "evade", (4, 1, 1, 1, 1), (1,))
    ended(turn.answer(0, 45))
    assert (smash_dice(turn), other.hull, me.pose) == ([5], 9, (685, 500, 0))
    assert (dist(other.pose[:2], (600, 500)), other.pose.heading) == (pytest.approx(70), 45)
    race.check()


def test_a_move_that_goes_on_pays_for_rough_ground_once():
    race = table_with(rig(), car(600, heading=90), terrain=[box("rough", 540, 400, 800, 600)])
    ended(begin(race, *drive(), "piledriver", "evade", misses(3), 0, 0))
    assert (race.vehicles[0].pose.x, race.vehicles[0].hazards) == (685, 2 + 1)


def test_piledriver_may_leave_the_target_where_it_is():
    race = table_with(rig(), car(600, heading=90))
    ended(begin(race, *drive(), "piledriver", "evade", misses(3), "done"))
    assert race.vehicles[0].pose.x == pytest.approx(555, abs=SLIGHTLY)


def test_piledriver_is_only_in_its_own_move_and_against_something_lighter():
    heavy = table_with(rig(), car(620, heading=90, type="bus"))
    assert list(begin(heavy, *drive()).question.options) == ["evade", "smash"]
    struck = table_with(car(500), rig(620, heading=180))
    assert list(begin(struck, *drive(), "evade").question.options) == ["evade", "smash"]


def test_piledriver_on_a_real_table_leaves_the_placing_to_the_group():
    race = at_the_table({"type": "war-rig"}, {})
    turn = begin(race, *drive(), "vehicle-1", "done", "front", "side", "piledriver", "evade")
    turn.answer(misses(3))
    assert (len(seen(turn, events.WasPut)), turn.question.topic) == (1, "move")


@pytest.mark.parametrize(("weapon", "left"), [("molotov-cocktails", 5), ("grenades", 4)])
def test_peach_moonshine_spends_no_molotovs(weapon, left):
    race = table_with(rig(315, weapons=weapon, upgrades="peach-moonshine"), car(620))
    turn = ended(fire(race, "0:1", 1))
    assert (race.vehicles[0].ammo[0], acted(turn)) == (left, ["peach-moonshine"] * (left - 4))


@pytest.mark.parametrize(("hazards", "x"), [(4, 685), (5, 927)])
def test_sourmash_jet_booster_forces_a_long_straight_at_five_hazards(hazards, x):
    race = table_with(rig(upgrades="sourmash-jet-booster", hazards=hazards))
    turn = ended(begin(race, *drive()))
    assert (race.vehicles[0].pose.x, "sourmash-jet-booster" in acted(turn)) == (x, x > 685)


@pytest.mark.parametrize(("switch", "after"), [((), [0, 2, 2]), (("siphon-pump:on",), [1, 1, 2])])
def test_siphon_pump_takes_over_hazards_within_short_even_if_distracted(switch, after):
    others = car(500, 602, hazards=2), car(500, 396, hazards=2)
    wall = box("wall", 400, 518, 440, 525)
    race = table_with(rig(315, upgrades="siphon-pump"), *others, terrain=[wall])
    turn = begin(race, *switch, *drive())
    assert (turn.question, len(seen(turn, events.Distracted))) == (None, 1)
    assert [each.hazards for each in race.vehicles[:3]] == after
    assert ("siphon-pump" in acted(turn)) == bool(switch)


@pytest.mark.parametrize(
    ("play", "answers"),
    [(begin, ("siphon-pump:on", *drive(), "done")), (lightly, ("siphon-pump:call",))],
)
def test_siphon_pump_on_a_real_table_asks_who_is_near(play, answers):
    race = at_the_table({"type": "war-rig", "upgrades": "siphon-pump"}, {"hazards": 2})
    play(race, *answers, "vehicle-1")
    assert [each.hazards for each in race.vehicles[:2]] == [1, 1]


@pytest.mark.parametrize(("y", "hazards"), [(657, 2), (659, 1)])
def test_corn_liquor_adds_to_each_gain_within_medium(y, hazards):
    race = table_with(car(500), rig(y=y, upgrades="old-fashioned-corn-liquor"))
    turn = ended(begin(race, "medium", 0, "gear-up"))
    assert (race.vehicles[0].hazards, len(acted(turn))) == (hazards, hazards - 1)


@pytest.mark.parametrize(("template", "hazards"), [("medium", 0), ("gentle-left", 2)])
def test_corn_liquor_counts_for_itself_but_only_when_it_gains(template, hazards):
    race = table_with(rig(upgrades="old-fashioned-corn-liquor"))
    ended(begin(race, *drive(template)))
    assert race.vehicles[0].hazards == hazards


def test_corn_liquor_on_a_real_table_asks_whether_it_is_near():
    race = at_the_table({}, {"type": "war-rig", "upgrades": "old-fashioned-corn-liquor"})
    begin(race, "medium", 0, "gear-up", "vehicle-0")
    assert race.vehicles[0].hazards == 2


@pytest.mark.parametrize(("gear", "flips"), [(1, False), (4, True)])
def test_cattle_hammer_picks_the_gear_of_its_wipeout(gear, flips):
    race = table_with(rig(upgrades="cattle-hammer", gear=2, hazards=6))
    turn = begin(race, *drive())
    assert list(turn.question.options) == [1, 2, 3, 4]
    turn.answer(gear, 1 + 2 * flips)
    assert (seen(turn, events.FlipTested)[0].flips, acted(turn)[0]) == (flips, "cattle-hammer")
