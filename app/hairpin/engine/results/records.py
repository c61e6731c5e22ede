"""Each player's record: games, wins, head to head, and bests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hairpin.engine.results.result import Result


class Best(NamedTuple):
    most: int
    result: Result


@dataclass
class Record:
    """`games` and `wins` are by ruleset; `met`, `ahead` and `behind`, by rival."""

    name: str
    is_a_bot: bool = True
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    ahead: Counter[str] = field(default_factory=Counter)
    behind: Counter[str] = field(default_factory=Counter)
    run: int = 0
    """Wins in a row, up to the last game."""
    longest_run: int = 0
    bests: dict[tuple[str, str], Best] = field(default_factory=dict)
    """By ruleset and heading, the most of each of the podium's counts in one game."""

    def add(self, result: Result, seats: dict[str, int]) -> None:
        seat, places = seats[self.name], result.places
        self.is_a_bot &= result.bots[seat]
        self.games[result.ruleset] += 1
        self.wins[result.ruleset] += result.winner == seat
        self.run = self.run + 1 if result.winner == seat else 0
        self.longest_run = max(self.longest_run, self.run)
        for rival, other in seats.items():
            if other != seat:
                self.met[rival] += 1
                self.ahead[rival] += places[seat] < places[other]
                self.behind[rival] += places[seat] > places[other]
        for heading, counts in (result.tallies or {}).items():
            best = self.bests.get((result.ruleset, heading))
            if counts[seat] > (best.most if best else 0):
                self.bests[result.ruleset, heading] = Best(counts[seat], result)


def records_of(newest_first: Sequence[Result]) -> list[Record]:
    """People come before bots, and then those with most wins."""
    records: dict[str, Record] = {}
    for result in reversed(newest_first):
        # Someone who played two seats has the better of them.
        seats = {result.players[seat]: seat for seat in reversed(result.order)}
        for name in seats:
            if name not in records:
                records[name] = Record(name)
            records[name].add(result, seats)
    return sorted(
        records.values(),
        key=lambda each: (each.is_a_bot, -each.wins.total(), -each.games.total(), each.name),
    )
