"""A director that follows a recording, for replays and lessons."""

from collections.abc import Callable

from hairpin.api import Question
from hairpin.engine.recording import Recording
from hairpin.engine.setup import Driver
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.director import Director


class Projector(Director):
    """It plays on to its `goal`, a number of steps. With `what_if`, the game is free."""

    def __init__(self, recording: Recording, start: int, preferences: Preferences) -> None:
        super().__init__(recording.game(start), tuple, preferences)
        self.recording = recording
        self.goal = start
        self.what_if = False

    @property
    def count(self) -> int:
        return len(self.game.history.steps)

    @property
    def is_live(self) -> bool:
        return self.what_if

    @property
    def way_back(self) -> Callable[[], None] | None:
        return super().way_back if self.what_if else None

    def play_to(self, goal: int) -> None:
        self.goal = min(goal, len(self.recording.steps))
        self.proceed()

    def wind_to(self, goal: int) -> None:
        self._watch(animate=False)
        goal = min(goal, len(self.recording.steps))
        self.goal, self.what_if, self.refereeing = goal, False, False
        self.game.setup = self.recording.setup
        self.recording.wind(self.game, goal)
        self.proceed(hurry=True)

    def has_real_dice(self, question: Question) -> bool:
        """The teacher chooses what the dice show."""
        return self.what_if and self.is_for_a_person(question)

    def is_for_a_person(self, question: Question) -> bool:
        return not self.what_if or self.game.setup.seats[question.seat].driver is Driver.PERSON

    def _take_unasked_step(self, slice_ends: int) -> bool:
        if self.what_if:
            return super()._take_unasked_step(slice_ends)
        if behind := self.count < self.goal:
            self.game.replay(self.recording.steps[self.count])
        return behind
