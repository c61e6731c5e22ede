"""The weapons beyond the basic game."""

from math import dist

import pytest

from hairpin_skid import events
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.rules.attacks import possible_attacks
from hairpin_skid.rules.verbs import crew_of, weight_of
from tests.skid.parts.shots import (
    SLIGHTLY,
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

GATES = [(2000, 500, 0), (2500, 500, 0)]
ARC = "arc-lightning-projector"
FIGURES = """
125mm-cannon 6/3 8 double 3 blast
arc-lightning-projector 6/2 6 double 1 electrical
bfg 1/3 10 double 1
combat-laser 5/1 3 double - splash
death-ray 3/1 3 double 1 electrical
grabber-arm 6/1 3 short -
grav-gun 2/1 3 double 1 electrical harmless
harpoon 2/1 5 double - harmless
kinetic-super-booster 6/2 6 double 1 electrical harmless
magnetic-jammer 2/0 0 double - electrical harmless
thumper 4/2 0 medium 1 all-round electrical indirect unaimed
wall-of-amplifiers 4/3 0 medium - all-round unaimed
wreck-lobber 4/4 0 double 3 unaimed
wrecking-ball 2/3 0 short - all-round unaimed
blunderbuss 2/0 2 small-burst - crew splash
gas-grenades 1/0 1 medium 5 blitz crew harmless indirect
grenades 1/0 1 medium 5 blast blitz crew indirect
magnum 3/0 1 double - blast crew
molotov-cocktails 1/0 1 medium 5 blitz crew fire indirect
steel-nets 2/0 3 short - blast crew harmless
caltrop-dropper 1/1 2 small-burst 3 dropped treacherous
glue-dropper 1/1 0 large-burst 1 dropped treacherous
napalm-dropper 1/1 4 small-burst 3 dropped fire
smoke-dropper 1/0 0 large-burst 3 dropped smoke
rc-car-bombs 3/0 0 short 3 all-round unaimed
sentry-gun 3/0 2 short 3 all-round unaimed
"""


def duel(weapon, x=700, **target):
    race = table_with(shooter(weapon), car(x, **target))
    return race, *race.vehicles[:2]


def on_a_real_table(weapon, *others):
    return at_the_table({"weapons": weapon}, *(others or [{}]), arena=True)


def hits(count, of):
    return (4,) * count + misses(of - count)


def test_points_slots_dice_range_ammo_and_traits():
    for row in FIGURES.strip().splitlines():
        weapon = USUAL.weapons[key := row.split()[0]]
        [(reach, dice)] = weapon.dice.items()
        cost, ammo = f"{weapon.points}/{weapon.slots}", weapon.ammo or "-"
        assert " ".join(map(str, (key, cost, dice, reach, ammo, *sorted(weapon.traits)))) == row


def test_electrical_is_for_mishkin_and_a_bfg_for_the_front():
    assert [len(built("car", "death-ray", "", s)[1]) for s in (None, "Mishkin")] == [1, 0]
    assert [len(built("bus", f"bfg:{way}")[1]) for way in ("front", "rear", "turret")] == [0, 1, 1]


@pytest.mark.parametrize(("ammo", "throws"), [(5, 3), (2, 2)])
def test_blitz_is_declared_again_for_each_crew_member_and_ammo(ammo, throws):
    race = table_with(shooter("grenades", type="truck", ammo=(ammo, 0)), car(620))
    turn = begin(race, *drive(), *["0:1"] * throws)
    if throws < 3:
        assert list(turn.question.options) == ["1:1", "done"]
        turn.answer("done")
    ended(turn.answer(*[4, 1] * throws))
    assert (race.vehicles[0].ammo[0], race.vehicles[1].hull) == (ammo - throws, 10 - throws)


def test_a_handgun_is_declared_again_but_not_a_magnum():
    turn = begin(duel("magnum", 620)[0], *drive(), "0:1")
    assert list(turn.question.options) == ["1:1", "done"]
    assert "1:1" in begin(duel("magnum", 620)[0], *drive(), "1:1").question.options


@pytest.mark.parametrize(
    ("gear", "after", "seat", "templates"),
    [
        (4, 3, 0, "hard hairpin"),
        (3, 2, 1, "short medium gentle turn hard hairpin veer"),
        (1, 1, 1, "short medium gentle turn hard hairpin"),
    ],
)
def test_no_crew_loses_a_gear_and_takes_only_hazardous_templates(gear, after, seat, templates):
    race = table_with(car(500, gear=gear, counters={"stunned": -2}, weapons="gas-grenades"))
    turn = begin(race)
    assert (race.vehicles[0].gear, turn.question.seat) == (after, seat)
    assert {each.partition("-")[0] for each in turn.question.options} == {*templates.split()}
    assert seen(turn, events.Driverless)


@pytest.mark.parametrize(
    ("weapon", "dice", "after"),
    [
        ("grenades", (6,), (8, 2, False)),
        ("magnum", (6,), (8, 2, False)),
        ("molotov-cocktails", (4,), (9, 0, True)),
        ("steel-nets", (4, 6, 1), (10, 3, False)),
        ("blunderbuss", (4, 4), (8, 0, False)),
    ],
)
def test_crew_weapons_fire_all_round(weapon, dice, after):
    race, _me, target = duel(weapon, 500, y=580)
    ended(fire(race, "0:1", dice, 1))
    assert (target.hull, target.hazards, target.on_fire) == after


@pytest.mark.parametrize(("kind", "recoil"), [("bus", 2), ("tank", 0)])
def test_125mm_cannon_has_blast_and_shakes_all_but_a_tank(kind, recoil):
    race = table_with(shooter("125mm-cannon", type=kind), car(800))
    turn = ended(fire(race, "0:1", hits(3, 8), 1))
    me, target, _far = race.vehicles
    assert (me.hazards, target.hull, target.hazards) == (recoil, 7, 3)
    assert ("recoil" in acted(turn)) == bool(recoil)


def test_arc_lightning_must_leap_on_to_friends_and_itself_but_to_none_twice():
    race = table_with(shooter(ARC), car(560, 580, friend=True), car(640), car(800))
    turn = fire(race, "0:2", hits(1, 6), 1)
    ended(turn.answer(hits(2, 6), 1, hits(3, 6), 1))
    assert [each.hull for each in race.vehicles[:4]] == [7, 8, 9, 10]
    assert acted(turn) == [ARC] * 2


def test_arc_lightning_ends_on_no_damage():
    race = table_with(shooter(ARC), car(700), car(700, 560))
    assert acted(ended(fire(race, "0:1", hits(1, 6), 6))) == []


def test_arc_lightning_on_a_real_table_asks_who_is_near():
    race = on_a_real_table(ARC, {}, {})
    turn = fire(race, "0:1", "open", hits(1, 6), 1, "vehicle-2", "done", hits(2, 6), 1)
    assert "vehicle-1" not in turn.question.options
    ended(turn.answer("done"))
    assert [each.hull for each in race.vehicles[:3]] == [10, 9, 8]


def test_bfg_throws_its_vehicle_back_to_gear_1_with_three_hazards():
    race = table_with(shooter("bfg", gear=3), car(700))
    me, turn = race.vehicles[0], ended(fire(race, "0:1", hits(5, 10), 1))
    assert (me.pose, me.gear, me.hazards, race.vehicles[1].hull) == ((315, 500, 0), 1, 3, 5)
    assert acted(turn) == ["bfg"]


def test_combat_laser_attacks_everything_along_its_strip():
    race = table_with(shooter("combat-laser"), car(700), car(860), car(780, 540))
    ended(fire(race, "0:1", (5, 5, 1), 1, (5, 1, 1), 1))
    assert [each.hull for each in race.vehicles[1:4]] == [8, 9, 10]


@pytest.mark.parametrize("attack", ["0:1", "0:2"])
def test_under_a_splash_each_vehicle_has_its_own_cover(attack):
    race = table_with(shooter("combat-laser"), car(700), car(860))
    turn = fire(race, attack, misses(3), misses(3))
    assert [event.vehicle for event in seen(turn, events.InCover)] == [2]


def test_tall_terrain_blocks_the_rest_of_a_splash():
    tower = box("building", 760, 400, 800, 600)
    race = table_with(shooter("combat-laser"), car(700), car(860), terrain=[tower])
    assert len(seen(ended(fire(race, "0:1", misses(3))), events.Attacked)) == 1


def test_a_splash_on_a_real_table_asks_about_each_vehicles_cover():
    race = on_a_real_table("combat-laser", {}, {})
    ended(fire(race, "0:1", "vehicle-2", "done", "open", (4, 1, 1), 1, "cover", (4, 1, 1)))
    assert [each.hull for each in race.vehicles[1:3]] == [9, 10]


@pytest.mark.parametrize(("evade", "hull", "votes"), [(1, 0, 1), (6, 6, 0)])
def test_death_ray_removes_its_target_at_five_net_hits(evade, hull, votes):
    race = table_with(shooter("death-ray", gates=1), car(700), gates=GATES)
    turn, target = ended(fire(race, "0:1", (6, 6, 4), evade)), race.vehicles[1]
    assert (target.hull, is_gone(target), race.votes[1], race.wrecks) == (hull, not hull, votes, ())
    assert acted(turn) == ["death-ray"] * votes


def test_grabber_arm_puts_its_target_within_short_at_any_heading():
    race, _me, target = duel("grabber-arm", 620)
    turn = ended(fire(race, "0:1", hits(1, 3), 1, 0, -135))
    assert (dist(target.pose[:2], (620, 500)), target.pose.heading) == (pytest.approx(70), 135)
    assert (target.hull, acted(turn)) == (9, ["grabber-arm"])


@pytest.mark.parametrize(("kind", "evade"), [("monster-truck", 1), ("car", 6)])
def test_grabber_arm_needs_a_net_hit_on_something_no_heavier(kind, evade):
    race, _me, target = duel("grabber-arm", 620, type=kind)
    assert (acted(ended(fire(race, "0:1", hits(1, 3), evade))), target.pose.x) == ([], 620)


def test_grabber_arm_on_a_real_table_asks_what_the_target_met():
    race = on_a_real_table("grabber-arm")
    turn = fire(race, "0:1", "open", hits(1, 3), 1, "obstacle-heavy", "done", "evade", misses(3))
    assert (ended(turn).question, race.vehicles[1].hazards) == (None, 2)


@pytest.mark.parametrize(("way", "weight"), [("lighter", 0), ("heavier", 2)])
def test_grav_gun_changes_weight_through_the_targets_next_activation(way, weight):
    race, _me, target = duel("grav-gun")
    assert acted(ended(fire(race, "0:1", hits(2, 3), 1, way))) == ["grav-gun"]
    turn = next_up(race, 1, "medium")
    assert (weight_of(race, target), target.hull) == (weight, 10)
    ended(turn.answer(0, "done"))
    assert weight_of(race, target) == 1


@pytest.mark.parametrize(
    "weapon", ["grav-gun", "harpoon", "kinetic-super-booster", "gas-grenades", "death-ray"]
)
def test_a_hit_that_is_evaded_does_nothing(weapon):
    race, _me, target = duel(weapon, 620, heading=45)
    turn = ended(fire(race, "0:1", hits(1, USUAL.weapons[weapon].most_dice), 6))
    assert (acted(turn), target.counters, target.gear, target.pose.heading) == ([], {}, 1, 45)


@pytest.mark.parametrize(
    ("heading", "count", "pose"),
    [(60, 1, (800, 500, 0)), (120, 1, (800, 500, 180)), (60, 2, (670, 500, 0))],
)
def test_harpoon_turns_its_target_by_the_smaller_turn_and_drags_it(heading, count, pose):
    race, _me, target = duel("harpoon", 800, heading=heading)
    turn = ended(fire(race, "0:1", hits(count, 5), 1))
    assert (target.pose, target.hull, acted(turn)) == (pytest.approx(pose), 10, ["harpoon"])


def test_harpoon_drags_its_own_vehicle_to_a_heavier_one():
    race, me, target = duel("harpoon", 800, heading=60, type="bus")
    ended(fire(race, "0:1", hits(2, 5), 1))
    assert (me.pose, target.pose) == ((630, 500, 0), (800, 500, 60))


def test_harpoon_drags_nothing_through_its_own_vehicle():
    race, _me, target = duel("harpoon", 650, heading=180)
    ended(fire(race, "0:1", hits(4, 5), 1, "evade", "evade"))
    assert target.pose.x == pytest.approx(560, abs=SLIGHTLY)


def test_harpoon_on_a_real_table_asks_about_the_turn_and_each_drag():
    turn = fire(on_a_real_table("harpoon"), "0:1", "open", hits(3, 5), 1, "done", "done", "done")
    assert len(seen(ended(turn), events.Forced)) == 2


@pytest.mark.parametrize(("count", "gear"), [(2, 3), (6, 5)])
def test_kinetic_super_booster_raises_the_gear_with_no_hazards(count, gear):
    race, _me, target = duel("kinetic-super-booster")
    turn = ended(fire(race, "0:1", hits(count, 6), 1))
    assert (target.gear, target.hazards, target.hull) == (gear, 0, 10)
    assert acted(turn) == ["kinetic-super-booster"]


def test_magnetic_jammer_stops_ammo_for_one_activation():
    race, *_both = duel("magnetic-jammer", weapons="mines:rear", upgrades="nitro")
    assert acted(ended(fire(race, "0:1"))) == ["magnetic-jammer"]
    turn = next_up(race, 1)
    assert "nitro" not in turn.question.options
    assert turn.answer(*drive()).question is None
    assert "0:rear" in next_up(race, 1, *drive()).question.options


@pytest.mark.parametrize(("gear", "face", "flips"), [(1, 2, True), (1, 3, False), (5, 6, False)])
def test_thumper_tests_those_within_medium_for_a_flip_two_gears_higher(gear, face, flips):
    race = table_with(shooter("thumper"), car(500, 654, gear=gear), car(500, 344))
    ended(fire(race, "0:all", face))
    near = race.vehicles[1]
    assert (near.hull, near.pose.x, near.gear) == (10 - 2 * flips, 500 + 185 * flips, gear)


def test_wall_of_amplifiers_adds_or_removes_a_hazard_for_each_hit_that_lands():
    friend = car(500, 600, friend=True, hazards=2)
    race = table_with(shooter("wall-of-amplifiers"), friend, car(500, 400), car(620), car(700, 700))
    ended(fire(race, "0:all", 1, 1, 6))
    assert [(each.hull, each.hazards) for each in race.vehicles[:5]] == [
        (10, hazards) for hazards in (0, 1, 1, 0, 0)
    ]


def test_an_unaimed_weapon_on_a_real_table_asks_who_is_in_range():
    guided, light = (on_a_real_table("wall-of-amplifiers") for _hand in range(2))
    ended(fire(guided, "0:all", "vehicle-1", "done", 1))
    ended(lightly(light, "attack", 0, "vehicle-1", "done", 1))
    assert [race.vehicles[1].hazards for race in (guided, light)] == [1, 1]


def test_wrecking_ball_t_bones_all_within_short_and_no_ram_counts():
    others = car(500, 599, type="buggy", upgrades="ram:side"), car(500, 399)
    me = shooter("wrecking-ball", gear=2, upgrades="ram:side")
    terrain = [box("barrel", 560, 490, 570, 500), box("barrel", 601, 490, 610, 500)]
    race = table_with(me, *others, terrain=terrain)
    turn = ended(fire(race, "0:all", hits(3, 2 + 2 + 2), 6))
    assert [(each.hull, each.hazards) for each in race.vehicles[:3]] == [(10, 0), (4, 2), (10, 0)]
    assert (smash_dice(turn), race.destroyed) == ([6], ("terrain-0",))


def test_wrecking_ball_sets_off_an_rc_car_ahead_of_its_dice():
    race = table_with(shooter("rc-car-bombs wrecking-ball"))
    turn = begin(race, *drive(), "0:all", "1:all", 12, 0)
    assert (is_gone(race.vehicles[-1]), smash_dice(turn)) == (True, [])


def test_wrecking_ball_on_a_real_table():
    race = on_a_real_table("wrecking-ball")
    ended(fire(race, "0:all", "vehicle-1", "done", hits(2, 3), 1))
    assert (race.vehicles[1].hull, race.vehicles[1].hazards) == (8, 2)


def test_wreck_lobber_lands_a_wreck_at_the_point_on_a_shift():
    race, me, _target = duel("wreck-lobber", 2000)
    ended(fire(race, "0:all", "lob", 0, "shift"))
    assert (race.wrecks[0].pose, me.ammo[0]) == ((837, 500, 0), 2)


def test_wreck_lobber_collides_with_what_it_lands_on():
    race, _me, target = duel("wreck-lobber", 837)
    turn = ended(fire(race, "0:all", "lob", 0, "shift", "evade", 4, 1))
    assert (target.hull, target.hazards, race.wrecks) == (9, 2, ())
    assert acted(turn) == ["wreck-lobber"]


@pytest.mark.parametrize("face", ["spin", "slide"])
def test_wreck_lobber_strays_within_short_as_the_next_player_likes(face):
    race, *_both = duel("wreck-lobber", 2000)
    turn = fire(race, "0:all", "lob", 0, face)
    assert turn.question.seat == 1
    ended(turn.answer(0))
    assert dist(race.wrecks[0].pose[:2], (837, 500)) == pytest.approx(70)


def test_wreck_lobber_hits_itself_on_a_hazard_and_that_wreck_reloads_it():
    race, me, _target = duel("wreck-lobber", 2000)
    ended(fire(race, "0:all", "lob", 0, "hazard", 0, "evade", 1))
    assert (me.hazards, me.ammo[0]) == (2, 3)


def test_wreck_lobber_drops_a_wreck_behind_with_no_collision():
    race, me, _target = duel("wreck-lobber", 2000)
    ended(fire(race, "0:all", "drop"))
    assert (race.wrecks[0].pose.x, me.hazards) == (pytest.approx(440, abs=0.1), 0)


@pytest.mark.parametrize(("is_a_wreck", "ammo"), [(True, 2), (False, 1)])
def test_wreck_lobber_is_reloaded_by_a_wreck_and_not_by_a_barrel(is_a_wreck, ammo):
    terrain = [] if is_a_wreck else [box("barrel", 400, 490, 410, 510)]
    race = table_with(shooter("wreck-lobber", ammo=(1, 0)), terrain=terrain)
    if is_a_wreck:
        race.leave_wreck(1, TablePose(400, 500, 90))
    turn = begin(race, *drive(), "evade")
    ended(turn.answer(misses(turn.question.count)) if is_a_wreck else turn)
    assert race.vehicles[0].ammo[0] == ammo


def test_wreck_lobber_on_a_real_table_asks_what_it_lands_on():
    race = on_a_real_table("wreck-lobber")
    ended(fire(race, "0:all", "lob", "spin", "vehicle-1", "done", "evade", 4, 1))
    assert race.vehicles[1].hull == 9


@pytest.mark.parametrize(("kind", "face", "crew"), [("car", 4, 1), ("bike", 6, 0)])
def test_gas_grenades_take_crew_but_not_under_none(kind, face, crew):
    race, _me, target = duel("gas-grenades", 620, type=kind)
    turn = ended(fire(race, "0:1", face, 1))
    assert (crew_of(race, target), target.hull) == (crew, race.build(target).hull)
    assert acted(turn) == ["gas-grenades"]


def crossing(dropper, **changes):
    """The second car's medium straight crosses the drop, which reaches back from x = 470."""
    race = table_with(shooter(f"{dropper}:rear"), car(420, 400, 90, **changes))
    ended(fire(race, "0:rear"))
    return race, race.vehicles[1]


@pytest.mark.parametrize(
    ("dropper", "dice", "after"),
    [("caltrop-dropper", (4, 4), (8, 2, False)), ("napalm-dropper", hits(3, 4), (7, 0, True))],
)
def test_caltrops_and_napalm_attack_the_first_to_meet_them_and_are_gone(dropper, dice, after):
    race, victim = crossing(dropper)
    ended(next_up(race, 1, *drive(), dice, 1))
    assert ((victim.hull, victim.hazards, victim.on_fire), race.drops) == (after, ())


@pytest.mark.parametrize(("gear", "after"), [(3, 1), (2, 1)])
def test_glue_slows_stays_and_skips_what_it_caught_in_the_activation_before(gear, after):
    race, victim = crossing("glue-dropper", gear=gear)
    start = victim.pose
    assert acted(ended(next_up(race, 1, *drive()))) == ["glue-dropper"]
    assert (victim.gear, victim.hazards) == (after, 2)
    for then in ((3, 2), (1, 4)):
        victim.pose, victim.gear = start, 3
        ended(next_up(race, 1, *drive()))
        assert (victim.gear, victim.hazards) == then


def test_smoke_costs_a_hazard_distracts_and_gives_cover():
    race, victim = crossing("smoke-dropper")
    victim.pose = victim.pose._replace(y=315)
    turn = next_up(race, 1, *drive())
    assert (turn.question, victim.hazards, acted(turn)) == (None, 1, ["smoke-dropper"])
    assert seen(turn, events.Distracted)
    assert possible_attacks(race, race.vehicles[0])["1:1"].sight.cover


def test_smoke_does_not_distract_the_vehicle_that_it_lies_against():
    race = table_with(car(500, type="war-rig", weapons="smoke-dropper:side"), car(620))
    ended(begin(race, "ponderous:stand", "0:left"))
    assert not seen(next_up(race, 0, "ponderous:stand"), events.Distracted)


@pytest.mark.parametrize(
    ("play", "answers"), [(begin, (*drive(), "mines-0-0", "done")), (lightly, ("mines:0",))]
)
def test_glue_on_a_real_table_is_reported_as_met(play, answers):
    race = on_a_real_table("glue-dropper:rear", {"gear": 3})
    ended(fire(race, "0:rear"))
    play(race, *answers)
    assert (race.vehicles[1].gear, race.vehicles[1].hazards, len(race.drops)) == (1, 2, 1)


def test_an_rc_car_is_set_down_within_short_in_gear_3():
    race, me, _target = duel("rc-car-bombs", 2000)
    ended(fire(race, "0:all", 0, -90))
    bomb = race.vehicles[-1]
    build = race.build(bomb)
    assert (bomb.hull, bomb.gear, bomb.pose.heading, bomb.seat, me.ammo[0]) == (1, 3, 90, 0, 2)
    assert (max(build.body), build.type.handling, build.crew, weight_of(race, bomb)) == (
        20,
        0,
        1,
        0,
    )
    assert race.shape(bomb).shape.distance(race.shape(me).shape) <= 70
    assert next_up(race, bomb.number, "medium").question is None
    assert bomb.gear == 3


def test_an_rc_car_explodes_as_a_middleweight_ahead_of_a_collision_and_earns_no_vote():
    race = table_with(shooter("rc-car-bombs", gates=1), car(760, heading=90), gates=GATES)
    ended(fire(race, "0:all", 0, 0))
    bomb, target = race.vehicles[-1], race.vehicles[1]
    turn = ended(next_up(race, bomb.number, "medium", hits(3, 4), 1))
    assert (is_gone(bomb), target.hull, target.hazards, race.votes) == (True, 7, 3, [0, 0, 0])
    assert ("rc-car" in acted(turn), seen(turn, events.Collided)) == (True, [])


def test_an_rc_car_explodes_ahead_of_a_wipeout_and_passes_no_gate():
    race = table_with(shooter("rc-car-bombs", gates=1), gates=[(100, 100, 0), (680, 500, 0)])
    ended(fire(race, "0:all", 0, 0))
    bomb = race.vehicles[-1]
    bomb.hazards = 6
    turn = ended(next_up(race, bomb.number, "medium", "done"))
    assert (is_gone(bomb), race.over, seen(turn, events.FlipTested)) == (True, False, [])


@pytest.mark.parametrize(("y", "hull"), [(600, 8), (700, 10)])
def test_a_sentry_gun_fires_at_a_rival_that_ends_a_move_within_medium(y, hull):
    race, _me, rival = duel("sentry-gun", 415, y=y)
    assert acted(ended(fire(race, "0:all", 0))) == ["sentry-gun"]
    ended(next_up(race, 1, *drive(), *([(4, 4), 1] if hull < 10 else [])))
    assert rival.hull == hull
    assert not seen(next_up(race, 0, *drive("hard-right")), events.SentryFired)


def test_a_sentry_gun_has_two_hull_and_can_be_shot():
    race, _me, _rival = duel("sentry-gun", 415, y=600)
    ended(fire(race, "0:all", 0))
    ended(next_up(race, 1, *drive(), (1, 1), "0:sentry-0", "0:sentry-0", 4, 4))
    assert race.standing_sentries() == []


def test_things_are_set_down_on_a_real_table_with_nothing_measured():
    race = on_a_real_table("sentry-gun rc-car-bombs")
    ended(begin(race, *drive(), "done", "0:all", "1:all", "done"))
    assert (len(race.sentries), race.vehicles[-1].is_drone) == (1, True)
    next_up(race, 1, *drive(), "near-sentry-0", "done", (4, 4), 1)
    assert race.vehicles[1].hull == 8
