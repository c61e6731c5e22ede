"""The tiles and parts that ship, and what a data file may hold."""

from itertools import product

import pytest
from pydantic import ValidationError

from hairpin_vendeta.components.hexes import FIRST_ROW
from hairpin_vendeta.content.parts import Parts
from hairpin_vendeta.content.tiles import TileSet
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.ruleset import Vendeta

TILES, PARTS = RaceOptions().tiles, RaceOptions().parts


def test_ten_sides_ship_with_four_to_seven_marks_each():
    assert len({side.lanes for side in TILES.sides}) == 10
    assert all(4 <= len(side.marks) <= 7 for side in TILES.sides)


def test_every_pair_of_sides_can_be_driven_through_from_any_way_in_that_is_open():
    for first, second in product(TILES.sides, repeat=2):
        for way_in in FIRST_ROW:
            if first.terrain[way_in] != "rock":
                assert second.ways_out(first.ways_out({way_in})), (first.name, way_in, second.name)


def test_the_road_itself_joins_up_across_every_seam():
    assert {side.lanes[lane][row] for side in TILES.sides for lane in (2, 3) for row in (0, 7)} == {
        "="
    }


def test_the_box_has_26_hazards_and_20_damage_tokens():
    assert (sum(PARTS.hazards.values()), sum(PARTS.damage.values())) == (26, 20)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lanes": ["===#===="] * 6, "marks": []}, "no car could get through"),
        ({"lanes": ["======="] * 6}, "must be 8 of the signs"),
        ({"lanes": ["===x===="] * 6}, "must be 8 of the signs"),
        ({"marks": [{"lane": 1, "row": 1}] * 2}, "on another mark"),
        ({"name": "Salt Flats"}, "two sides are named"),
    ],
)
def test_a_bad_side_is_refused(changes, cause):
    data = TILES.model_dump()
    data["tiles"][0][0].update(changes)
    with pytest.raises(ValidationError, match=cause):
        TileSet.model_validate(data)


def test_a_direction_die_that_could_make_a_chain_endless_is_refused():
    with pytest.raises(ValidationError, match="all six"):
        Parts.model_validate(PARTS.model_dump() | {"direction_die": ["ahead", "behind"]})


def test_a_position_with_more_teams_than_the_game_has_seats_is_refused():
    race = Vendeta().start(RaceOptions(), 3)
    race.terms = Vendeta().start(RaceOptions(), 2).terms
    with pytest.raises(ValueError, match="not those of the game"):
        race.check()
