"""Vendeta beside a real table, where Hairpin keeps the dashboards and runs the chains."""

from typing import ClassVar

from hairpin.api import (
    CompanionView,
    Figure,
    Label,
    Layer,
    Piece,
    Plate,
    Pose,
    Rect,
    Scene,
)
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import art
from hairpin_vendeta.view.prompts import calls, reports
from hairpin_vendeta.view.race_view import RaceView
from hairpin_vendeta.words import _

_TILE = (62, 56)


class TableView(CompanionView[Race], RaceView):
    TABLE_PROMPTS: ClassVar = {
        Topic.COMMAND: reports.ask_command,
        Topic.MET: reports.ask_met,
        Topic.REROLL: reports.ask_reroll,
        Topic.TARGET: reports.ask_target,
        Topic.SHRAPNEL: reports.ask_who,
        Topic.UNDER_CHOPPER: reports.ask_who,
        Topic.LEFT_BEHIND: reports.ask_who,
        Topic.STARTER: calls.ask_starter,
        Topic.CALL: calls.ask_call,
        Topic.WHOSE: calls.ask_whose,
        Topic.SLAMMED: calls.ask_another,
        Topic.SHOT_AT: calls.ask_another,
        Topic.HAS_MOVED: calls.ask_has_moved,
    }

    def scene(self, position: Race) -> Scene:
        """The tiles in play, by their numbers."""
        road, tiles = position.road, []
        for index, number in enumerate(range(road.laid - IN_PLAY + 1, road.laid + 1)):
            final = road.final and number == road.laid
            caption = _("Finish") if final else (_("Rear"), _("Middle"), _("Lead"))[index]
            figures: tuple[Figure, ...] = (
                Plate(Rect.centred(*_TILE), 5, art.RED if final else art.ASPHALT, art.PAPER, 1),
                Label(str(number), (0, -7), 28, art.WHITE, bold=True),
                Label(caption, (0, 17), 11, art.WHITE, room=(_TILE[0] - 6, 15)),
            )
            pose = Pose((index - 1) * (_TILE[0] + 5), 0)
            tiles.append(Piece(f"tile-{number}", caption, Layer.TOKENS, figures, pose))
        return Scene(
            Rect.centred(216, 72), art.DESERT, tuple(tiles) if road.laid >= IN_PLAY else ()
        )
