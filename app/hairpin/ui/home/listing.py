"""What the home screen lists: a card for each ruleset, and the games to continue.

Both come from the cache, so long as it is fresh. The engine is loaded only for what it lacks.
"""

from collections.abc import Iterator
from pathlib import Path

from hairpin.engine.files.cache import Cache, stamps_in
from hairpin.engine.files.folders import championships_folder, playing_folder
from hairpin.ui.home.entries import Card, ListedGame


class Listing:
    """`problems` has a sentence for each plugin that did not load.

    Given a cache to trust, it loads no ruleset.
    """

    def __init__(self, trusted: Cache | None = None) -> None:
        self.cache = trusted or Cache()
        self.cards = [Card(*card) for card in self.cache.read_json("cards") or ()]
        self.problems: list[str] = []
        if trusted is None:
            self.check_the_cards()
        self._known: dict[str, list[object]] = self.cache.read_json("games") or {}

    def check_the_cards(self) -> bool:
        """Ask the rulesets themselves, and say whether the cards were right."""
        from hairpin.engine.plugins import packages
        from hairpin.ui.home import describing

        cached, self.cards = self.cards, describing.cards()
        self.problems = describing.broken_plugins()
        if self.cards == cached and not self.problems:
            return True
        self.cache.start_afresh(packages())
        if not self.problems:  # What would mend a broken plugin could be anywhere.
            self.cache.write_json("cards", self.cards)
        return False

    def games(self) -> Iterator[tuple[Path, ListedGame]]:
        """Games and championships, newest first. Each is read only when it is reached."""
        stamps = stamps_in(playing_folder(), ".hairpin")
        stamps |= stamps_in(championships_folder(), ".championship")
        self._known = {key: game for key, game in self._known.items() if key in stamps}
        for key, (saved_at, name) in sorted(stamps.items(), key=lambda pair: pair[1], reverse=True):
            path = Path(name)
            if key not in self._known:
                from hairpin.ui.home import describing

                self._known[key] = list(describing.game(path, saved_at))
                self.cache.write_json("games", self._known)
            if (game := ListedGame._make(self._known[key])) != ListedGame():
                yield path, game
