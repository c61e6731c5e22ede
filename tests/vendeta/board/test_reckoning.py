"""What cannot have happened on a real table is kept behind “Something else…”, and still works."""

import pytest

from hairpin.engine.files.saves import open_game, save_game
from hairpin_vendeta import RULESET
from hairpin_vendeta.components.pieces import Hazard
from hairpin_vendeta.components.team import ANYWHERE
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL
from tests.vendeta.shown import button, game_at, game_from, offers, press, table_race

ELSE = "Something else…"


def labels(game, path=""):
    return [offer.label for offer in (button(game, path).more if path else offers(game))]


def cars_offered(game, path=""):
    row = button(game, path).more if path else offers(game)
    found = (leaf for offer in row if offer.label != ELSE for leaf in offer.leaves())
    return {each for leaf in found for each in (leaf.option, *leaf.plan) if isinstance(each, int)}


def at_the_start(dice=(1,)):
    race = table_race(dice, round=1)
    for car in race.vehicles:
        car.space = None
    return race


def with_rows(rows, dice=(1,), **changes):
    """Each car is known to be in a row; those not named are in row 0. The road bonus is 2."""
    race = table_race(dice, **changes)
    for car in race.vehicles:
        row = rows.get(car.number, 0)
        car.stretch = 2 * row, 2 * row + 1
    return race


def test_the_first_car_to_set_off_is_offered_no_front_edge_slam_or_oil():
    game = game_from(at_the_start())
    assert [(offer.label, offer.key) for offer in offers(game)[1:]] == [
        ("Hazard…", "3"),
        ("Other…", "4"),
    ]
    assert labels(game, "Other…") == ["Rock", "Off the road", ELSE]
    assert labels(game, f"Other… > {ELSE}") == ["Oil", "Front edge", "Slam…"]


def test_the_group_is_believed_all_the_same():
    game = press(game_from(at_the_start()), f"Other… > {ELSE} > Front edge")
    assert game.outcome.winner == 0


@pytest.mark.parametrize(("row", "in_reach"), [(20, False), (21, True)])
def test_the_front_edge_takes_the_moves_and_the_bonus(row, in_reach):
    game = game_from(with_rows({SMALL: row}))
    assert ("Front edge" in labels(game, "Other…")) is in_reach
    assert ("Front edge" in labels(press(game, "Hazard… > Clear road"), "Other…")) is in_reach


def test_nitro_brings_the_front_edge_within_reach():
    game = press(game_at(with_rows({SMALL: 16}, (3, 3))), "Small car")
    assert "Front edge" not in labels(game, "Other…")
    assert "Front edge" in labels(press(game, "Command… > Nitro"), "Other…")


def test_moves_add_up_from_turn_to_turn_and_survive_saving(tmp_path):
    game = press(game_from(at_the_start((5,))), "Nothing happened")
    save_game(game, tmp_path / "game.hairpin")
    # From three steps through mud, two of them sideways, to seven straight ahead.
    assert open_game(tmp_path / "game.hairpin").game.position.vehicles[SMALL].stretch == (2, 13)


def test_a_short_move_cannot_cross_two_front_edges_and_leaves_only_the_last_cars_behind():
    game = game_from(with_rows({SMALL: 23, MEDIUM: 8, LARGE: 7, RIVAL: 20}))
    press(game, "Other… > Front edge")
    assert cars_offered(game) == {LARGE, RIVAL + MEDIUM, RIVAL + LARGE}
    assert "Front edge" not in labels(press(game, "None"), "Other…")


def test_a_car_that_slides_over_the_front_may_drive_on_to_the_next():
    game = game_from(with_rows({SMALL: 23}, (6,), road_die=3))
    press(game, "Hazard… > Oil", ("ahead",), "Other… > Front edge", "None", "Nothing")
    assert "Front edge" in labels(game, "Other…")


def test_only_cars_within_reach_are_slammed_and_a_slam_says_where_both_are():
    game = game_from(with_rows({SMALL: 10, MEDIUM: 9, RIVAL: 13, RIVAL + MEDIUM: 14}))
    assert cars_offered(game, "Slam…") == {RIVAL}
    press(game, "Slam… > Small car/Bo", ("occupant", "ahead"))
    assert cars_offered(game, "Slam…") == {RIVAL + MEDIUM}
    assert labels(game, "Other…") == ["Rock", ELSE]


def test_a_slam_that_could_not_be_forgets_where_both_cars_were():
    game = game_from(with_rows({SMALL: 10, RIVAL: 20}))
    press(game, f"Other… > {ELSE} > Slam… > Small car/Bo")
    assert [game.position.vehicles[car].stretch for car in (SMALL, RIVAL)] == [ANYWHERE] * 2


@pytest.mark.parametrize(("row", "may_fall_off"), [(0, True), (5, False)])
def test_a_shove_straight_back_leaves_the_road_only_at_the_rear(row, may_fall_off):
    game = game_from(with_rows({SMALL: row, RIVAL: row}))
    press(game, "Slam… > Small car/Bo", ("occupant", "behind"))
    assert ("Off the road" in labels(game, "Other…")) is may_fall_off


def test_shots_and_shrapnel_go_only_where_they_can():
    game = game_from(with_rows({SMALL: 10, RIVAL: 12, RIVAL + MEDIUM: 20}))
    assert cars_offered(press(game, "Shoot…")) == {RIVAL}
    press(game, "Small car/Bo", ("any",)).answer("shrapnel")
    assert cars_offered(press(game, ("ahead",))) == {SMALL, RIVAL + MEDIUM}


def test_a_chopper_may_shoot_at_anyone_and_catches_only_a_car_that_moved():
    game = press(game_from(with_rows({RIVAL: 20}, (4, 4))), "Command… > Airstrike")
    assert len(cars_offered(game)) == 6
    assert cars_offered(press(game, "Hold fire", "Other… > Chopper")) == {SMALL}


def test_wrecks_and_oil_are_offered_once_they_have_been_found():
    race = table_race()
    assert "A wreck" not in labels(game_from(race), "Slam…")
    race.add_wreck(0)
    race.hazards.lay(0)
    race.hazards.pick_up(0, Hazard.OIL)
    race.hazards.discard(Hazard.OIL)
    game = game_from(race)
    assert "A wreck" in labels(game, "Slam…")
    assert press(game, "Other… > Oil").question.topic == "direction"


def test_after_the_referee_lays_tiles_a_car_could_be_anywhere():
    race = with_rows({})
    players = game_at(race).setup.view().players
    next(each for each in RULESET.controls(race, players) if each.id.endswith("tiles")).set(4)
    assert "Front edge" in labels(game_from(race), "Other…")
