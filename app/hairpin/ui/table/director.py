"""Keeps a game moving at the table: rolls the dice, lets the bots answer, and autosaves."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from hairpin.api import Cue, Dashboard, Draw, Id, Question, Roll, Scene
from hairpin.bots.drivers import let_bot_answer
from hairpin.engine.autosave import Autosave
from hairpin.engine.game import Game
from hairpin.engine.history import By, Entry
from hairpin.engine.setup import Driver
from hairpin.ui.preferences import Preferences

_BOT_PAUSE = 0.45
_LONGEST_NAME = 20
"""A longer name is elided in sentences, so that it does not crowd out the rest."""


@dataclass(frozen=True)
class Tableau:
    """How the table looked at one moment, when the log held `entries` entries."""

    heading: str
    scene: Scene
    dashboards: Sequence[Dashboard]
    places: tuple[int, ...]
    entries: int


@dataclass(frozen=True)
class Frame:
    """An event, ready to be acted out."""

    entry: Entry
    cues: Sequence[Cue]
    tableau: Tableau


class Director(QObject):
    """Emits `acting` for each frame, then waits for `proceed`; and `settled` when none is left."""

    acting = Signal(object)
    settled = Signal()
    autosave_failed = Signal(str)

    def __init__(
        self, game: Game, file_name: str, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.game = game
        self.view = game.setup.view(_LONGEST_NAME)
        self._preferences = preferences
        self._autosave = Autosave(file_name, self.autosave_failed.emit)
        self._frames: deque[Frame] = deque()
        self._thinking = QTimer(self, singleShot=True)
        self._thinking.timeout.connect(self._let_bot_answer)

    def tableau(self) -> Tableau:
        game, view = self.game, self.view
        position = game.position
        return Tableau(
            view.heading(position),
            view.scene(position),
            view.dashboards(position),
            game.outcome.places,
            len(game.history.entries),
        )

    def is_for_a_person(self, question: Question) -> bool:
        return self.game.setup.seats[question.seat].driver is Driver.PERSON

    @property
    def bot_is_under_way(self) -> bool:
        """A bot pauses before its turn, and not between the steps of it."""
        return any(step.by is By.BOT for step in self.game.history.this_turn())

    def proceed(self, *, hurry: bool = False) -> None:
        """Go on to the next frame or, in a hurry, straight to the next decision."""
        self._thinking.stop()
        self._watch(not hurry)
        while not self._frames and self._rolls_itself(self.game.question):
            self._roll()
        if self._frames:
            self.acting.emit(self._frames.popleft())
            return
        self.settled.emit()
        question = self.game.question
        if question and not self.is_for_a_person(question):
            pause = 0 if self.bot_is_under_way else _BOT_PAUSE * self._preferences.now.speed.stretch
            self._thinking.start(round(1000 * pause))

    def answer(self, option: Id, *plan: Id) -> None:
        self._watch()
        self.game.follow(option, *plan)
        self._save_and_proceed()

    def throw(self) -> None:
        """One click throws all the dice that go together: those with no event between them."""
        self._watch()
        entries = len(self.game.history.entries)
        while isinstance(self.game.question, Roll) and len(self.game.history.entries) == entries:
            self._roll()
        self.proceed()

    def undo(self) -> None:
        self.game.undo()
        self._save_and_proceed(hurry=True)

    def redo(self) -> None:
        self.game.redo()
        self._save_and_proceed(hurry=True)

    def end_early(self) -> None:
        self.game.stop()
        self._save_and_proceed(hurry=True)

    def hand_over(self, seat: int, driver: Driver) -> None:
        self.game.reseat(seat, self.game.setup.seats[seat].driven_by(driver))
        self._save_and_proceed(hurry=True)

    def finish_saving(self) -> None:
        self._autosave.wait()

    def close(self) -> None:
        self._thinking.stop()
        self.game.on_entry = None
        self._autosave.close()

    def _watch(self, animate: bool = True) -> None:
        if animate and self._preferences.now.speed.stretch:
            self.game.on_entry = self._take_frame
        else:
            self.game.on_entry = None
            self._frames.clear()

    def _take_frame(self, entry: Entry) -> None:
        cues = self.view.cues(self.game.position, entry.event)
        self._frames.append(Frame(entry, cues, self.tableau()))

    def _rolls_itself(self, question: Question | None) -> bool:
        if isinstance(question, Roll):
            return not (self._preferences.now.click_to_throw and self.is_for_a_person(question))
        return isinstance(question, Draw)

    def _roll(self) -> None:
        self.game.roll()
        self._autosave.save(self.game)

    def _let_bot_answer(self) -> None:
        self._watch()
        let_bot_answer(self.game)
        self._save_and_proceed()

    def _save_and_proceed(self, *, hurry: bool = False) -> None:
        self._autosave.save(self.game)
        self.proceed(hurry=hurry)
