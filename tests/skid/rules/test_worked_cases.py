"""Twelve worked cases of Skid's rules."""

import pytest

from hairpin_skid import events
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.vehicles import Entry
from tests.skid.tables import begin, box, car, drive, misses, play, smash_dice, table_with


def test_01_head_on_both_smash():
    race = table_with(car(500, gear=3), car(640, heading=180, gear=2))
    turn = begin(race, *drive(), "smash", "smash", misses(5), misses(5))
    assert (turn.question, smash_dice(turn)) == (None, [5, 5])
    assert [vehicle.hazards for vehicle in race.vehicles[:2]] == [2, 2]


def test_02_a_truck_t_bones_a_bike():
    race = table_with(car(500, type="truck", gear=4), car(620, heading=90, type="bike", gear=2))
    assert smash_dice(begin(race, "medium", 0, "smash", "smash", misses(6), misses(1))) == [6, 1]


def test_03_a_tailgate_into_a_faster_car():
    race = table_with(car(500, gear=2), car(640, gear=4))
    assert "smash" in play(race, *drive())
    assert [(vehicle.hazards, vehicle.hull) for vehicle in race.vehicles[:2]] == [(1, 10), (1, 10)]


def test_04_a_building_smashes_back():
    race = table_with(
        car(500, gear=3), car(560, 580), terrain=[box("building", 600, 300, 700, 530)]
    )
    turn = begin(race, *drive(), "evade")
    assert turn.question.count == 5
    assert turn.answer((4, 1, 1, 1, 1)).question.count == 3
    assert turn.answer(misses(3)).rules[-1] == "distracted"
    assert (race.vehicles[0].hazards, race.vehicles[0].hull) == (2, 9)


def test_05_a_barrel_stops_nothing():
    race = table_with(car(500), car(685, 600), terrain=[box("barrel", 590, 490, 610, 510)])
    turn = begin(race, *drive(), "evade")
    assert {"obstacle", "destructible"} <= set(turn.rules)
    assert (race.vehicles[0].pose.x, race.destroyed) == (685, ("terrain-0",))
    assert turn.question.topic == "attack"


def test_06_a_shift_cancels_the_spin():
    race = table_with(car(500, gear=4))
    assert "slide" in play(race, "turn-left", 3, ("shift", "slide", "spin"), "spin")
    assert race.vehicles[0].hazards == 2


def test_07_two_slides_and_two_spins():
    race = table_with(car(500, type="buggy", gear=4))
    rules = play(race, "long", 4, ("slide", "slide", "spin", "spin"), "done", "left", 30)
    assert (race.vehicles[0].hazards, rules.count("slide"), rules.count("spin")) == (4, 1, 1)
    assert race.vehicles[0].pose.heading == 60


def test_08_a_parked_car_wipes_out_in_its_rivals_wipeout_step():
    race = table_with(car(500), car(640, heading=90, hazards=5))
    turn = begin(race, *drive(), "evade", "evade")
    assert turn.rules[-2:] == ["distracted", "wipeout"]
    assert (turn.answer(3).question.topic, turn.question.seat) == ("pivot", 2)


@pytest.mark.parametrize(("terrain", "lost"), [([], 3), ([box("wall", 800, 450, 810, 550)], 2)])
def test_09_hits_evades_and_cover(terrain, lost):
    race = table_with(car(500, weapons="minigun"), car(900, gear=2), terrain=terrain)
    play(race, *drive(), "0:1", (3, 4, 5, 6), (6, 1))
    assert race.vehicles[1].hull == 10 - lost


def test_10_shifting_up_earns_the_next_phase():
    race = table_with(car(500))
    race.vehicles[1].activated = True
    play(race, "medium", 0, "gear-up")
    play(race)
    assert (race.phase, [race.is_due(vehicle) for vehicle in race.vehicles]) == (2, [True, False])


def test_11_points():
    catalogue = Catalogue.shipped("usual")
    turret = Entry(
        name="A", type="car", weapons=[{"weapon": "heavy-machine-gun", "facing": "turret"}]
    )
    assert turret.build(catalogue).points - catalogue.vehicles["car"].points == 9
    assert Entry(name="B", type="buggy").build(catalogue).points == 6


def test_12_a_wrecks_forced_move_is_resolved_in_full_and_the_activation_goes_on():
    race = table_with(
        car(500, weapons="machine-gun", hazards=6), car(900, hull=1), car(1000, heading=90)
    )
    turn = begin(race, *drive(), "0:1", (4, 1), misses(1), "smash", "evade", (4,), misses(1), 1)
    kinds = [type(event) for event in turn.events]
    order = [
        events.Wrecked,
        events.Forced,
        events.Collided,
        events.Shaken,
        events.BurntOut,
        events.WipedOut,
    ]
    assert sorted(order, key=kinds.index) == order
    assert (race.vehicles[2].hull, race.vehicles[2].hazards) == (9, 2)
