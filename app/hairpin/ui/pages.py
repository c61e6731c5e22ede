"""Goes from page to page in the window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QObject,
)
from PySide6.QtWidgets import QWidget

from hairpin.api import Content, Options
from hairpin.api.words import _
from hairpin.engine.controller import AnyRuleset
from hairpin.engine.drafting import Drafting
from hairpin.engine.errors import HairpinError
from hairpin.engine.game import Game
from hairpin.engine.languages import speak
from hairpin.engine.lessons import Lesson, open_lesson
from hairpin.engine.library import read_library
from hairpin.engine.opening import open_anything
from hairpin.engine.saves import Opened
from hairpin.engine.setup import Setup, fresh_seed
from hairpin.engine.shelf import new_file_name
from hairpin.engine.syllabus import Listed, Syllabus
from hairpin.ui.dice_box import DicePage
from hairpin.ui.filing import Filing
from hairpin.ui.help import show_help
from hairpin.ui.home import HomePage
from hairpin.ui.lab.page import LabPage
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.lesson_page import LessonPage
from hairpin.ui.learn.page import LearnPage
from hairpin.ui.learn.replay_page import ReplayPage
from hairpin.ui.menus import Menus
from hairpin.ui.mishaps import Mishaps
from hairpin.ui.setup.page import SetupPage
from hairpin.ui.sitting import Claim, Sitting
from hairpin.ui.table.director import Director
from hairpin.ui.table.page import TablePage
from hairpin.ui.window import Window
from hairpin.ui.workshop.editor_page import EditorPage
from hairpin.ui.workshop.page import WorkshopPage


class Pages(QObject):
    """It starts empty: call `go_home`, `start` or `show_opened`."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window, self.preferences, self.banner = window, window.preferences, window.banner
        self.page: QWidget | None = None
        self.sitting: Sitting | None = None
        self.presenting = False
        self._here: Callable[[], None] = self.go_home
        self._claim = Claim()
        self.filing = Filing(self)
        self.menus = Menus(self)
        self.menus.fit(window.width())
        self.mishaps = Mishaps(window)
        self.mishaps.dismissed.connect(lambda: self.table.hurry() if self.table else None)
        window.dropped.connect(self.open)
        window.resized.connect(lambda: self.menus.fit(window.width()))
        window.escaped.connect(self._stop_presenting)
        window.closing.connect(self._close)

    @property
    def table(self) -> TablePage | None:
        return self.page if isinstance(self.page, TablePage) else None

    def go_home(self) -> None:
        self._leave_page()
        self._claim.give_up()
        home = HomePage()
        home.picked.connect(self.set_up)
        home.learn_wanted.connect(self.learn)
        home.workshop_wanted.connect(self.show_workshop)
        home.lab_wanted.connect(self.show_lab)
        home.dice_wanted.connect(self.show_dice)
        home.continued.connect(self.open)
        home.put_away.connect(self.filing.put_away)
        home.open_wanted.connect(self.filing.ask_to_open)
        self._show_page(home, self.go_home)

    def new_game(self) -> None:
        if self.table:
            self.set_up(self.table.game.setup.ruleset, self.table.game.setup.options)
        else:
            self.go_home()

    def set_up(self, ruleset: AnyRuleset, options: Options | None = None) -> None:
        self._leave_page()
        page = SetupPage(ruleset, options or ruleset.options(), self.preferences.now.seats)
        page.started.connect(self._start_and_remember)
        page.abandoned.connect(self.go_home)
        page.options.told.connect(self.banner.tell)
        self._show_page(page, partial(self.set_up, ruleset, options))
        self._tell_of(read_library().problems)

    def show_dice(self) -> None:
        self._leave_page()
        page = DicePage(self.preferences)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_dice)

    def show_workshop(self) -> None:
        self._leave_page()
        page = WorkshopPage()
        page.edited.connect(self.edit)
        page.told.connect(self.banner.tell)
        page.put_away.connect(self.filing.put_away)
        page.open_wanted.connect(self.filing.ask_to_open)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_workshop)
        self._tell_of(page.library.problems)

    def show_lab(self) -> None:
        self._leave_page()
        page = LabPage()
        page.told.connect(self.banner.tell)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_lab)

    def edit(self, drafting: Drafting) -> None:
        def try_out(setup: Setup) -> None:
            self.start(setup)
            back = (_("Back to the editor"), partial(self.edit, drafting))
            self.banner.tell(
                _("You are trying out “{name}”.").format(name=drafting.draft["name"]), back
            )

        self._leave_page()
        page = EditorPage(drafting)
        page.tried.connect(try_out)
        page.told.connect(self.banner.tell)
        page.mentioned.connect(self.banner.mention)
        page.left.connect(self.show_workshop)
        self._show_page(page, partial(self.edit, drafting))

    def show_afresh(self) -> None:
        self._here()

    def learn(self, ruleset: AnyRuleset, query: str = "", row: int = 0) -> None:
        def teach(listed: Listed) -> None:
            place = page.search.text(), max(page.lessons.currentRow(), 0)
            self.teach(listed.path, partial(self.learn, ruleset, *place))

        self._leave_page()
        page, here = LearnPage(ruleset, query, row), partial(self.learn, ruleset)
        page.picked.connect(teach)
        page.told.connect(self.banner.tell)
        page.open_wanted.connect(self.filing.ask_to_open)
        page.abandoned.connect(self.go_home)
        self._show_page(page, here)
        self._tell_of(page.syllabus.problems)

    def start(self, setup: Setup) -> None:
        self.sit_down(Sitting.new(Game(setup)))

    def open(self, path: Path) -> None:
        if self.table:
            self.table.director.finish_saving()
        try:
            opened = open_anything(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self.show_opened(opened, path)

    def show_opened(self, opened: Opened | Lesson | Content, path: Path) -> None:
        if isinstance(opened, Content):
            self.filing.add_content(opened)
        elif isinstance(opened, Lesson):
            self._show_lesson(opened, path, partial(self.learn, opened.recording.setup.ruleset))
        else:
            self.sit_down(Sitting.resumed(opened, path))
            if opened.warning:
                self.banner.tell(opened.warning)

    def sit_down(self, sitting: Sitting) -> None:
        self._leave_page()
        self.sitting = sitting
        if shared := not self._claim.take(sitting.file_name):
            sitting.file_name = new_file_name(sitting.game.setup)
            self._claim.take(sitting.file_name)
        director = Director(sitting.game, sitting.file_name, self.preferences)
        director.autosave_failed.connect(self.filing.offer_another_place)
        table = TablePage(director, self.preferences)
        table.rematch_wanted.connect(self._rematch)
        table.replay_wanted.connect(self.show_replay)
        table.home_wanted.connect(self.go_home)
        here = partial(self.sit_down, sitting)
        self._show_table(table, here, here)
        if shared:
            self.banner.tell(
                _("This game is open in another window too, so here it goes on as a copy.")
            )

    def show_replay(self, sitting: Sitting | None = None) -> None:
        sitting = sitting or self.sitting
        assert sitting
        self._leave_page()
        page = ReplayPage(sitting.game, sitting.captions, self.preferences)
        page.left.connect(partial(self.sit_down, sitting))
        page.played_on.connect(lambda game: self.sit_down(Sitting.new(game)))
        page.told.connect(self.banner.tell)
        here = partial(self.show_replay, sitting)
        self._show_table(page, here, here)

    def teach(self, path: Path, back: Callable[[], None]) -> None:
        """Show a lesson, and go `back` when it is closed."""
        try:
            lesson = open_lesson(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self._show_lesson(lesson, path, back)

    def show_help(self) -> None:
        ruleset = self.page.ruleset if isinstance(self.page, SetupPage) else None
        show_help(self.window, self.table.game.setup.ruleset if self.table else ruleset)

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        if self.window.isFullScreen() != self.presenting:
            self.window.toggle_full_screen()
        self.window.menuBar().setVisible(not self.presenting)
        if self.table:
            self.table.present(self.presenting)

    def change_language(self, code: str) -> None:
        self.preferences.change(language=code)
        speak(code)
        self.window.translate_qt()
        self.menus.take_down()
        self.menus = Menus(self)
        self.menus.fit(self.window.width())
        self.show_afresh()

    def _start_and_remember(self, setup: Setup) -> None:
        self.preferences.change(seats=setup.seats)
        self.start(setup)

    def _rematch(self) -> None:
        assert self.table
        self.start(replace(self.table.game.setup, seed=fresh_seed(), start=None, rolls_before=0))

    def _show_lesson(self, lesson: Lesson, path: Path, back: Callable[[], None]) -> None:
        self._leave_page()
        ruleset = lesson.recording.setup.ruleset
        following = Syllabus(ruleset).lesson_after(path)
        title = ruleset.words.gettext(following.file.title) if following else ""
        page = LessonPage(lesson, title, self.preferences)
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

        table.refreshed.connect(self.menus.refresh)
        table.refreshed.connect(self.banner.drop_mention)
        died = _("The search stopped unexpectedly, so a rule of thumb stood in. The game goes on.")
        table.director.search_failed.connect(partial(self.banner.tell, died))
        table.refused.connect(lambda reason: self.banner.mention(reason, table.canvas))
        table.tabs.book.show_me.connect(show_me)
        if isinstance(table, ProjectedPage):
            table.presenting_wanted.connect(self.toggle_presenting)
        self._show_page(table, here)
        table.present(self.presenting)
        table.begin()

    def _tell_of(self, problems: Sequence[str]) -> None:
        if problems:
            self.banner.tell("\n".join(f"{problem}." for problem in problems[:5]))

    def _leave_page(self) -> None:
        if isinstance(self.page, TablePage | EditorPage | LabPage):
            self.page.leave()
        self.page = self.sitting = None
        self.banner.hide()
        self.window.clear()

    def _show_page(self, page: QWidget, here: Callable[[], None]) -> None:
        """`here` shows the same page afresh."""
        self.page, self._here = page, here
        if not self.table:
            self._stop_presenting()
        self.window.put_up(page)
        self.menus.refresh()

    def _stop_presenting(self) -> None:
        if self.presenting:
            self.toggle_presenting()

    def _close(self) -> None:
        self._leave_page()
        self._claim.give_up()
        self._stop_presenting()
