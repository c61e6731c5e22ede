"""The edits that are Hairpin's own, for a real table: who is guided, who plays, and who has won."""

from collections.abc import Callable
from dataclasses import replace

from hairpin.api import Answer, CompanionPosition, Outcome, Position
from hairpin.api.rules.light_hand import Clerk
from hairpin.engine.errors import IllegalAnswerError, brief
from hairpin.engine.play.setup import Setup
from hairpin.words import _

LIGHT_HAND = "hairpin-light-hand"
"""Its value is the seats whose turns are left to the table."""
TAKE_OVER = "hairpin-take-over"
JOIN = "hairpin-join"
RETIRE = "hairpin-retire"
FINISH = "hairpin-finish"
"""Its value is each seat's place. It ends the game, and changes no position."""

_Made = tuple[int | None, str]


def clerk_of(position: Position) -> Clerk | None:
    return position.clerk if isinstance(position, CompanionPosition) else None


def seats_in(position: Position, setup: Setup) -> int:
    """How many of the set-up's seats have joined."""
    clerk = clerk_of(position)
    return clerk.seats if clerk else len(setup.seats) - setup.late


def make(control: str, value: Answer, setup: Setup, position: Position) -> _Made:
    """Change `position`, and say whose the change is and what the log says of it."""
    if not (setup.options.light_hand and isinstance(position, CompanionPosition)):
        raise ValueError(_("this game has no light hand"))
    position.clerk = clerk = position.clerk or Clerk(seats_in(position, setup), ())
    return EDITS[control](value, setup, position, clerk)


def outcome_of(places: Answer, seats: int) -> Outcome:
    """Places are counted afresh, so that two in first are followed by a third."""
    numbers = [each for each in _listed(places) if isinstance(each, int) and 1 <= each <= seats]
    if len(numbers) != seats or len(_listed(places)) != seats:
        raise IllegalAnswerError(_("every player needs a place"))
    best = min(numbers)
    winner = numbers.index(best) if numbers.count(best) == 1 else None
    return Outcome.ranked([-place for place in numbers], winner)


def _light_hand(value: Answer, setup: Setup, position: CompanionPosition, clerk: Clerk) -> _Made:
    light = tuple(sorted({_seat(each, clerk.seats) for each in _listed(value)}))
    position.clerk = replace(clerk, light=light)
    if clerk.under_way in clerk.light and clerk.under_way not in light:
        position.leave_to_the_table(None)
    guided = [seat.name for n, seat in enumerate(setup.seats[: clerk.seats]) if n not in light]
    if not guided:
        return None, _("Hairpin keeps the books, and leaves every turn to the table.")
    return None, _("Guided, step by step: {names}.").format(names=", ".join(guided))


def _take_over(value: Answer, setup: Setup, position: CompanionPosition, clerk: Clerk) -> _Made:
    position.clerk = replace(clerk, rolls=False)
    setup.ruleset.take_over(position)
    return None, _("The table takes over, and waives the rest.")


def _join(value: Answer, setup: Setup, position: CompanionPosition, clerk: Clerk) -> _Made:
    if (seat := _seat(value, len(setup.seats))) != clerk.seats:
        raise ValueError(_("there is no seat {number}").format(number=seat + 1))
    position.clerk = replace(clerk, seats=seat + 1)
    setup.ruleset.join(position, setup.options)
    return seat, _("{name} joins the game.").format(name=setup.seats[seat].name)


def _retire(value: Answer, setup: Setup, position: CompanionPosition, clerk: Clerk) -> _Made:
    setup.ruleset.retire(position, seat := _seat(value, clerk.seats))
    return seat, _("{name} retires from the game.").format(name=setup.seats[seat].name)


def _listed(value: Answer) -> tuple[str | int, ...]:
    return value if isinstance(value, tuple) else (value,)


def _seat(value: Answer, seats: int) -> int:
    if not (isinstance(value, int) and 0 <= value < seats):
        raise ValueError(_("there is no seat {number}").format(number=brief(value)))
    return value


EDITS: dict[str, Callable[[Answer, Setup, CompanionPosition, Clerk], _Made]] = {
    LIGHT_HAND: _light_hand,
    TAKE_OVER: _take_over,
    JOIN: _join,
    RETIRE: _retire,
}
