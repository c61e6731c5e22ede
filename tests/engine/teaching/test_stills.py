"""The picture that stands with a caption, and the questions that the rules answer."""

from math import dist

import pytest
from pydantic import ValidationError

from hairpin.api import Label, Layer, Plate
from hairpin.engine.errors import HairpinError
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.acts import extent_of, middle_of
from hairpin.engine.teaching.practice import practice
from hairpin.engine.teaching.stills import stills
from tests.engine.teaching.samples import SPINS_OFF, at_a_corner, in_a_slide
from tests.support import RULESETS

LEFT = {"answers": ["left"]}


def pieces(still):
    return {piece.id: piece for piece in still.scene.pieces}


def quiz_of(lesson):
    return next(stills(lesson)).quiz


def test_a_step_keeps_the_templates_the_ghost_and_the_path_unless_it_says_not_to():
    _first, kept, bare = map(pieces, stills(in_a_slide(LEFT, {}, {"keep": []})))
    held = [name.partition("-")[0] for name in kept.keys() - bare.keys()]
    assert [held.count(kind) for kind in ("paths", "template", "was")] == [1, 1, 1]
    assert middle_of(kept["was-vehicle-0"]) == pytest.approx((140, -220))


def test_a_move_stops_at_a_spot_while_the_game_waits():
    lesson = in_a_slide({"stop": [200, -220]}, {"stop": 1} | LEFT, {})
    first, last, after = (pieces(each)["vehicle-0"].pose for each in stills(lesson))
    assert dist(first[:2], (200, -220)) < 6
    assert last[:2] == pytest.approx(after[:2], abs=0.1)
    assert lesson.slides[0].at == lesson.slides[1].at


def test_labels_keep_off_the_cars_and_each_other_and_all_is_in_view_and_lit():
    marks = [{"kind": "label", "at": "vehicle-0", "caption": f"<b>Label {n}"} for n in range(3)]
    marks.append({"kind": "ring", "at": "vehicle-1"})
    still = list(stills(in_a_slide(LEFT, {"marks": marks})))[1]
    figures = pieces(still)["marks"].figures
    plates = [each.rect for each in figures if isinstance(each, Plate)]
    cars = [p for p in still.scene.pieces if p.layer is Layer.VEHICLES and p.outline]
    points = [point for car in cars for point in extent_of(car)]
    assert next(each.text for each in figures if isinstance(each, Label)) == "<b>Label 0"
    for plate in plates:
        others = [corner for other in plates if other != plate for corner in other.corners]
        assert not any(map(plate.holds, points + others))
        assert all(map(still.scene.focus.holds, plate.corners))
    assert all(still.scene.focus.holds(middle_of(car)) for car in cars)
    assert all(still.lit.holds(middle_of(car)) for car in cars)


def test_where_it_stops_is_where_the_rules_leave_it():
    lesson = at_a_corner(SPINS_OFF, {})
    asked, after = stills(lesson)
    guesses = asked.quiz.guesses
    assert [guess.is_right for guess in guesses].count(False) == 2
    assert guesses[asked.quiz.right].ghost.pose == pieces(after)["car-0"].pose
    assert "spins off" in guesses[asked.quiz.right].why
    assert all("it would need the throw" in guess.why for guess in guesses if not guess.is_right)


def test_the_chance_of_a_corner_four_squares_on_is_one_in_six():
    """By a 4 and red, or a 2 and green."""
    quiz = quiz_of(at_a_corner(SPINS_OFF | {"ask": {"kind": "chances", "of": "corner"}}, {}))
    assert (quiz.guesses[quiz.right].text, len(set(quiz.labels))) == ("1 in 6", 3)


def test_what_is_not_allowed_says_why():
    ask = {"kind": "allowed", "others": [["long"], ["medium"], ["short"]]}
    quiz = quiz_of(in_a_slide({"ask": ask}, before=()))
    assert [guess.is_right for guess in quiz.guesses] == [True, True, False]
    assert "gear" in quiz.guesses[2].why.lower()


def test_a_count_is_read_after_the_answers():
    step = {"ask": {"kind": "count", "of": "vehicle-0-hazards"}, "answers": ["slide", "done"]}
    quiz = quiz_of(in_a_slide(step, {}, before=("medium", 1)))
    assert quiz.guesses[quiz.right].text == "Hazards: 1"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"show": ["nothing"]}, "there is no piece “nothing”"),
        ({"marks": [{"kind": "ring", "at": ["nothing", 1, 1]}]}, "there is no piece “nothing”"),
        ({"stop": 0.5, "piece": "car-1"}, "no move to stop in"),
        ({"ask": {"kind": "where", "of": "car-1"}}, "a right answer and a wrong one"),
        ({"ask": {"kind": "allowed"}}, "a right answer and a wrong one"),
        ({"ask": {"kind": "allowed", "others": [["fly"]]}}, "there is no option “fly”"),
        ({"ask": {"kind": "chances", "of": "dice"}}, "not a matter of chance"),
        ({"ask": {"kind": "count", "of": "sheep"}}, "there is no counter “sheep”"),
    ],
)
def test_a_step_that_cannot_be_shown_is_refused_with_the_cause(step, cause):
    with pytest.raises(HairpinError, match=f"step 1 cannot be shown: .*{cause}"):
        at_a_corner({"answers": SPINS_OFF["answers"]} | step, {})


@pytest.mark.parametrize("mark", [{"kind": "label"}, {"kind": "arrow"}, {"to": "car-1"}])
def test_half_a_mark_is_refused(mark):
    with pytest.raises(ValidationError, match="a label needs"):
        at_a_corner({"marks": [{"kind": "ring", "at": "car-0"} | mark]})


@pytest.mark.parametrize("name", RULESETS)
def test_practice_is_the_same_from_one_seed_and_fresh_from_another(name):
    first, again, other = (practice(find_ruleset(name), seed) for seed in (1, 1, 2))
    assert first.file == again.file != other.file
    assert len(quiz_of(first).guesses) > 1
