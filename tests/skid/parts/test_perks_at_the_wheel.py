"""The perks of the classes Daring, Precision, Pursuit, Speed, Technology and Tuning."""

import pytest

from hairpin_skid.effects.conditions import BankedShifts
from hairpin_skid.moments import effects_of
from tests.skid.scenes import (
    DRIVE,
    GATES,
    SHORT,
    STOP,
    Scene,
    ahead,
    beside,
    crossing,
    driving,
    friend,
    leading,
    me,
    oncoming,
    shooting,
    switched,
)
from tests.skid.tables import box, car, drive, misses, table_with

WALL = [box("wall", 600, 400, 610, 600)]


def rolled(perks, *faces, **changes):
    """On a long straight, which has no free shift."""
    return driving(me(perks, gear=4, **changes)).answer("long", len(faces), faces)


def uses(scene, part):
    return [each.partition(":")[2] for each in map(str, scene.options) if each.startswith(part)]


def starting(*vehicles):
    return Scene(table_with(*vehicles), round=0, phase=0)


def test_chrome_whisperer():
    scene = rolled("chrome-whisperer", "spin").answer(*("push-it", "spin") * 3)
    assert (scene.me.hazards, scene.named) == (3, {"chrome-whisperer"})


@pytest.mark.parametrize(("perk", "most"), [("handbrake-artist", 180), ("", 90)])
def test_handbrake_artist(perk, most):
    scene = rolled(perk, "spin").answer("done")
    assert (scene.question.low, scene.question.high, scene.named) == (-most, most, {*perk.split()})


@pytest.mark.parametrize(("taken", "hull"), [(0, 6), (2, 7), (4, 9)])
def test_evasive(taken, hull):
    target = ahead(200, perks="evasive", gear=4, counters=switched("evasive"))
    scene = shooting(me(weapons="machine-gun"), target).answer("0:1", (6, 6))
    assert max(scene.options) == 4
    scene.answer(taken, (1, 2, 3, 4))
    assert (scene.other.hull, scene.other.hazards) == (hull, taken)
    assert ("evasive" in scene.named) == bool(taken)


def test_evasive_asks_nothing_until_it_is_switched_on():
    assert shooting(me(), ahead(50, perks="evasive")).answer("0:1", "done", 4).question.count == 1


def test_powerslide_along_any_template_but_long():
    assert not uses(rolled("powerslide", "spin"), "powerslide")
    ways = {each.partition("-")[0] for each in uses(rolled("powerslide", "slide"), "powerslide")}
    assert ways == {"short", "medium", "gentle", "turn", "hard", "hairpin", "veer", "swerve"}
    short, medium = (
        rolled("powerslide", "slide").answer(f"powerslide:{way}", "done", "left")
        for way in ("short", "medium")
    )
    assert (medium.me.pose.x - short.me.pose.x, short.named) == (pytest.approx(55), {"powerslide"})


def test_stunt_driver_ignores_obstructions_for_one_step():
    scene = driving(me("stunt-driver"), car(800, heading=90), terrain=WALL)
    scene.answer("medium", "stunt-driver", 0, "done")
    assert (scene.me.pose.x, scene.me.hazards, scene.named) == (STOP, 3, {"stunt-driver"})
    assert scene.then(scene.me).answer(*DRIVE).options == ["evade", "smash"]


@pytest.mark.parametrize("kind", ["truck", "monster-truck"])
def test_stunt_driver_is_not_for_the_heavy_or_the_clumsy(kind):
    assert "stunt-driver" not in driving(me("stunt-driver", type=kind)).options


def test_mister_fahrenheit_caps_collisions_only():
    terrain = [box("rock", 600, 400, 620, 499), box("wall", 600, 501, 620, 600)]
    scene = driving(me("mister-fahrenheit"), terrain=terrain).answer("medium", 1, "hazard", "done")
    scene.answer("terrain-1", "evade", misses(3), "evade", misses(3))
    assert (scene.me.hazards, scene.named) == (3, {"mister-fahrenheit"})


def test_moment_of_glory_once_a_game():
    scene = rolled("moment-of-glory", "hazard", "slide").answer("moment-of-glory", "spin", "done")
    assert (scene.race.now.standing, scene.named) == (("spin", "shift"), {"moment-of-glory"})
    later = scene.answer("spin").then(scene.me).answer("long", 1, "spin")
    assert "moment-of-glory" not in later.options


@pytest.mark.parametrize(
    ("perk", "use"),
    [
        ("moment-of-glory", "moment-of-glory"),
        ("easy-rider", "easy-rider:slide"),
        ("powerslide", "powerslide:short"),
    ],
)
def test_a_push_that_brings_no_shift_can_still_be_mended(perk, use):
    assert use in rolled(perk, "spin").answer("push-it", "slide").options
    assert rolled("skiing", "spin").answer("push-it", "hazard").is_over


@pytest.mark.parametrize(
    ("before", "shift", "after"), [(2, "gear-down", 1), (0, "gear-down", 0), (2, "gear-up", 3)]
)
def test_restraint(before, shift, after):
    scene = rolled("restraint", "shift", hazards=before).answer(shift)
    assert (scene.me.hazards, "restraint" in scene.named) == (after, shift == "gear-down")


def test_expertise():
    assert driving(me("expertise")).answer("medium").options == [0, 1, 2, 3, 4]


def test_trick_driving_reads_one_gear_up_or_down():
    assert {"short", "long"} <= {*driving(me("trick-driving", gear=3)).options}
    assert "long" not in driving(me("trick-driving", gear=2)).options
    scene = driving(me("trick-driving", gear=3)).answer("hard-left", 0)
    assert (scene.is_over, scene.me.hazards, scene.named) == (True, 0, {"trick-driving"})


def test_easy_rider_once_a_round():
    scene = rolled("easy-rider", "slide", "hazard").answer("easy-rider:slide", "done")
    assert (scene.me.hazards, scene.me.pose.heading, scene.named) == (1, 0, {"easy-rider"})
    assert not uses(scene.then(scene.me).answer("long", 1, "hazard"), "easy-rider")
    race = table_with(me("easy-rider", counters={"easy-rider_used": 1}))
    assert Scene(race, phase=0).me.counters == {}


@pytest.mark.parametrize(
    ("near", "answers", "hazards"),
    [
        (beside(50), ("spin", "done", 10), 2),
        (beside(50, x=640), ("slide", "done", "left"), 2),
        (beside(90), ("spin", "done", 10), 1),
        (beside(50), ("hazard", "done"), 1),
        (friend(beside(50)), ("spin", "done", 10), 1),
    ],
)
def test_on_your_tail(near, answers, hazards):
    scene = driving(me(), near | {"perks": "on-your-tail"}).answer("medium", 1, *answers)
    assert (scene.me.hazards, "on-your-tail" in scene.named) == (hazards, hazards == 2)


@pytest.mark.parametrize(
    ("gap", "x", "die", "hazards"),
    [(SHORT - 1, STOP, 1, 0), (SHORT + 1, STOP, 1, 4), (50, 870, 1, 0), (50, 870, 6, 4)],
)
def test_schadenfreude_before_or_after_the_flip(gap, x, die, hazards):
    scene = driving(me(gear=2, hazards=6), beside(gap, x, perks="schadenfreude", hazards=4))
    scene.answer(*DRIVE, die, 0)
    assert (scene.other.hazards, "schadenfreude" in scene.named) == (hazards, not hazards)


def test_taunt_can_be_cancelled_but_not_rolled_again():
    scene = driving(me("taunt"), beside(SHORT - 1)).answer(*DRIVE, "spin")
    assert scene.named == {"taunt"}
    rival = scene.then(scene.other).answer("medium", 1, "hazard", "push-it", "hazard")
    assert rival.race.now.standing == ("hazard", "spin", "shift")
    assert (rival.answer("spin").is_over, rival.other.counters) == (True, {})


@pytest.mark.parametrize(("gap", "dice"), [(SHORT - 1, ["shift"]), (SHORT + 1, [])])
def test_taunt_comes_to_nothing(gap, dice):
    scene = driving(me("taunt"), beside(gap)).answer(*DRIVE, *dice)
    assert (scene.is_over, scene.other.counters) == (True, {})


@pytest.mark.parametrize(
    ("near", "hazards"),
    [
        (beside(SHORT - 1), 1),
        (friend(beside(9)), 1),
        (beside(SHORT + 1), 0),
        (beside(9, gear=2), 0),
    ],
)
def test_out_run(near, hazards):
    scene = driving(me("out-run", gear=2), near).answer(*DRIVE)
    assert (scene.hazards, "out-run" in scene.named) == ((0, hazards), hazards)


def test_pit_forces_a_hazardous_template_and_does_not_evade():
    scene = driving(me("pit"), crossing(gear=3)).answer(*DRIVE, "pit", "smash", (4, 1, 1))
    assert (scene.question.seat, scene.hulls) == (0, (9, 10))
    assert {*scene.options} == {"hard-left", "hard-right", "hairpin-left", "hairpin-right"}
    scene.answer("hard-right")
    assert (scene.is_over, scene.other.pose.x > 640, scene.named) == (True, True, {"pit"})


@pytest.mark.parametrize("struck", [oncoming(gear=3), friend(crossing(gear=3)), crossing()])
def test_pit_is_not_on_offer(struck):
    assert "pit" not in driving(me("pit"), struck).answer(*DRIVE).options


@pytest.mark.parametrize(("perk", "struck"), [("pit", crossing), ("slipstream", leading)])
def test_pit_and_slipstream_are_for_its_own_activation(perk, struck):
    assert perk not in driving(me(gear=3), struck(perks=perk)).answer(*DRIVE, "evade").options


@pytest.mark.parametrize("hazards", [0, 2])
@pytest.mark.parametrize(
    ("near", "may"),
    [(beside(SHORT - 1, 500), False), (beside(SHORT + 1, 500), True), (friend(beside(9)), True)],
)
def test_unnerving_eye_contact(near, may, hazards):
    scene = driving(me(hazards=hazards), near | {"perks": "unnerving-eye-contact"})
    scene.answer("medium", 2, ("shift", "spin"), "gear-up")
    assert ("clear" in scene.options, "spin" in scene.options) == (may, True)
    assert ("unnerving-eye-contact" in scene.named) != may


@pytest.mark.parametrize("dice", [(1,), (5,), (6, 3)])
def test_hot_start(dice):
    scene = starting(me("hot-start")).answer(*dice)
    assert (scene.is_over, scene.me.gear, scene.me.hazards) == (True, dice[-1], 0)
    assert scene.named == {"hot-start"}


@pytest.mark.parametrize(("way", "gear", "hazards"), [("done", 2, 0), ("up", 3, 1), ("down", 1, 1)])
def test_slipstream(way, gear, hazards):
    scene = driving(me("slipstream", gear=2), leading()).answer(*DRIVE, "slipstream", way)
    assert (scene.is_over, scene.me.gear, scene.hazards) == (True, gear, (hazards, 0))
    assert scene.named == {"slipstream"}


def test_slipstream_is_only_for_a_tailgate():
    assert "slipstream" not in driving(me("slipstream"), crossing()).answer(*DRIVE).options


@pytest.mark.parametrize(
    ("dice", "shifts", "hazards"), [(3, [], 0), (4, [], 1), (4, ["gear-up", "clear"], 0)]
)
def test_overload(dice, shifts, hazards):
    scene = rolled("overload", *["shift"] * dice).answer(*shifts, "done")
    assert (scene.me.hazards, "overload" in scene.named) == (hazards, dice == 4)


@pytest.mark.parametrize(
    ("switch", "shift", "x"),
    [
        (["downshift:on"], "gear-down", 815),
        (["downshift:on"], "gear-up", STOP),
        ([], "gear-down", STOP),
    ],
)
def test_downshift(switch, shift, x):
    scene = driving(me("downshift", gear=2)).answer(*switch, "medium", 0, shift)
    assert (scene.me.pose.x, "downshift" in scene.named) == (x, x > STOP)


@pytest.mark.parametrize(("y", "hazards"), [(500, 0), (900, 5)])
def test_time_extended(y, hazards):
    scene = driving(car(500, y, perks="time-extended", hazards=5), gates=GATES).answer(*DRIVE)
    assert (scene.me.hazards, "time-extended" in scene.named) == (hazards, not hazards)


def test_hell_for_leather():
    scene = driving(me("hell-for-leather")).answer("long", 0)
    assert (scene.me.pose.x, scene.me.hazards, scene.named) == (742, 0, {"hell-for-leather"})


def test_rocket_thrusters():
    scene = driving(me("rocket-thrusters", gear=2, hazards=6)).answer(*DRIVE, 1)
    ways = {each.partition("-")[0] for each in scene.options}
    assert ways == {"medium", "long", "veer", "gentle"}
    assert (scene.answer("long", 0).me.pose.x, scene.named) == (STOP + 242, {"rocket-thrusters"})


@pytest.mark.parametrize(
    ("perk", "gifts"),
    [
        ("whizbang", "hot-start slipstream overload downshift time-extended hell-for-leather"),
        ("gyroscope", "chrome-whisperer slippery handbrake-artist evasive powerslide stunt-driver"),
    ],
)
def test_whizbang_and_gyroscope(perk, gifts):
    for die, gift in enumerate(gifts.split(), 1):
        scene = starting(me(perk)).answer(die, *[3] * (gift == "hot-start"))
        assert [each.id for each in effects_of(scene.race, scene.me)] == [perk, gift]
        assert (perk in scene.named, scene.me.gear) == (True, 3 if gift == "hot-start" else 1)


def test_satellite_navigation_banks_one_shift_for_any_friend():
    scene = driving(me("satellite-navigation"), friend(car(500, 1500, gear=4)))
    scene.answer("medium", 2, ("shift", "shift"), "done")
    assert (BankedShifts.given(scene.me), scene.named) == (1, {"satellite-navigation"})
    scene.then(scene.other).answer("long", 1, "slide", "banked-shifts", "slide")
    assert (scene.hazards, scene.me.counters, scene.other.counters) == ((0, 0), {}, {})


@pytest.mark.parametrize("dice", [(0,), (1, "hazard")])
def test_satellite_navigation_banks_only_what_was_rolled(dice):
    assert driving(me("satellite-navigation")).answer("medium", *dice, "done").me.counters == {}


@pytest.mark.parametrize(
    ("hull", "attacks", "after"),
    [
        (5, ("0:1", "done", 1), 6),
        (5, ("done",), 6),
        (5, ("0:1", "0:1", 1, 1), 5),
        (10, ("done",), 10),
    ],
)
def test_mobile_mechanic(hull, attacks, after):
    scene = shooting(me("mobile-mechanic", hull=hull), ahead(50)).answer(*attacks)
    assert (scene.me.hull, "mobile-mechanic" in scene.named) == (after, after > hull)


def test_eureka_once_with_a_weapon_not_yet_fired():
    scene = shooting(me("eureka", weapons="minigun:turret"), beside(200))
    later = scene.answer("0:1", misses(4)).then(scene.me).answer("eureka")
    guns = {gun.key: number for number, gun in scene.race.terms.armoury.items()}
    assert f"gun-{guns['minigun']}" not in later.options
    later.answer(f"gun-{guns['rockets']}", *DRIVE, f"{guns['rockets']}:1", "done", misses(6))
    assert (later.is_over, later.named) == (True, {"eureka"})
    last = later.then(scene.me)
    assert "eureka" not in last.options
    assert last.answer("reverse", *DRIVE).options == ["0:1", "done"]


@pytest.mark.parametrize(("switch", "at"), [(["rear-drive:on"], (772, 470)), ([], (742, 500))])
def test_rear_drive(switch, at):
    scene = rolled("rear-drive", "spin").answer(*switch, "done", -90)
    assert (scene.me.pose, "rear-drive" in scene.named) == (pytest.approx((*at, 90)), bool(switch))


def test_delicate_touch_spares_only_the_template_s_hazard():
    scene = driving(me("delicate-touch", gear=3)).answer("hard-left", 1, "hazard", "done")
    assert (scene.me.hazards, scene.named) == (1, {"delicate-touch"})


def test_momentum_locks_dice_that_cannot_then_be_cancelled():
    assert not uses(rolled("momentum", "hazard", "shift"), "momentum")
    scene = rolled("momentum", "slide", "hazard", "hazard")
    scene.answer("momentum:slide-kept:hazard", "spin", "momentum:spin-kept:hazard", "shift")
    assert not {"slide", "spin", *uses(scene, "momentum")} & {*scene.options}
    assert (scene.answer("done", "left", 0).me.hazards, scene.named) == (2, {"momentum"})


@pytest.mark.parametrize(
    ("faces", "hazards"),
    [(["hazard"] * 3, 1), (["spin", "spin", "slide", "slide", "hazard"], 3), (["spin"], 1)],
)
def test_purring(faces, hazards):
    scene = rolled("purring", *faces, type="bike").answer("done")
    assert (scene.me.hazards, "purring" in scene.named) == (hazards, len(faces) > 1)


@pytest.mark.parametrize(("y", "stop"), [(400, 585), (315, 455)])
def test_skiing_is_driven_through_but_not_stopped_on(y, stop):
    scene = driving(me("skiing"), car(STOP, y, 90)).answer("skiing:on", *DRIVE)
    assert (scene.me.hazards, scene.named) == (3, {"skiing"})
    rival = scene.then(scene.other).answer(*DRIVE)
    assert (rival.is_over, round(rival.other.pose.y), rival.hazards) == (True, stop, (3, 0))
    assert rival.then(scene.me).me.counters == {}


def test_skiing_needs_handling_3():
    assert driving(me("skiing", type="truck")).answer("skiing:on", *drive()).me.hazards == 0
