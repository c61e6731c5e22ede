"""What a batch of games came to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from hairpin.api import Id

_Z = 1.96


class Share(NamedTuple):
    """So many `wins` in so many `games`."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate."""
        if not self.games:
            return 0, 1
        games, spread = self.games + _Z**2, self.wins * (1 - self.rate) + _Z**2 / 4
        middle, reach = (self.wins + _Z**2 / 2) / games, _Z * sqrt(spread) / games
        return max(min(middle - reach, self.rate), 0), min(max(middle + reach, self.rate), 1)


@dataclass(frozen=True, slots=True)
class GameResult:
    """The last five fields are filled in only when details are asked for."""

    number: int
    bots: tuple[str, ...]
    finished: bool
    winner: int | None
    decisions: int
    rolls: int
    seconds: float = field(compare=False)
    ended_at: float = field(compare=False)
    turns: int = 0
    rules: Mapping[str, int] = field(default_factory=dict)
    keenest: Mapping[tuple[str, Id], int] = field(default_factory=dict)
    """For a topic's option, the one seat that took it most readily."""
    fixed_answers: tuple[int, ...] = ()
    """How many times each seat gave its fixed answer."""
    rule_turns: Mapping[str, int] = field(default_factory=dict)


@dataclass
class Results:
    """`played` is in the order of the games' numbers, with gaps if the batch was stopped."""

    seats: int
    played: list[GameResult] = field(default_factory=list)
    seconds: float = field(default=0, compare=False)

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def finished(self) -> int:
        return sum(game.finished for game in self.played)

    @property
    def wins(self) -> list[int]:
        return [sum(game.winner == seat for game in self.played) for seat in range(self.seats)]

    @property
    def draws(self) -> int:
        return self.finished - sum(self.wins)

    @property
    def decisions(self) -> int:
        return sum(game.decisions for game in self.played)

    @property
    def rolls(self) -> int:
        return sum(game.rolls for game in self.played)

    @property
    def by_seat(self) -> list[Share]:
        return [Share(wins, self.games) for wins in self.wins]

    @property
    def by_bot(self) -> dict[str, Share]:
        """A bot in two seats has played two games."""
        seated = Counter(bot for game in self.played for bot in game.bots)
        won = Counter(game.bots[game.winner] for game in self.played if game.winner is not None)
        return {bot: Share(won[bot], games) for bot, games in seated.items()}

    def fixed_answers(self, bot: str) -> float:
        """How many times a game the bot gave its fixed answer."""
        seats = (zip(game.bots, game.fixed_answers, strict=False) for game in self.played)
        counts = [count for each in seats for name, count in each if name == bot]
        return sum(counts) / max(len(counts), 1)

    @property
    def by_choice(self) -> dict[tuple[str, Id], Share]:
        """How often the seat that took an option most readily went on to win, commonest first."""
        games = Counter(choice for game in self.played for choice in game.keenest)
        won = Counter(c for g in self.played for c, seat in g.keenest.items() if seat == g.winner)
        return {choice: Share(won[choice], count) for choice, count in games.most_common()}

    @property
    def lengths(self) -> list[int]:
        """Each game's number of turns."""
        return [game.turns for game in self.played]

    @property
    def rules(self) -> dict[str, float]:
        """How many times a game each rule was cited, commonest first."""
        return self._a_game(game.rules for game in self.played)

    @property
    def rule_turns(self) -> dict[str, float]:
        """In how many turns of a game each rule was cited, commonest first."""
        return self._a_game(game.rule_turns for game in self.played)

    def _a_game(self, counts: Iterable[Mapping[str, int]]) -> dict[str, float]:
        cited: Counter[str] = Counter()
        for each in counts:
            cited.update(each)
        return {rule: count / self.games for rule, count in cited.most_common()}
