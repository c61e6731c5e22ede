"""The tile editor and the parts form, used as the shell uses them."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Button, Number, Remark, Row, Selection
from hairpin.bots.simulate import play_out
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_vendeta.components.hexes import space_at
from hairpin_vendeta.content.parts import Parts
from hairpin_vendeta.editors.tile_scene import cards
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.view.layout import FIRST_TILE, middle

TILES, PARTS = RaceOptions().tiles, RaceOptions().parts


@pytest.fixture
def tiles():
    return Drafting.of(TILES, None)


def fields(drafting):
    rows = (each.fields if isinstance(each, Row) else [each] for each in drafting.bench.fields)
    return {leaf.id: leaf for row in rows for leaf in row if not isinstance(leaf, Remark)}


def enter(drafting, name, value):
    drafting.change(partial(fields(drafting)[name].set, value))


def press(drafting, name):
    drafting.change(fields(drafting)[name].run)


def click(drafting, tool, point):
    drafting.change(partial(next(t for t in drafting.bench.tools if t.id == tool).use, point))


def paint(drafting, tool, lanes, row):
    for lane in lanes:
        click(drafting, tool, middle(space_at(lane, row)))


def test_what_is_painted_is_what_is_saved(tiles):
    press(tiles, "add")
    paint(tiles, "mud", [2], 1)
    paint(tiles, "mark", [3, 4], 5)
    enter(tiles, "mark", 2)
    enter(tiles, "lane", 1)
    enter(tiles, "terrain", "rock")
    side = read_content(tiles.save()).sides[10]
    assert side.lanes[:3] == (".....#..", "........", "=~======")
    assert [(mark.lane, mark.row, mark.up_to) for mark in side.marks] == [(3, 5, 4), (4, 5, 2)]


def test_rock_removes_a_mark_and_takes_no_other(tiles):
    paint(tiles, "rock", [2], 4)
    assert len(tiles.finished().sides[0].marks) == len(TILES.sides[0].marks) - 1
    with pytest.raises(HairpinError, match="cannot be on rock"):
        paint(tiles, "mark", [2], 4)


def test_a_wall_is_one_problem_shown_on_its_side(tiles):
    paint(tiles, "rock", range(6), 3)
    [problem] = tiles.problems
    assert problem.text == "no car could get through “Last Fuel”"
    assert FIRST_TILE.holds(problem.at)
    click(tiles, "rock", cards(0, 10)[3].centre)
    assert fields(tiles)["side-name"].value == TILES.sides[3].name
    assert cards(3, 10)[0].holds(tiles.problems[0].at)


def test_sides_that_do_not_join_are_a_problem_unless_they_are_of_one_tile(tiles):
    press(tiles, "clear")
    paint(tiles, "rock", range(1, 6), 7)
    for number, problems in ((1, 0), (2, 1)):
        enter(tiles, "side", number)
        paint(tiles, "rock", [0, 1], 0)
        assert len(tiles.problems) == problems
    assert "“Last Fuel” and then “The Fork”" in tiles.problems[0].text


@pytest.mark.parametrize(("name", "cause"), [(" ", "1A needs a name"), ("The Fork ", "two sides")])
def test_a_side_needs_a_name_of_its_own(tiles, name, cause):
    enter(tiles, "side-name", name)
    [problem] = tiles.problems
    assert cause in problem.text
    assert problem.at


def test_a_trial_starts_on_the_side_in_view_and_the_file_does_not(tiles):
    enter(tiles, "side", 5)
    tried = tiles.options().tiles
    assert tried.tiles[0] == TILES.tiles[2][::-1]
    assert len(tried.tiles) == 5
    assert tiles.finished().tiles == TILES.tiles
    press(tiles, "start")
    assert tiles.finished() == tried


def test_undo_shows_the_side_that_it_changes(tiles):
    paint(tiles, "mud", [2], 0)
    enter(tiles, "side", 7)
    tiles.undo()
    assert fields(tiles)["side"].value == 0


@pytest.mark.parametrize(
    ("button", "times", "cause"), [("add", 25, "most"), ("remove", 2, "least")]
)
def test_a_set_keeps_within_its_limits(tiles, button, times, cause):
    for _time in range(times):
        press(tiles, button)
    with pytest.raises(HairpinError, match=cause):
        press(tiles, button)
    assert not tiles.problems


def test_faces_and_counts_are_entered_even_for_tokens_that_the_file_left_out():
    parts = Drafting.of(Parts.model_validate(PARTS.model_dump() | {"hazards": {}}), None)
    enter(parts, "road-count", 8)
    enter(parts, "road-7", 6)
    enter(parts, "hazards-mine", 9)
    saved = read_content(parts.save())
    assert (saved.road_die, saved.hazards) == ((1, 1, 1, 2, 2, 3, 3, 6), {"mine": 9})
    enter(parts, "direction-count", 5)
    [problem] = parts.problems
    assert "all six" in problem.text
    assert problem.at


def meddle(drafting, rng):
    bench, field = drafting.bench, rng.choice(list(fields(drafting).values()))
    if rng.random() < 0.15:
        rng.choice([drafting.undo, drafting.redo])()
    elif bench.tools and rng.random() < 0.5:
        point = rng.uniform(-50, 500), rng.uniform(-60, 240)
        click(drafting, rng.choice(bench.tools).id, point)
    elif isinstance(field, Button):
        press(drafting, field.id)
    elif isinstance(field, Number):
        enter(drafting, field.id, rng.choice([field.low, field.high, field.low + 1]))
    else:
        values = list(field.options) if isinstance(field, Selection) else ["", "The Fork", "{0}"]
        enter(drafting, field.id, rng.choice(values))


@pytest.mark.parametrize("content", [TILES, PARTS], ids=["tiles", "parts"])
@settings(max_examples=6)
@given(seed=st.integers(0, 10**9))
def test_random_controls_leave_a_placed_problem_or_something_to_race_on(content, seed):
    drafting, rng = Drafting.of(content, None), Random(seed)
    for _change in range(25):
        with suppress(HairpinError):
            meddle(drafting, rng)
        assert all(drafting.bench.scene.bounds.holds(each.at) for each in drafting.problems)
    if not drafting.problems:
        setup = Setup(drafting.ruleset, drafting.options(), Seat.row([Driver.RANDOM] * 2), seed)
        assert play_out(setup, 30).position.round
