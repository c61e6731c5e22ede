"""The editors of tables and templates, without a window."""

from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Button, Number, Player, Pose, Rect, Row, Selection
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content
from hairpin.engine.errors import HairpinError
from hairpin_skid import RULESET
from hairpin_skid.content.layouts import Arena, Layout
from hairpin_skid.content.templates import TemplateId, TemplateSet
from hairpin_skid.editors.table import ArenaEditor, LayoutEditor
from hairpin_skid.options import RaceOptions, Scenario


def fresh(editor=LayoutEditor):
    return Drafting(RULESET, editor(), editor().blank(), None)


def templates():
    return Drafting.of(TemplateSet.shipped("ours"), None)


def fields(drafting):
    rows = (each.fields if isinstance(each, Row) else [each] for each in drafting.bench.fields)
    return {field.id: field for row in rows for field in row}


def fill(drafting, name, value=None):
    field = fields(drafting)[name]
    drafting.change(field.run if value is None else partial(field.set, value))


def put(drafting, name, x, y):
    tool = next(each for each in drafting.bench.tools if each.id == name)
    drafting.change(partial(tool.use, (x, -y)))


def handle(drafting, name):
    return next(each for each in drafting.bench.handles if each.id == name)


def drag(drafting, name, **to):
    held = handle(drafting, name)
    drafting.change(partial(held.move, held.pose._replace(**to)))


def box(drafting):
    return Rect.around(drafting.draft["terrain"][0]["outline"])


def problems(drafting):
    return [(each.text, each.at) for each in drafting.problems]


@pytest.mark.parametrize("kind", [Layout, Arena, TemplateSet])
def test_what_ships_has_no_problems(kind):
    assert not any(Drafting.of(kind.shipped(name), None).problems for name in kind.shipped_ids())


@pytest.mark.parametrize("editor", [LayoutEditor, ArenaEditor])
def test_a_new_table_saves_and_is_tried_in_its_own_scenario(editor):
    drafting = fresh(editor)
    put(drafting, "rock", 600, 600)
    saved = read_content(drafting.save())
    other = next(each for each in Scenario if each is not editor.scenario)
    assert editor().use(saved, RaceOptions(scenario=other)).table == saved
    assert (len(saved.grid), saved.terrain[0].kind) == (18, "rock")


def test_terrain_is_dragged_turned_resized_and_reshaped():
    drafting = fresh()
    put(drafting, "wall", 600, 600)
    drag(drafting, "terrain-0", x=700)
    assert box(drafting) == (620, 593, 160, 14)
    for angle in range(0, -91, -10):
        drag(drafting, "terrain-0", angle=angle)
    assert box(drafting) == pytest.approx((693, 520, 14, 160), abs=0.05)
    drag(drafting, "terrain-0/size", y=handle(drafting, "terrain-0/size").pose.y - 40)
    assert box(drafting) == pytest.approx((693, 520, 14, 200), abs=0.05)
    put(drafting, "corner", 760, 620)
    assert drafting.draft["terrain"][0]["outline"][1] == [760, 620]
    fill(drafting, "remove-corner")
    assert len(drafting.finished().terrain[0].outline) == 4


def test_gates_come_before_the_finish_and_can_be_reordered():
    drafting = fresh()
    put(drafting, "gate", 900, 600)
    assert [x for x, _y, _heading in drafting.draft["gates"]] == [640, 900, 400]
    fill(drafting, "order", 2)
    assert [x for x, _y, _heading in drafting.draft["gates"]] == [640, 400, 900]
    assert handle(drafting, drafting.selected).title == "Finish"


def test_each_problem_of_a_table_is_shown_in_its_place():
    drafting = fresh()
    put(drafting, "barrel", 390, 271)
    assert problems(drafting) == [("starting place 1 is blocked by terrain", (390, -271))]
    fill(drafting, "kind", "rough")
    assert not drafting.problems
    put(drafting, "place", 400, 271)
    assert problems(drafting) == [("starting place 19 overlaps another", (400, -271))]
    fill(drafting, "remove")
    put(drafting, "building", 640, 240)
    fill(drafting, "extent-y", 300)
    fill(drafting, "at-y", 240)
    assert problems(drafting) == [("gate 1 is blocked by terrain", (640, -240))]
    drag(drafting, "terrain-1/0", x=900, y=-240)
    assert drafting.problems[0].text == "the outline of piece 2 crosses itself"
    fill(drafting, "remove")
    fill(drafting, "size-y", 900)
    assert problems(drafting) == [("gate 2 is off the table", (400, -960))]
    assert drafting.bench.scene.bounds.holds((400, -960))


def test_a_template_and_the_gear_table_are_changed_from_the_form():
    drafting = templates()
    fill(drafting, "template", "long")
    fill(drafting, "part-0-length", 100)
    notch = handle(drafting, "long").pose
    assert problems(drafting) == [("the notch of “long” is beyond its end", notch[:2])]
    drag(drafting, "long", x=notch.x - 30)
    fill(drafting, "long-3", "H")
    long = drafting.options().templates.templates[TemplateId.LONG]
    assert (long.path[0].straight, long.notch.at, long.gears) == (100, 70, "--HPPP")


def any_change(drafting, rng):
    bench, at = drafting.bench, (rng.uniform(-500, 4500), rng.uniform(-4500, 500))
    held = rng.choice(bench.handles)
    changes = [partial(held.move, Pose(*at, rng.uniform(-180, 180))), lambda: held.id]
    changes += [held.remove] * bool(held.remove)
    changes += [partial(tool.use, (at[0] / 4, at[1] / 4)) for tool in bench.tools]
    for field in fields(drafting).values():
        match field:
            case Number():
                value = rng.choice([field.low, field.high, rng.randint(field.low, field.high)])
                changes += [partial(field.set, value)] * 3
            case Selection():
                changes.append(partial(field.set, rng.choice(list(field.options))))
            case Button():
                changes += [field.run] * 2
    return rng.choice(changes)


@pytest.mark.parametrize("start", [fresh, partial(fresh, ArenaEditor), templates])
@settings(max_examples=5)
@given(seed=st.integers(0, 10**9))
def test_any_use_of_the_controls_gives_content_or_problems_with_places(start, seed):
    drafting, rng, refusals = start(), Random(seed), set()
    for _step in range(25):
        try:
            drafting.change(any_change(drafting, rng))
        except HairpinError as error:
            refusals.add(str(error))
        assert all(drafting.bench.scene.bounds.holds(each.at) for each in drafting.problems)
    assert refusals <= {"put down some terrain first", "an outline needs at least three corners"}
    if not drafting.problems:
        assert RULESET.kit(drafting.options(), [Player("Ann", "#ff0000")]).sheets
