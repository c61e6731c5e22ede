"""A recorded game, which is wound to any step or played up to it."""

from hairpin.api.rules.questions import Aside
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import log_line
from hairpin.engine.play.recording import Recording
from hairpin.host.describing import Describer
from hairpin.host.messages.commands import Winding, WindTo
from hairpin.host.messages.updates import Mark, ReplayMap, ReplayPlace
from hairpin.host.sources.source import Source


class Recorded(Source):
    """It plays on until the game has `goal` steps."""

    is_recorded = True

    def __init__(self, recording: Recording, start: int) -> None:
        super().__init__(recording.game(start))
        self.recording, self.goal = recording, start

    @property
    def step(self) -> int:
        return len(self.game.history.steps)

    @property
    def is_live(self) -> bool:
        return False

    def play_next(self) -> bool:
        if behind := self.step < self.goal:
            self.game.replay(self.recording.steps[self.step])
        return behind

    def jump_to(self, step: int) -> None:
        self.goal, self.game.on_entry = step, None
        self.game.setup = self.recording.setup
        self.recording.wind(self.game, step)


class Replay(Recorded):
    """It opens at the start of a game that is over, and at the end of one that is not."""

    def __init__(self, game: Game) -> None:
        recording = Recording.of(game)
        super().__init__(recording, 0 if game.question is None else len(recording.steps))
        self._whole = game.history

    def wind(self, command: Winding) -> bool:
        if not isinstance(command, WindTo):
            return super().wind(command)
        self.goal = min(max(command.step, 0), len(self.recording.steps))
        if jumps := not command.playing or self.goal < self.step:
            self.jump_to(self.goal)
        return jumps

    def introduce(self, describer: Describer) -> ReplayMap:
        """The notable moments are the events that the podium counts, and Hairpin's own remarks."""
        view, whole = describer.view, self._whole
        notable = (Aside, *view.tallies().values())
        marks = tuple(
            Mark(entry.step, entry.event.seat, log_line(entry, self.game.setup, view).text)
            for entry in whole.entries
            if type(entry.event) in notable
        )
        turns = {0, len(whole.steps), *(turn.steps for turn in whole.turns)}
        return ReplayMap(tuple(sorted(turns)), marks)

    def place(self) -> ReplayPlace:
        return ReplayPlace(self.step)
