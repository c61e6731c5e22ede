"""The way between the pages that teach: Learn, lessons and replays."""

from collections.abc import Callable
from functools import partial
from os.path import realpath
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.lessons import Lesson, open_lesson
from hairpin.engine.teaching.syllabus import Listed, Syllabus, lessons_folder
from hairpin.host.open_game import OpenGame
from hairpin.host.sources.lesson import Tutor
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.lesson_page import LessonPage
from hairpin.ui.learn.page import LearnPage
from hairpin.ui.learn.replay_page import ReplayPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.ui.window.navigator import Navigator, leaves_the_page
from hairpin.words import _


class Classroom(Navigator):
    @leaves_the_page
    def learn(self, ruleset: AnyRuleset, query: str = "", row: int = 0) -> None:
        def teach(listed: Listed) -> None:
            place = page.search.text(), max(page.lessons.currentRow(), 0)
            self.teach(listed.path, partial(self.learn, ruleset, *place))

        self._leave_page()
        page, here = LearnPage(ruleset, query, row), partial(self.learn, ruleset)
        page.picked.connect(teach)
        page.told.connect(self.banner.tell)
        page.open_wanted.connect(self.open_wanted)
        page.abandoned.connect(self.go_home)
        self._show_page(page, here)
        self._tell_of(page.syllabus.problems)

    @leaves_the_page
    def show_replay(self, game: OpenGame) -> None:
        self._leave_page()
        self.work = self.on_the_table = game
        page = ReplayPage(
            Link(game.replay(), self.preferences), Syllabus(game.setup.ruleset), game.captions
        )
        page.left.connect(partial(self.sit_down, game))
        page.played_on.connect(lambda step: self.sit_down(game.branch(step)))
        page.captions.changed.connect(game.autosave)
        page.captions.save_wanted.connect(partial(self._save_lesson, game))
        here = partial(self.show_replay, game)
        self._show_table(page, here, here)

    def teach(self, path: Path, back: Callable[[], None]) -> None:
        """Show a lesson, and go `back` when it is closed."""
        try:
            lesson = open_lesson(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self._show_lesson(lesson, path, back)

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
        if isinstance(table, ProjectedPage):
            table.presenting_wanted.connect(self.toggle_presenting)
        self._show_page(table, here)
        table.present(self.presenting)
        table.begin()
