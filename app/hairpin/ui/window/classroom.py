"""The way between the pages that teach: Learn, lessons, class plans and replays."""

from collections.abc import Callable
from functools import partial
from os.path import lexists, realpath
from pathlib import Path
from typing import NamedTuple

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.files.shelf import put_away
from hairpin.engine.play.setup import fresh_seed
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.editing.draft import LessonDraft
from hairpin.engine.teaching.lessons import Lesson, open_lesson
from hairpin.engine.teaching.plans import ListedPlan, Plan, new_plan_path, plans_folder
from hairpin.engine.teaching.practice import practice
from hairpin.engine.teaching.syllabus import Listed, Syllabus, lessons_folder
from hairpin.host.messages.updates import LessonPlace
from hairpin.host.open_game import OpenGame
from hairpin.host.sources.lesson import Tutor
from hairpin.host.sources.scorecard import Scorecard
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.editor_page import LessonEditorPage
from hairpin.ui.learn.lesson_page import LessonPage
from hairpin.ui.learn.page import LearnPage
from hairpin.ui.learn.plan_cover import PlanCover
from hairpin.ui.learn.plan_editor import PlanEditor
from hairpin.ui.learn.plan_progress import PlanProgress
from hairpin.ui.learn.replay_page import ReplayPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.ui.window.navigator import Navigator, leaves_the_page
from hairpin.words import _


class _Class(NamedTuple):
    """A plan that is being run, its file, where closing it leads, and how the votes have gone."""

    plan: Plan
    path: Path
    back: Callable[[], None]
    scorecard: Scorecard


class Classroom(Navigator):
    _slow_motion: tuple[bool, bool] | None = None
    """Whether it was last switched in presenter mode, and whether on: it holds for a class."""

    @leaves_the_page
    def learn(self, ruleset: AnyRuleset, query: str = "", row: int = 0) -> None:
        def back() -> Callable[[], None]:
            place = page.search.text(), max(page.lessons.currentRow(), 0)
            return partial(self.learn, ruleset, *place)

        def start(listed: Listed | ListedPlan) -> None:
            if isinstance(listed, Listed):
                self.teach(listed.path, back())
            else:
                self.show_plan(listed.plan, listed.path, back())

        def look_up(path: Path | None) -> None:
            back()()
            self._point_to(path)

        def say_it_is_gone(listed: Listed) -> None:
            look_up(None)
            self._tell_it_is_put_away(listed.file.title)

        def put_the_plan_away(listed: ListedPlan) -> None:
            with self._telling():
                put_away(listed.path)
                look_up(None)
                self._tell_it_is_put_away(listed.plan.title)

        self._leave_page()
        self._slow_motion = None
        page, here = LearnPage(ruleset, query, row), partial(self.learn, ruleset)
        page.picked.connect(start)
        page.plan_wanted.connect(lambda: self.edit_plan(Plan(ruleset, _("My class"))))
        page.plan_edited.connect(lambda listed: self.edit_plan(listed.plan, listed.path))
        page.practice_wanted.connect(lambda: self.practise(ruleset, fresh_seed(), back()))
        page.put_away.connect(put_the_plan_away)
        page.tools.edit_wanted.connect(lambda listed: self.edit_lesson(listed, back()))
        page.tools.renamed.connect(lambda listed: look_up(listed.path))
        page.tools.gone.connect(say_it_is_gone)
        page.tools.told.connect(self.banner.tell)
        page.told.connect(self.banner.tell)
        page.open_wanted.connect(self.open_wanted)
        page.abandoned.connect(self.go_home)
        self._show_page(page, here)
        self._tell_of(page.syllabus.problems)

    def _point_to(self, path: Path | None) -> None:
        if isinstance(self.page, LearnPage):
            self.page.point_to(path)

    def _tell_it_is_put_away(self, title: str) -> None:
        sentence = _("“{title}” has been put away, in {folder}.")
        self.banner.tell(sentence.format(title=title, folder=str(put_away_folder())))

    @leaves_the_page
    def show_replay(self, game: OpenGame, back: Callable[[], None] | None = None) -> None:
        self._leave_page()
        self.work = self.on_the_table = game
        page = ReplayPage(
            Link(game.replay(), self.preferences), Syllabus(game.setup.ruleset), game.captions
        )
        page.left.connect(back or partial(self.sit_down, game))
        page.played_on.connect(lambda step: self.sit_down(game.branch(step)))
        page.captions.changed.connect(game.autosave)
        page.captions.save_wanted.connect(partial(self._save_lesson, game))
        here = partial(self.show_replay, game, back)
        self._show_table(page, here, here)

    def teach(self, path: Path, back: Callable[[], None]) -> None:
        """Show a lesson, and go `back` when it is closed."""
        try:
            lesson = open_lesson(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self._show_lesson(lesson, path, back)

    def practise(self, ruleset: AnyRuleset, seed: int, back: Callable[[], None]) -> None:
        """One fresh question after another."""
        try:
            tutor = Tutor(practice(ruleset, seed))
        except HairpinError as error:
            self.banner.tell(f"{ruleset.title}: {error}.")
            return
        self._leave_page()
        self.on_the_table = OpenGame(tutor.game)
        page = LessonPage(Link(tutor, self.preferences), Syllabus(ruleset), _("Another question"))
        page.leads_on = True
        for onwards in (page.next_wanted, page.past_the_end):
            onwards.connect(partial(self.practise, ruleset, seed + 1, back))
        page.left.connect(back)
        self._show_table(page, partial(self.practise, ruleset, seed, back), back)

    @leaves_the_page
    def edit_plan(self, plan: Plan, path: Path | None = None) -> None:
        """One that is not in the teacher's own folder is edited as a copy."""
        is_own = path and realpath(path.parent) == realpath(plans_folder())
        kept = path if path and is_own else new_plan_path()

        def here() -> None:
            self.edit_plan(page.plan, kept)

        self._leave_page()
        page = PlanEditor(plan, kept)
        page.run_wanted.connect(lambda: self.show_plan(page.plan, kept, here))
        page.told.connect(self.banner.tell)
        page.left.connect(partial(self.learn, plan.ruleset))
        self._show_page(page, here)

    @leaves_the_page
    def show_plan(self, plan: Plan, path: Path, back: Callable[[], None]) -> None:
        try:
            warning = plan.warning
        except HairpinError as error:
            self.banner.tell(f"{plan.title}: {error}.")
            return
        self._turn_to(_Class(plan, path, back, Scorecard()), -1)
        if warning:
            self.banner.tell(warning)

    def _turn_to(self, running: _Class, index: int, *, at_its_end: bool = False) -> None:
        """Show a plan's lesson. Before the first and after the last is its cover."""
        plan, turn_to = running.plan, partial(self._turn_to, running)
        here = partial(turn_to, index, at_its_end=at_its_end)
        onwards = partial(turn_to, index + 1)
        backwards = partial(turn_to, index - 1, at_its_end=True)
        self._leave_page()
        if not 0 <= index < len(plan.lessons):
            self.phones.expect(
                plan.ruleset.title, self.phones.sharing.seats if self.phones.sharing else ()
            )
            cover = PlanCover(plan, self.phones, running.scorecard, is_the_end=index > 0)
            cover.lesson_wanted.connect(turn_to)
            cover.before_the_end.connect(backwards)
            cover.presenting_wanted.connect(self.toggle_presenting)
            cover.edit_wanted.connect(partial(self.edit_plan, plan, running.path))
            cover.left.connect(running.back)
            self._show_page(cover, here)
            return
        tutor, progress = Tutor(plan.lessons[index]), PlanProgress(plan, index)
        tutor.on_marks = partial(running.scorecard.note, index)
        if at_its_end:
            tutor.index = len(tutor.lesson.slides) - 1
            tutor.jump_to(tutor.slide.at)
        self.on_the_table = OpenGame(tutor.game)
        following = [*plan.titles, ""][index + 1]
        page = LessonPage(Link(tutor, self.preferences), Syllabus(plan.ruleset), following)
        page.leads_on = page.leads_back = True
        page.rows.insertWidget(0, progress)
        page.link.on(LessonPlace, progress.show_place)
        page.next_wanted.connect(onwards)
        page.past_the_end.connect(onwards)
        page.before_the_start.connect(backwards)
        page.left.connect(running.back)
        self._show_table(page, here, here)

    def _save_lesson(self, game: OpenGame, path: Path) -> None:
        try:
            game.save_lesson(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
            return
        listed = realpath(path.parent) == realpath(lessons_folder())
        sentence = (
            _("Saved as {name}, and listed under Learn.") if listed else _("Saved as {name}.")
        )
        self.banner.tell(sentence.format(name=path.name))

    @leaves_the_page
    def _show_lesson(self, lesson: Lesson, path: Path, back: Callable[[], None]) -> None:
        self._leave_page()
        syllabus, tutor = Syllabus(lesson.recording.setup.ruleset), Tutor(lesson)
        self.on_the_table = OpenGame(tutor.game)
        following = syllabus.lesson_after(path)
        title = syllabus.ruleset.words.gettext(following.file.title) if following else ""
        page = LessonPage(Link(tutor, self.preferences), syllabus, title)
        page.left.connect(back)
        if following:
            page.next_wanted.connect(partial(self.teach, following.path, back))
        self._show_table(page, partial(self.teach, path, back), back)
        if lesson.warning:
            self.banner.tell(lesson.warning)

    def edit_lesson(self, listed: Listed, back: Callable[[], None]) -> None:
        def to_the_list() -> None:
            back()
            if draft.path:
                self._point_to(draft.path)

        try:
            draft = LessonDraft(listed)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
            return
        self._show_draft(draft, to_the_list)
        if not draft.is_saved:
            self.banner.tell(_("Here are your unsaved changes. Undo takes them all back."))

    @leaves_the_page
    def _show_draft(self, draft: LessonDraft, back: Callable[[], None]) -> None:
        def close() -> None:
            back()
            if self.page is not page and not draft.is_saved and lexists(draft.kept):
                self.banner.tell(
                    _("Your changes are not saved yet. “Go on editing” takes them up again.")
                )

        self._leave_page()
        self.work = draft
        page, here = LessonEditorPage(draft), partial(self._show_draft, draft, back)
        page.tried.connect(partial(self._try_draft, draft, here))
        page.told.connect(self.banner.tell)
        page.left.connect(close)
        self._show_page(page, here)

    @leaves_the_page
    def _try_draft(self, draft: LessonDraft, back: Callable[[], None]) -> None:
        """From the step in hand. It is still the work that must not be lost."""
        self._leave_page()
        draft.catch_up()
        tutor = Tutor(draft.lesson)
        tutor.index = draft.place
        tutor.jump_to(tutor.slide.at)
        self.work, self.on_the_table = draft, OpenGame(tutor.game)
        page = LessonPage(Link(tutor, self.preferences), Syllabus(tutor.game.setup.ruleset), "")
        page.close_button.setText(_("Back to the editor"))
        page.left.connect(back)
        self._show_table(page, partial(self._try_draft, draft, back), back)

    def _show_table(
        self, table: TablePage, here: Callable[[], None], after_a_lesson: Callable[[], None]
    ) -> None:
        def show_me(rule: str) -> None:
            if listed := table.syllabus.lesson_for(rule):
                self.teach(listed.path, after_a_lesson)

        table.refreshed.connect(self.changed)
        table.refreshed.connect(self.banner.drop_mention)
        table.told.connect(self.banner.tell)
        table.refused.connect(lambda reason: self.banner.mention(reason, table.canvas))
        table.tabs.book.show_me.connect(show_me)
        table.presenting_wanted.connect(self.toggle_presenting)
        self._show_page(table, here)
        table.present(self.presenting)
        if isinstance(table, ProjectedPage):
            self.banner.keep_under(table.bar)
        if isinstance(table, LessonPage):
            self._keep_the_pace(table)
        table.begin()
        if isinstance(table, LessonPage):
            self.phones.show(table.link.host, None)

    def _keep_the_pace(self, page: LessonPage) -> None:
        def remember(is_on: bool) -> None:
            self._slow_motion = self.presenting, is_on

        if self._slow_motion == (self.presenting, not page.slow.isChecked()):
            page.slow.click()
        page.slow.toggled.connect(remember)
