"""A question, with all that a view needs to put it into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from hairpin.api.pictures.scene import Point
from hairpin.api.rules.odds import Foresee
from hairpin.api.rules.questions import Choice, Decision, Id, Player

P = TypeVar("P")


@dataclass(frozen=True)
class Asking(Generic[P]):
    """A ruleset may extend it with whatever its prompts share."""

    position: P
    question: Decision
    foresee: Foresee[P]
    players: Sequence[Player]

    @property
    def player(self) -> Player:
        """The one who is asked."""
        return self.players[self.question.seat]

    @property
    def options(self) -> Sequence[Id]:
        question = self.question
        if isinstance(question, Choice):
            return question.options
        return range(question.low, question.high + 1)

    @property
    def overruling(self) -> Sequence[Id]:
        return self.question.overruling if isinstance(self.question, Choice) else ()

    @property
    def at(self) -> Point | None:
        """The place on the board to keep in view, for a prompt that names none."""
        return None

    def say(self, sentence: str, **facts: object) -> str:
        """Fill in a translated sentence, in which `{name}` is the player who is asked."""
        return sentence.format(name=self.player.name, **facts)
