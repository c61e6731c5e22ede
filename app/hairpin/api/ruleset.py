"""The plugin contract: the one object that a game gives to Hairpin."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from hairpin.api.rules.book import Chapter
from hairpin.api.rules.options import Options
from hairpin.api.rules.position import Position
from hairpin.api.rules.questions import Decision, Die, Id, Player, Question, Script
from hairpin.api.rules.referee import Control, Count
from hairpin.api.views.view import View
from hairpin.api.workshop.editing import Editor
from hairpin.api.workshop.printing import Kit
from hairpin.words import WORDS, Words, _

API_VERSION = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    """Each seat's place, from 1, with equal places for a tie; and the winning seat, if any."""

    places: tuple[int, ...]
    winner: int | None

    @classmethod
    def ranked(cls, scores: Sequence[Any], winner: int | None) -> Self:
        """The outcome in which a higher score takes a better place."""
        return cls(tuple(1 + sum(other > score for other in scores) for score in scores), winner)


P = TypeVar("P", bound=Position)
OptionsT = TypeVar("OptionsT", bound=Options)


class Ruleset(ABC, Generic[P, OptionsT]):
    """A game. Register an instance under the entry-point group `hairpin.rulesets`.

    The texts here, and those of the options, are marked with `N_` and looked up in `words`.
    """

    api_version: ClassVar[int]
    revision: int = 1
    """Raise it with each change to a rule or a question, and keep the old way behind an `if`.

    A game that was begun under an earlier one is played by a copy of the ruleset with that number.
    """
    id: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    goal: ClassVar[str]
    """How to win, in a sentence or two for someone who has never played."""
    primer: ClassVar[Sequence[str]] = ()
    """The rest of what a newcomer needs, in a few short paragraphs."""
    credit: ClassVar[str] = ""
    players: ClassVar[range]
    minutes: ClassVar[tuple[int, int]]
    rules: ClassVar[Mapping[str, str]]
    """The title of each rule that an event or a refusal may cite, by id."""
    book: ClassVar[Sequence[Chapter]] = ()
    """An article for each of the `rules`. Lessons are the files in the package's `data/lesson/`."""
    play_outs: ClassVar[int] = 200
    """The `search` bot's budget for one decision. Size it to about a second a turn.

    Every option gets a few play-outs, whatever the budget, and one that repeats another is free.
    """
    horizon: ClassVar[int] = 1
    """How many turns a play-out runs for, this one included, before its `value` is taken."""
    confidence: ClassVar[float] = 1
    """The odds on the `search` bot from a level position. Above 1, it shuns an even gamble."""
    editors: ClassVar[Sequence[type[Editor]]] = ()
    words: ClassVar[Words] = WORDS
    """A ruleset with translations gives the `Words` of its own package."""
    options: type[OptionsT]

    @abstractmethod
    def start(self, options: OptionsT, seats: int) -> P:
        """The position before anything is rolled."""

    @abstractmethod
    def turn(self, position: P) -> Script[None]:
        """Play the next turn, changing `position`."""

    @abstractmethod
    def is_over(self, position: P) -> bool:
        """Whether there is no turn left to play."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome:
        """The result, were the game to stop here."""

    @abstractmethod
    def view(self, options: OptionsT, players: Sequence[Player]) -> View[P]:
        """The words and pictures for one game."""

    def policy(self, position: P, question: Decision) -> Id:
        """A quick, sensible answer, for the `steady` bot. It must not change `position`."""
        return question.default

    def beginner_policy(self, position: P, question: Decision, rng: Random) -> Id:
        """A plausible but short-sighted answer, for the `easy` bot, which may vary by `rng`.

        In a ruleset that gives none, that bot follows the `policy`, with a lapse now and then.
        """
        return self.policy(position, question)

    def value(self, position: P, seat: int) -> float:
        """How well a seat stands between turns, from 0 (lost) to 1 (won), for the `search` bot.

        A ruleset that gives none has its games played out to the end instead, and gets no review.
        """
        places = self.outcome(position).places
        return sum(place > places[seat] for place in places) / max(len(places) - 1, 1)

    def horizon_in(self, position: P) -> int:
        """The `horizon`, for a ruleset in which some games repay a longer look than others."""
        return self.horizon

    def dice(self, options: OptionsT) -> Sequence[Die[Id]]:
        """Every kind of die in the box, for a tray with no game."""
        return ()

    def kit(self, options: OptionsT, players: Sequence[Player]) -> Kit | None:
        """What a group needs to play with these options on a real table."""
        return None

    def controls(self, position: P, players: Sequence[Player]) -> Sequence[Control]:
        """What a referee can change in a position between turns. They act on `position` itself."""
        return ()

    def settle(self, position: P) -> None:
        """Mend what follows from a referee's change, such as whose turn it is, before `check`."""

    def mid_turn_counts(
        self, position: P, players: Sequence[Player], question: Question
    ) -> Sequence[Count]:
        """Those of the `controls` that can change at once while a script waits for `question`.

        Any other change waits for the turn's end. Saved games rely on which is which.
        """
        return ()

    # For a ruleset whose options give it a `light_hand`. Each may raise `ValueError`.

    def take_over(self, position: P) -> None:
        """Tidy a position whose script was broken off, and `leave_to_the_table` its turn."""
        raise ValueError(_("this turn cannot be taken over"))

    def join(self, position: P, options: OptionsT) -> None:
        """Make room for one more seat, between turns."""
        raise ValueError(_("nobody can join this game"))

    def retire(self, position: P, seat: int) -> None:
        """Take a player out of the game, between turns."""
        raise ValueError(_("nobody can leave this game"))
