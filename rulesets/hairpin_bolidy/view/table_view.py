"""Bolidy beside a real table, where Hairpin is the race's organiser."""

from collections.abc import Sequence

from hairpin.api import Choice, Cue, Decision, Event, Foresee, Prompt, Rect, Scene
from hairpin_bolidy.position import Race
from hairpin_bolidy.view import art, organiser
from hairpin_bolidy.view.infield import CARDS
from hairpin_bolidy.view.landings import landing_prompt
from hairpin_bolidy.view.race_view import RaceView

_DECK = Rect.centred(*CARDS)


class TableView(RaceView):
    def heading(self, position: Race) -> str:
        return self._length

    def scene(self, position: Race) -> Scene:
        pieces = tuple(organiser.deck(position, _DECK))
        return Scene(Rect.around(_DECK.corners, 4), art.GRASS, pieces)

    def cues(self, position: Race, event: Event) -> Sequence[Cue]:
        return ()

    def prompt(self, position: Race, question: Decision, foresee: Foresee[Race]) -> Prompt:
        assert isinstance(question, Choice)
        if position.move:
            return landing_prompt(position, question, foresee, self.players[question.seat])
        return super().prompt(position, question, foresee).off_the_board()
