"""The turn controller: runs a ruleset's turn scripts from one question to the next."""

from typing import Protocol

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Draw,
    Event,
    Id,
    Position,
    Question,
    Roll,
    RollForTotal,
    Script,
)
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.plugins import AnyRuleset
from hairpin.words import _

MOST_IN_A_TOTAL = 24
"""A group may give this for a throw that cannot come to so much, having thrown more dice."""


class Watcher(Protocol):
    """Follows a controller. The position goes on changing, so copy what you keep."""

    def turn_begins(self, position: Position) -> None: ...

    def happened(self, event: Event, position: Position) -> None: ...


class TurnController:
    """Plays on `position` itself, and keeps no history.

    `question` is what the rules are waiting for. It is None once the game is over or, with
    `one_turn`, once the turn is.
    """

    def __init__(
        self,
        ruleset: AnyRuleset,
        position: Position,
        watcher: Watcher | None = None,
        *,
        one_turn: bool = False,
    ) -> None:
        self.position = position
        self.question: Question | None = None
        self._ruleset = ruleset
        self._watcher = watcher
        self._one_turn = one_turn
        if not ruleset.is_over(position):
            if watcher:
                watcher.turn_begins(position)
            self._script: Script[None] = ruleset.turn(position)
            self.send(None)

    def send(self, answer: Answer | None) -> None:
        """Run on with an answer that is known to be legal: see `legal`."""
        ruleset, position, watcher, script = (
            self._ruleset,
            self.position,
            self._watcher,
            self._script,
        )
        while True:
            try:
                item = script.send(answer)
            except StopIteration:
                if self._one_turn or ruleset.is_over(position):
                    self.question = None
                    return
                if watcher:
                    watcher.turn_begins(position)
                script = self._script = ruleset.turn(position)
            else:
                if not isinstance(item, Event):
                    self.question = item
                    return
                if watcher:
                    watcher.happened(item, position)
            answer = None

    def after_a_change(self) -> None:
        """A counter has changed under the question."""
        if isinstance(self.question, Choice | RollForTotal) and self.question.afresh:
            self.send(None)


def overrules(question: Question, answer: Answer) -> bool:
    """Whether a legal answer is one that the rules refuse."""
    if isinstance(question, RollForTotal):
        return isinstance(answer, int) and answer > question.most
    return isinstance(question, Choice) and answer not in question.options


def legal(question: Question | None, answer: Answer) -> Answer:
    """`answer` in the script's own terms (an enum member for its text, say), if it is allowed."""
    if question is None:
        raise IllegalAnswerError(_("the game is already over"))
    match question, answer:
        case Choice(options=options), str() | int() if answer in options:
            return options[options.index(answer)]
        case Choice(overruling=options), str() | int() if answer in options:
            return options[options.index(answer)]
        case RollForTotal(most=most), int(total) if 0 <= total <= max(most, MOST_IN_A_TOTAL):
            return total
        case Amount(low=low, high=high), int(number) if low <= number <= high:
            return number
        case Draw(accepted=things), str() | int() if answer in things:
            return things[things.index(answer)]
        case Roll(die=die, count=count), tuple(faces) if _fits(faces, die.faces, count):
            return tuple(die.faces[die.faces.index(face)] for face in faces)
    raise IllegalAnswerError(
        _("“{answer}” is no answer to “{topic}”").format(answer=brief(answer), topic=question.topic)
    )


def _fits(throw: tuple[Id, ...], faces: tuple[Id, ...], count: int) -> bool:
    return len(throw) == count and all(face in faces for face in throw)
