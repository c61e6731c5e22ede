"""Skid beside a real table, where Hairpin runs the gear phases and keeps the dashboards."""

from functools import partial
from types import MappingProxyType

from hairpin.api import (
    CompanionView,
    Decision,
    Disc,
    Figure,
    Foresee,
    Label,
    Layer,
    Piece,
    Prompt,
    Rect,
    Scene,
)
from hairpin_skid.choices import Topic
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.names import SCENARIOS
from hairpin_skid.position import Race
from hairpin_skid.view import art
from hairpin_skid.view.prompts import calls, parts, reports
from hairpin_skid.view.race_view import RaceView
from hairpin_skid.words import _


class TableView(CompanionView[Race], RaceView):
    TABLE_PROMPTS = MappingProxyType(
        {
            Topic.MOVE: reports.ask_move,
            Topic.SPIN: reports.ask_move,
            Topic.PIVOT: reports.ask_move,
            Topic.SWIVEL: reports.ask_move,
            Topic.WHICH: parts.ask_which,
            Topic.EDGE: reports.ask_edge,
            Topic.ATTACK: reports.ask_attack,
            Topic.RANGE: reports.ask_shot,
            Topic.COVER: reports.ask_shot,
            Topic.SPLASH: reports.ask_who,
            Topic.BLAST: reports.ask_who,
            Topic.NEAREST: reports.ask_nearest,
            Topic.POLE: calls.ask_pole,
            Topic.CALL: calls.ask_call,
            Topic.WEAPON: calls.ask_weapon,
            Topic.TARGET: calls.ask_target,
            Topic.STRUCK: calls.ask_struck,
            Topic.CONTACT: calls.ask_contact,
            Topic.BURN: calls.ask_ruling,
            Topic.WIPEOUT: calls.ask_ruling,
            Topic.WRECK: calls.ask_ruling,
        }
    )

    def prompt(self, position: Race, question: Decision, foresee: Foresee[Race]) -> Prompt:
        usual = partial(super().prompt, position, foresee=foresee)
        return parts.with_parts(self.asking(position, question, foresee), usual) or usual(question)

    def heading(self, position: Race) -> str:
        options = position.terms.options
        if not position.round or position.over:
            return _(SCENARIOS[options.scenario])
        return RaceView.heading(self, position)

    def scene(self, position: Race) -> Scene:
        """The gear phases, with the present one lit."""
        figures: list[Figure] = [Label(_("Gear phase"), (0, -22), 13, art.WHITE, room=(200, 18))]
        for phase in range(1, TOP_GEAR + 1):
            at, lit = ((phase - 3.5) * 34, 10), phase == position.phase
            figures += [
                Disc(at, 16 if lit else 13, art.LIGHT if lit else "#4a423c"),
                Label(str(phase), at, 21 if lit else 15, art.INK if lit else art.WHITE, bold=True),
            ]
        phases = Piece("phases", _("Gear phase"), Layer.TOKENS, tuple(figures))
        return Scene(Rect.centred(216, 72), art.FLOOR, (phases,))
