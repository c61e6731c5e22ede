"""The effect of each of the sponsors' rules."""

import pytest

from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.teams import Team
from hairpin_skid.effects.sponsors.beverly import GhostRider, Souls
from hairpin_skid.position import Status
from hairpin_skid.rules.verbs import crew_of
from hairpin_skid.rules.votes import favours
from tests.skid.scenes import (
    DOUBLE,
    DRIVE,
    GATES,
    MEDIUM,
    STOP,
    Scene,
    ahead,
    beside,
    crossing,
    driving,
    friend,
    guided,
    me,
    oncoming,
    shooting,
)
from tests.skid.tables import box, car, drive, misses, table_with

BOGEY, GHOST = {"bogey": 1}, {"ghost-rider": 1}
PATROL, RUSTY, INFERNO = "highway-patrol", "rustys-bootleggers", "the-order-of-the-inferno"


def built(sponsor, kind, upgrades="", weapons=""):
    entry = {
        "name": "Test",
        "type": kind,
        "upgrades": [{"upgrade": each} for each in upgrades.split()],
        "weapons": [{"weapon": each} for each in weapons.split()],
    }
    return Team(name="Test", sponsor=sponsor, vehicles=[entry]).builds(Catalogue.shipped("usual"))[
        0
    ]


@pytest.mark.parametrize(
    ("rule", "sponsor", "kind", "upgrades", "points", "slots", "hull"),
    [
        ("military-hardware", "rutherford", "tank", "", 40, 0, 20),
        ("military-hardware", "rutherford", "helicopter", "", 30, 0, 8),
        ("might-is-right", "rutherford", "car", "nitro ram extra-crew", 26, 1, 10),
        ("elegance", "miyazaki", "car", "", 12, 0, 10),
        ("thumpermonkey", "mishkin", "car", "experimental-teleporter", 19, 0, 10),
        ("n2o-addict", "idris", "car", "nitro", 15, 0, 10),
        ("kiss-my-asphalt", "idris", "bike", "", 5, 0, 4),
        ("spiked-fist", "slime", "car", "ram", 16, 0, 10),
        ("prison-cars", "the-warden", "car", "prison-car", 8, 0, 8),
        ("prison-cars", "the-warden", "ice-cream-truck", "prison-car", 5, 0, 8),
        ("crew-quarters", "scarlett", "car", "extra-crew extra-crew", 16, 0, 10),
        ("microplate-supplier", "verney", "car", "microplate-armour " * 2, 24, 0, 14),
        ("trailer-trash", RUSTY, "car", "light-trailer", 16, 0, 10),
        ("haulage", RUSTY, "war-rig", "siphon-pump", 40, 0, 26),
    ],
)
def test_rules_for_building(rule, sponsor, kind, upgrades, points, slots, hull):
    build = built(sponsor, kind, upgrades)
    assert rule in build.rules
    assert (build.points, build.slots, build.hull) == (points, slots, hull)


@pytest.mark.parametrize(("sponsor", "ammo"), [("rutherford", [4, 1, 5]), ("idris", [3, 1, 5])])
def test_well_stocked(sponsor, ammo):
    guns = built(sponsor, "bus", weapons="rockets bfg grenades").guns
    assert [gun.weapon.ammo for gun in guns[:3]] == ammo


@pytest.mark.parametrize(("handgun", "votes"), [(4, 1), (1, 0)])
def test_televised_carnage_counts_the_step_s_hits_before_evading(handgun, votes):
    scene = shooting(me(sponsor="rutherford", weapons="minigun"), ahead(50))
    scene.answer("0:1", "1:1", (6, 6, 4, 1), 6, handgun, *[6] * votes)
    assert (scene.votes, scene.other.hull) == (votes, 6)
    assert ("televised-carnage" in scene.named) == votes


def test_virtuoso_makes_only_the_first_push_free():
    scene = driving(me("chrome-whisperer", sponsor="miyazaki")).answer("medium", 1, "spin")
    scene.answer("push-it", "spin")
    assert (scene.me.hazards, scene.named) == (0, {"virtuoso"})
    assert scene.answer("push-it", "spin").me.hazards == 1


SHOW = "gentle-left", 2, ("slide", "spin"), "gear-up", 30


@pytest.mark.parametrize(
    ("hazards", "answers", "votes"),
    [
        (0, SHOW, 1),
        (0, (*SHOW[:3], "done", 30), 0),
        (0, ("gentle-left", 1, "slide", "gear-up"), 0),
        (0, ("gentle-left", 1, "spin", "gear-up", 30), 0),
        (3, (*SHOW, 6, 0), 0),
    ],
)
def test_showing_off_needs_a_spin_a_slide_a_gear_change_and_no_wipeout(hazards, answers, votes):
    scene = driving(me(sponsor="miyazaki", hazards=hazards)).answer(*answers)
    assert (scene.is_over, scene.votes, "showing-off" in scene.named) == (True, votes, votes)


def test_showing_off_waits_for_the_whole_team_within_a_phase():
    team = me(sponsor="miyazaki"), friend(car(500, 1500))
    first = driving(*team).answer(*SHOW)
    assert first.votes == 0
    assert first.then(first.other).answer(*SHOW).votes == 2
    late = driving(*team).answer(*SHOW)
    late.race.vehicles[-1].activated = True
    assert Scene(late.race).then(late.me).me.counters == {}


@pytest.mark.parametrize(("phase", "ammo"), [(3, 0), (4, 1)])
def test_dynamo(phase, ammo):
    armed = me(sponsor="mishkin", gear=4, weapons="death-ray rockets", ammo=(0, 0, 0))
    scene = Scene(table_with(armed), phase=phase).answer("medium", 0)
    assert (scene.me.ammo, "dynamo" in scene.named) == ((ammo, 0, 0), ammo)


@pytest.mark.parametrize(("used", "votes"), [((), 1), (("handgun",), 0)])
def test_all_the_toys(used, votes):
    scene = Scene(table_with(me(sponsor="mishkin"), ahead(50)), weapons_used=used)
    scene.answer(*DRIVE, "0:1", "0:1", 1, 1)
    assert (scene.votes, "all-the-toys" in scene.named) == (votes, votes)


@pytest.mark.parametrize(("before", "after"), [(0, 3), (4, 4)])
def test_speed_demon(before, after):
    scene = driving(me(sponsor="idris", upgrades="nitro", hazards=before)).answer("nitro")
    assert (scene.me.hazards, scene.votes) == (after, 1)
    assert scene.answer("medium", 0, "clear").me.hazards == 3
    assert {"speed-demon", "cult-of-speed"} <= scene.named


@pytest.mark.parametrize(
    ("phase", "way", "votes"), [(3, "long", 1), (4, "long", 0), (3, "medium", 0)]
)
def test_cult_of_speed(phase, way, votes):
    scene = Scene(table_with(me(sponsor="idris", gear=4)), phase=phase)
    assert "cult-of-speed:long" not in scene.options
    assert scene.answer(way, 0).votes == votes


def test_cult_of_speed_pays_in_a_low_gear_and_the_next_player_steers():
    scene = driving(me(sponsor="idris")).answer("cult-of-speed:long")
    assert (scene.votes, scene.question.seat, "long" in scene.options) == (1, 1, False)
    assert scene.answer("short").question.seat == 0


@pytest.mark.parametrize(
    ("edges", "reaction", "again"),
    [
        (("side", "side"), "smash", True),
        (("side", "side"), "evade", False),
        (("front", "side"), "smash", False),
    ],
)
def test_pinball(edges, reaction, again):
    scene = guided({"sponsor": "slime"}, {}).answer(*DRIVE, "vehicle-1", "done", *edges)
    scene.answer(reaction, "evade", *[1] * (reaction == "smash"))
    assert (scene.is_over, "pinball" in scene.named) == (not again, again)


def test_pinball_after_a_slide_into_a_flank():
    scene = driving(me(sponsor="slime"), car(680, heading=90))
    scene.answer("medium", 1, "slide", "done", "left", "smash", "evade", 1)
    assert {"medium", "done"} <= {*scene.options}
    assert scene.answer(*DRIVE).is_over


@pytest.mark.parametrize(("hazards", "votes"), [(3, 0), (4, 1)])
def test_live_fast(hazards, votes):
    scene = driving(me(sponsor="slime", hull=3, hazards=hazards)).answer(*DRIVE)
    assert (scene.votes, "live-fast" in scene.named) == (votes, votes)


@pytest.mark.parametrize(
    ("kind", "perks", "die", "votes"),
    [
        ("buggy", "", 6, 1),
        ("car", "", 6, 2),
        ("bus", "", 6, 3),
        ("car", "powder-keg", 6, 3),
        ("car", "", 1, 1),
    ],
)
def test_fireworks_add_to_the_vote_for_a_wreck(kind, perks, die, votes):
    burning = {"hull": 1, "hazards": 1, "on_fire": True, "weapons": "mines:rear"}
    scene = driving(me(perks, sponsor="the-warden", type=kind, **burning)).answer(die)
    assert (scene.votes, scene.me.ammo[0]) == (votes, 0 if die == 6 else 3)
    assert ("fireworks" in scene.named) == (votes > 1)


def test_fireworks_use_up_nitro_too():
    burning = me(sponsor="the-warden", upgrades="nitro", hull=1, hazards=1, on_fire=True)
    assert driving(burning).answer(6).me.counters == {"nitro_used": 1}


def test_raiders_trade_crew_for_hull_down_to_none():
    scene = driving(me(sponsor="scarlett"), oncoming())
    scene.answer("raiders:on", *DRIVE, "evade", "evade", "vehicle-1", "vehicle-1")
    assert (scene.is_over, scene.other.hull, crew_of(scene.race, scene.me)) == (True, 8, 0)
    assert "raiders" in scene.named


def test_raiders_need_the_switch_and_a_touch():
    assert driving(me(sponsor="scarlett"), oncoming()).answer(*DRIVE, "evade", "evade").is_over
    assert driving(me(sponsor="scarlett"), beside(1)).answer("raiders:on", *DRIVE).is_over


def test_raise_the_sails_once_after_the_roll():
    scene = driving(me(sponsor="scarlett", gear=4)).answer("long", 2)
    scene.answer(("spin", "hazard"), "raise-the-sails")
    assert "raise-the-sails" not in scene.options
    scene.answer("spin")
    assert (scene.me.hazards, crew_of(scene.race, scene.me)) == (1, 1)
    assert "raise-the-sails" in scene.named


@pytest.mark.parametrize(("choice", "votes", "crew"), [("votes", 2, 2), ("crew", 0, 3)])
def test_press_gang_or_keelhaul(choice, votes, crew):
    scene = driving(me(sponsor="scarlett"), crossing(hull=1))
    scene.answer(*DRIVE, "smash", "evade", 4, 1, choice, 1)
    assert (scene.votes, crew_of(scene.race, scene.me)) == (votes, crew)
    assert "press-gang-or-keelhaul" in scene.named


def test_press_gang_or_keelhaul_needs_a_touch():
    scene = shooting(me(sponsor="scarlett"), beside(1, hull=1)).answer("0:1", "done", 4, 1, 1)
    assert (scene.is_over, scene.other.status, scene.votes) == (True, Status.GONE, 0)


def test_hot_pursuit_names_a_rival_as_the_game_starts():
    race = table_with(me(sponsor=PATROL), friend(beside(50)), ahead(50))
    scene = Scene(race, round=0, phase=0)
    assert scene.options == ["vehicle-2", "vehicle-3"]
    scene.answer("vehicle-3")
    assert [each.counters for each in race.vehicles] == [{}, {}, {}, BOGEY]
    assert scene.named == {"hot-pursuit"}


@pytest.mark.parametrize(
    ("bogey", "terrain", "again"),
    [
        (ahead(DOUBLE + 1), [], True),
        (ahead(DOUBLE - 1), [], False),
        (beside(20, x=1500), [], False),
        (car(1500), [box("building", 1000, 400, 1020, 600)], False),
    ],
)
def test_bogey_at_12_oclock(bogey, terrain, again):
    scene = driving(me(sponsor=PATROL), bogey | {"counters": BOGEY}, terrain=terrain).answer(*DRIVE)
    assert ("bogey-at-12-oclock" in scene.named) == again
    if again:
        assert scene.answer(*DRIVE).me.pose.x == 870
    assert scene.is_over


@pytest.mark.parametrize(("choice", "gear", "hazards"), [("slow", 2, 0), ("hazards", 3, 2)])
def test_siren(choice, gear, hazards):
    scene = driving(me(sponsor=PATROL), ahead(100, gear=3, counters=BOGEY)).answer(*DRIVE)
    assert scene.question.seat == 1
    scene.answer(choice)
    assert (scene.other.gear, scene.other.hazards, scene.named) == (gear, hazards, {"siren"})


def test_siren_is_only_for_a_bogey_that_it_is_behind():
    facing = ahead(100, heading=180, counters=BOGEY)
    scene = driving(me(sponsor=PATROL), facing, ahead(200)).answer(*DRIVE)
    assert (scene.is_over, scene.named) == (True, set())


@pytest.mark.parametrize(("counters", "votes"), [(BOGEY, 2), ({}, 0)])
def test_steel_justice_pays_the_team_once_for_a_wipeout(counters, votes):
    team = me(sponsor=PATROL), friend(car(500, 1500))
    scene = driving(*team, beside(200, hazards=6, counters=counters)).answer(*DRIVE, 6, 0)
    assert (scene.votes, "steel-justice" in scene.named) == (votes, bool(votes))


def test_steel_justice_pays_for_a_wreck_and_hot_pursuit_names_another():
    scene = shooting(me(sponsor=PATROL), beside(50, hull=1, counters=BOGEY))
    scene.answer("0:1", "done", 4, 1, 1)
    assert (scene.votes, [v.counters for v in scene.race.vehicles]) == (4, [{}, {}, BOGEY])


@pytest.mark.parametrize(("sponsor", "drops"), [("verney", 2), ("idris", 1)])
def test_trunk_of_junk(sponsor, drops):
    scene = shooting(me(sponsor=sponsor, weapons="mines:rear oil:rear"))
    scene.answer(*("0:rear", "1:rear")[:drops])
    assert (scene.is_over, len(scene.race.drops)) == (True, drops)
    assert ("trunk-of-junk" in scene.named) == (drops == 2)


@pytest.mark.parametrize(("heading", "dice"), [(0, 2), (90, 1), (180, 1)])
def test_tombstone_shields_the_rear(heading, dice):
    scene = shooting(me(), ahead(50, heading=heading, sponsor="verney")).answer("0:1", "done", 4)
    assert (scene.question.count, "tombstone" in scene.named) == (dice, dice == 2)


def test_tombstone_makes_collisions_head_on_until_it_next_activates():
    scene = driving(me(sponsor="verney"), car(STOP, 400, 90)).answer("tombstone:on", *DRIVE)
    assert scene.me.hazards == 2
    crash = scene.then(scene.other).answer(*DRIVE)
    assert crash.race.now.clash.orientation == "head-on"
    assert crash.answer("evade", "evade").then(scene.me).me.counters == {}


@pytest.mark.parametrize(("weapon", "dice", "votes"), [("mines", [misses(4)], 1), ("oil", [], 0)])
def test_thats_entertainment(weapon, dice, votes):
    scene = shooting(me(sponsor="verney", weapons=f"{weapon}:rear"), car(610, 400, 90))
    met = scene.answer("0:rear", "done").then(scene.other).answer(*DRIVE, *dice)
    assert (met.votes, "thats-entertainment" in met.named) == (votes, votes)


@pytest.mark.parametrize(("sponsor", "turns"), [("maxxine", 2), ("idris", 1)])
def test_dizzy(sponsor, turns):
    scene = driving(me(sponsor=sponsor)).answer("medium", 2, ("spin", "spin"), "done")
    scene.answer(*[-80] * turns)
    assert (scene.is_over, scene.me.pose.heading) == (True, pytest.approx(80 * turns))
    assert ("dizzy" in scene.named) == (turns == 2)


def slid(count, *answers):
    scene = driving(me(sponsor="maxxine")).answer("medium", count, ("slide",) * count)
    return scene.answer(*answers)


@pytest.mark.parametrize(("slides", "offered"), [(1, []), (2, ["medium"]), (3, ["long"])])
def test_maxximum_drift_goes_by_the_slides(slides, offered):
    assert [o.split(":")[1] for o in slid(slides).options if "maxximum" in o] == offered


def test_maxximum_drift_slides_further_unless_a_slide_is_cancelled():
    medium, long = slid(2, "maxximum-drift:medium"), slid(3, "maxximum-drift:long")
    gain = long.answer("done", "left").me.pose.x - medium.answer("done", "left").me.pose.x
    assert (gain, long.named) == (pytest.approx(182 - 125), {"maxximum-drift"})
    usual = slid(1, "done", "left").me.pose
    assert slid(2, "maxximum-drift:medium", "slide", "left").me.pose == usual != medium.me.pose


@pytest.mark.parametrize(
    ("near", "answers", "votes"),
    [
        (friend(beside(100)), (1, "spin", "done", 10), 1),
        (friend(beside(140)), (1, "spin", "done", 10), 0),
        (friend(beside(60)), (1, "slide", "done", "left"), 1),
        (friend(beside(100)), (0, "done"), 0),
        (friend(beside(2)), (1, "spin", "done", 90, "evade", "evade"), 0),
        (beside(100), (1, "spin", "done", 10), 0),
    ],
)
def test_meshuggah(near, answers, votes):
    scene = driving(me(sponsor="maxxine"), near).answer("medium", *answers)
    assert (scene.is_over, scene.votes, "meshuggah" in scene.named) == (True, votes, votes)


@pytest.mark.parametrize(
    ("weapon", "hits", "hull"), [("flamethrower", 5, 8), ("flamethrower", 2, 9), ("rockets", 5, 5)]
)
def test_fire_walk_with_me(weapon, hits, hull):
    scene = shooting(me(weapons=weapon), ahead(50, sponsor=INFERNO))
    scene.answer("0:1", "done", (4,) * hits + misses(6 - hits), 1)
    assert (scene.other.hull, "fire-walk-with-me" in scene.named) == (hull, hull > 5)


@pytest.mark.parametrize("burns", [True, False])
def test_burning_man(burns):
    scene = shooting(me(), ahead(50, sponsor=INFERNO, on_fire=burns, hazards=1))
    scene.answer("0:1", "done", 4)
    assert (scene.question.count, "burning-man" in scene.named) == (1 + burns, burns)


@pytest.mark.parametrize(
    ("own", "rivals", "votes"), [(1, 2, 1), (1, 1, 0), (2, 2, 0), (3, 3, 3), (0, 3, 0)]
)
def test_cult_of_flame(own, rivals, votes):
    team = me(sponsor=INFERNO), friend(car(700)), friend(car(900))
    race = table_with(*team, car(1100), car(1300))
    for each in race.vehicles:
        each.activated = True
    for each in race.vehicles[:own] + race.vehicles[3 : 3 + rivals]:
        each.on_fire = True
    scene = Scene(race)
    assert (scene.votes, "cult-of-flame" in scene.named) == (votes, bool(votes))


def test_graveyard_shift():
    race = table_with(me(sponsor="beverly"), friend(car(700)), friend(car(900)))
    scene = Scene(race, round=0, phase=0).answer("vehicle-1")
    assert [GhostRider.given(each) for each in race.vehicles] == [1, 0, 1, 0]
    assert scene.named == {"graveyard-shift"}


def ghost(*rivals, **options):
    team = me(sponsor="beverly", counters=GHOST), friend(car(500, 1500))
    return shooting(*team, *rivals, **options)


def test_ghost_rider_passes_through_and_neither_shoots_nor_scores():
    scene = ghost(car(600, heading=90))
    assert (scene.is_over, scene.me.pose.x, scene.me.hazards) == (True, STOP, 0)
    assert "ghost-rider" in scene.named
    assert ghost(gates=GATES).me.gates == 0


def test_ghost_rider_is_passed_through_and_is_not_shot():
    haunting = car(600, heading=90, sponsor="beverly", counters=GHOST)
    scene = shooting(me(), haunting, friend(car(500, 1500)))
    assert (scene.is_over, scene.me.pose.x, scene.hazards) == (True, STOP, (0, 0))


def test_ghost_rider_stops_at_a_wall_unharmed():
    scene = ghost(terrain=[box("wall", 600, 400, 610, 600)])
    assert (scene.is_over, round(scene.me.pose.x), scene.me.hazards) == (True, 570, 0)


@pytest.mark.parametrize(("x", "status"), [(100, Status.GONE), (500, Status.IN_PLAY)])
def test_soul_anchor(x, status):
    living = car(x, heading=180, sponsor="beverly")
    scene = driving(living, friend(car(900, counters=GHOST)), car(1500)).answer(*DRIVE)
    assert (scene.other.status, "soul-anchor" in scene.named) == (status, x == 100)


def fallen(sponsor, votes):
    race = table_with(me(sponsor=sponsor), friend(car(900)))
    race.vehicles[1].status, race.votes[0] = Status.GONE, votes
    return race


@pytest.mark.parametrize(("rule", "price"), [("at-the-crossroads", 1), ("inexorable", 3)])
def test_beverly_s_ways_back_even_in_an_arena(rule, price):
    option = f"respawn:1:{rule}"
    assert option not in favours(fallen("beverly", price - 1), 0)
    assert not [each for each in favours(fallen("idris", 9), 0) if "respawn" in each]
    scene = Scene(fallen("beverly", price)).answer("votes", option)
    assert (scene.votes, scene.other.in_play, scene.other.hull) == (0, True, 5)
    assert (GhostRider.given(scene.other), scene.named) == (price == 1, {rule})


@pytest.mark.parametrize(("y", "souls"), [(500, 1), (541, 0)])
def test_soul_harvest_reaps_a_rival_under_its_template(y, souls):
    scene = ghost(car(600, y, 90))
    assert (Souls.given(scene.me), "soul-harvest" in scene.named) == (souls, souls)


@pytest.mark.parametrize(("choice", "votes", "hull"), [("votes", 2, 5), ("hull", 0, 9)])
def test_soul_harvest_is_cashed_at_a_living_friend(choice, votes, hull):
    reaper = me(sponsor="beverly", counters=GHOST | {"souls": 2})
    scene = driving(reaper, friend(car(600, heading=90, hull=5))).answer(*DRIVE, choice)
    assert (scene.votes, scene.other.hull, Souls.given(scene.me)) == (votes, hull, 0)


@pytest.mark.parametrize(
    ("hazards", "gap", "votes"), [(4, MEDIUM - 1, 2), (3, MEDIUM - 1, 0), (3, MEDIUM + 1, 1)]
)
def test_party_hard(hazards, gap, votes):
    pose = driving(me(sponsor=RUSTY)).answer(*drive("veer-left")).me.pose
    rivals = [(30 + gap, 2), (-100, 1), (-150, 0)]
    near = (car(*pose.point(0, left), pose.heading, hazards=count) for left, count in rivals)
    scene = driving(me(sponsor=RUSTY, hazards=hazards), *near).answer(*drive("veer-left"))
    assert (scene.is_over, scene.votes, "party-hard" in scene.named) == (True, votes, bool(votes))


@pytest.mark.parametrize(("hazards", "left"), [(7, 7), (8, 0)])
def test_dutch_courage(hazards, left):
    scene = driving(me(sponsor=RUSTY, hazards=hazards)).answer(*drive("gentle-left"))
    assert ("dutch-courage" in scene.named) == bool(left)
    assert scene.answer(*(() if left else (6, 0))).me.hazards == left


@pytest.mark.parametrize(("sponsor", "hazards"), [(RUSTY, 0), ("idris", 1)])
def test_as_straight_as_im_able(sponsor, hazards):
    scene = driving(me(sponsor=sponsor, type="war-rig")).answer(*drive("gentle-left"))
    assert (scene.me.hazards, "as-straight-as-im-able" in scene.named) == (hazards, not hazards)


@pytest.mark.parametrize("gear", [1, 4, 5])
def test_over_the_limit(gear):
    scene = driving(me(sponsor=RUSTY, gear=gear))
    assert not {"short", "medium", "long"} & {*scene.options}
    scene.answer("veer-left", 0)
    assert (scene.race.now.standing, scene.named) == (("shift",), {"over-the-limit"})
