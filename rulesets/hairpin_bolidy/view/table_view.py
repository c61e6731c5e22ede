"""Bolidy beside a real table, where Hairpin is the race's organiser."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from hairpin.api import CompanionView, Dashboard, Rect, Scene
from hairpin_bolidy.choices import Topic
from hairpin_bolidy.position import Race
from hairpin_bolidy.view import art, organiser
from hairpin_bolidy.view.infield import CARDS
from hairpin_bolidy.view.prompts.calls import call_prompt, restart_prompt, starter_prompt
from hairpin_bolidy.view.prompts.dice import following_dice_prompt, table_dice_prompt
from hairpin_bolidy.view.prompts.landings import landing_prompt
from hairpin_bolidy.view.race_view import RaceView
from hairpin_bolidy.view.whereabouts import whereabouts

_DECK = Rect.centred(*CARDS)


class TableView(CompanionView[Race], RaceView):
    TABLE_PROMPTS: ClassVar = {
        Topic.DICE: table_dice_prompt,
        Topic.LANDING: landing_prompt,
        Topic.PAST_THE_LINE: landing_prompt,
        Topic.STARTER: starter_prompt,
        Topic.CALL: call_prompt,
        Topic.RESTART: restart_prompt,
    }

    def heading(self, position: Race) -> str:
        return self._length

    def scene(self, position: Race) -> Scene:
        pieces = tuple(organiser.deck(position, _DECK))
        return Scene(Rect.around(_DECK.corners, 4), art.GRASS, pieces)


class FollowingView(TableView):
    """For a table with the chosen track on it. The dashboards say where to put the cars."""

    TABLE_PROMPTS: ClassVar = {Topic.DICE: following_dice_prompt}

    def heading(self, position: Race) -> str:
        return RaceView.heading(self, position)

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [
            replace(each, rows=(*whereabouts(position, car, self.players), *each.rows))
            for car, each in zip(position.cars, super().dashboards(position), strict=True)
        ]
