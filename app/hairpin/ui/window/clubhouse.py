"""The way between the pages that come after the flag: results and championships."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hairpin.api import Options
from hairpin.engine.files.saves import open_game
from hairpin.engine.files.shelf import put_away
from hairpin.engine.play.setup import Seat, Setup
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.results import cabinet
from hairpin.engine.results.championship import Championship, Race
from hairpin.engine.results.result import Result, read_result
from hairpin.host.messages.updates import Ended
from hairpin.host.open_game import OpenGame
from hairpin.ui.championship.editor import ChampionshipEditor
from hairpin.ui.championship.list_page import ChampionshipsPage
from hairpin.ui.championship.page import ChampionshipPage
from hairpin.ui.results.frame import TitledPage
from hairpin.ui.results.page import Place, ResultsPage
from hairpin.ui.results.podium_page import PodiumPage
from hairpin.ui.table.page import TablePage
from hairpin.ui.window.classroom import Classroom
from hairpin.ui.window.navigator import leaves_the_page
from hairpin.ui.window.reviews import Reviews

_Go = Callable[[], None]
_Show = Callable[[OpenGame, Result, _Go], None]


class Occasion(NamedTuple):
    """What a game is set up for: who sits down, what starting it does, and where Back leads."""

    seats: Sequence[Seat]
    start: Callable[[Setup], None]
    back: _Go
    title: str = ""
    members: Sequence[str] = ()


class Clubhouse(Classroom, Reviews):
    def set_up(
        self, ruleset: AnyRuleset, options: Options | None = None, occasion: Occasion | None = None
    ) -> None:
        raise NotImplementedError

    def open(self, path: Path) -> None:
        raise NotImplementedError

    @leaves_the_page
    def show_results(self, place: Place | None = None) -> None:
        def leading_to(show: _Show, result: Result) -> None:
            self._look_at(result, show, partial(self.show_results, page.place))

        self._leave_page()
        page = ResultsPage(place or Place())
        page.podium_wanted.connect(partial(leading_to, self._show_podium))
        page.replay_wanted.connect(partial(leading_to, self._replay_result))
        page.review_wanted.connect(partial(leading_to, self._review_result))
        page.renamed.connect(self._rename)
        self._put_up(page, lambda: self.show_results(page.place), self.go_home)
        if page.problem:
            self.banner.tell(page.problem)

    def _rename(self, old: str, new: str) -> None:
        """In the next set-up, and in the championships."""
        seats = self.preferences.now.seats
        if all(seat.name != new for seat in seats):
            self.preferences.change(
                seats=tuple(s.called(new) if s.name == old else s for s in seats)
            )
        with self._telling():
            cabinet.rename(old, new)

    def _look_at(self, result: Result, show: _Show, back: _Go) -> None:
        with self._telling():
            opened = open_game(path := Path(result.file))
            show(OpenGame.resumed(opened, path), result, back)
            if opened.warning:
                self.banner.tell(opened.warning)

    @leaves_the_page
    def _show_podium(self, game: OpenGame, result: Result, back: _Go) -> None:
        self._leave_page()
        page = PodiumPage(game.with_names(result.players), result)
        here = partial(self._show_podium, game, result, back)
        page.replay.clicked.connect(lambda: self.show_replay(game, here))
        page.review.clicked.connect(lambda: self._review_result(game, result, here))
        self._put_up(page, here, back)

    def _replay_result(self, game: OpenGame, _result: Result, back: _Go) -> None:
        self.show_replay(game, back)

    def _review_result(self, game: OpenGame, result: Result, back: _Go) -> None:
        self.review(game.with_names(result.players), back)

    @leaves_the_page
    def show_championships(self) -> None:
        self._leave_page()
        page = ChampionshipsPage()
        page.opened.connect(self.open)
        page.put_away.connect(self.put_away)
        page.begun.connect(self._begin)
        page.open_wanted.connect(self.open_wanted)
        self._put_up(page, self.show_championships, self.go_home)
        self._tell_of(page.problems)

    def _begin(self, model: Championship) -> None:
        players = model.players or self.preferences.now.seats or (Seat.usual(0), Seat.usual(1))
        with self._telling():
            cabinet.keep(championship := model.afresh(cabinet.free_name(model.name), players))
            self._edit_championship(championship, is_new=True)

    def _take_in(self, given: Championship, path: Path) -> None:
        with self._telling():
            championship, news = cabinet.take_in(given, path)
            self.show_championship(championship)
            if news:
                self.banner.tell(news)
        if not self.page:
            self.go_home()

    @leaves_the_page
    def show_championship(self, championship: Championship, race: int | None = None) -> None:
        def here() -> _Go:
            return partial(self.show_championship, page.championship, page.index)

        def change(changed: Championship) -> None:
            with self._telling():
                cabinet.keep(changed)
                self.show_championship(changed)

        def resume() -> None:
            if path := cabinet.game_of(page.race):
                self.open(path)

        def look_at_the_race(show: _Show) -> None:
            with self._telling():
                if (path := cabinet.game_of(page.race)) and (result := read_result(path)):
                    self._look_at(result._replace(players=list(page.race.players)), show, here())

        self._leave_page()
        page = ChampionshipPage(cabinet.caught_up(championship), race, self.preferences.glide)
        page.changed.connect(change)
        page.edit.clicked.connect(lambda: self._edit_championship(page.championship))
        page.card.start.clicked.connect(lambda: self._set_up_race(page, here()))
        page.card.resume.clicked.connect(resume)
        page.card.look.clicked.connect(lambda: look_at_the_race(self._show_podium))
        page.card.review.clicked.connect(lambda: look_at_the_race(self._review_result))
        self._put_up(page, lambda: here()(), self.show_championships)

    @leaves_the_page
    def _edit_championship(self, championship: Championship, *, is_new: bool = False) -> None:
        def here() -> None:
            self._edit_championship(page.championship, is_new=is_new)

        def cancel() -> None:
            with self._telling():
                put_away(cabinet.path_of(championship))
                self.show_championships()

        def done() -> None:
            self.show_championship(page.championship)

        self._leave_page()
        page = ChampionshipEditor(championship)
        page.finish.clicked.connect(done)
        page.back.setVisible(is_new)
        self._put_up(page, here, cancel if is_new else done)

    def _set_up_race(self, page: ChampionshipPage, back: _Go) -> None:
        def start(setup: Setup) -> None:
            game = OpenGame.new(setup)
            with self._telling():
                cabinet.keep(championship.with_race(index, Race.begun(setup, game.file_name)))
                self.sit_down(game)

        championship, index = page.championship, page.index
        title = f"{championship.name} · {page.card.number.text()}"
        members = [seat.name for seat in championship.players]
        self.set_up(*page.race.rules(), Occasion(page.card.seats, start, back, title, members))

    def _follow_the_championship(self, game: OpenGame, table: TablePage) -> None:
        """If the game is a race of one."""

        def enter(_ended: Ended) -> None:
            with self._telling():
                game.scorer.enter(game.result)

        def show_standings() -> None:
            if race := cabinet.race_of(game.file_name):
                self.show_championship(race[0])
            else:
                self.show_championships()

        if not game.is_trial and game.scorer.race:
            table.to_the_standings = show_standings
            table.link.on(Ended, enter)

    def _put_up(self, page: TitledPage, here: _Go, back: _Go) -> None:
        page.left.connect(back)
        page.told.connect(self.banner.tell)
        self._show_page(page, here)
