"""Bolidy beside a real table, where Hairpin is the race's organiser."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import Choice, Cue, Decision, Event, Foresee, Offer, Prompt, Rect, Scene, Tone
from hairpin_bolidy.choices import Landing, Topic
from hairpin_bolidy.position import Move, Race
from hairpin_bolidy.view import art, organiser
from hairpin_bolidy.view.infield import CARDS
from hairpin_bolidy.view.race_view import RaceView
from hairpin_bolidy.words import _, ngettext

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
            return self._landing(question, position.move)
        prompt = super().prompt(position, question, foresee).off_the_board()
        # Every risk in this game lies in the squares.
        return replace(prompt, offers=[replace(offer, forecast=None) for offer in prompt.offers])

    def _landing(self, question: Choice, move: Move) -> Prompt:
        count, crossed = abs(move.steps), question.topic == Topic.PAST_THE_LINE
        if crossed:
            sentence = _("{name}, what happened after the line?")
        elif move.steps < 0:
            sentence = ngettext(
                "{name}, go back {count} square.", "{name}, go back {count} squares.", count
            )
        else:
            sentence = ngettext(
                "{name}, move {count} square.", "{name}, move {count} squares.", count
            )
        words = {
            Landing.NOTHING: (_("Nothing more") if crossed else _("Nothing happened"), ""),
            Landing.LINE: (
                (_("Back over the line"), _("To behind START"))
                if move.steps < 0
                else (_("Crossed the line"), _("Beyond START, after a circuit"))
            ),
            Landing.EVENT: (_("Event square"), _("The nose is on a purple square")),
            Landing.RAM: (_("Rammed"), _("The nose is on a rival's nose")),
            Landing.PITS: (_("Into the pits"), _("Instead of passing the entry")),
            Landing.CORNER: (_("Corner"), _("The nose is on a red circle")),
        }
        offers = [
            Offer(
                landing,
                *words[landing],
                tone=Tone.BAD if landing in (Landing.RAM, Landing.CORNER) else Tone.PLAIN,
                key=str(number),
            )
            for number, landing in enumerate(words, 1)
            if landing in question.options
        ]
        return Prompt(sentence.format(name=self.players[question.seat].name, count=count), offers)
