"""The perks of the classes Aggression, Badass, Built, Horror, Military and Reckless."""

import pytest

from hairpin_skid.position import Status
from hairpin_skid.rules.verbs import weight_of
from tests.skid.scenes import (
    DOUBLE,
    DRIVE,
    GATES,
    MEDIUM,
    SHORT,
    STOP,
    Scene,
    ahead,
    beside,
    crossing,
    driving,
    friend,
    me,
    oncoming,
    shooting,
    switched,
)
from tests.skid.tables import box, car, drive, misses, smash_dice, table_with

BURNING_OUT = {"hull": 1, "hazards": 1, "on_fire": True}


@pytest.mark.parametrize(
    ("perk", "own", "rival", "dice"),
    [
        ("battlehammer", {"hazards": 3}, {}, [7, 4]),
        ("battlehammer", {}, {"hazards": 3}, [4, 4]),
        ("slippery", {}, {}, [4, 2]),
        ("fenderkiss", {}, {}, [2, 2]),
        ("fenderkiss", {}, {"type": "bus"}, [1, 4]),
        ("biggern-you", {}, {"type": "buggy"}, [8, 2]),
        ("biggern-you", {}, {"type": "bus"}, [2, 8]),
        ("biggern-you", {}, {"type": "bus", "perks": "biggern-you"}, [2, 8]),
        ("biggern-you", {}, {}, [4, 4]),
        ("hog-wild", {}, {}, [4, 4]),
    ],
)
def test_perks_that_change_smash_dice(perk, own, rival, dice):
    scene = driving(me(perk, gear=2, **own), oncoming(gear=2, **rival))
    scene.answer(*DRIVE, "smash", "smash", *map(misses, dice))
    assert (smash_dice(scene), perk in scene.named) == (dice, dice != [4, 4])


def test_double_barrelled_helps_three_crew_weapons_only():
    scene = shooting(me("double-barrelled", type="bus", weapons="machine-gun"), ahead(80))
    scene.answer("0:1", *["1:1"] * 4, "done", (3, 3), *(3, 1) * 3, 3)
    assert (scene.is_over, scene.other.hull, scene.named) == (True, 7, {"double-barrelled"})


@pytest.mark.parametrize("perk", ["boarding-party", ""])
def test_boarding_party(perk):
    scene = shooting(me(perk), oncoming()).answer("evade", "evade")
    assert (scene.is_over, scene.named) == (not perk, {*perk.split()})


@pytest.mark.parametrize(
    ("near", "hazards"),
    [(beside(SHORT - 1), 1), (beside(SHORT + 1), 0), (friend(beside(10)), 0)],
)
def test_terrifying_lunatic(near, hazards):
    scene = driving(me(), near | {"perks": "terrifying-lunatic"}).answer(*DRIVE)
    assert (scene.hazards, "terrifying-lunatic" in scene.named) == ((hazards, 0), hazards)


@pytest.mark.parametrize(("reaction", "hull", "hazards"), [("grinderman", 10, 4), ("smash", 8, 2)])
def test_grinderman(reaction, hull, hazards):
    scene = driving(me("grinderman"), oncoming()).answer(*DRIVE, reaction, "evade", (6, 4), 6)
    assert (scene.other.hull, scene.other.hazards) == (hull, hazards)
    assert ("grinderman" in scene.named) == (hull == 10)


def test_murder_tractor_piledrives_only_what_is_lighter():
    assert "murder-tractor" not in driving(me("murder-tractor"), oncoming()).answer(*DRIVE).options
    scene = driving(me("murder-tractor"), oncoming(type="buggy"))
    scene.answer(*DRIVE, "murder-tractor", "evade", (4, 1, 1, 1), 1, 0, 0)
    assert (scene.me.pose.x, scene.other.hull) == (pytest.approx(STOP), 5)
    assert scene.named == {"murder-tractor"}


@pytest.mark.parametrize(("kind", "dice"), [("buggy", 4), ("car", 6), ("monster-truck", 6)])
def test_powder_keg_explodes_on_5_and_one_weight_heavier(kind, dice):
    scene = driving(me("powder-keg", type=kind, **BURNING_OUT), beside(50)).answer(5)
    assert (scene.question.count, scene.named) == (dice, {"powder-keg"})


@pytest.mark.parametrize(("counters", "die"), [({}, 4), (switched("powder-keg"), 5)])
def test_powder_keg_may_fail_or_be_switched_off(counters, die):
    scene = driving(me("powder-keg", counters=counters, **BURNING_OUT), beside(50)).answer(die)
    assert (scene.is_over, len(scene.race.wrecks)) == (True, 1)


@pytest.mark.parametrize(("own", "votes"), [(6, 1), (0, 0)])
def test_crowd_pleaser(own, votes):
    scene = driving(me("crowd-pleaser", hazards=own), beside(50, hazards=6 - own))
    scene.answer(*DRIVE, 6, 0)
    assert (scene.votes, "crowd-pleaser" in scene.named) == (votes, votes)


@pytest.mark.parametrize(("dice", "hazards"), [((4, 1, 4, 1), 2), ((1, 1), 3)])
def test_road_warrior_clears_one_for_any_number_of_hits(dice, hazards):
    scene = shooting(me("road-warrior", hazards=3), ahead(50)).answer("0:1", "0:1", *dice)
    assert (scene.me.hazards, "road-warrior" in scene.named) == (hazards, hazards == 2)


@pytest.mark.parametrize(("struck", "hazards"), [(oncoming(), 1), (friend(oncoming()), 2)])
def test_road_warrior_counts_a_smash_on_a_rival(struck, hazards):
    scene = driving(me("road-warrior"), struck).answer(*DRIVE, "smash", "evade", (4, 1), 1)
    assert scene.me.hazards == hazards


def test_cover_me_once_and_to_a_friend_within_double():
    friends = (friend(beside(gap, x=500)) for gap in (DOUBLE - 1, -61 - DOUBLE))
    scene = driving(me("cover-me", hazards=2), *friends, beside(50, x=500))
    assert [each for each in scene.options if "cover-me" in each] == ["cover-me:vehicle-1"]
    scene.answer("cover-me:vehicle-1")
    assert (scene.hazards, scene.named) == ((1, 1), {"cover-me"})
    assert "cover-me:vehicle-1" not in scene.options


@pytest.mark.parametrize(
    ("hazards", "gap", "after"),
    [(4, MEDIUM - 1, (3, 1)), (3, MEDIUM - 1, (3, 0)), (4, MEDIUM + 1, (4, 0))],
)
def test_madman(hazards, gap, after):
    scene = driving(me("madman", hazards=hazards), beside(gap)).answer(*DRIVE)
    assert (scene.is_over, scene.hazards, "madman" in scene.named) == (True, after, after[1])


@pytest.mark.parametrize(
    ("answers", "after"),
    [
        (DRIVE, (4, 0)),
        (("madman:on", *DRIVE, "done"), (4, 0)),
        (("madman:on", *DRIVE, "vehicle-1"), (3, 1)),
    ],
)
def test_madman_asks_about_a_friend_only_when_switched_on(answers, after):
    scene = driving(me("madman", hazards=4), friend(beside(50))).answer(*answers)
    assert (scene.is_over, scene.hazards) == (True, after)


def test_bullet_time_swings_one_weapon_after_a_slide():
    cars = me("bullet-time", weapons="machine-gun minigun"), car(500, 300)
    assert shooting(*cars).is_over
    scene = Scene(table_with(*cars)).answer("medium", 1, "slide", "done", "left")
    assert scene.options == ["0:1", "1:1", "done"]
    assert (scene.answer("1:1").question.count, scene.named) == (4, {"bullet-time"})


@pytest.mark.parametrize(("kind", "weight"), [("buggy", 1), ("car", 2), ("bus", 2)])
def test_dead_weight_until_it_next_activates(kind, weight):
    scene = driving(me("dead-weight", type=kind)).answer("dead-weight:on", *DRIVE)
    assert (weight_of(scene.race, scene.me), scene.me.hazards) == (weight, 2)
    assert scene.named == {"dead-weight"}
    later = scene.then(scene.me).answer(*DRIVE)
    assert (later.me.counters, later.me.hazards) == ({}, 2)


@pytest.mark.parametrize(
    ("way", "at"),
    [("front", (870, 500)), ("rear", (500, 500)), ("left", (STOP, 655)), ("right", (STOP, 345))],
)
def test_barrel_roll(way, at):
    scene = driving(me("barrel-roll", gear=2, hazards=6)).answer(*DRIVE, 1, way, 0)
    assert (scene.me.pose, scene.named) == (pytest.approx((*at, 0)), {"barrel-roll"})


@pytest.mark.parametrize(("reaction", "hazards"), [("smash", 1), ("evade", 0)])
def test_bruiser_acts_at_once(reaction, hazards):
    scene = driving(me("bruiser"), oncoming()).answer(*DRIVE, reaction)
    assert (scene.hazards, "bruiser" in scene.named) == ((0, hazards), hazards)


def test_splashback_once_a_step_at_everyone_within_medium():
    near, far = (friend(beside(gap, x=795)) for gap in (MEDIUM - 1, -61 - MEDIUM))
    scene = shooting(me(), ahead(50, perks="splashback"), near, far)
    scene.answer("0:1", "0:1", 4, 1, 4, 1, 6, 1, 4, 1)
    assert (scene.is_over, scene.named) == (True, {"splashback"})
    assert [each.hull for each in scene.race.vehicles[:4]] == [8, 8, 9, 10]


def test_splashback_needs_hull_to_be_lost_and_is_not_for_a_ghost():
    assert shooting(me(), ahead(50, perks="splashback")).answer("0:1", "done", 4, 6).is_over
    ghost = me("splashback", sponsor="beverly", counters={"ghost-rider": 1})
    assert shooting(ghost | {"hazards": 1, "on_fire": True}, friend(beside(50))).is_over


@pytest.mark.parametrize(("kind", "goes_on"), [("buggy", True), ("car", False)])
def test_crusher(kind, goes_on):
    scene = driving(me("crusher"), car(600, heading=90, type=kind)).answer(*DRIVE, "evade", "evade")
    assert (scene.me.pose.x > 600, "crusher" in scene.named) == (goes_on, goes_on)


@pytest.mark.parametrize(
    ("weapon", "dice", "hull", "hazards"),
    [
        ("bazooka", [(6, 1, 1), 1, 1], 10, 0),
        ("bazooka", [(4, 1, 1), 1, 4, 1], 10, 0),
        ("bazooka", [(6, 4, 1), 1, 4, 1], 6, 3),
        ("machine-gun", [(6, 1), 1, 4, 1], 7, 0),
        ("machine-gun", [(6, 1), 6, 4, 1], 10, 0),
        ("steel-nets", [(6, 1, 1), 1, 4, 1], 9, 0),
    ],
)
def test_feel_no_pain(weapon, dice, hull, hazards):
    scene = shooting(me(weapons=weapon), ahead(50, perks="feel-no-pain"))
    scene.answer("0:1", "1:1", *dice)
    assert (scene.is_over, scene.other.hull, scene.other.hazards) == (True, hull, hazards)
    assert ("feel-no-pain" in scene.named) == (hull != 6)


def test_feel_no_pain_is_no_help_in_a_collision():
    scene = driving(me(), oncoming(perks="feel-no-pain"))
    assert scene.answer(*DRIVE, "smash", "evade", (4, 1), 1).other.hull == 9


@pytest.mark.parametrize(("hull", "most"), [(5, 3), (8, 2)])
def test_purifying_flames_are_not_reduced(hull, most):
    cultist = me("purifying-flames", sponsor="the-order-of-the-inferno")
    scene = driving(cultist, friend(car(2000, hull=hull)))
    assert f"purifying-flames:vehicle-1:{most + 1}" not in scene.options
    scene.answer(f"purifying-flames:vehicle-1:{most}")
    assert (scene.hulls, scene.me.on_fire) == ((10 - most, hull + most), True)
    assert scene.named == {"purifying-flames"}
    assert not [each for each in scene.options if "purifying" in each]


def test_ecstatic_visions():
    scene = driving(me("ecstatic-visions"), friend(car(2000, hazards=5)), car(900, hazards=5))
    uses = [each for each in scene.options if "ecstatic" in each]
    assert uses == [f"ecstatic-visions:vehicle-1:{count}" for count in (3, 2, 1)]
    assert (scene.answer(uses[0]).hazards, scene.named) == ((3, 2), {"ecstatic-visions"})
    assert not {*uses} & {*scene.options}


def sympathy(gap, counters):
    target = ahead(50, perks="sympathy-for-the-devil", counters=counters)
    scene = shooting(me(weapons="bazooka"), target, friend(beside(gap, x=795, gear=3)))
    return scene.answer("0:1", "done", (4, 4, 4))


def test_sympathy_for_the_devil():
    on = switched("sympathy-for-the-devil")
    scene = sympathy(MEDIUM - 1, on).answer("vehicle-2", (6, 1, 1, 1))
    assert [(each.hull, each.hazards) for each in scene.race.vehicles[1:3]] == [(8, 2)] * 2
    assert scene.named == {"sympathy-for-the-devil"}
    assert sympathy(MEDIUM + 1, on).question.count == sympathy(50, {}).question.count == 1


def burnt_road(template="medium"):
    scene = driving(me("highway-to-hell"), car(600, 400, 90))
    return scene.answer("highway-to-hell:on", *drive(template))


def test_highway_to_hell_is_napalm_until_it_is_met():
    scene = burnt_road()
    assert (scene.me.hull, scene.me.on_fire, scene.named) == (8, True, {"highway-to-hell"})
    scene.then(scene.other).answer(*DRIVE, (4, 4, 1, 1), 1)
    assert (scene.other.hull, scene.other.on_fire, scene.race.drops) == (8, True, ())


def test_highway_to_hell_needs_a_straight_and_goes_out():
    bend, scene = burnt_road("gentle-left"), burnt_road()
    assert (bend.me.hull, bend.race.drops, len(scene.race.drops)) == (10, (), 1)
    assert scene.then(scene.me).race.drops == ()


@pytest.mark.parametrize(("kind", "dice"), [("buggy", 2), ("car", 4)])
def test_violent_manifestation(kind, dice):
    cars = me("violent-manifestation", type=kind), car(3000, 300), car(2000)
    race = table_with(*cars, gates=GATES)
    race.vehicles[0].status, race.votes[0] = Status.GONE, 1
    scene = Scene(race, phase=0).answer("respawn:0", (6, *misses(dice - 1)), 1)
    assert (scene.other.hull, scene.other.hazards, scene.other.on_fire) == (8, 2, True)
    assert (scene.is_over, scene.me.hull > 0, scene.named) == (
        True,
        True,
        {"violent-manifestation"},
    )


def test_angel_of_death_adds_dice_to_one_weapon():
    scene = shooting(me("angel-of-death", weapons="machine-gun"), ahead(50))
    assert "angel-of-death:4" not in scene.options
    scene.answer("angel-of-death:3", "0:1", "1:1", misses(5), misses(1))
    assert (scene.is_over, scene.me.hull, scene.named) == (True, 7, {"angel-of-death"})


@pytest.mark.parametrize(
    ("perk", "use", "dice"),
    [
        ("angel-of-death", "angel-of-death:1", (4, *misses(6))),
        ("loader", "loader", (3, *misses(5))),
    ],
)
def test_a_bonus_for_one_weapon_counts_against_all_under_its_burst(perk, use, dice):
    scene = shooting(me(perk, type="truck", weapons="flamethrower"), ahead(20), ahead(90))
    scene.answer(use, "0:1", "done", dice, 1, dice, 1)
    assert [each.hull for each in scene.race.vehicles[1:3]] == [9, 9]


@pytest.mark.parametrize(("gap", "hull"), [(MEDIUM - 1, 10), (MEDIUM + 1, 9), (DOUBLE - 1, 9)])
def test_dead_eye(gap, hull):
    scene = shooting(me("dead-eye", type="performance-car", weapons="machine-gun"), ahead(gap))
    scene.answer("0:1", (3, 2), *[1] * (10 - hull))
    assert (scene.other.hull, "dead-eye" in scene.named) == (hull, hull < 10)


def test_loader_trades_an_attack_for_a_better_one():
    scene = shooting(me("loader", type="truck", weapons="machine-gun"), ahead(50))
    scene.answer("loader", "0:1", "1:1", (3, 5), 1, 3)
    assert (scene.is_over, scene.other.hull, scene.named) == (True, 8, {"loader"})
    assert "loader" not in shooting(me("loader", type="performance-car"), ahead(50)).options


@pytest.mark.parametrize(("ammo", "dice"), [(3, 7), (2, 6)])
def test_fully_loaded(ammo, dice):
    scene = shooting(me("fully-loaded", weapons="rockets", ammo=(ammo, 0)), ahead(200))
    assert scene.answer("0:1").question.count == dice
    assert ("fully-loaded" in scene.named) == (dice == 7)


def test_rapid_fire_once_a_round_with_a_weapon_just_fired():
    scene = shooting(me("rapid-fire", weapons="bazooka"), beside(-25, x=1000))
    scene.answer("0:1", misses(3))
    assert scene.options == ["0:1", "done"]
    scene.answer("0:1", misses(3))
    assert (scene.is_over, scene.me.ammo[0], scene.named) == (True, 1, {"rapid-fire"})
    assert scene.then(scene.me).answer(*DRIVE, "1:1", "done", 1).is_over


def test_rapid_fire_is_kept_if_it_is_declined():
    scene = shooting(me("rapid-fire", weapons="minigun"), ahead(50))
    assert scene.answer("1:1", "done", 1).options == ["1:1", "done"]
    assert scene.answer("done").me.counters == {}


def test_headshot_is_for_shooting_only():
    shot = shooting(me("headshot"), ahead(50)).answer("0:1", "0:1", 6, 1, 5, 1)
    assert (shot.other.hull, shot.named) == (6, {"headshot"})
    smash = driving(me("headshot"), oncoming()).answer(*DRIVE, "smash", "evade", (6, 1), 1)
    assert smash.other.hull == 8


def shot_at(counters):
    return shooting(me(), beside(50, perks="return-fire", counters=counters)).answer(
        "0:1", "done", 1
    )


def test_return_fire_once_a_phase():
    scene = shot_at(switched("return-fire"))
    assert scene.question.seat == 1
    scene.answer("0:0", "0:0", 4, 1, 4, 1)
    assert (scene.hulls, scene.hazards, scene.named) == ((8, 10), (0, 2), {"return-fire"})
    assert scene.then(scene.me).answer(*drive("short"), "0:1", "done", 1).is_over


def test_return_fire_costs_nothing_unless_it_fires():
    assert shot_at({}).is_over
    assert shot_at(switched("return-fire")).answer("done").hazards == (0, 0)


def test_drive_angry():
    scene = driving(me("drive-angry"), beside(50, perks="drive-angry"))
    assert (scene.hazards, scene.named) == ((1, 0), {"drive-angry"})


def test_hog_wild_in_a_wipeout():
    scene = driving(me("hog-wild", hazards=6), beside(5)).answer(*DRIVE, 6, 90, "smash", "evade")
    assert (scene.answer(misses(3)).named, smash_dice(scene)) == ({"hog-wild"}, [3])


@pytest.mark.parametrize(("before", "bad", "dice"), [(0, 5, 8), (1, 4, 4)])
def test_in_for_a_penny_doubles_last_after_six_gained(before, bad, dice):
    racer = me("in-for-a-penny drive-angry", type="bike", hazards=before, upgrades="ram", gear=2)
    scene = driving(racer, oncoming()).answer("medium", bad, ("hazard",) * bad, "done")
    scene.answer("smash", "evade", misses(dice))
    assert (smash_dice(scene), "in-for-a-penny" in scene.named) == ([dice], dice == 8)


def test_dont_come_knocking_freezes_hazards_until_it_next_activates():
    rough = [box("treacherous", 580, 400, 600, 600)]
    scene = driving(me("dont-come-knocking"), terrain=rough).answer("dont-come-knocking")
    assert "dont-come-knocking" not in scene.options
    scene.answer("medium", 2, ("hazard", "hazard"), "clear")
    assert (scene.is_over, scene.me.hazards, "dont-come-knocking" in scene.named) == (True, 4, True)
    assert scene.then(scene.me).answer("medium", 0, "clear").me.hazards == 3


@pytest.mark.parametrize(("die", "hull"), [(6, 9), (4, 9)])
def test_beerserker_outside_its_activation(die, hull):
    scene = driving(me(), crossing(perks="beerserker")).answer(*DRIVE, "smash", "evade", die, 1)
    assert (scene.other.hull, "beerserker" in scene.named) == (hull, die == 6)


def test_beerserker_is_no_help_in_its_own_activation():
    scene = driving(me("beerserker"), crossing()).answer(*DRIVE, "evade", "smash", 6, 1)
    assert scene.me.hull == 8
