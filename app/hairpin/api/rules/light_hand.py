"""The light hand: turns that a group plays on its own table, calling on Hairpin when it wants."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial

from hairpin.api.rules.position import Position
from hairpin.api.rules.questions import Aside, Die, Id, IdT, Report, Script, report, roll_many
from hairpin.words import _

NEXT = "next"
"""Ends a turn that was left to the table."""
CANCEL = "cancel"
WHICH_DIE, HOW_MANY = "hairpin-die", "hairpin-dice"
"""The topics of `roll_for_the_table`."""
MOST_DICE = 30


@dataclass(frozen=True, slots=True)
class Clerk:
    """What the people at a real table have settled: how many `seats` play, and which are `light`.

    Only Hairpin makes one, by a saved step. A script that asks more when there is one therefore
    changes neither a game saved without it nor a game between bots.
    """

    seats: int
    light: tuple[int, ...]
    under_way: int | None = None
    """The seat whose turn has been left to the table, and waits for `NEXT`."""
    rolls: bool = False


@dataclass(slots=True)
class CompanionPosition(Position):
    """The position of a ruleset whose options give it a `light_hand`. Copy its `clerk` too."""

    clerk: Clerk | None = field(default=None, kw_only=True)

    def is_light(self, seat: int) -> bool:
        """Whether the seat's turns are left to the table."""
        return self.clerk is not None and seat in self.clerk.light

    @property
    def is_left_to_the_table(self) -> bool:
        """Whether such a turn is under way. Any turn becomes one when the group takes it over."""
        return self.clerk is not None and self.clerk.under_way is not None

    def leave_to_the_table(self, seat: int | None) -> None:
        """Begin such a turn or, with None, end it."""
        self.clerk = self.clerk and replace(self.clerk, under_way=seat)

    @contextmanager
    def hairpin_rolling(self) -> Iterator[None]:
        """Meanwhile, nobody is asked for real dice or cards."""
        self.clerk = self.clerk and replace(self.clerk, rolls=True)
        try:
            yield
        finally:
            self.clerk = self.clerk and replace(self.clerk, rolls=False)


class Ruling(StrEnum):
    """What a group does about a consequence."""

    PLAY = "play"
    PUT_OFF = "put-off"
    WAIVE = "waive"


def ask_the_table(
    seat: int, topic: str, options: Sequence[IdT], overruling: Sequence[IdT] = ()
) -> Script[IdT]:
    """A `report` that is meant for people. If only bots are left, they take the first option."""
    weights = dict.fromkeys(options, 0.0) | {options[0]: 1.0}
    return report(seat, topic, weights, overruling)


def ruling(
    position: CompanionPosition,
    seat: int,
    topic: str,
    named: Callable[[], str],
    is_due: Callable[[], bool],
) -> Script[Ruling | None]:
    """Offer a consequence, which is `named` for the log. With no clerk, it is played unasked.

    None means that it is not due, perhaps because the counter behind it has just been corrected.
    """
    ruled: Ruling | None = None
    while ruled is None:
        if not is_due():
            return None
        if position.clerk is None:
            return Ruling.PLAY
        ruled = yield Report(seat, topic, list(Ruling), Ruling.PLAY, (1, 0, 0), afresh=True)
    if ruled is not Ruling.PLAY:
        yield Aside(seat, partial(_ruled, ruled, named))
    return ruled


def roll_for_the_table(
    position: CompanionPosition, seat: int, dice: Sequence[Die[Id]]
) -> Script[None]:
    """Ask which of the dice and how many, and throw them. Nothing follows from it."""
    by_id = {die.id: die for die in dice}
    die = by_id[(yield from ask_the_table(seat, WHICH_DIE, list(by_id)))]
    count = yield from ask_the_table(seat, HOW_MANY, range(1, MOST_DICE + 1))
    with position.hairpin_rolling():
        yield from roll_many(die, count, by=seat)
    yield Aside(seat, lambda: (_("Dice"), _("Hairpin rolls for the table.")))


def _ruled(ruled: Ruling, named: Callable[[], str]) -> tuple[str, str]:
    waived = ruled is Ruling.WAIVE
    text = _("Waived by the table: {what}.") if waived else _("Put off by the table: {what}.")
    return _("Overrule"), text.format(what=named())
