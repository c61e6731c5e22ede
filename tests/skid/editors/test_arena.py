"""Turrets and haunts in the arena editor."""

import pytest

from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content
from hairpin_skid import RULESET
from hairpin_skid.editors.table import ArenaEditor, LayoutEditor
from hairpin_skid.geometry.shapes import Body
from tests.skid.editors.test_editors import drag, fields, fill, fresh, handle, problems, put


def pieces(drafting, prefix):
    return [each for each in drafting.bench.scene.pieces if each.id.startswith(prefix)]


@pytest.mark.parametrize(("tool", "key"), [("turret", "turrets"), ("haunt", "haunts")])
def test_it_is_placed_dragged_and_removed_by_tool_and_by_form(tool, key):
    drafting = fresh(ArenaEditor)
    put(drafting, tool, 500, 500)
    drag(drafting, f"{key}-0", x=450)
    fill(drafting, "adding", tool)
    fill(drafting, "add")
    fill(drafting, "at-y", 700)
    assert "heading" not in fields(drafting)
    assert getattr(read_content(drafting.save()), key) == ((450, 500), (600, 700))
    fill(drafting, "remove")
    drafting.change(handle(drafting, f"{key}-0").remove)
    assert drafting.draft[key] == []
    assert tool not in {each.id for each in fresh(LayoutEditor).bench.tools}


def test_a_turrets_range_and_the_zombies_places_are_those_of_the_game():
    drafting = fresh(ArenaEditor)
    assert not pieces(drafting, "loot")
    put(drafting, "turret", 500, 500)
    put(drafting, "haunt", 520, 520)
    assert [ring.figures[0].radius for ring in pieces(drafting, "ring")] == [135]
    shown = tuple((each.pose.x, -each.pose.y) for each in pieces(drafting, "loot"))
    assert (len(shown), shown) == (20, RULESET.start(drafting.options(), 2).loot)


@pytest.mark.parametrize(
    ("tool", "at", "problem"),
    [
        ("turret", (5, 600), "turret 2 is off the table"),
        ("turret", (600, 600), "turret 2 is inside terrain"),
        ("turret", (140, 600), "turret 2 is on a starting place"),
        ("turret", (405, 400), "turret 2 overlaps another"),
        ("haunt", (600, 600), "haunt 1 is inside terrain"),
    ],
)
def test_a_problem_is_shown_where_it_is(tool, at, problem):
    drafting = fresh(ArenaEditor)
    put(drafting, "rock", 600, 600)
    put(drafting, "turret", 400, 400)
    put(drafting, tool, *at)
    assert problems(drafting) == [(problem, (at[0], -at[1]))]


def test_a_smaller_table_leaves_a_haunt_off_it():
    drafting = fresh(ArenaEditor)
    put(drafting, "haunt", 1190, 600)
    fill(drafting, "size-x", 1150)
    assert problems(drafting) == [("haunt 1 is off the table", (1190, -600))]


def test_a_game_leaves_out_a_place_where_a_bus_would_stand_on_a_turret():
    drafting = fresh(ArenaEditor)
    put(drafting, "turret", 195, 600)
    assert [len(drafting.finished().places(Body(n, 30))) for n in (60, 110)] == [18, 17]


def test_it_is_tried_as_roadkill_once_it_has_haunts_or_as_whatever_is_picked():
    drafting = fresh(ArenaEditor)
    put(drafting, "haunt", 600, 600)
    assert drafting.options().scenario == "roadkill"
    fill(drafting, "scenario", "pennants")
    options = drafting.options()
    assert (options.scenario, options.table) == ("pennants", drafting.finished())


def test_a_draft_from_before_turrets_opens_and_takes_them():
    draft = ArenaEditor().blank()
    del draft["turrets"], draft["haunts"]
    drafting = Drafting(RULESET, ArenaEditor(), draft, None)
    assert (drafting.problems, drafting.is_saved) == ([], True)
    put(drafting, "turret", 600, 600)
    assert drafting.finished().turrets == ((600, 600),)
