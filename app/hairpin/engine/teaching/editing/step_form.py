"""The form for the step in hand, as data: its place in the lesson, its picture and its question."""

from collections.abc import Iterator
from functools import partial

from hairpin.api import Button, FormField, Remark, Row, Selection
from hairpin.engine.errors import brief
from hairpin.engine.teaching.editing import picture, steps
from hairpin.engine.teaching.editing.draft import LessonDraft
from hairpin.engine.teaching.editing.questions import Questions
from hairpin.words import _


class StepForm:
    """What needs the rules played is worked out once for a step, and not at each key."""

    def __init__(self, draft: LessonDraft) -> None:
        self._draft, self.tab = draft, "picture"
        self._moment: object = None
        self._moves: list[str] = []
        self._questions: Questions | None = None

    def fields(self) -> list[FormField]:
        draft = self._draft
        moment = draft.lesson.slides[draft.place].at, draft.step.answers, draft.file.before
        if moment != self._moment:
            self._moment, self._moves, self._questions = moment, steps.moves(draft), None
        if self.tab == "picture":
            rest = picture.fields(draft)
        else:
            self._questions = self._questions or Questions(draft)
            rest = self._questions.fields()
        tabs = (
            Button(f"tab-{tab}", title, partial(setattr, self, "tab", tab), tab == self.tab)
            for tab, title in (("picture", _("Picture")), ("question", _("Question")))
        )
        return [*self._about_the_step(), Remark("gap", ""), Row("tabs", "", tuple(tabs)), *rest]

    def _about_the_step(self) -> Iterator[FormField]:
        draft, count = self._draft, len(self._draft.file.steps)
        heading = _("Step {step} of {steps}").format(step=draft.place + 1, steps=count)
        yield Remark("step", heading, heading=True)
        ways: dict[str | int, str] = {
            "before": _("Another caption, before this one"),
            "after": _("Another caption, after this one"),
        }
        ways |= {given: brief(move, 90) for given, move in enumerate(self._moves[:-1], 1) if move}
        first = next((way for way in ways if isinstance(way, int)), None)
        headings = {first: _("Split this step after:")} if first else {}
        add = Selection("add", _("Add a step…"), None, ways, self._add, headings)
        yield Row("adding", "", (add,))
        merge = Button("merge", _("Merge with the next"), partial(steps.merge, draft))
        remove = Button("remove", _("Remove the step"), partial(steps.remove, draft))
        if count > 1:
            yield Row("taking", "", (merge, remove) if draft.place + 1 < count else (remove,))
        if told := " → ".join(filter(None, self._moves)):
            yield Remark("then", _("Then: {story}").format(story=brief(told, 160)), aside=True)

    def _add(self, way: str | int) -> None:
        if isinstance(way, int):
            steps.split(self._draft, way)
        elif way == "before":
            steps.add_before(self._draft)
        else:
            steps.add_after(self._draft)
