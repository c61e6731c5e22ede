"""A referee's edits: applied to a copy of the position, checked, and put into words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from hairpin.api import Answer, Control, Count, Player, Position, Question
from hairpin.api.rules.questions import Aside
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play import table_edits
from hairpin.engine.play.setup import Setup
from hairpin.engine.plugins import AnyRuleset
from hairpin.words import _

_ControlT = TypeVar("_ControlT", bound=Control)


class Edit(NamedTuple):
    """`value` is a count's number, a grip's place, or an empty place to remove its piece."""

    control: str
    value: Answer


class WaitingEdit(NamedTuple):
    """An edit for the turn's end. A plain number then goes `by` as much as was asked, so that what
    the turn did to it is kept too.
    """

    edit: Edit
    by: int | None

    def on(self, position: Position, setup: Setup) -> Edit:
        controls = setup.ruleset.controls(position.copy(), setup.players())
        count = find(controls, self.edit.control)
        if self.by is None or not isinstance(count, Count):
            return self.edit
        wanted = count.value + self.by
        return Edit(count.id, min(count.allowed, key=lambda value: abs(value - wanted)))


def find(controls: Sequence[_ControlT], name: str) -> _ControlT | None:
    return next((each for each in controls if each.id == name), None)


def apply(edit: Edit, setup: Setup, position: Position) -> tuple[Position, Aside]:
    """The position after the edit, and the log's line on it. Raises if it cannot be made."""
    after, seat, _text = _make(edit, setup, position)
    return after, Aside(seat, lambda: (_("Referee"), _make(edit, setup, position)[2]))


def put_off(edit: Edit, setup: Setup, position: Position) -> tuple[WaitingEdit, Aside]:
    """Try the edit on a position between turns, and keep it for later. Raises as `apply` does."""
    _after, tried = apply(edit, setup, position)
    count = find(setup.ruleset.controls(position.copy(), setup.players()), edit.control)
    by = None
    if isinstance(count, Count) and isinstance(count.allowed, range):
        by = edit.value - count.value if isinstance(edit.value, int) else None
    return WaitingEdit(edit, by), _prefaced(tried, lambda: _("At the end of this turn: {edit}"))


def apply_late(waiting: WaitingEdit, setup: Setup, position: Position) -> tuple[Position, Aside]:
    """If the turn has made it impossible, the position is as it was, and the log says why."""

    def attempt() -> tuple[Position, Aside]:
        try:
            if setup.ruleset.is_over(position):
                raise IllegalAnswerError(_("the game is already over"))
            return apply(waiting.on(position, setup), setup, position)
        except IllegalAnswerError as error:
            text = _("A change could not be made after all: {cause}.").format(cause=error)
            return position, Aside(None, lambda: (_("Referee"), text))

    after, aside = attempt()
    return after, Aside(aside.seat, lambda: attempt()[1].words())


def apply_at_once(
    edit: Edit,
    ruleset: AnyRuleset,
    position: Position,
    players: Sequence[Player],
    question: Question,
) -> Aside | None:
    """Change `position` itself, in mid-turn, if the edit is one that need not wait."""

    def make(on: Position) -> tuple[int | None, str] | None:
        with _refusing():
            count = find(ruleset.mid_turn_counts(on, players, question), edit.control)
            return (count.seat, _use(count, edit.value)) if count else None

    def words() -> tuple[str, str]:
        made = make(before.copy())
        return _("Referee"), made[1] if made else ""

    before = position.copy()
    made = make(position)
    return Aside(made[0], words) if made else None


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise IllegalAnswerError(str(error)) from error


def _prefaced(aside: Aside, preface: Callable[[], str]) -> Aside:
    return Aside(aside.seat, lambda: (_("Referee"), preface().format(edit=aside.words()[1])))


def _make(edit: Edit, setup: Setup, position: Position) -> tuple[Position, int | None, str]:
    position = position.copy()
    with _refusing():
        if edit.control in table_edits.EDITS:
            seat, text = table_edits.make(edit.control, edit.value, setup, position)
        elif control := find(setup.ruleset.controls(position, setup.players()), edit.control):
            seat, text = control.seat, _use(control, edit.value)
        else:
            raise ValueError(_("there is no “{id}” to change").format(id=brief(edit.control)))
        setup.ruleset.settle(position)
        position.check()
    return position, seat, text


def _use(control: Control, value: Answer) -> str:
    if isinstance(control, Count):
        if isinstance(value, int) and value in control.allowed:
            control.set(value)
            return _("{group} · {title}: {before} → {after}.").format(
                group=control.group,
                title=control.title,
                before=control.name_of(control.value),
                after=control.name_of(value),
            )
    elif value == () and control.remove:
        control.remove()
        return _("Taken off the board: {thing}.").format(thing=control.title)
    elif isinstance(value, tuple) and value and all(isinstance(part, int) for part in value):
        control.put(tuple(map(int, value)))
        text = _("Moved or turned: {thing}.") if control.piece else _("Put on the board: {thing}.")
        return text.format(thing=control.title)
    sentence = _("{title} cannot be “{value}”")
    raise ValueError(sentence.format(title=control.title, value=brief(value)))
