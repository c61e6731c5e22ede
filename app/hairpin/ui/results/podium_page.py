"""One finished game's podium."""

from functools import partial

from hairpin.engine.results.result import Result
from hairpin.host.open_game import OpenGame
from hairpin.ui.common.widgets import button
from hairpin.ui.results.frame import TitledPage
from hairpin.ui.results.games import date_of
from hairpin.ui.table.podium import Podium
from hairpin.words import _


class PodiumPage(TitledPage):
    def __init__(self, game: OpenGame, result: Result) -> None:
        caption = f"{result.title} · {date_of(result)}"
        self.podium = Podium(game.ending(), game.setup.seats[: len(result.places)], caption=caption)
        self.replay, self.review = button(_("Replay")), button(_("Review"))
        self.picture = button(_("Save as a picture…"))
        super().__init__(result.title, self.replay, self.review, self.picture)
        self.picture.clicked.connect(partial(self.podium.ask_to_save, self.told.emit))
        self.whole.addWidget(self.podium, 1)
        self.setFocusProxy(self.back)
