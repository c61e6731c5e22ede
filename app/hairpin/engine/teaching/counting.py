"""Explains a chance as a teacher would: by counting the throws that do it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import NamedTuple

from hairpin.api import Amount, Answer, Choice, Event, Id, Question, Roll
from hairpin.engine.play.game import Game
from hairpin.engine.play.odds import LONGEST_BRANCH, Moment
from hairpin.words import _

_MOST_THROWS = 36
_MOST_LISTED = 6
_NEARLY = 1e-9


class _Throw(NamedTuple):
    """Some faces, which can come up in so many `ways`, and the `chance` once they have."""

    answers: tuple[Answer, ...]
    faces: tuple[str, ...]
    ways: int
    chance: float


@dataclass(frozen=True)
class Tally:
    """Every throw of the next few dice."""

    throws: tuple[_Throw, ...]

    @property
    def ways(self) -> int:
        return sum(throw.ways for throw in self.throws)

    @property
    def is_settled(self) -> bool:
        """Whether these dice alone decide the matter."""
        return not any(_NEARLY < throw.chance < 1 - _NEARLY for throw in self.throws)

    @property
    def in_words(self) -> str:
        sure = [throw for throw in self.throws if throw.chance > 1 - _NEARLY]
        never = [throw for throw in self.throws if throw.chance < _NEARLY]
        some, none = (sum(throw.ways for throw in each) for each in (sure, never))
        if not self.is_settled:
            return _(
                "Of {all} equally likely first throws, {some} make it certain, and {open} leave"
                " it to what comes next."
            ).format(all=self.ways, some=some, open=self.ways - some - none)
        listed = sure
        if len(sure) <= _MOST_LISTED:
            sentence = _("It happens on {some} of {all} equally likely throws: {throws}.")
        elif len(never) <= _MOST_LISTED:
            sentence = _("It happens on {some} of {all} equally likely throws: all but {throws}.")
            listed = never
        else:
            sentence = _("It happens on {some} of {all} equally likely throws.")
        names = (" + ".join(t.faces) + (f" (×{t.ways})" if t.ways > 1 else "") for t in listed)
        return sentence.format(some=some, all=self.ways, throws=", ".join(names))


def tally(game: Game, counts: Callable[[Event], bool]) -> Tally | None:
    """Takes in one roll after another, until they settle it or are too many to count."""
    moment, view = game.moment, game.setup.view()
    found, throws = None, [_Throw((), (), 1, 0)]
    while not (found and found.is_settled):
        coming = [_next_chance(moment, throw.answers) for throw in throws]
        roll = coming[0][1]
        if not isinstance(roll, Roll) or any(question != roll for _answers, question in coming):
            break
        sides = _fewest_sides(roll)
        if (found.ways if found else 1) * len(sides) ** roll.count > _MOST_THROWS:
            break
        orders = product(sides, repeat=roll.count)
        falls = Counter(tuple(sorted(faces, key=sides.index)) for faces in orders)
        throws = [
            _Throw(
                (*answers, faces),
                (*throw.faces, *(view.face(roll.die, face, roll.seat).name for face in faces)),
                throw.ways * ways,
                next(filter(None, moment.reckon((*answers, faces), counts))).that(counts),
            )
            for throw, (answers, _roll) in zip(throws, coming, strict=True)
            for faces, ways in falls.items()
        ]
        found = Tally(tuple(throws))
    return found


def _fewest_sides(roll: Roll) -> list[Id]:
    """Three green sides and three red are counted as one of each."""
    sides = Counter(roll.die.faces)
    return [face for face, count in sides.items() for _side in range(count // gcd(*sides.values()))]


def _next_chance(
    moment: Moment, answers: tuple[Answer, ...]
) -> tuple[tuple[Answer, ...], Question | None]:
    """Decisions on the way get their defaults, as they do in the odds."""
    controller = moment.play()
    for answer in answers:
        controller.send(answer)
    while isinstance(question := controller.question, Choice | Amount) and (
        len(answers) < LONGEST_BRANCH
    ):
        answers += (question.default,)
        controller.send(question.default)
    return answers, question
