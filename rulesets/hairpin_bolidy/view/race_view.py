"""Puts Bolidy's words and pictures together."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from hairpin.api import (
    Choice,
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
    Question,
    Roll,
    Scene,
    View,
    seats_from,
)
from hairpin_bolidy import events
from hairpin_bolidy.board.circuit import CAR, Circuit, circuit_of
from hairpin_bolidy.choices import COLOUR_DIE, Colour, Topic
from hairpin_bolidy.options import Claims, RaceOptions
from hairpin_bolidy.position import Race
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view import art, organiser
from hairpin_bolidy.view.cars import body, cars
from hairpin_bolidy.view.cues import cues
from hairpin_bolidy.view.dashboards import dashboard, status
from hairpin_bolidy.view.ground import ground
from hairpin_bolidy.view.infield import infield_of
from hairpin_bolidy.view.landmarks import landmarks
from hairpin_bolidy.view.prompts.asking import RaceAsking
from hairpin_bolidy.view.prompts.cards import card_prompt
from hairpin_bolidy.view.prompts.claims import claim_prompt
from hairpin_bolidy.view.prompts.dice import dice_prompt
from hairpin_bolidy.view.prompts.pits import pit_lane_prompt, return_card_prompt, take_card_prompt
from hairpin_bolidy.view.scenery.landscapes import LANDSCAPES
from hairpin_bolidy.view.story import tell
from hairpin_bolidy.view.surroundings import road_ahead
from hairpin_bolidy.view.trackside import crews, lap_board
from hairpin_bolidy.words import _, ngettext

_CHOOSE, _THROW, _MOVE, _END = range(4)


class RaceView(View[Race]):
    PROMPTS: ClassVar = {
        Topic.DICE: dice_prompt,
        Topic.PIT_LANE: pit_lane_prompt,
        Topic.TAKE_CARD: take_card_prompt,
        Topic.RETURN_CARD: return_card_prompt,
        Topic.CLAIM: claim_prompt,
    }

    def __init__(self, options: RaceOptions, players: Sequence[Player]) -> None:
        super().__init__(players)
        self._options = options

    @cached_property
    def _circuit(self) -> Circuit:
        return circuit_of(self._options.track)

    @cached_property
    def _ground(self) -> tuple[Piece, ...]:
        return ground(self._circuit, infield_of(self._circuit), self.players)

    @property
    def _length(self) -> str:
        laps = self._options.laps
        length = ngettext("{count} lap", "{count} laps", laps).format(count=laps)
        if self._options.is_sprint:
            return _("{length} (house rule)").format(length=length)
        return length

    def heading(self, position: Race) -> str:
        return f"{_(self._options.track.name)} · {self._length}"

    def scene(self, position: Race) -> Scene:
        infield = infield_of(self._circuit)
        pieces = (
            *self._ground,
            *organiser.piles(position, infield),
            *organiser.deck(position, infield.cards),
            lap_board(position, infield.lap_board, self.players),
            *cars(position, self._circuit, self.players),
            *crews(position, self._circuit, self.players),
        )
        return Scene(infield.bounds, LANDSCAPES[self._options.track.scenery].cloth, pieces)

    def surroundings(self, position: Race) -> Sequence[str]:
        pieces = cars(position, self._circuit, self.players)
        return [
            ". ".join([pieces[seat].name, *road_ahead(position, position.cars[seat], self.players)])
            for seat in seats_from(position.active or 0, len(pieces))
        ]

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [dashboard(position, car) for car in position.cars]

    def asking(self, position: Race, question: Decision, foresee: Foresee[Race]) -> RaceAsking:
        return RaceAsking(position, question, foresee, self.players)

    def tell(self, event: Event) -> str:
        return tell(event, self.players)

    def cues(self, position: Race, event: Event) -> Sequence[Cue]:
        return cues(position, event, self._circuit, self.players)

    def landmarks(self, position: Race) -> Sequence[Piece]:
        return landmarks(self._circuit)

    def face(self, die: Die[Id], value: Id, seat: int) -> Face:
        if die == COLOUR_DIE:
            return art.colour_face(Colour(str(value)))
        return super().face(die, value, seat)

    def die_name(self, die: Die[Id]) -> str:
        return _("Colour die") if die == COLOUR_DIE else _("Number die")

    def purpose(self, position: Race, roll: Roll) -> str:
        return _("Roll to go first") if position.active is None else ""

    def draw_prompt(self, question: Draw) -> Prompt:
        return card_prompt(self.players[question.seat])

    def order(self, position: Race) -> Sequence[InLine]:
        seats = seats_from(position.active or 0, len(position.cars))
        racing = (position.cars[seat] for seat in seats if position.cars[seat] in position.racing)
        return [InLine(car.seat, status(position, car)) for car in racing]

    def steps(self) -> Sequence[str]:
        steps = [_("Choose"), _("Throw"), _("Move")]
        return [*steps, _("End")] if self._options.claims is Claims.BY_HAND else steps

    def step_of(self, moment: Question | Event) -> int | None:
        match moment:
            case Choice(topic=Topic.DICE):
                return _CHOOSE
            case Choice(topic=Topic.CLAIM) | Event(rule=Rule.CLAIM):
                return _END
            case Choice(topic=Topic.CALL | Topic.STARTER | Topic.RESTART):
                return None
            case Roll() | events.Threw() | events.PitLight() | events.RolledForFirst():
                return _THROW
            case Event(rule=Rule.LENGTH | Rule.FIRST_PLAYER | Rule.SIT_OUT):
                return None
        return _MOVE

    def tallies(self) -> Mapping[str, type[Event]]:
        return {
            _("Pit stops"): events.TurnedIn,
            _("Rams"): events.Rammed,
            _("Spins"): events.SpunOff,
            _("Events"): events.DrewCard,
            _("Restarts"): events.Restarted,
        }

    def awards(self) -> Mapping[str, type[Event]]:
        return {
            _("Lawnmower"): events.SpunOff,
            _("Battering ram"): events.Rammed,
            _("Card sharp"): events.DrewCard,
            _("Wheel to wheel"): events.Alongside,
        }

    def mascot(self, position: Race, seat: int) -> Sequence[Figure]:
        return body(seat, self.players[seat], CAR.height)
