"""The vehicle types and their special rules."""

import pytest

from hairpin_skid import events
from hairpin_skid.rules.verbs import crew_of
from tests.skid.parts.shots import (
    SLIGHTLY,
    built,
    ended,
    fire,
    is_gone,
    lightly,
    next_up,
    seen,
)
from tests.skid.tables import acted, at_the_table, begin, box, car, drive, misses, table_with


@pytest.mark.parametrize(
    ("kind", "figures", "rules"),
    [
        ("drag-racer", "5 light 4 4 6 1 2", "jet-engine"),
        ("bike-with-sidecar", "8 light 4 5 6 2 2", "full-throttle pivot"),
        ("ice-cream-truck", "8 middle 10 2 4 2 2", "infuriating-jingle"),
        ("gyrocopter", "10 middle 4 4 6 1 0", "airborne airwolf bombs-away"),
        ("ambulance", "20 middle 12 2 5 3 3", "uppers downers"),
        ("helicopter", "30 heavy 8 3 4 3 4", "airborne airwolf bombs-away"),
        ("tank", "40 heavy 20 4 3 3 4", "pivot up-and-over all-terrain"),
        ("war-rig", "40 heavy 26 2 4 5 5", "articulated ponderous piledriver"),
        ("bike", "5 light 4 5 6 1 1", "full-throttle pivot"),
        ("performance-car", "15 middle 8 4 6 1 2", "slip-away"),
        ("monster-truck", "25 heavy 10 3 4 2 2", "all-terrain up-and-over"),
    ],
)
def test_a_type_has_its_figures_and_rules(kind, figures, rules):
    build, _faults = built(kind)
    own = build.type
    found = build.points, own.weight, build.hull, own.handling, own.top_gear, build.crew, own.slots
    assert (" ".join(map(str, found)), set(build.rules)) == (figures, set(rules.split()))


@pytest.mark.parametrize("kind", ["tank", "helicopter"])
def test_restricted_types_need_a_sponsor_that_unlocks_them(kind):
    assert [len(built(kind, sponsor=s)[1]) for s in (None, "Slime", "Rutherford")] == [1, 1, 0]


def test_turret_mounts_one_weapon_at_its_plain_price():
    assert built("tank", "minigun:turret machine-gun:turret")[0].points == 40 + 5 + 6


def test_airborne_passes_over_vehicles_terrain_and_ground():
    terrain = [box("wall", 540, 400, 545, 600), box("treacherous", 550, 400, 700, 600)]
    race = table_with(car(500, type="gyrocopter"), car(600, heading=90), terrain=terrain)
    turn, me = ended(begin(race, *drive())), race.vehicles[0]
    assert (me.pose, me.hull, me.hazards) == ((670, 500, 0), 4, 0)
    assert "airborne" in acted(turn)


def test_airborne_sets_off_no_mines():
    race = table_with(car(315, weapons="mines:rear"), car(440, 380, 90, type="gyrocopter"))
    fire(race, "0:rear")
    ended(next_up(race, 1, *drive()))
    assert (race.vehicles[1].hull, len(race.drops)) == (4, 1)


def test_airborne_is_stopped_by_tall_terrain_but_never_collides():
    race = table_with(car(500, type="gyrocopter"), terrain=[box("building", 600, 400, 700, 600)])
    turn, me = ended(begin(race, *drive())), race.vehicles[0]
    assert (me.pose.x, me.hull, me.hazards) == (pytest.approx(577.5, abs=SLIGHTLY), 4, 0)
    assert acted(turn) == ["airborne"]


def test_airborne_is_driven_under_and_shot_as_usual():
    race = table_with(car(500), car(600, type="gyrocopter"))
    turn = fire(race, "0:1", (4,), (1,))
    assert (race.vehicles[0].pose.x, race.vehicles[0].hazards) == (685, 0)
    assert (race.vehicles[1].hull, acted(turn)) == (3, ["airborne"])


def test_airborne_is_not_distracted_by_smoke_below_it():
    race = table_with(car(315, weapons="smoke-dropper:rear"), car(400, 330, 90, type="gyrocopter"))
    fire(race, "0:rear")
    assert "0:0" in next_up(race, 1, *drive()).question.options
    assert race.vehicles[1].hazards == 0


def test_airborne_meets_no_vehicle_on_a_real_table():
    race = at_the_table({"type": "gyrocopter"}, {})
    turn = ended(begin(race, *drive(), "vehicle-1", "treacherous", "done"))
    assert ([each.hazards for each in race.vehicles], set(acted(turn))) == ([0] * 3, {"airborne"})
    turn = lightly(at_the_table({}, {"type": "gyrocopter"}), "collision", "vehicle-1")
    assert (turn.question, acted(turn)) == (None, ["airborne"])


def test_airwolf_turns_up_to_a_right_angle_once_for_two_hazards():
    race = table_with(car(500, type="helicopter", gear=3))
    turn = begin(race, "airwolf")
    with pytest.raises(Exception, match="91"):
        turn.answer(91)
    turn.answer(-90)
    assert (race.vehicles[0].pose, race.vehicles[0].hazards) == ((500, 500, 90), 2)
    assert ("airwolf" in turn.question.options, acted(turn)) == (False, ["airwolf"])


@pytest.mark.parametrize(("kind", "hazards"), [("monster-truck", 0), ("heavy-truck", 2)])
def test_all_terrain_takes_no_hazards_from_the_ground(kind, hazards):
    terrain = [box("rough", 540, 400, 560, 600), box("treacherous", 580, 400, 600, 600)]
    race = table_with(car(500, type=kind), terrain=terrain)
    turn = ended(begin(race, *drive()))
    assert (race.vehicles[0].hazards, acted(turn)) == (hazards, [] if hazards else ["all-terrain"])


def test_bombs_away_drops_several_which_take_no_slots():
    assert built("gyrocopter", "mines:rear napalm-dropper:rear")[1] == []
    race = table_with(car(500, type="helicopter", weapons="mines:rear oil:rear"))
    turn = ended(begin(race, *drive(), "0:rear", "1:rear"))
    assert (len(race.drops), acted(turn)) == (2, ["bombs-away"])


def test_downers_take_two_hazards_and_a_crew_member_for_the_phase():
    race = table_with(car(500, type="ambulance"), car(620, heading=180, hazards=3))
    turn = ended(begin(race, *drive(), "smash", "evade", misses(2)))
    me, other, _far = race.vehicles
    assert (me.hazards, other.hazards, crew_of(race, other)) == (2, 1, 1)
    assert acted(turn) == ["downers"]
    for each in race.vehicles:
        each.activated = True
    begin(race)
    assert (race.phase, crew_of(race, other)) == (2, 2)


def test_downers_do_nothing_outside_its_own_activation():
    race = table_with(car(500, hazards=3), car(620, heading=180, type="ambulance"))
    ended(begin(race, *drive(), "evade", "smash", misses(2)))
    assert (race.vehicles[0].hazards, crew_of(race, race.vehicles[0])) == (5, 2)


@pytest.mark.parametrize(
    ("gear", "lines"), [(1, ["full-throttle"]), (3, ["full-throttle"]), (4, [])]
)
def test_full_throttle_permits_long_with_no_free_shift_or_hazard(gear, lines):
    race = table_with(car(500, type="bike", gear=gear))
    turn = ended(begin(race, "long", 0))
    assert (race.vehicles[0].pose.x, race.vehicles[0].hazards, acted(turn)) == (722, 0, lines)


@pytest.mark.parametrize(
    ("reactions", "hazards"),
    [(("smash", "evade"), [0, 2]), (("evade", "smash"), [2, 2])],
)
def test_infuriating_jingle_spares_whoever_smashes_it(reactions, hazards):
    race = table_with(car(500), car(620, heading=180, type="ice-cream-truck"))
    turn = ended(begin(race, *drive(), *reactions, misses(2)))
    assert [each.hazards for each in race.vehicles[:2]] == hazards
    assert ("infuriating-jingle" in acted(turn)) == (not hazards[0])


def test_jet_engine_boosts_unasked_in_every_activation():
    race = table_with(car(500, type="drag-racer"))
    me = race.vehicles[0]
    for start in (500, 937):
        turn = next_up(race, 0)
        assert (me.pose.x, me.hazards, acted(turn)) == (start + 247, 5, ["jet-engine"])
        assert "reverse" not in turn.question.options
        ended(turn.answer("medium", 0, "clear"))
        assert me.hazards == 5


def test_jet_engine_always_explodes():
    race = table_with(car(315), car(620, type="drag-racer", hull=1))
    turn = ended(fire(race, "0:1", (4,), (1,)))
    assert (len(seen(turn, events.Exploded)), race.wrecks, acted(turn)) == (1, (), ["jet-engine"])
    assert is_gone(race.vehicles[1])


def test_jet_engine_with_the_light_hand_asks_what_the_boost_met():
    race = at_the_table({"type": "drag-racer"})
    lightly(race, "gate", "done", "clear", "next")
    assert (race.vehicles[0].gates, race.vehicles[0].hazards) == (1, 5)


def test_pivot_turns_to_any_heading_past_what_it_would_hit():
    race = table_with(car(500, type="tank"), terrain=[box("rock", 400, 530, 600, 560)])
    turn = begin(race, "pivot", 180)
    assert (race.vehicles[0].pose, race.vehicles[0].hazards) == ((500, 500, 180), 0)
    assert ("pivot" in turn.question.options, acted(turn)) == (False, ["pivot"])


def test_pivot_must_end_clear_and_is_only_for_gear_1():
    race = table_with(car(500, type="tank"), terrain=[box("rock", 400, 530, 600, 560)])
    turn = begin(race, "pivot", -90)
    assert (turn.question.topic, race.vehicles[0].pose.heading < 15) == ("template", True)
    assert "pivot" not in begin(table_with(car(500, type="tank", gear=2))).question.options


@pytest.mark.parametrize(
    ("heading", "reactions", "bonuses"),
    [
        (90, ("smash", "evade", misses(2)), (1,)),
        (0, ("smash", "evade", misses(1)), (1,)),
        (180, ("smash", "evade", misses(3)), ()),
        (90, ("evade", "evade"), ()),
        (90, ("smash", "smash", misses(2), misses(1)), ()),
    ],
)
def test_slip_away_needs_an_evaded_t_bone_or_tailgate(heading, reactions, bonuses):
    race = table_with(car(500, gear=2), car(620, heading=heading, type="performance-car"))
    turn = ended(begin(race, *drive(), *reactions))
    assert (race.bonuses, acted(turn)) == (bonuses, ["slip-away"] * len(bonuses))


def test_slip_away_keeps_its_own_activation():
    race = table_with(car(500), car(620, heading=90, type="performance-car"))
    ended(begin(race, *drive(), "smash", "evade", misses(1)))
    for y in (685, 870):
        ended(begin(race, *drive()))
        assert race.vehicles[1].pose.y == y
    assert begin(race).question.seat == 2


@pytest.mark.parametrize(
    ("other", "switch", "x"),
    [
        ("car", (), 695),
        ("car", ("up-and-over:off",), 550),
        ("heavy-truck", (), 545),
    ],
)
def test_up_and_over_drives_on_over_something_lighter(other, switch, x):
    race = table_with(car(500, type="monster-truck"), car(600, heading=90, type=other))
    turn = ended(begin(race, *switch, *drive(), "evade", "evade"))
    assert (race.vehicles[0].pose.x, race.vehicles[0].hazards) == (
        pytest.approx(x, abs=SLIGHTLY),
        1,
    )
    assert ("up-and-over" in acted(turn)) == (x == 695)


def test_up_and_over_fails_against_another_that_has_it():
    race = table_with(car(500, type="monster-truck"), car(600, heading=90, perks="crusher"))
    ended(begin(race, *drive(), "evade", "evade"))
    assert race.vehicles[0].pose.x == pytest.approx(550, abs=SLIGHTLY)


def test_a_sentry_fires_once_at_a_move_that_goes_on():
    race = table_with(car(500, type="monster-truck"), car(600, heading=90))
    race.set_up_sentry(1, race.vehicles[1].pose._replace(y=600), 2)
    turn = ended(begin(race, *drive(), "evade", "evade", misses(2)))
    assert len(seen(turn, events.SentryFired)) == 1


def test_up_and_over_on_a_real_table_asks_about_the_rest_of_the_move():
    race = at_the_table({"type": "monster-truck"}, {})
    ended(
        begin(
            race, *drive(), "vehicle-1", "done", "front", "side", "evade", "evade", "gate", "done"
        )
    )
    assert race.vehicles[0].gates == 1


@pytest.mark.parametrize(
    ("reactions", "after"),
    [
        (("evade", "evade"), [(2, 2), (5, 2)]),
        (("evade", "smash", misses(6)), [(1, 2), (5, 2)]),
    ],
)
def test_uppers_give_a_gear_and_a_hazard_if_both_evade(reactions, after):
    race = table_with(car(500, type="ambulance"), car(620, heading=180, gear=5))
    turn = ended(begin(race, *drive(), *reactions))
    assert [(each.gear, each.hazards) for each in race.vehicles[:2]] == after
    assert ("uppers" in acted(turn)) == (reactions[1] == "evade")
