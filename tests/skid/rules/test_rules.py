"""The rules that the worked cases leave out: a position, some answers, and the result."""

import pytest

from hairpin.api import Roll
from hairpin_skid import RULESET
from hairpin_skid.board import survey
from hairpin_skid.events import InCover
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.options import RaceOptions
from hairpin_skid.position import Status
from hairpin_skid.rules.attacks import possible_attacks, shoot
from tests.skid.tables import begin, box, car, drive, misses, play, smash_dice, table_with

GATES = [(600, 500, 0), (1000, 500, 0), (1400, 500, 0)]


def reaches(shooter, target, **table):
    """The dice and the cover of the first gun's shot, or None."""
    race = table_with(shooter, target, **table)
    aim = possible_attacks(race, race.vehicles[0]).get("0:1")
    if aim is None:
        return None
    cover, script = False, shoot(race, aim, 0)
    while not isinstance(step := next(script), Roll):
        cover = cover or isinstance(step, InCover)
    return step.count, cover


def test_deploy_follows_a_roll_off_for_the_pole():
    race = RULESET.start(RaceOptions(), 3)
    play(race, 6, 2, 6, 1, 4)
    seats = []
    for place in (3, 0, 1):
        turn = begin(race)
        seats.append(turn.question.seat)
        turn.answer(place)
    assert (race.pole, seats) == (2, [2, 0, 1])
    assert race.vehicles[2].pose == race.terms.grid[3]


def test_gear_phase_takes_turns_from_the_pole_which_moves_on_after_each():
    race = table_with(car(500, gear=2), car(500, 900, gear=2))
    order = []
    while race.round == 1:
        turn = begin(race)
        if turn.question:
            order.append((race.phase, turn.question.seat))
            turn.answer(*drive())
    assert order == [(1, 0), (1, 1), (1, 2), (2, 1), (2, 0)]


@pytest.mark.parametrize(
    ("gear", "templates"),
    [
        (1, "short medium gentle turn hard hairpin reverse"),
        (2, "short medium gentle turn hard hairpin veer"),
        (3, "medium gentle turn hard hairpin veer swerve"),
        (4, "medium long gentle turn hard veer swerve"),
        (6, "long gentle swerve"),
    ],
)
def test_template_and_reverse_depend_on_the_gear(gear, templates):
    options = begin(table_with(car(500, type="buggy", gear=gear))).question.options
    assert {option.partition("-")[0] for option in options} == set(templates.split())


def test_reverse_runs_from_the_rear_edge():
    race = table_with(car(500))
    assert "reverse" in play(race, "reverse", *drive("short"))
    assert race.vehicles[0].pose == (370, 500, 0)


def test_hazards_for_a_template_are_read_in_the_gear_held_when_it_was_laid():
    race = table_with(car(500, gear=3))
    play(race, "hard-left", 1, ("shift",), "gear-down")
    assert (race.vehicles[0].gear, race.vehicles[0].hazards) == (2, 2)


def test_shifts_clear_hazards_and_stop_at_the_top_gear():
    race = table_with(car(500, type="bus", gear=3, hazards=2))
    turn = begin(race, "medium", 1, ("shift",))
    assert "gear-up" not in turn.question.options
    turn.answer("clear", "clear")
    assert (turn.question, race.vehicles[0].hazards) == (None, 0)


def test_push_it_rolls_some_dice_again_once_and_only_before_any_shift():
    race = table_with(car(500, gear=4))
    turn = begin(race, "long", 3, ("slide", "hazard", "shift"), "push-it", "slide", "done")
    assert turn.question.count == 1
    assert "push-it" not in turn.answer(("shift",)).question.options
    assert (race.now.standing, race.vehicles[0].hazards) == (("hazard", "shift", "shift"), 1)
    spent = begin(table_with(car(500, gear=4)), "long", 2, ("shift", "shift"), "gear-down")
    assert "push-it" not in spent.question.options


@pytest.mark.parametrize(
    ("terrain", "hazards"),
    [
        ([box("rough", 580, 400, 600, 600)], 1),
        ([box("treacherous", 580, 400, 600, 600), box("rough", 610, 400, 620, 600)], 2),
        ([box("rough", 580, 512, 600, 600)], 0),
        ([box("rough", 400, 400, 525, 600)], 0),
    ],
)
def test_ground_under_the_part_travelled_is_charged_once(terrain, hazards):
    race = table_with(car(500), terrain=terrain)
    play(race, *drive())
    assert race.vehicles[0].hazards == hazards


def test_ground_past_the_notch_does_not_exist():
    race = table_with(car(500, gear=2), terrain=[box("rough", 570, 554, 592, 575)])
    assert "ground" not in play(race, "hard-left", 1, ("slide",), "done")


def test_ground_partly_off_the_table_is_out_and_earns_a_vote():
    race = table_with(car(214, heading=180), gates=GATES)
    play(race, *drive())
    assert (race.vehicles[0].status, race.votes[0]) == (Status.GONE, 1)


def test_ignored_leaving_an_obstacle_does_not_trigger_it_again():
    race = table_with(car(500), terrain=[box("wall", 600, 400, 610, 600)])
    play(race, *drive(), "evade", misses(3))
    race.vehicles[0].activated, race.active = False, 0
    rules = play(race, *drive())
    assert "ignored" in rules
    assert "obstacle" not in rules
    assert race.vehicles[0].pose.x == pytest.approx(755, abs=0.01)


def test_interrupted_by_something_thinner_than_a_hair():
    race = table_with(car(500), terrain=[box("wall", 600, 0, 600.01, 1000)])
    assert "interrupted" in begin(race, *drive("gentle-left")).rules


def test_in_the_way_names_what_interrupts():
    turn = begin(table_with(car(500), terrain=[box("wall", 600, 400, 610, 600)]), *drive())
    assert turn.rules[1:3] == ["in-the-way", "interrupted"]
    assert turn.events[1].other == "terrain-0"


def test_a_slide_cites_each_of_its_rules_in_order():
    rules = play(table_with(car(500, gear=4)), "long", 1, ("slide",), "done", "left")
    assert rules[3:] == ["slide", "past-the-notch", "slide-facing", "slide-path", "slide-position"]


def test_indirect_fire_says_that_it_ignores_cover():
    race = table_with(
        car(500, weapons="mortar"), car(950), terrain=[box("building", 800, 400, 820, 600)]
    )
    assert play(race, *drive(), "0:1", misses(4))[-4:] == ["arc", "indirect", "attack", "to-hit"]


def test_a_concave_obstruction_can_be_driven_into_without_a_touch():
    bay = (
        "building",
        [
            (600, 400),
            (800, 400),
            (800, 600),
            (600, 600),
            (600, 530),
            (750, 530),
            (750, 470),
            (600, 470),
        ],
    )
    assert "obstacle" not in play(table_with(car(500), terrain=[bay]), *drive())


def test_collision_window_the_active_player_orders_collisions_that_come_at_once():
    race = table_with(
        car(500), terrain=[box("rock", 600, 400, 620, 499), box("wall", 600, 501, 620, 600)]
    )
    turn = begin(race, *drive())
    assert set(turn.question.options) == {"terrain-0", "terrain-1"}
    turn.answer("terrain-1", "evade", misses(3), "evade", misses(3))
    assert race.vehicles[0].hazards == 4


@pytest.mark.parametrize(
    ("other", "how"),
    [
        (car(640, heading=180), "head-on"),
        (car(640, 525, heading=180), "head-on"),
        (car(640, heading=90), "t-bone"),
        (car(640, 535, heading=90), "t-bone"),
        (car(640), "tailgate"),
        (car(640, 522, heading=150), "t-bone"),
        (car(640, 490, heading=160), "head-on"),
    ],
)
def test_orientation(other, how):
    turn = begin(table_with(car(500), other), *drive())
    assert turn.events[-1].orientation == how


def test_smash_in_a_tailgate_is_the_difference_and_only_an_evader_rolls_evade_dice():
    race = table_with(car(500, gear=3), car(640))
    turn = begin(race, *drive(), "smash", "evade", (6, 4), (6,))
    assert (turn.question, smash_dice(turn), race.vehicles[1].hull) == (None, [2], 8)


def test_smash_with_a_ram_adds_dice_and_spares_hazards():
    race = table_with(car(500, upgrades="ram:front"), car(640, heading=180))
    turn = begin(race, *drive(), "smash", "evade", misses(4))
    assert (smash_dice(turn), [v.hazards for v in race.vehicles[:2]]) == ([4], [0, 2])


def test_smash_damage_is_simultaneous():
    race = table_with(car(500, hull=1), car(640, heading=180, hull=1))
    begin(race, *drive(), "smash", "smash", (4, 4), (4, 4))
    assert [vehicle.hull for vehicle in race.vehicles[:2]] == [0, 0]


@pytest.mark.parametrize(
    ("weapon", "target", "expected"),
    [
        ("machine-gun:front", car(866), (2, False)),
        ("machine-gun:front", car(868), None),
        ("machine-gun:front", car(700, 526), None),
        ("machine-gun:rear", car(300), (2, False)),
        ("machine-gun:side", car(555, 300), (2, False)),
        ("machine-gun:side", car(565, 700), None),
        ("machine-gun:turret", car(300, 300), (2, False)),
        ("shotgun", car(620), (3, False)),
        ("shotgun", car(680), (2, False)),
        ("shotgun", car(740), (1, False)),
        ("shotgun", car(750), None),
        ("flamethrower:front", car(700, 548), (6, False)),
    ],
)
def test_arc(weapon, target, expected):
    assert reaches(car(500, weapons=weapon), target) == expected


@pytest.mark.parametrize(
    ("weapon", "kind", "expected"),
    [
        ("machine-gun", "barrel", (2, True)),
        ("machine-gun", "building", None),
        ("mortar", "building", (4, False)),
    ],
)
def test_cover_tall_terrain_and_indirect(weapon, kind, expected):
    assert (
        reaches(car(500, weapons=weapon), car(800), terrain=[box(kind, 600, 400, 620, 600)])
        == expected
    )


def test_attack_is_one_for_each_of_the_crew_and_all_are_declared_first():
    race = table_with(car(500, type="truck", weapons="machine-gun"), car(800))
    turn = begin(race, *drive(), "0:1")
    assert turn.question.options == ["1:1", "done"]
    assert turn.answer("1:1", "1:1").question.count == 2


@pytest.mark.parametrize(
    ("options", "vehicle"),
    [({"weapons": False}, {}), ({"gates": GATES[1:]}, {}), ({}, {"ammo": (0, 0)})],
)
def test_attack_needs_live_weapons_and_ammo(options, vehicle):
    race = table_with(car(500, weapons="rockets", **vehicle), car(950), **options)
    assert "attack" not in play(race, *drive())


def test_blast_gives_a_hazard_for_each_hit_that_lands():
    race = table_with(car(500, weapons="bazooka"), car(950))
    play(race, *drive(), "0:1", (6, 4, 1), (6,))
    assert (race.vehicles[1].hazards, race.vehicles[0].ammo[0]) == (2, 2)


def test_splash_and_fire():
    race = table_with(car(500, weapons="flamethrower"), car(800, 520, hazards=1), car(830, 470))
    play(race, *drive(), "0:1", "done", (4, *misses(5)), misses(1), misses(6))
    assert [vehicle.on_fire for vehicle in race.vehicles[1:3]] == [True, False]
    turn = begin(race, "medium", 0, "clear")
    assert (turn.rules[0], race.vehicles[1].hull, race.vehicles[1].on_fire) == ("fire", 8, False)


@pytest.mark.parametrize(
    ("weapon", "answers", "hazards", "left"),
    [("mines", [(4, *misses(3)), misses(1)], 1, 0), ("oil", [], 2, 1)],
)
def test_dropped_weapons_are_met_by_a_later_move(weapon, answers, hazards, left):
    race = table_with(car(500, weapons=f"{weapon}:rear"), car(600, 320, heading=90))
    play(race, *drive(), "0:rear")
    begin(race, *drive(), *answers)
    assert (race.vehicles[1].hazards, len(race.drops)) == (hazards, left)


def test_nitro_is_a_forced_long_straight_once():
    race = table_with(car(500, upgrades="nitro"))
    turn = begin(race, "nitro")
    assert (race.vehicles[0].pose.x, race.vehicles[0].hazards) == (742, 5)
    assert "nitro" not in turn.question.options


@pytest.mark.parametrize(("kind", "hull"), [("car", 8), ("buggy", 6)])
def test_flip_leaps_what_is_on_the_way(kind, hull):
    race = table_with(
        car(500, type=kind, gear=3, hazards=6), terrain=[box("wall", 760, 400, 770, 600)]
    )
    assert "obstacle" not in play(race, *drive(), 2, 90)
    vehicle = race.vehicles[0]
    assert (vehicle.hull, vehicle.gear, vehicle.hazards, vehicle.pose.heading) == (hull, 1, 0, 270)
    assert vehicle.pose.x > 800


def test_flip_backs_off_what_it_would_land_on_and_collides():
    race = table_with(car(500, gear=3, hazards=6), terrain=[box("wall", 860, 400, 870, 600)])
    assert begin(race, *drive(), 1).rules[-3:] == ["back-off", "collision-window", "obstacle"]


def test_wipeout_needs_a_roll_under_the_gear_to_flip():
    race = table_with(car(500, gear=3, hazards=6))
    assert "forced-move" not in play(race, *drive(), 3, 0)


def test_wipeout_is_abandoned_by_a_vehicle_that_its_flip_wrecks():
    race = table_with(car(500, gear=3, hazards=6, hull=2), gates=GATES[2:] * 2)
    assert play(race, *drive(), 1, 1)[-1] == "explosion"
    assert (race.wrecks[0].pose.x, race.votes[0]) == (815, 1)


def test_explosion_adds_ammo_and_blasts_everything_in_medium_range():
    race = table_with(
        car(500, weapons="rockets", hull=1, hazards=1, on_fire=True),
        car(630, 650),
        car(630, 660 + 400),
    )
    play(race, 3, (4, *misses(3)), misses(1))
    assert (race.wrecks, [(v.hull, v.hazards) for v in race.vehicles[1:3]]) == (
        (),
        [(9, 1), (10, 0)],
    )


@pytest.mark.parametrize(
    ("start", "gates"),
    [
        (car(500), 1),
        (car(390), 1),
        (car(380), 0),
        (car(700, heading=180), 0),
        (car(500, 620), 0),
        (car(900), 0),
    ],
)
def test_race_gates_are_passed_in_order_and_in_their_direction(start, gates):
    race = table_with(start, gates=GATES)
    play(race, *drive())
    assert race.vehicles[0].gates == gates


def test_race_backing_through_a_gate_and_passing_it_again_counts_once():
    race = table_with(car(500, gates=1), gates=GATES)
    play(race, *drive())
    assert race.vehicles[0].gates == 1


def test_race_is_won_at_the_finish_before_any_collision():
    race = table_with(car(1300, gates=2), gates=GATES, terrain=[box("wall", 1450, 400, 1460, 600)])
    assert play(race, *drive())[-1] == "race"
    assert (race.over, RULESET.outcome(race).winner) == (True, 0)


@pytest.mark.parametrize(("rival_left", "winner"), [(True, 1), (False, None)])
def test_arena_goes_to_the_last_player_running(rival_left, winner):
    race = table_with(car(100, heading=180))
    race.vehicles[1].status = Status.IN_PLAY if rival_left else Status.GONE
    play(race, *drive())
    assert (race.over, race.winner) == (True, winner)


def test_votes_buy_gears_calm_and_ammo_before_an_activation():
    race = table_with(car(500, weapons="rockets", ammo=(1, 0), hazards=3), gates=GATES)
    race.votes[0] = 4
    turn = begin(race, "votes", "gear-up:0", "calm:0", 3, "reload:0:0")
    vehicle = race.vehicles[0]
    assert (turn.question.topic, vehicle.gear, vehicle.hazards, vehicle.ammo[0], race.votes[0]) == (
        "template",
        2,
        1,
        2,
        0,
    )


def test_votes_respawn_a_vehicle_by_its_last_gate():
    race = table_with(
        car(0, weapons="rockets", ammo=(1, 0), status=Status.GONE, gates=1, gear=4),
        car(600),
        gates=GATES,
    )
    race.phase, race.votes[0] = 0, 1
    play(race, "respawn:0")
    vehicle = race.vehicles[0]
    assert (vehicle.in_play, vehicle.hull, vehicle.gear, vehicle.ammo[0], race.votes[0]) == (
        True,
        5,
        1,
        1,
        0,
    )
    assert not survey.touching(race, vehicle)
    assert 30 < abs(complex(*TablePose(*GATES[0]).sees(vehicle.pose[:2]))) < 36


@pytest.mark.parametrize(
    ("first", "second", "gates", "winner"),
    [
        (car(500, gates=1), car(590, 700), GATES, 0),
        (car(700, gates=1), car(800, 600, gates=1), GATES, 1),
        (car(800, 400, gates=1), car(800, 600, gates=1), GATES, None),
        (car(500, type="truck"), car(900), (), 0),
        (car(500), car(900), (), None),
    ],
)
def test_round_limit(first, second, gates, winner):
    race = table_with(first, second, gates=gates, round_limit=1)
    race.phase = 6
    assert play(race) == ["round-limit"]
    assert (race.over, race.winner) == (True, winner)


def test_a_corner_that_a_move_counts_as_clear_is_clear_for_the_other_vehicle_too():
    racer, truck = car(637, 217, 180, type="drag-racer"), car(649.15677, 168.81103, 80.33164)
    race = table_with(racer, truck | {"type": "truck"})
    assert race.shape(race.vehicles[0]).box.gap(race.shape(race.vehicles[1]).box) < -0.001
    race.check()
