"""Adds, splits, merges and removes a lesson's steps."""

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.captions import MAX_CAPTION
from hairpin.engine.play.log import log_line
from hairpin.engine.teaching.editing.draft import BLANK, LessonDraft, changed
from hairpin.engine.teaching.editing.refusals import in_the_way
from hairpin.engine.teaching.explaining import offers_of
from hairpin.engine.teaching.lesson_file import MAX_MARKS, LessonFile, LessonStep
from hairpin.words import _


def add_before(draft: LessonDraft) -> None:
    """Another caption for the same moment."""
    _replace(draft, draft.place, 0, _like(draft.step))


def add_after(draft: LessonDraft) -> None:
    """A question keeps the answers that it asks about, so the new caption follows them."""
    step, place = draft.step, draft.place
    if step.ask and step.answers:
        _replace(draft, place + 1, 0, _like(draft.file.steps[place + 1]))
    else:
        _replace(
            draft, place, 1, changed(step, answers=()), changed(_like(step), answers=step.answers)
        )


def split(draft: LessonDraft, given: int) -> None:
    """A new step begins after so many of this one's answers."""
    step = draft.step
    rest = LessonStep(caption=BLANK, piece=step.piece, answers=step.answers[given:])
    _replace(draft, draft.place, 1, changed(step, answers=step.answers[:given]), rest)


def merge(draft: LessonDraft) -> None:
    """With the next. The picture is this one's, unless the lesson would lose its ending."""
    steps, place = draft.file.steps, draft.place
    one, other = steps[place : place + 2]
    caption = " ".join(each.caption for each in (one, other) if each.caption != BLANK) or BLANK
    if len(caption) > MAX_CAPTION:
        raise HairpinError(_("together, their captions are too long"))
    if other.ask and (one.answers or one.ask):
        raise HairpinError(_("the next step's question would be lost"))
    if not one.answers:
        marks = tuple(dict.fromkeys(one.marks + other.marks))
        if len(marks) > MAX_MARKS:
            raise too_many_marks()
        show = tuple(dict.fromkeys(one.show + other.show))
        both = changed(other, caption=caption, marks=marks, show=show, ask=one.ask or other.ask)
        stop = one.stop if other.stop is None else other.stop
        _replace(draft, place, 2, changed(both, stop=stop, piece=other.piece or one.piece))
    elif place + 2 < len(steps):
        _replace(
            draft, place, 2, changed(one, caption=caption, answers=one.answers + other.answers)
        )
    elif one.ask:
        raise HairpinError(_("a question needs a step after it, to show the answer"))
    else:
        _remove(draft, [*steps[:-1], changed(other, caption=caption)])


def remove(draft: LessonDraft) -> None:
    """Its moves join the step before. Without the first or the last, the lesson is shorter."""
    _remove(draft, list(draft.file.steps))


def too_many_marks() -> HairpinError:
    return HairpinError(_("a step holds at most {limit} marks").format(limit=MAX_MARKS))


def moves(draft: LessonDraft) -> list[str]:
    """Each of the step's answers in words: what the log says of it, or else its button."""
    recording, at = draft.lesson.recording, draft.lesson.slides[draft.place].at
    game, view, told = recording.game(at), recording.setup.view(), []
    for step in recording.steps[at : at + len(draft.step.answers)]:
        label = next((each.label for each in offers_of(game) if each.option == step.answer), "")
        seen = len(game.history.entries)
        game.replay_all([step])
        entries = (entry for entry in game.history.entries[seen:] if entry.listed)
        told.append(" ".join(log_line(each, game.setup, view).text for each in entries) or label)
    return told


def _change(draft: LessonDraft, file: LessonFile, place: int) -> None:
    try:
        draft.change(file, place)
    except HairpinError as error:
        raise in_the_way(file) from error


def _like(step: LessonStep) -> LessonStep:
    return changed(step, caption=BLANK, marks=(), ask=None, answers=())


def _replace(draft: LessonDraft, start: int, count: int, *new: LessonStep) -> None:
    """The last of the `new` steps comes into hand."""
    steps = draft.file.steps
    file = changed(draft.file, steps=(*steps[:start], *new, *steps[start + count :]))
    _change(draft, file, start + len(new) - 1)


def _remove(draft: LessonDraft, steps: list[LessonStep]) -> None:
    place, before = draft.place, draft.file.before
    gone = steps.pop(place)
    if not steps:
        raise HairpinError(_("a lesson needs at least one step"))
    if place == 0:
        before += gone.answers
    elif place < len(steps):
        steps[place - 1] = changed(
            steps[place - 1], answers=steps[place - 1].answers + gone.answers
        )
    elif steps[-1].ask and steps[-1].answers:
        raise HairpinError(_("a question needs a step after it, to show the answer"))
    else:
        steps[-1] = changed(steps[-1], answers=(), stop=None)
    _change(draft, changed(draft.file, before=before, steps=steps), min(place, len(steps) - 1))
