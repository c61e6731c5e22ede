"""The record of a game: its answers, its turns, and what the log says of them."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from hairpin.api import Answer, Die, Event, Id, Keyword, Position


class By(Keyword):
    """Where an answer came from."""

    PERSON = "person"
    PLAN = "plan"
    """A person, as part of the same decision as the answer before."""
    BOT = "bot"
    CHANCE = "chance"
    REAL_DICE = "real-dice"
    """A person, saying what their own dice or cards showed."""
    REPORT = "report"
    """The group, saying what their own table shows."""
    REFEREE = "referee"
    """No answer, but an edit. Its topic is a control's id."""

    @property
    def is_chance(self) -> bool:
        return self in (By.CHANCE, By.REAL_DICE)


class Step(NamedTuple):
    """One answer, with enough of its question to tell if the rules have changed since."""

    seat: int
    topic: str
    answer: Answer
    by: By


class Throw(NamedTuple):
    seat: int
    die: Die[Id]
    faces: tuple[Id, ...]


class Entry(NamedTuple):
    """An event in the log, with the dice thrown since the one before, after `step` answers.

    `lines` counts the entries up to this one that the log lists, and `turn` the turns begun.
    """

    event: Event
    throws: tuple[Throw, ...]
    step: int
    listed: bool
    lines: int
    turn: int = 0


class UndoNote(NamedTuple):
    """A seat took back a decision after seeing dice or cards, and left `step` answers standing."""

    seat: int
    step: int


class Turn(NamedTuple):
    """A turn's opening position, and how many steps, log entries and rolls came before it."""

    position: Position
    steps: int
    entries: int
    rolls: int


@dataclass
class History:
    steps: list[Step] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    notes: list[UndoNote] = field(default_factory=list)

    def turn_of(self, entry: int) -> int:
        """The number of the turn that holds an entry of the log."""
        return bisect_right(self.turns, entry, key=lambda turn: turn.entries) - 1

    def player_of(self, turn: int) -> int | None:
        """Who made a turn's first decision, if anyone has."""
        end = self.turns[turn + 1].steps if turn + 1 < len(self.turns) else len(self.steps)
        steps = (self.steps[index] for index in range(self.turns[turn].steps, end))
        return next((s.seat for s in steps if not s.by.is_chance and s.by is not By.REFEREE), None)

    def this_turn(self) -> list[Step]:
        return self.steps[self.turns[-1].steps :] if self.turns else []

    def turn_to_edit(self) -> Turn:
        """The current turn or, straight after an edit, the one that the edit led to.

        The two differ if that turn asked nothing and is over, as when a car sits out.
        """
        current = self.turns[-1]
        if current.steps and self.steps[current.steps - 1].by is By.REFEREE:
            return self.turns[bisect_left(self.turns, current.steps, key=lambda turn: turn.steps)]
        return current

    @property
    def is_in_mid_turn(self) -> bool:
        return len(self.steps) > self.turns[-1].steps

    def go_back_to(self, turn: Turn) -> None:
        """Forget all that came after the turn began."""
        while self.turns[-1] is not turn:
            self.turns.pop()
        self._forget_since(turn, turn.steps)

    def log(self, event: Event, throws: tuple[Throw, ...]) -> Entry:
        listed = bool(throws) or not event.minor
        before = self.entries[-1].lines if self.entries else 0
        self.entries.append(
            Entry(event, throws, len(self.steps), listed, before + listed, len(self.turns))
        )
        return self.entries[-1]

    def notes_by(self, entries: int) -> list[UndoNote]:
        """The notes that stood when the log held so many entries."""
        following = self.entries[entries].step if entries < len(self.entries) else inf
        return [note for note in self.notes if note.step < following]

    def lines_in(self, entries: int) -> int:
        """How many lines the log showed when it held so many entries."""
        return (self.entries[entries - 1].lines if entries else 0) + len(self.notes_by(entries))

    def last_throws(self) -> tuple[Throw, ...]:
        return next((entry.throws for entry in reversed(self.entries) if entry.throws), ())

    def cut_back(self, step: int) -> tuple[Turn, list[Step]]:
        """Forget the turn in which answer number `step` was asked for, and all after it.

        Returns that turn and its answers before `step`, for playing again.
        """
        while self.turns[-1].steps > step:
            self.turns.pop()
        turn = self.turns.pop()
        kept = self.steps[turn.steps : step]
        self._forget_since(turn, step)
        return turn, kept

    def _forget_since(self, turn: Turn, last_step: int) -> None:
        del self.steps[turn.steps :]
        del self.entries[turn.entries :]
        self.notes = [note._replace(step=min(note.step, last_step)) for note in self.notes]
