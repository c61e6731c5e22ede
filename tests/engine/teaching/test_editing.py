"""Editing a lesson, with no window."""

import json
from pathlib import Path

import pytest

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.languages import speak
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.editing import picture, steps
from hairpin.engine.teaching.editing.draft import LessonDraft, kept_path, put_away, rename
from hairpin.engine.teaching.editing.questions import Questions
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.syllabus import Listed, Syllabus


def listed(ruleset, name):
    return next(each for each in Syllabus(find_ruleset(ruleset)).lessons if each.id == name)


def plain(ruleset="bolidy", name="corner"):
    """One of ours with only its moves, so that these tests outlive changes to its pictures."""
    file = listed(ruleset, name).file
    moves = [step.answers for step in file.steps if step.answers]
    bare = [{"caption": f"Step {n}", "answers": each} for n, each in enumerate([*moves, ()], 1)]
    return Listed(Path(name), LessonFile.model_validate(dict(file) | {"steps": bare}), own=False)


def captions(draft):
    return [step.caption for step in draft.file.steps]


def test_a_copy_is_in_the_teachers_language_and_saving_it_never_replaces_another():
    speak("pl")
    ours = listed("bolidy", "corner")
    drafts = [LessonDraft(ours), LessonDraft(ours)]
    for draft in drafts:
        draft.save()
    assert drafts[0].path != drafts[1].path
    speak("en")
    assert open_lesson(drafts[0].path).slides[0].caption != ours.file.steps[0].caption
    assert json.loads(drafts[0].path.read_bytes())["title"].endswith("(kopia)")


def test_steps_are_added_split_merged_and_removed_without_changing_the_game():
    draft = LessonDraft(plain())
    first, game = draft.file, draft.lesson.recording.steps
    assert "Flat out" in steps.moves(draft)[0]
    steps.split(draft, 1)
    steps.add_after(draft)
    steps.add_before(draft)
    assert captions(draft)[:5] == ["Step 1", "…", "…", "…", "Step 2"]
    assert draft.lesson.recording.steps == game
    steps.remove(draft)
    draft.go_to(1)
    steps.merge(draft)
    draft.go_to(0)
    steps.merge(draft)
    assert draft.file == first
    steps.remove(draft)
    assert draft.lesson.recording.steps == game
    while len(draft.file.steps) > 1:
        steps.merge(draft)
    assert captions(draft)[0].startswith("Step 2 Step 3")
    with pytest.raises(HairpinError, match="at least one step"):
        steps.remove(draft)
    while draft.can_undo:
        draft.undo()
    assert draft.file == first


@pytest.mark.parametrize(
    ("place", "keys", "cause"),
    [
        (0, {"stop": 0.5, "piece": "car-0"}, "“Step 1” would have no move"),
        (0, {"ask": {"kind": "where", "of": "car-0"}}, "the question of “Step 1”"),
        (1, {"show": ["was-car-0"]}, "“Step 2” marks or shows"),
    ],
)
def test_a_refusal_names_what_is_in_the_way_and_loses_nothing(place, keys, cause):
    draft = LessonDraft(plain())
    draft.go_to(place)
    draft.change_step(**keys)
    before, still = draft.file, draft.still
    draft.go_to(0)
    with pytest.raises(HairpinError, match=cause):
        steps.remove(draft) if place else steps.split(draft, 1)
    assert (draft.file, draft.stills[place]) == (before, still)


@pytest.mark.parametrize(
    ("ruleset", "name", "kinds"),
    [("bolidy", "corner", {"where", "chances", "count"}), ("skid", "templates", {"allowed"})],
)
def test_every_question_that_is_offered_works(ruleset, name, kinds):
    draft = LessonDraft(plain(ruleset, name))
    questions = Questions(draft)
    assert kinds <= questions.subjects.keys()
    for kind, subjects in questions.subjects.items():
        questions.ask(kind)
        assert draft.still.quiz
        for field in (each for each in questions.fields() if each.id == "of"):
            for subject in list(subjects)[:3]:
                field.set(subject)
    draft.go_to(len(draft.file.steps) - 1)
    assert not {"where", "count"} & Questions(draft).subjects.keys()


def test_a_step_takes_only_so_many_marks():
    draft = LessonDraft(plain())
    draft.change_step(marks=[{"kind": "ring", "at": "car-0"}] * 12)
    with pytest.raises(HairpinError, match="at most 12 marks"):
        picture.use(draft, "label", "car-0")


def test_unsaved_changes_follow_a_lesson_that_is_renamed_and_put_away():
    draft = LessonDraft(plain())
    draft.save()
    draft.change_step(caption="Mine")
    draft.keep()
    rename(listed("bolidy", draft.path.stem), "Bends")
    own = listed("bolidy", draft.path.stem)
    again = LessonDraft(own)
    assert (again.file.title, captions(again)[0]) == ("Bends", "Mine")
    again.undo()
    assert (again.file.title, captions(again)[0]) == ("Bends", "Step 1")
    put_away(own)
    assert not any(each.own for each in Syllabus(find_ruleset("bolidy")).lessons)
    assert len(list(put_away_folder().iterdir())) == 2


def test_damaged_unsaved_changes_are_reported_once_and_put_away():
    ours = plain()
    kept_path(ours).parent.mkdir(parents=True)
    kept_path(ours).write_text("{")
    with pytest.raises(HairpinError, match=kept_path(ours).name):
        LessonDraft(ours)
    assert LessonDraft(ours).is_saved
    assert (put_away_folder() / kept_path(ours).name).exists()
