"""Goes from page to page in the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from hairpin.api import Content, Options
from hairpin.api.rules.options import for_the_table, option_keys
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_library, shelve
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.saves import Opened
from hairpin.engine.files.shelf import new_file_name
from hairpin.engine.opening import Openable, open_anything
from hairpin.engine.play.setup import Setup
from hairpin.engine.plugins import AnyRuleset, installed, latest
from hairpin.engine.results.championship import Championship
from hairpin.engine.results.regulars import as_last_time
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.plans import Plan
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.open_game import OpenGame
from hairpin.ui.common.names import remarks_on
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.dice.page import DicePage
from hairpin.ui.home.listing import Listing
from hairpin.ui.home.page import HomePage
from hairpin.ui.lab.page import LabPage
from hairpin.ui.setup.page import SetupPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.ui.window.clubhouse import Clubhouse, Occasion
from hairpin.ui.window.frame import Window
from hairpin.ui.window.game_lock import GameLock
from hairpin.ui.window.help import show_help
from hairpin.ui.window.navigator import leaves_the_page
from hairpin.ui.workshop.editor_page import EditorPage
from hairpin.ui.workshop.page import WorkshopPage
from hairpin.words import _


class Pages(Clubhouse):
    """It starts empty: call `go_home`, `start` or `show_opened`."""

    autosave_failed = Signal(str)

    def __init__(self, window: Window, preferences: Preferences) -> None:
        super().__init__(window, preferences)
        self._lock = GameLock()
        window.dropped.connect(self.open)

    @leaves_the_page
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
        home.results_wanted.connect(self.show_results)
        home.championships_wanted.connect(self.show_championships)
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

    @leaves_the_page
    def set_up(
        self, ruleset: AnyRuleset, options: Options | None = None, occasion: Occasion | None = None
    ) -> None:
        self._leave_page()
        occasion = occasion or Occasion(
            self.preferences.now.seats, self._start_and_remember, self.go_home
        )
        page = SetupPage(ruleset, options or ruleset.options(), occasion.seats, self.phones)
        if occasion.title:
            page.show_occasion(occasion.title, occasion.members)
        page.started.connect(occasion.start)
        page.abandoned.connect(occasion.back)
        page.edit_wanted.connect(partial(self._edit_for_set_up, page, occasion))
        page.options.told.connect(self.banner.tell)
        self._show_page(page, partial(self.set_up, ruleset, options, occasion))
        self._tell_of(read_library().problems)

    def _edit_for_set_up(self, page: SetupPage, occasion: Occasion, key: str) -> None:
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
            self.set_up(ruleset, place.set_in(options, picked), occasion._replace(seats=seats))

        seats = page.seats.seats()
        self.edit(drafting, back)

    @leaves_the_page
    def show_dice(self) -> None:
        self._leave_page()
        page = DicePage(self.preferences)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_dice)

    @leaves_the_page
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

    @leaves_the_page
    def show_lab(self) -> None:
        self._leave_page()
        page = LabPage()
        page.told.connect(self.banner.tell)
        page.abandoned.connect(self.go_home)
        self._show_page(page, self.show_lab)

    @leaves_the_page
    def edit(self, drafting: Drafting, back: Callable[[], None] | None = None) -> None:
        self._leave_page()
        self.work = drafting
        page, here = EditorPage(drafting), partial(self.edit, drafting, back)
        page.tried.connect(lambda setup: self._try_out(setup, drafting.draft["name"], here))
        page.told.connect(self.banner.tell)
        page.mentioned.connect(self.banner.mention)
        page.left.connect(back or self.show_workshop)
        self._show_page(page, here)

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

    def show_opened(self, opened: Openable, path: Path) -> None:
        if isinstance(opened, Content):
            self._add_content(opened)
        elif isinstance(opened, Drafting):
            self.edit(opened)
        elif isinstance(opened, Plan):
            self.show_plan(opened, path, partial(self.learn, opened.ruleset))
        elif isinstance(opened, Championship):
            self._take_in(opened, path)
        elif isinstance(opened, Lesson):
            self._show_lesson(opened, path, partial(self.learn, opened.recording.setup.ruleset))
        else:
            self._resume(opened, path)

    @leaves_the_page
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
        table.review_wanted.connect(partial(self.review, game))
        table.home_wanted.connect(self.go_home)
        self._follow_the_championship(game, table)
        here = partial(self.sit_down, game)
        table.link.outgrown.connect(here)
        self._show_table(table, here, here)
        self.phones.show(table.link.host, game)
        if shared:
            self.banner.tell(
                _("This game is open in another window too, so here it goes on as a copy.")
            )

    def show_help(self) -> None:
        ruleset = self.page.ruleset if isinstance(self.page, SetupPage) else None
        show_help(self.window, self.table.syllabus.ruleset if self.table else ruleset)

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
            usual = for_the_table(ruleset.options) if at_the_table else ruleset.options()
            self.set_up(ruleset, as_last_time(ruleset, usual, self.preferences.now.seats))

        self._with_ruleset(set_up, ruleset_id)

    def _start_and_remember(self, setup: Setup) -> None:
        self.preferences.change(seats=setup.seats)
        self.start(setup)

    @leaves_the_page
    def _try_out(self, setup: Setup, name: str, back: Callable[[], None]) -> None:
        self.sit_down(OpenGame.new(setup, is_trial=True))
        sentence = _("You are trying out “{name}”. A trial is kept only if you save it.")
        self.banner.tell(sentence.format(name=name), (_("Back to the editor"), back))

    @leaves_the_page
    def _resume(self, opened: Opened, path: Path) -> None:
        self.sit_down(game := OpenGame.resumed(opened, path))
        sharing = self.phones.resume(game) if opened.game.question else ""
        if opened.warning:
            self.banner.tell(f"{opened.warning} {sharing}".rstrip())
        elif sharing:
            self.banner.mention(sharing, seconds=15)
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
