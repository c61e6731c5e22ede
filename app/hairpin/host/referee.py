"""What a referee is shown, and the edit that a dropped piece comes to."""

from hairpin.api import Count, Grip, Piece, Position
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play.edits import Edit, apply
from hairpin.engine.play.game import Game
from hairpin.host.describing import Describer, split_ground
from hairpin.host.messages.commands import Drop
from hairpin.host.messages.updates import Counter, Movable, Refereeing, Tried
from hairpin.words import _


class Referee:
    """For the game as it stands."""

    def __init__(self, game: Game, describer: Describer) -> None:
        self._game, self._view = game, describer.view
        self._position = game.position_to_edit
        self._controls, self._waiting = game.controls()
        self._tried: tuple[Edit, Tried] | None = None

    def counters(self) -> tuple[Counter, ...]:
        counts = (each for each in self._controls if isinstance(each, Count))
        return tuple(_counter(count, waits=count.id in self._waiting) for count in counts)

    def tools(self) -> Refereeing:
        movables = tuple(_movable(each) for each in self._controls if isinstance(each, Grip))
        at_the_start = self._pieces(self._position) if self._waiting and movables else None
        return Refereeing(self.counters(), movables, at_the_start)

    def _pieces(self, position: Position) -> tuple[Piece, ...]:
        return split_ground(self._view.scene(position).pieces)[1]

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
                position, _aside = apply(edit, self._game.setup, self._position)
                self._tried = edit, Tried(self._pieces(position))
        except IllegalAnswerError as error:
            return Tried((), refusal(error))
        return self._tried[1]


def refusal(error: IllegalAnswerError) -> str:
    return _("That cannot be: {cause}.").format(cause=error)


def _counter(count: Count, *, waits: bool) -> Counter:
    allowed = count.allowed
    names = {} if isinstance(allowed, range) else dict(allowed)
    low, high = (allowed[0], allowed[-1]) if isinstance(allowed, range) else (0, 0)
    return Counter(
        count.id, count.seat, count.group, count.title, count.value, low, high, names, waits
    )


def _movable(grip: Grip) -> Movable:
    return Movable(grip.id, grip.title, grip.piece, grip.turns, grip.remove is not None)
