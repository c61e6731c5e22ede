"""Puts Vendeta's words and pictures together."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from hairpin.api import (
    Cue,
    Dashboard,
    Decision,
    Die,
    Draw,
    Event,
    Face,
    Figure,
    Foresee,
    Id,
    InLine,
    Piece,
    Player,
    Prompt,
    Rect,
    Scene,
    View,
)
from hairpin_vendeta import events
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.components.hexes import ROW, TILE
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.position import Race
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, vehicles
from hairpin_vendeta.view.cues import cues
from hairpin_vendeta.view.dashboards import dashboard
from hairpin_vendeta.view.faces import DICE, face
from hairpin_vendeta.view.focus import Focus
from hairpin_vendeta.view.ground import Ground
from hairpin_vendeta.view.landmarks import landmarks
from hairpin_vendeta.view.prompts import assigning, commands, driving, shots, slams
from hairpin_vendeta.view.prompts.asking import RaceAsking
from hairpin_vendeta.view.prompts.draws import draw_prompt
from hairpin_vendeta.view.story import tell
from hairpin_vendeta.view.surroundings import surroundings
from hairpin_vendeta.words import _, ngettext


class RaceView(View[Race]):
    PROMPTS: ClassVar = {
        Topic.DIE: assigning.ask_die,
        Topic.CAR: assigning.ask_car,
        Topic.COMMAND: commands.ask_command,
        Topic.COMMAND_DIE: commands.ask_command_die,
        Topic.AIRSTRIKE: commands.ask_airstrike,
        Topic.REPAIR: commands.ask_repair,
        Topic.STEP: driving.ask_step,
        Topic.ROAD_BONUS: driving.ask_road_bonus,
        Topic.REROLL: slams.ask_reroll,
        Topic.TARGET: shots.ask_target,
    }
    STEP_KEYS = (
        (Topic.DIE, Topic.CAR, Rule.ASSIGN, Rule.COAST),
        (Topic.COMMAND, Topic.COMMAND_DIE, Rule.AIRSTRIKE, Rule.NITRO, Rule.REPAIR),
        (
            Topic.STEP,
            Topic.MET,
            Topic.ROAD_BONUS,
            Topic.REROLL,
            Rule.MOVE,
            Rule.TERRAIN,
            Rule.SLAM,
            Rule.HAZARD,
        ),
        (Topic.TARGET, Rule.SHOOT),
    )

    def __init__(self, options: RaceOptions, players: Sequence[Player]) -> None:
        super().__init__(players)
        self._sides = options.tiles.sides
        self._ground = Ground()
        self._focus = Focus()

    def heading(self, position: Race) -> str:
        parts = [_("round {round}").format(round=max(position.round, 1))]
        if position.road_die and not position.over:
            parts.append(_("road bonus {number}").format(number=position.road_die))
        return " · ".join((*parts, _progress(position)))

    def scene(self, position: Race) -> Scene:
        focus = self._focus.on(position)
        pieces = (
            *self._ground.pieces(position),
            *vehicles.marks(position, focus),
            *vehicles.tokens(position),
            *vehicles.vehicles(position, self.players),
            *vehicles.choppers(position, self.players),
        )
        return Scene(layout.bounds(position), art.DESERT, pieces, focus)

    def surroundings(self, position: Race) -> Sequence[str]:
        return surroundings(position, self.players)

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [dashboard(position, team, self.players[team.seat]) for team in position.teams]

    def asking(self, position: Race, question: Decision, foresee: Foresee[Race]) -> RaceAsking:
        return RaceAsking(position, question, foresee, self.players)

    def tell(self, event: Event) -> str:
        return tell(event, self.players, self._sides)

    def cues(self, position: Race, event: Event) -> Sequence[Cue]:
        return cues(position, event, self.players)

    def landmarks(self, position: Race) -> Sequence[Piece]:
        return landmarks(position.road.rear)

    def face(self, die: Die[Id], value: Id, seat: int) -> Face:
        return face(die.id, value, self.players[seat].colour)

    def die_name(self, die: Die[Id]) -> str:
        return _(DICE[die.id])

    def draw_prompt(self, question: Draw) -> Prompt:
        return draw_prompt(question, self.players[question.seat], self._sides)

    def order(self, position: Race) -> Sequence[InLine]:
        if position.active is None:
            return _order_of_the_coming_round(position)
        return [
            InLine(team.seat)
            for team in position.teams_from(position.active)
            if position.has_turn(team) or team.seat == position.active
        ]

    def steps(self) -> Sequence[str]:
        return [_("Assign"), _("Command"), _("Move"), _("Shoot")]

    def tallies(self) -> Mapping[str, type[Event]]:
        return {
            _("Slams"): events.Slam,
            _("Shots"): events.Fired,
            _("Hazards"): events.FoundHazard,
            _("Damage"): events.Damaged,
            _("Cars lost"): events.Eliminated,
        }

    def awards(self) -> Mapping[str, type[Event]]:
        return {
            _("Battering ram"): events.Slam,
            _("Trigger-happy"): events.Fired,
            _("Minesweeper"): events.FoundHazard,
            _("Most dented"): events.Damaged,
        }

    def mascot(self, position: Race, seat: int) -> Sequence[Figure]:
        """The car that got furthest."""
        car = max(position.cars(seat), key=lambda car: (car.space or 0, car.size))
        length, width = art.CAR_SIZES[car.size]
        rect = Rect.centred(30 * length / width, 30)
        return (art.picture(car.size.name.lower(), rect, self.players[seat].colour),)


def _progress(race: Race) -> str:
    """How far the leader has come. Beside a real table, only the tiles laid are known."""
    road = race.road
    last = road.laid if road.final else race.terms.last_tile
    if race.terms.at_the_table:
        return _("tile {laid} of {last}").format(laid=road.laid, last=last)
    if race.over:
        return _("the race is over")
    racing = (car for car in race.vehicles if car.operable and car.space is not None)
    lead = max((car.place for car in racing), default=-ROW)
    if road.final:
        left = max(road.front // ROW - lead // ROW, 0)
        return ngettext(
            "leader {count} space from the finish", "leader {count} spaces from the finish", left
        ).format(count=left)
    text = _("{last} tiles to go") if lead < 0 else _("leader on tile {tile} of {last}")
    so_far = text.format(tile=lead // TILE + 1, last=last)
    if len(race.teams) > 2:  # Of two, the one who is left has won.
        return _("{progress}, fewer if a player is out").format(progress=so_far)
    return so_far


def _order_of_the_coming_round(race: Race) -> list[InLine]:
    """It is known before the dice are rolled, except in round 1, when they decide it."""
    has_begun = not race.road_die  # Until it does, the last round's road die is still there.
    if race.over or (has_begun and race.round <= 1):
        return []
    return [
        InLine(team.seat)
        for team in race.teams_from(race.first if has_begun else race.next_first_player())
        if race.has_turn(team) or any(car.operable for car in race.cars(team.seat))
    ]
