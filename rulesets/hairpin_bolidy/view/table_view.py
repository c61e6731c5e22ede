"""Bolidy beside a real table, where Hairpin is the race's organiser."""

from typing import ClassVar

from hairpin.api import CompanionView, Rect, Scene
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.position import Race
from hairpin_bolidy.view import art, organiser
from hairpin_bolidy.view.infield import CARDS
from hairpin_bolidy.view.prompts.dice import table_dice_prompt
from hairpin_bolidy.view.prompts.landings import landing_prompt
from hairpin_bolidy.view.race_view import RaceView

_DECK = Rect.centred(*CARDS)


class TableView(CompanionView[Race], RaceView):
    TABLE_PROMPTS: ClassVar = {
        Topic.DICE: table_dice_prompt,
        Topic.LANDING: landing_prompt,
        Topic.PAST_THE_LINE: landing_prompt,
    }

    def heading(self, position: Race) -> str:
        return self._length

    def scene(self, position: Race) -> Scene:
        pieces = tuple(organiser.deck(position, _DECK))
        return Scene(Rect.around(_DECK.corners, 4), art.GRASS, pieces)
