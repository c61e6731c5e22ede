"""What a referee is shown, and the edit that a dropped piece comes to."""

from hairpin.api import Count, Grip
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play.edits import Edit, apply
from hairpin.engine.play.game import Game
from hairpin.host.describing import Describer, split_ground
from hairpin.host.messages.commands import Drop
from hairpin.host.messages.updates import Counter, Movable, Refereeing, Tried
from hairpin.words import _


class Referee:
    """For the position at the start of the present turn, which is what edits apply to."""

    def __init__(self, game: Game, describer: Describer) -> None:
        self._game, self._view = game, describer.view
        self._turn = game.history.turn_to_edit()
        self._controls = game.setup.ruleset.controls(self._turn.position.copy(), self._view.players)
        self._tried: tuple[Edit, Tried] | None = None

    def tools(self) -> Refereeing:
        return Refereeing(
            tuple(_counter(each) for each in self._controls if isinstance(each, Count)),
            tuple(_movable(each) for each in self._controls if isinstance(each, Grip)),
            goes_back=len(self._game.history.steps) > self._turn.steps,
        )

    def edit_for(self, drop: Drop) -> Edit:
        grip = next((c for c in self._controls if c.id == drop.control), None)
        if not isinstance(grip, Grip):
            raise IllegalAnswerError(
                _("there is no “{id}” to change").format(id=brief(drop.control))
            )
        try:
            return Edit(grip.id, grip.locate(drop.pose))
        except ValueError as error:
            raise IllegalAnswerError(str(error)) from error

    def try_out(self, drop: Drop) -> Tried:
        try:
            edit = self.edit_for(drop)
            if self._tried is None or self._tried[0] != edit:
                position, _aside = apply(edit, self._game.setup, self._turn.position)
                _ground, pieces = split_ground(self._view.scene(position).pieces)
                self._tried = edit, Tried(pieces)
        except IllegalAnswerError as error:
            return Tried((), refusal(error))
        return self._tried[1]


def refusal(error: IllegalAnswerError) -> str:
    return _("That cannot be: {cause}.").format(cause=error)


def _counter(count: Count) -> Counter:
    allowed = count.allowed
    names = {} if isinstance(allowed, range) else dict(allowed)
    low, high = (allowed[0], allowed[-1]) if isinstance(allowed, range) else (0, 0)
    return Counter(count.id, count.seat, count.group, count.title, count.value, low, high, names)


def _movable(grip: Grip) -> Movable:
    return Movable(grip.id, grip.title, grip.piece, grip.turns, grip.remove is not None)
