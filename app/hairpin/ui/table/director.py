"""Keeps a game moving at the table: rolls the dice, lets the bots answer, and autosaves."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Dashboard,
    Draw,
    Id,
    InLine,
    Position,
    Question,
    Report,
    Roll,
    Scene,
)
from hairpin.bots.drivers import is_worth_a_search, let_bot_answer
from hairpin.bots.search import Trial
from hairpin.bots.worker import Worker
from hairpin.engine.edits import Edit
from hairpin.engine.game import Game
from hairpin.engine.history import By, Entry, Turn
from hairpin.engine.setup import Driver, Seat
from hairpin.ui.preferences import Preferences

_BOT_PAUSE = 0.45
_SLOW_MOTION = 3.0
_ROLLS_IN_A_SLICE = 50
STUCK_AFTER = 1000
"""So many rolls with no decision between them, and the game may never end."""
_LONGEST_NAME = 20
"""A longer name is elided in sentences, so that it does not crowd out the rest."""


@dataclass(frozen=True)
class Tableau:
    """How the table looked at one moment, when the log held `entries` entries."""

    heading: str
    scene: Scene
    dashboards: Sequence[Dashboard]
    places: tuple[int, ...] | None
    """None beside a real table, where only the group can see who leads."""
    order: Sequence[InLine]
    entries: int


@dataclass(frozen=True)
class Frame:
    """An event to act out, with the position that it left and the number of the log's entries."""

    entry: Entry
    position: Position
    entries: int
    tumbles: bool


class Director(QObject):
    """Emits `acting` for each frame, then waits for `proceed`; and `settled` when none is left.

    `hinted` carries the search's trials of a person's options, best first.
    """

    acting = Signal(object)
    settled = Signal()
    search_failed = Signal()
    hinted = Signal(object)
    _thought = Signal(int, object)

    def __init__(self, game: Game, save: Callable[[], object], preferences: Preferences) -> None:
        super().__init__()
        self.game = game
        self.view = game.setup.view(_LONGEST_NAME)
        self.refereeing = False
        self.slow_motion = False
        self._preferences = preferences
        self._save = save
        self._rolls_in_a_row = 0
        self._frames: deque[Frame] = deque()
        self._thinking = QTimer(self, singleShot=True)
        self._thinking.timeout.connect(self._let_bot_answer)
        self._resting = QTimer(self, singleShot=True, interval=0)
        self._resting.timeout.connect(self.proceed)
        self.worker = Worker(self._thought.emit)
        self._thought.connect(self._take_thought, Qt.ConnectionType.QueuedConnection)

    @property
    def stretch(self) -> float:
        """What every animation's time is multiplied by."""
        return _SLOW_MOTION if self.slow_motion else self._preferences.now.speed.stretch

    @property
    def is_live(self) -> bool:
        """Whether the game is the players' to change."""
        return True

    def tableau(self, turn: Turn | Frame | None = None) -> Tableau:
        """The table now, as a turn began, or as an event left it."""
        game, view = self.game, self.view
        position = turn.position if turn else game.position
        at_the_table = game.setup.options.at_the_table
        return Tableau(
            view.heading(position),
            view.scene(position),
            view.dashboards(position),
            None if at_the_table else game.setup.ruleset.outcome(position).places,
            view.order(position) if at_the_table and (turn or game.question) else (),
            turn.entries if turn else len(game.history.entries),
        )

    def has_real_dice(self, question: Question) -> bool:
        return self.game.setup.seats[question.seat].real_dice

    def is_for_a_person(self, question: Question) -> bool:
        """Anyone can say what the real table shows, even of a bot's piece."""
        seats = self.game.setup.seats
        if isinstance(question, Report):
            return any(seat.driver is Driver.PERSON for seat in seats)
        if isinstance(question, Roll | Draw) and self.has_real_dice(question):
            return True
        return seats[question.seat].driver is Driver.PERSON

    @property
    def way_back(self) -> Callable[[], None] | None:
        return self.undo if self.game.can_go_back else None

    @property
    def bot_is_under_way(self) -> bool:
        """A bot pauses before its turn, and not between the steps of it."""
        return any(step.by is By.BOT for step in self.game.history.this_turn())

    @property
    def is_rolling(self) -> bool:
        """Whether there are dice to roll that need nobody, which is done in slices."""
        return self.is_live and self._rolls_itself(self.game.question)

    @property
    def is_stuck(self) -> bool:
        return self._rolls_in_a_row >= STUCK_AFTER and self.is_rolling

    def play_on(self) -> None:
        """Give a game that is stuck another run of rolls."""
        self._save_and_proceed()

    def proceed(self, *, hurry: bool = False) -> None:
        """Go on to the next frame or, in a hurry, straight to the next decision."""
        self._thinking.stop()
        self._resting.stop()
        self.worker.call_off()
        self._watch(not hurry and not self.refereeing)
        if self.refereeing:
            self.settled.emit()
            return
        slice_ends = min(self._rolls_in_a_row + _ROLLS_IN_A_SLICE, STUCK_AFTER)
        while not self._frames and self._take_unasked_step(slice_ends):
            pass
        if self._frames:
            self.acting.emit(self._frames.popleft())
            return
        self.settled.emit()
        question = self.game.question
        if self.is_rolling:
            if not self.is_stuck:
                self._resting.start()
        elif question and not self.is_for_a_person(question):
            pause = 0 if self.bot_is_under_way else _BOT_PAUSE * self.stretch
            if self.game.setup.seats[question.seat].driver is Driver.SEARCH and self.can_search:
                self.worker.think(self.game)
            else:
                self._thinking.start(round(1000 * pause))

    @property
    def can_search(self) -> bool:
        question = self.game.question
        return isinstance(question, Choice | Amount) and is_worth_a_search(question)

    def hint(self) -> None:
        self.worker.think(self.game)

    def answer(self, option: Answer, *plan: Id) -> None:
        self._watch()
        self.game.follow(option, *plan)
        self._save_and_proceed()

    def throw(self) -> None:
        """One click throws all the dice that go together: those with no event between them."""
        self._watch()
        entries = len(self.game.history.entries)
        while isinstance(question := self.game.question, Roll):
            if len(self.game.history.entries) > entries or self.has_real_dice(question):
                break
            self.game.roll()
        self._save_and_proceed()

    def roll_once(self) -> None:
        """Roll or draw for a seat that has real dice."""
        self._watch()
        self.game.roll()
        self._save_and_proceed()

    def call_referee(self, called: bool) -> None:
        """The game stands still until the referee is done."""
        self.refereeing = called
        self.proceed(hurry=called)

    def edit(self, edit: Edit) -> None:
        self.game.edit(edit)
        self._save_and_proceed(hurry=True)

    def undo(self) -> None:
        self.game.undo()
        self._save_and_proceed(hurry=True)

    def redo(self) -> None:
        self.game.redo()
        self._save_and_proceed(hurry=True)

    def end_early(self) -> None:
        self.game.stop()
        self.refereeing = False
        self._save_and_proceed(hurry=True)

    def reseat(self, index: int, seat: Seat) -> None:
        self.game.reseat(index, seat)
        self._save_and_proceed(hurry=True)

    def close(self) -> None:
        self._thinking.stop()
        self.worker.close()
        self._resting.stop()
        self.game.on_entry = None

    def _watch(self, animate: bool = True) -> None:
        if animate and self.stretch:
            self.game.on_entry = self._take_frame
        else:
            self.game.on_entry = None
            self._frames.clear()

    def _take_frame(self, entry: Entry) -> None:
        game = self.game
        tumbles = bool(entry.throws) and game.history.steps[-1].by is not By.REAL_DICE
        # Beside a real table, nothing but the dice is worth waiting for.
        if tumbles or not game.setup.options.at_the_table:
            self._frames.append(
                Frame(entry, game.position.copy(), len(game.history.entries), tumbles)
            )

    def _take_unasked_step(self, slice_ends: int) -> bool:
        """Say whether there was one."""
        if rolls := self.is_rolling and self._rolls_in_a_row < slice_ends:
            self._rolls_in_a_row += 1
            self._roll()
        return rolls

    def _rolls_itself(self, question: Question | None) -> bool:
        if question and self.has_real_dice(question):
            return False
        if isinstance(question, Roll):
            return not (self._preferences.now.click_to_throw and self.is_for_a_person(question))
        return isinstance(question, Draw)

    def _roll(self) -> None:
        self.game.roll()
        self._save()

    def _take_thought(self, ticket: int, trials: list[Trial] | None) -> None:
        question = self.game.question
        if ticket != self.worker.ticket or question is None:
            return
        if trials is None:
            self.worker.close()
            self.search_failed.emit()
        if self.is_for_a_person(question):
            self.hinted.emit(trials or [])
        elif trials:
            self._watch()
            self.game.answer(trials[0].option, By.BOT)
            self._save_and_proceed()
        else:
            self._let_bot_answer()

    def _let_bot_answer(self) -> None:
        self._watch()
        let_bot_answer(self.game)
        self._save_and_proceed()

    def _save_and_proceed(self, *, hurry: bool = False) -> None:
        self._rolls_in_a_row = 0
        self._save()
        self.proceed(hurry=hurry)
