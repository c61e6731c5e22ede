"""A game saved under the first revision of the rules plays on without the later ones."""

import pytest

from hairpin.engine.plugins import revised
from hairpin_skid import RULESET, events
from hairpin_skid.rules.votes import favours
from tests.skid.parts.shots import ended, fire, seen, shooter
from tests.skid.tables import begin, box, car, drive, table_with

GATES = [(2000, 500, 0), (2500, 500, 0)]


def as_at_first(*vehicles, **options):
    race = table_with(*vehicles, **options)
    race.terms = revised(RULESET, 1).start(race.terms.options, race.seats).terms
    return race


@pytest.mark.parametrize(("table", "drops"), [(as_at_first, 2), (table_with, 1)])
def test_drops_in_one_activation(table, drops):
    race = table(shooter("mines:rear oil:rear"))
    turn = begin(race, *drive(), "0:rear")
    ended(turn.answer(*["1:rear"] * (drops - 1)))
    assert len(race.drops) == drops


def test_nitro_tops_up_once_and_allows_reverse():
    race = as_at_first(car(500, upgrades="nitro"))
    ended(begin(race, "nitro", "reverse", "medium", 0, "clear"))
    assert race.vehicles[0].hazards == 4


def test_nitro_is_no_ammo_to_an_explosion():
    race = as_at_first(shooter("machine-gun"), car(680, hull=1, upgrades="nitro"))
    assert seen(fire(race, "0:1", (4, 1), 1, 5), events.BurntOut)


def test_a_bike_has_no_full_throttle_or_pivot():
    assert not {"long", "pivot"} & {*begin(as_at_first(car(500, type="bike"))).question.options}


def test_a_monster_truck_feels_the_ground_and_stops_at_a_car():
    trucks = car(500, type="monster-truck"), car(600, heading=90)
    race = as_at_first(*trucks, terrain=[box("rough", 540, 0, 560, 900)])
    ended(begin(race, *drive(), "evade", "evade"))
    assert (round(race.vehicles[0].pose.x), race.vehicles[0].hazards) == (550, 2)


def test_a_burning_smash_starts_no_fire_and_nobody_slips_away():
    cars = car(500, on_fire=True, hazards=1), car(620, heading=90, type="performance-car")
    race = as_at_first(*cars)
    ended(begin(race, *drive(), "smash", "evade", 4, 1))
    assert (race.vehicles[1].hull, race.vehicles[1].on_fire, race.bonuses) == (7, False, ())


def test_all_under_a_splash_share_the_targets_cover():
    race = as_at_first(shooter("combat-laser"), car(700), car(860))
    assert len(seen(fire(race, "0:2", (1, 1, 1), (1, 1, 1)), events.InCover)) == 2


def test_votes_have_no_new_uses():
    race = as_at_first(car(500, upgrades="nitro", counters={"nitro_used": 1}), gates=GATES)
    race.votes[0] = 9
    assert favours(race, 0) == ["gear-up:0"]
