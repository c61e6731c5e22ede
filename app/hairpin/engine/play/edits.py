"""A referee's edits: applied to a copy of the position, checked, and put into words."""

from typing import NamedTuple

from hairpin.api import Answer, Control, Count, Position
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play.history import Aside
from hairpin.engine.play.setup import Setup
from hairpin.words import _


class Edit(NamedTuple):
    """`value` is a count's number, a grip's place, or an empty place to remove its piece."""

    control: str
    value: Answer


def apply(edit: Edit, setup: Setup, position: Position) -> tuple[Position, Aside]:
    """The position after the edit, and the log's line on it. Raises if it cannot be made."""
    after, seat, _text = _make(edit, setup, position)
    return after, Aside(seat, lambda: (_("Referee"), _make(edit, setup, position)[2]))


def _make(edit: Edit, setup: Setup, position: Position) -> tuple[Position, int | None, str]:
    position = position.copy()
    controls = setup.ruleset.controls(position, setup.players())
    control = next((each for each in controls if each.id == edit.control), None)
    try:
        if control is None:
            raise ValueError(_("there is no “{id}” to change").format(id=brief(edit.control)))
        text = _use(control, edit.value)
        setup.ruleset.settle(position)
        position.check()
    except ValueError as error:
        raise IllegalAnswerError(str(error)) from error
    return position, control.seat, text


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
