"""Goes from page to page in the window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, wraps
from os.path import realpath
from pathlib import Path
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hairpin.api import Content, Options
from hairpin.api.rules.options import for_the_table, option_keys
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_library, shelve
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.saves import Opened
from hairpin.engine.files.shelf import new_file_name, put_away
from hairpin.engine.opening import open_anything
from hairpin.engine.play.setup import Setup
from hairpin.engine.plugins import AnyRuleset, installed, latest
from hairpin.engine.teaching.lessons import Lesson, open_lesson
from hairpin.engine.teaching.syllabus import Listed, Syllabus, lessons_folder
from hairpin.host.open_game import OpenGame
from hairpin.host.sources.lesson import Tutor
from hairpin.ui.common.names import remarks_on
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.dice.page import DicePage
from hairpin.ui.home.listing import Listing
from hairpin.ui.home.page import HomePage
from hairpin.ui.lab.page import LabPage
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.lesson_page import LessonPage
from hairpin.ui.learn.page import LearnPage
from hairpin.ui.learn.replay_page import ReplayPage
from hairpin.ui.phones.phones import Phones
from hairpin.ui.setup.page import SetupPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.ui.table.second_screen import SecondScreen
from hairpin.ui.window.frame import Window
from hairpin.ui.window.game_lock import GameLock
from hairpin.ui.window.help import show_help
from hairpin.ui.window.leaving import Work, is_safe_to_leave
from hairpin.ui.workshop.editor_page import EditorPage
from hairpin.ui.workshop.page import WorkshopPage
from hairpin.words import _

_P = ParamSpec("_P")


def _leaves_the_page(
    go: Callable[Concatenate["Pages", _P], None],
) -> Callable[Concatenate["Pages", _P], None]:
    """Go only once the work on the page is safe, unless it comes along as an argument."""

    @wraps(go)
    def guarded(pages: "Pages", /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        going = partial(go, pages, *args, **kwargs)
        if any(each is pages.work for each in args) or pages.may_leave(going):
            going()

    return guarded


class Pages(QObject):
    """It starts empty: call `go_home`, `start` or `show_opened`.

    `changed` says that there is another page, or that the table on it has changed.
    """

    changed = Signal()
    open_wanted = Signal()
    autosave_failed = Signal(str)

    def __init__(self, window: Window, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.preferences, self.banner = window, preferences, window.banner
        self.page: QWidget | None = None
        self.work: Work | None = None
        self.on_the_table: OpenGame | None = None
        """The game in view, which in a lesson is nobody's work."""
        self.presenting = False
        self._here: Callable[[], None] = self.go_home
        self._lock = GameLock()
        self.second_screen: SecondScreen | None = None
        self.phones = Phones(window)
        self.phones.told.connect(self.banner.tell)
        window.dropped.connect(self.open)
        window.escaped.connect(self._stop_presenting)

    @property
    def table(self) -> TablePage | None:
        return self.page if isinstance(self.page, TablePage) else None

    @property
    def open_game(self) -> OpenGame | None:
        return self.work if isinstance(self.work, OpenGame) else None

    def may_leave(self, go: Callable[[], object]) -> bool:
        """If not, `go` is called later, once the work is saved elsewhere or given up."""

        def leave() -> None:
            self.work = None
            go()

        return self.work is None or is_safe_to_leave(self.work, self.window, leave)

    @_leaves_the_page
    def go_home(self) -> None:
        self._leave_page()
        self._lock.give_up()
        self.adopt_home(HomePage(Listing()))

    def adopt_home(self, home: HomePage) -> None:
        """It may be in the window already."""
        home.picked.connect(self._pick)
        home.learn_wanted.connect(partial(self._with_ruleset, self.learn))
        home.workshop_wanted.connect(self.show_workshop)
        home.lab_wanted.connect(self.show_lab)
        home.dice_wanted.connect(self.show_dice)
        home.continued.connect(self.open)
        home.put_away.connect(self.put_away)
        home.open_wanted.connect(self.open_wanted)
        self._show_page(home, self.go_home)

    def new_game(self) -> None:
        if game := self.on_the_table:
            self.set_up(latest(game.setup.ruleset), game.setup.options)
        else:
            self.go_home()

    @_leaves_the_page
    def set_up(self, ruleset: AnyRuleset, options: Options | None = None) -> None:
        self._leave_page()
        page = SetupPage(
            ruleset, options or ruleset.options(), self.preferences.now.seats, self.phones
        )
        page.started.connect(self._start_and_remember)
        page.abandoned.connect(self.go_home)
        page.edit_wanted.connect(partial(self._edit_for_set_up, page))
        page.options.told.connect(self.banner.tell)
        self._show_page(page, partial(self.set_up, ruleset, options))
        self._tell_of(read_library().problems)

    def _edit_for_set_up(self, page: SetupPage, key: str) -> None:
        """Closing the editor leads back to set-up, where what was saved is picked."""
        ruleset, options = page.ruleset, page.options.options()
        place = option_keys(ruleset.options)[key]
        content = place.value_in(options)
        own = read_library().of_kind(place.type)
        drafting = Drafting.of(content, next((path for path in own if own[path] == content), None))
        assert drafting

        def back() -> None:
            saved = {} if drafting.path is None else read_library().of_kind(place.type)
            picked = next((saved[path] for path in saved if path == drafting.path), content)
            self.set_up(ruleset, place.set_in(options, picked))

        self.preferences.change(seats=tuple(page.seats.seats()))
        self.edit(drafting, back)

    @_leaves_the_page
    def show_dice(self) -> None:
        self._leave_page()
        page = DicePage(self.preferences)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_dice)

    @_leaves_the_page
    def show_workshop(self) -> None:
        self._leave_page()
        page = WorkshopPage()
        page.edited.connect(self.edit)
        page.resumed.connect(self.open)
        page.told.connect(self.banner.tell)
        page.put_away.connect(self.put_away)
        page.open_wanted.connect(self.open_wanted)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_workshop)
        self._tell_of(page.problems)

    @_leaves_the_page
    def show_lab(self) -> None:
        self._leave_page()
        page = LabPage()
        page.told.connect(self.banner.tell)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_lab)

    @_leaves_the_page
    def edit(self, drafting: Drafting, back: Callable[[], None] | None = None) -> None:
        self._leave_page()
        self.work = drafting
        page, here = EditorPage(drafting), partial(self.edit, drafting, back)
        page.tried.connect(lambda setup: self._try_out(setup, drafting.draft["name"], here))
        page.told.connect(self.banner.tell)
        page.mentioned.connect(self.banner.mention)
        page.left.connect(back or self.show_workshop)
        self._show_page(page, here)

    def show_afresh(self) -> None:
        self._here()

    @_leaves_the_page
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

    def start(self, setup: Setup) -> None:
        self.sit_down(OpenGame.new(setup))

    def open(self, path: Path) -> None:
        if self.open_game:
            self.open_game.finish_saving()
        try:
            opened = open_anything(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self.show_opened(opened, path)

    def show_opened(self, opened: Opened | Lesson | Content | Drafting, path: Path) -> None:
        if isinstance(opened, Content):
            self._add_content(opened)
        elif isinstance(opened, Drafting):
            self.edit(opened)
        elif isinstance(opened, Lesson):
            self._show_lesson(opened, path, partial(self.learn, opened.recording.setup.ruleset))
        else:
            self._resume(opened, path)

    @_leaves_the_page
    def sit_down(self, game: OpenGame) -> None:
        self._leave_page()
        self.work = self.on_the_table = game
        if shared := not self._lock.take(game.file_name):
            game.shelve_as(new_file_name(game.setup))
            self._lock.take(game.file_name)
        parted = _(
            "Your captions for the moves that have been taken back are kept with a copy of the "
            "game, on the home screen."
        )
        game.on_parting = partial(self.banner.tell, parted)
        game.on_failure = self.autosave_failed.emit
        table = TablePage(Link(game.live(), self.preferences), Syllabus(game.setup.ruleset))
        table.rematch_wanted.connect(partial(self._rematch, game))
        table.replay_wanted.connect(partial(self.show_replay, game))
        table.home_wanted.connect(self.go_home)
        here = partial(self.sit_down, game)
        table.link.outgrown.connect(here)
        self._show_table(table, here, here)
        self.phones.show(table.link.host, game)
        if shared:
            self.banner.tell(
                _("This game is open in another window too, so here it goes on as a copy.")
            )

    @_leaves_the_page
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

    def show_help(self) -> None:
        ruleset = self.page.ruleset if isinstance(self.page, SetupPage) else None
        show_help(self.window, self.table.syllabus.ruleset if self.table else ruleset)

    def show_second_screen(self) -> None:
        if self.second_screen is None:
            self.second_screen = SecondScreen(self.window)
            self.second_screen.follow(self.table)
        self.second_screen.put_up()

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        if self.window.isFullScreen() != self.presenting:
            self.window.toggle_full_screen()
        self.window.menuBar().setVisible(not self.presenting)
        if self.table:
            self.table.present(self.presenting)

    def put_away(self, path: Path) -> None:
        try:
            put_away(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self.show_afresh()

    def _add_content(self, content: Content) -> None:
        """Put it in the library, and show it where it can be used."""
        try:
            drafting = Drafting.of(content, shelve(content))
        except HairpinError as error:
            self.banner.tell(f"{error}.")
            return
        if isinstance(self.page, SetupPage):
            self.page.options.offer(content)
        elif drafting and not self.table:
            self.edit(drafting)
        elif not self.page:
            self.go_home()
        added = _("“{name}” is added. Pick it when you set up a game.").format(name=content.name)
        if faults := content.why_unplayable():
            added = _("“{name}” is added, but no game can start on it: {cause}.")
            added = added.format(name=content.name, cause=faults[0])
        self.banner.tell(f"{added} {remarks_on(content)}".rstrip())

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

    def check_the_home_screen(self) -> None:
        """A plugin may fail to load for a reason that the cache could not know of."""
        if isinstance(self.page, HomePage) and not self.page.listing.check_the_cards():
            self.go_home()

    def _with_ruleset(self, go: Callable[[AnyRuleset], object], ruleset_id: str) -> None:
        if ruleset := installed().rulesets.get(ruleset_id):
            go(ruleset)
        else:
            self.check_the_home_screen()

    def _pick(self, ruleset_id: str, at_the_table: bool) -> None:
        def set_up(ruleset: AnyRuleset) -> None:
            self.set_up(ruleset, for_the_table(ruleset.options) if at_the_table else None)

        self._with_ruleset(set_up, ruleset_id)

    def _start_and_remember(self, setup: Setup) -> None:
        self.preferences.change(seats=setup.seats)
        self.start(setup)

    @_leaves_the_page
    def _try_out(self, setup: Setup, name: str, back: Callable[[], None]) -> None:
        self.sit_down(OpenGame.new(setup, is_trial=True))
        sentence = _("You are trying out “{name}”. A trial is kept only if you save it.")
        self.banner.tell(sentence.format(name=name), (_("Back to the editor"), back))

    @_leaves_the_page
    def _resume(self, opened: Opened, path: Path) -> None:
        self.sit_down(game := OpenGame.resumed(opened, path))
        sharing = self.phones.resume(game) if opened.game.question else ""
        if opened.warning:
            self.banner.tell(f"{opened.warning} {sharing}".rstrip())
        elif sharing:
            self.banner.tell(sharing, (_("Invite phones"), self.phones.invite))
        elif opened.captions:
            sentence = _("This game has captions that are not yet saved as a lesson.")
            self.banner.tell(sentence, (_("Show them"), partial(self.show_replay, game)))

    def _rematch(self, last: OpenGame) -> None:
        try:
            setup = last.setup.rematch()
        except HairpinError as error:
            self.banner.tell(_("This game cannot start: {cause}.").format(cause=error))
        else:
            self.sit_down(OpenGame.new(setup, is_trial=last.is_trial))

    @_leaves_the_page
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

    def _tell_of(self, problems: Sequence[str]) -> None:
        if problems:
            self.banner.tell("\n".join(f"{problem}." for problem in problems[:5]))

    def _leave_page(self) -> None:
        self.phones.pause()
        if isinstance(self.page, TablePage | EditorPage | LabPage):
            self.page.leave()
        self.page = self.work = self.on_the_table = None
        self.banner.hide()
        self.window.clear()

    def _show_page(self, page: QWidget, here: Callable[[], None]) -> None:
        """`here` shows the same page afresh."""
        self.page, self._here = page, here
        if not self.table:
            self._stop_presenting()
        self.window.put_up(page)
        if self.second_screen:
            self.second_screen.follow(self.table)
        self.changed.emit()

    def _stop_presenting(self) -> None:
        if self.presenting:
            self.toggle_presenting()

    def close(self) -> bool:
        """Say whether the window may close now."""
        if not self.may_leave(self.window.close):
            return False
        was_in_a_game = self.open_game is not None
        self._leave_page()
        self.phones.close()
        self._lock.give_up()
        self._stop_presenting()
        if was_in_a_game:
            with suppress(OSError):
                next(Listing().games(), None)  # So that the next start finds it in the cache.
        return True
