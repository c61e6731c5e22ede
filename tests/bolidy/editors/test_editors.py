"""The track and deck editors, used through their own controls."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Button, Label, Number, Pose, Remark, Row, Selection, Writing, place
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_content
from hairpin.engine.errors import HairpinError
from hairpin_bolidy.board.circuit import circuit_of
from hairpin_bolidy.content.deck import Deck
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.editors.deck import DeckEditor
from hairpin_bolidy.editors.track import TrackEditor
from hairpin_bolidy.ruleset import Bolidy


def afresh(editor):
    return Drafting(Bolidy(), editor(), editor().blank(), None)


def fields(drafting):
    rows = (each.fields if isinstance(each, Row) else [each] for each in drafting.bench.fields)
    return {field.id: field for row in rows for field in row}


def enter(drafting, **values):
    for name, value in values.items():
        drafting.change(partial(fields(drafting)[name].set, value))


def press(drafting, name):
    drafting.change(fields(drafting)[name].run)


def click(drafting, tool_id, at):
    [tool] = [tool for tool in drafting.bench.tools if tool.id == tool_id]
    drafting.change(partial(tool.use, at))


def middle_of(drafting, square):
    road = drafting.bench.scene.pieces[0]
    return place(road.pose, circuit_of(drafting.finished()).point(square))


@pytest.mark.parametrize("name", Track.shipped_ids())
def test_a_shipped_track_has_no_problem(name):
    assert Drafting.of(Track.shipped(name), None).problems == []


def test_tools_mark_the_square_that_is_clicked_whatever_the_number_of_squares():
    drafting = afresh(TrackEditor)
    enter(drafting, squares=70)
    clicks = [("events", 5), ("events", 9), ("events", 5), ("corners", 69)]
    for tool, square in [*clicks, ("pit_exit", 40), ("pit_entry", 30)]:
        click(drafting, tool, middle_of(drafting, square))
    with pytest.raises(HairpinError, match="click a square"):
        click(drafting, "events", (0, 0))
    track = read_content(drafting.save())
    assert (track.events, track.corners, track.pit_entry, track.pit_exit) == ((9,), (69,), 30, 40)


def test_a_point_joins_the_nearest_stretch_and_three_must_stay():
    drafting = afresh(TrackEditor)
    at = middle_of(drafting, 10)
    click(drafting, "point", at)
    assert drafting.selected == "point-2"
    assert drafting.bench.handles[2].pose[:2] == pytest.approx(at, abs=0.01)
    for _point in range(6):
        drafting.change(drafting.bench.handles[-1].remove)
    with pytest.raises(HairpinError, match="at least three"):
        drafting.change(drafting.bench.handles[0].remove)


@pytest.mark.parametrize(("short", "places"), [(-90, 2), (40, 1)], ids=["crosses", "touches"])
def test_a_road_that_meets_itself_is_shown_where_it_does(short, places):
    drafting = afresh(TrackEditor)
    start, far_side = drafting.bench.handles[0].pose, drafting.bench.handles[4]
    drafting.change(partial(far_side.move, Pose(start.x, start.y - short)))
    meetings = [each.at for each in drafting.problems if "runs into itself" in each.text]
    assert len(meetings) >= places
    assert all(abs(y - start.y) < 100 for _x, y in meetings)
    with pytest.raises(HairpinError, match="runs into itself"):
        drafting.save()


def test_pits_that_do_not_fit_inside_a_bend_fit_outside_it():
    drafting = afresh(TrackEditor)
    enter(drafting, pit_entry=7, pit_exit=17)
    assert ["do not fit" in problem.text for problem in drafting.problems] == [True]
    enter(drafting, pit_side="outside")
    assert drafting.problems == []


def test_a_pit_lane_is_laid_across_start_and_stays_there_when_driven_the_other_way():
    drafting = afresh(TrackEditor)
    entry, back = middle_of(drafting, 44), middle_of(drafting, 6)
    click(drafting, "pit_entry", entry)
    assert any("half a lap" in problem.text for problem in drafting.problems)
    click(drafting, "pit_exit", back)
    assert drafting.problems == []
    press(drafting, "reverse")
    track = read_content(drafting.save())
    assert (track.pit_entry, track.pit_exit) == (42, 4)


def test_a_mark_beyond_the_end_is_a_problem_until_it_is_cleared():
    drafting = afresh(TrackEditor)
    enter(drafting, squares=80, square=71, mark=("corners",))
    enter(drafting, squares=60, pit_side="outside")
    assert [each.text for each in drafting.problems] == [
        "corner 71 is beyond the track's 60 squares"
    ]
    press(drafting, "trim")
    assert drafting.finished().corners == ()


def test_driving_the_other_way_leaves_the_marks_in_their_places():
    drafting = Drafting.of(Track.shipped("orchard-park"), None)
    corner = middle_of(drafting, 7)
    press(drafting, "reverse")
    track = drafting.finished()
    assert (track.corners[-1], track.pit_entry, track.pit_exit) == (55, 3, 14)
    assert middle_of(drafting, 55) == pytest.approx(corner, abs=0.1)


def test_the_chosen_card_is_drawn_as_it_is_written():
    drafting = afresh(DeckEditor)
    with pytest.raises(HairpinError, match="at least one card"):
        press(drafting, "remove")
    press(drafting, "copy")
    enter(drafting, title="Goose", story="It will not move.", effect="wait:2")
    figures = drafting.bench.scene.pieces[-1].figures
    texts = [figure.text for figure in figures if isinstance(figure, Label)]
    assert texts == ["Goose", "It will not move.", "Sit out 2 turns"]
    assert [card.title for card in read_content(drafting.save()).cards] == ["New card", "Goose"]


def any_change(bench, controls, rng):
    left, top, width, height = bench.scene.bounds
    at = left + rng.random() * width, top + rng.random() * height
    changes = [partial(tool.use, at) for tool in bench.tools]
    for handle in rng.sample(bench.handles, min(len(bench.handles), 2)):
        onto_another = partial(handle.move, rng.choice(bench.handles).pose)
        changes += [partial(handle.move, Pose(*at)), onto_another, handle.remove]
    for field in controls:
        match field:
            case Number():
                value = rng.choice([field.low, field.high, *range(field.low, field.low + 60, 7)])
                changes.append(partial(field.set, value))
            case Selection():
                changes.append(partial(field.set, rng.choice(list(field.options))))
            case Writing():
                changes.append(partial(field.set, rng.choice(["", "{0}", "x" * field.longest])))
            case _:
                assert isinstance(field, Button | Remark)
                changes += [field.run] if isinstance(field, Button) else []
    return rng.choice(changes)


@pytest.mark.parametrize(
    "content", [Track.shipped("airfield"), Deck.shipped("race-day")], ids=["track", "deck"]
)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**9))
def test_any_use_of_the_controls_gives_content_or_a_problem_with_a_place(content, seed):
    rng, drafting = Random(seed), Drafting.of(content, None)
    for _step in range(15):
        with suppress(HairpinError):
            drafting.change(any_change(drafting.bench, fields(drafting).values(), rng))
        if rng.random() < 0.1:
            drafting.undo()
        assert all(drafting.bench.scene.bounds.holds(each.at) for each in drafting.problems)
        assert drafting.problems or drafting.finished().model_dump(mode="json") == drafting.draft
