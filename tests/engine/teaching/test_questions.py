"""A question has all that its answer depends on: in a lesson, as practice and on paper."""

from math import dist

import pytest

from hairpin.api import Disc, Label, Plate, Rect, Shape, place
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching import practice
from hairpin.engine.teaching.stills import stills
from hairpin.engine.teaching.worksheet import exercises
from hairpin.words import speaking
from tests.engine.teaching.samples import SPINS_OFF, at_a_corner, shipped


def still_of(name, number):
    return list(stills(shipped(name)))[number - 1]


def pieces(still):
    return {piece.id: piece for piece in still.scene.pieces}


@pytest.mark.parametrize(
    ("name", "number", "why"),
    [
        ("bolidy/pit-stop", 1, "on 4 of 6 equally likely throws: 3, 4, 5, 6."),
        ("bolidy/ram", 3, "on 2 of 12 equally likely throws: 3 + green, 6 + red."),
        ("vendeta/shoot", 3, "on 4 of 6 equally likely throws: large (×3), any size."),
        # Two hits or more beat one evade die: 11 throws have a 6, and 4 have only 4s and 5s.
        ("skid/attack", 2, "Of 36 equally likely first throws, 15 make it certain"),
        ("skid/back-off", 3, "2 hazards. Hazards: 1\xa0+\xa02\xa0=\xa03."),
        ("vendeta/command", 3, "Airstrike, Drift: Only one command a round."),
        ("vendeta/airstrike", 1, "or 5. Repair: Needs a spare 6."),
    ],
)
def test_an_answer_is_explained(name, number, why):
    quiz = still_of(name, number).quiz
    assert why in quiz.guesses[quiz.right].why


@pytest.mark.parametrize(
    ("name", "difference"),
    [
        ("skid/beside-a-slide", "the throw “Shift”, not “Slide”."),
        ("skid/plain-move", "the choice “Short”, not “Medium”."),
        ("bolidy/event", "another draw: Orange draws “Stalled”. Sit out 1 turn."),
        ("vendeta/dazed", "the throw “ahead-right, ahead”, not “ahead-left, back-left”."),
    ],
)
def test_a_wrong_place_names_what_differs(name, difference):
    [exercise] = exercises(shipped(name))
    whys = [guess.why for guess in exercise.quiz.guesses]
    assert f"To stop there, it would need {difference}" in whys


def test_no_label_hides_a_letter():
    with speaking("cs"):
        shown = pieces(still_of("skid/beside-a-slide", 2))
    [plate] = (each.rect for each in shown["marks"].figures if isinstance(each, Plate))
    for letter in (shown["letter-0"], shown["letter-1"]):
        across = 2 * letter.figures[0].radius
        assert not any(map(plate.holds, Rect.centred(across, across, letter.pose[:2]).corners))


def test_on_paper_a_counter_stands_once():
    [exercise] = exercises(shipped("skid/back-off"))
    assert exercise.counters.lower().count("hazard") == 1


def test_that_nothing_changes_is_one_of_the_answers():
    quiz = still_of("bolidy/restart", 2).quiz
    assert (quiz.labels[quiz.right], quiz.labels[-1]) == ("Lap tokens: 0", "Lap tokens: 3")


@pytest.mark.parametrize(
    ("name", "number", "faces"),
    [
        ("bolidy/first-race", 4, ["3", "green"]),
        ("bolidy/dice", 5, ["3", "green"]),
        ("bolidy/corner", 5, []),
        ("vendeta/slam", 3, ["the occupant", "ahead-right"]),
        ("skid/skid-dice", 1, ["Hazard", "Spin", "Slide", "Shift", "Shift", "Shift"]),
    ],
)
def test_the_tray_has_the_dice_that_the_caption_names(name, number, faces):
    assert [face.name for face in still_of(name, number).tray.faces] == faces


def test_a_letter_is_on_the_square_of_the_nose():
    lesson = shipped("bolidy/dice")
    *_earlier, asked, _after = stills(lesson)
    squares = lesson.recording.setup.view().landmarks(lesson.recording.game(0).position)
    letter = pieces(asked)[f"letter-{asked.quiz.right}"].pose[:2]
    assert min(squares, key=lambda each: dist(each.pose[:2], letter)).id == "lit-31"


def test_on_paper_a_question_has_its_premise_its_counters_and_its_own_dice():
    [exercise] = exercises(shipped("bolidy/restart"))
    assert "A 4 will ram Blue. How many lap tokens" in exercise.text
    assert "Lap tokens: 3 of 5" in exercise.counters
    [exercise] = exercises(at_a_corner({"answers": ["careful", 1, "careful", 1]}, SPINS_OFF, {}))
    dice = [piece for piece in exercise.picture.pieces if piece.id.startswith("die-")]
    assert (exercise.text, len(dice)) == ("Step 2", 2)
    assert sum(isinstance(figure, Disc) for figure in dice[0].figures) == 2


def test_practice_never_begins_in_the_middle_of_a_throw():
    recording = at_a_corner({"answers": ["flat-out", 3, "green"]}, {}).recording
    captions = [[step.caption for step in practice._where(recording, at, None)] for at in range(3)]
    whole = "Number die shows 3. Colour die shows green. "
    whole += "Car of Orange, on square 28: where does it stop?"
    assert captions == [[f"Orange chooses “Flat out: both dice”. {whole}"], [whole], []]


def test_practice_names_the_car_that_is_thrown_and_not_the_thrower():
    lesson = shipped("vendeta/rock")
    [step] = practice._where(lesson.recording, lesson.slides[1].at, None)
    assert step.caption.endswith("Blue’s medium car: where does it stop?")


def test_practice_asks_no_chance_that_depends_on_the_deck():
    """From this seed, a card's move is the first rule that it comes to."""
    [exercise] = exercises(practice.practice(find_ruleset("bolidy"), 7))
    assert any(piece.id.startswith("die-") for piece in exercise.picture.pieces)
    assert "equally likely throws" in exercise.quiz.guesses[exercise.quiz.right].why


def test_a_label_keeps_off_the_templates():
    with speaking("ru"):
        shown = pieces(still_of("skid/past-the-notch", 2))
    [plate] = (each.rect for each in shown["marks"].figures if isinstance(each, Plate))
    [template] = (piece for name, piece in shown.items() if name.startswith("template"))
    shapes = (each for each in template.figures if isinstance(each, Shape))
    assert not any(plate.holds(place(template.pose, p)) for each in shapes for p in each.points)


def test_a_pin_keeps_off_the_figure_that_it_points_at():
    shown = pieces(still_of("skid/sliding-into-a-wall", 5))
    [pin] = (each for each in shown["marks"].figures if isinstance(each, Disc))
    badges = shown["status-0"]
    for figure in (each for each in badges.figures if isinstance(each, Label)):
        room = Rect.centred(2 * figure.size, 2 * figure.size, place(badges.pose, figure.at))
        assert not room.holds(pin.at)


def test_no_sign_outlasts_its_tile_and_the_first_game_stays_close():
    for still in stills(shipped("vendeta/first-game")):
        now = still.act.after
        assert ("doom" in pieces(still)) == any(piece.id == "doom" for piece in now.pieces)
        assert still.scene.focus.width < 1.25 * now.focus.width
