"""The half of a ruleset that has the words and the pictures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from hairpin.api.pictures.cues import Cue
from hairpin.api.pictures.dashboards import Dashboard, Face, InLine, pips
from hairpin.api.pictures.nearby import nearby
from hairpin.api.pictures.scene import Figure, Piece, Scene
from hairpin.api.rules.light_hand import HOW_MANY, WHICH_DIE
from hairpin.api.rules.odds import Foresee
from hairpin.api.rules.questions import (
    Decision,
    Die,
    Draw,
    Event,
    Id,
    Player,
    Question,
    Roll,
    RollForTotal,
)
from hairpin.api.views.asking import Asking
from hairpin.api.views.calls import numbers
from hairpin.api.views.prompts import Offer, Prompt
from hairpin.words import _

P = TypeVar("P")


class View(ABC, Generic[P]):
    """Describes one game to its players, in their language. It never changes a position."""

    PROMPTS: ClassVar[Mapping[str, Callable[[Any], Prompt]]] = {}
    """For each topic, the function that makes its prompt from the view's `asking`."""
    STEP_KEYS: ClassVar[Sequence[Collection[str]]] = ()
    """For each of the `steps`, the topics of its questions and the rules of its events."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players

    @abstractmethod
    def heading(self, position: P) -> str:
        """A few words on this game, such as its track and length."""

    @abstractmethod
    def scene(self, position: P) -> Scene:
        """The board or, beside a real table, a small picture of what is worth a glance."""

    def surroundings(self, position: P) -> Sequence[str]:
        """For a screen reader: a line on each vehicle and what is near it, the one in play first.

        This measures the scene. A game of squares or spaces does better to count those.
        """
        return nearby(self.scene(position))

    @abstractmethod
    def dashboards(self, position: P) -> Sequence[Dashboard]:
        """One dashboard for each seat."""

    @abstractmethod
    def tell(self, event: Event) -> str:
        """The event's line in the log."""

    def prompt(self, position: P, question: Decision, foresee: Foresee[P]) -> Prompt:
        """The question in words, with an offer for each of a choice's options.

        Give `PROMPTS` or, in a game with few questions, override this.
        """
        asking = self.asking(position, question, foresee)
        prompt = self.PROMPTS[question.topic](asking)
        return replace(prompt, at=prompt.at or asking.at)

    def asking(self, position: P, question: Decision, foresee: Foresee[P]) -> Asking[P]:
        return Asking(position, question, foresee, self.players)

    def cues(self, position: P, event: Event) -> Sequence[Cue]:
        """How to act out the event that led to `position`. Pieces without a cue glide there."""
        return ()

    def landmarks(self, position: P) -> Sequence[Piece]:
        """Places and ghosts that are not in the scene, for a lesson to show or label by id."""
        return ()

    def face(self, die: Die[Id], value: Id, seat: int) -> Face:
        """One face of a die that `seat` throws."""
        return pips(int(value))

    def die_name(self, die: Die[Id]) -> str:
        return _("Die")

    def purpose(self, position: P, roll: Roll) -> str:
        """What a roll is for, if the die's name does not say, for a player with real dice."""
        return ""

    def total_question(self, position: P, roll: RollForTotal) -> str:
        """Asks what a throw came to, and says how its dice add up."""
        return _("{die} × {count}: what is the total?").format(
            die=self.purpose(position, roll) or self.die_name(roll.die), count=roll.count
        )

    def draw_prompt(self, question: Draw) -> Prompt:
        """For a player with a real box: an offer for each thing that may have come up."""
        sentence = _("{name}, what did you draw?").format(name=self.players[question.seat].name)
        return Prompt(sentence, [Offer(thing, str(thing)) for thing in question.accepted])

    def order(self, position: P) -> Sequence[InLine]:
        """Who plays now, and who after, as far as is known."""
        return ()

    def steps(self) -> Sequence[str]:
        """The names of a turn's steps."""
        return ()

    def step_of(self, moment: Question | Event) -> int | None:
        """Which of the steps a question or an event belongs to."""
        key = moment.rule if isinstance(moment, Event) else moment.topic
        return next((index for index, keys in enumerate(self.STEP_KEYS) if key in keys), None)

    def tallies(self) -> Mapping[str, type[Event]]:
        """The events to count for each player on the podium, by heading."""
        return {}

    def awards(self) -> Mapping[str, type[Event]]:
        """By its title, each goes to the one player with the most of some event."""
        return {}

    def mascot(self, position: P, seat: int) -> Sequence[Figure]:
        """The seat's vehicle for the podium: facing right, in 60 by 30 round the origin."""
        return ()


class CompanionView(View[P]):
    """For a game on a real table. List it before the screen's view, whose words it reuses.

    Nothing is acted out, and no prompt points at the board. Give it a `scene` of its own.
    """

    TABLE_PROMPTS: ClassVar[Mapping[str, Callable[[Any], Prompt]]] = {}
    """As `PROMPTS`, for the topics that are asked only, or otherwise, at a real table."""

    def surroundings(self, position: P) -> Sequence[str]:
        return ()

    def prompt(self, position: P, question: Decision, foresee: Foresee[P]) -> Prompt:
        asking = self.asking(position, question, foresee)
        if ask := self.TABLE_PROMPTS.get(question.topic):
            return ask(asking)
        if question.topic == WHICH_DIE:
            dice = [Offer(die, self.die_name(Die(str(die), ()))) for die in asking.options]
            return Prompt(_("Which dice is Hairpin to roll?"), dice)
        if question.topic == HOW_MANY:
            return Prompt(_("How many dice?"), numbers([int(each) for each in asking.options]))
        return super().prompt(position, question, foresee).off_the_board()

    def cues(self, position: P, event: Event) -> Sequence[Cue]:
        return ()
