"""The way to a game's review, from there into a trial, and back."""

from collections.abc import Callable
from functools import partial

from hairpin.bots.review.findings import Mistake
from hairpin.host.messages.updates import Frame
from hairpin.host.open_game import OpenGame
from hairpin.host.review.reviewing import Reviewing
from hairpin.ui.review.page import ReviewPage
from hairpin.ui.window.navigator import Navigator, leaves_the_page
from hairpin.words import _


class Reviews(Navigator):
    _last_reviewed: Reviewing | None = None
    _trial: tuple[OpenGame, Callable[[], None]] | None = None
    """The latest, and the way back to the review that it came from."""

    @property
    def can_review(self) -> bool:
        return self.open_game is not None and not isinstance(self.page, ReviewPage)

    def review_the_open_game(self) -> None:
        if game := self.open_game:
            self.review(game)

    @leaves_the_page
    def review(self, game: OpenGame, back: Callable[[], None] | None = None) -> None:
        """Closing it leads `back` or, without that, to the game's table."""
        if self._trial and game is self._trial[0]:
            self._trial[1]()
            return
        last = self._last_reviewed
        self._show_review(game, last if last and last.is_of(game) else Reviewing(game), back)

    @leaves_the_page
    def _show_review(
        self, game: OpenGame, reviewing: Reviewing, back: Callable[[], None] | None
    ) -> None:
        self._leave_page()
        self.work = self.on_the_table = game
        self._last_reviewed = reviewing
        page, here = ReviewPage(reviewing), partial(self._show_review, game, reviewing, back)
        page.left.connect(back or partial(self.sit_down, game))
        page.tried.connect(lambda mistake, better: self._try(reviewing, mistake, better, here))
        self._show_page(page, here)

    @leaves_the_page
    def _try(
        self, reviewing: Reviewing, mistake: Mistake, better: str, back: Callable[[], None]
    ) -> None:
        self._trial = reviewing.trial(mistake), back
        self.sit_down(self._trial[0])
        sentence = _("A trial with new dice, which does not count. The better move: {move}")
        self.banner.tell(sentence.format(move=better), (_("Back to the review"), back))
        assert self.table
        self.table.link.on(Frame, lambda frame: self.banner.hide() if frame.event else None)
