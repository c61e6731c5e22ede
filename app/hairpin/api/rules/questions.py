"""What a turn script yields: questions that need an answer, and events that tell what happened."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

Id: TypeAlias = str | int
"""Names an option, a face or a card. Saved games hold ids, so they must stay as they are."""

Answer: TypeAlias = Id | tuple[Id, ...]
"""An option, an amount, the thing drawn, or the faces of a throw."""

T = TypeVar("T")
IdT = TypeVar("IdT", bound=Id)
FaceT_co = TypeVar("FaceT_co", bound=Id, covariant=True)


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    colour: str


@dataclass(frozen=True, slots=True)
class Die(Generic[FaceT_co]):
    """A kind of die. A face that is on it twice is listed twice."""

    id: str
    faces: tuple[FaceT_co, ...]


@dataclass(slots=True)
class Choice:
    """A player picks one of the options, or the group one that the rules refuse, `overruling` them.

    One that is asked `afresh` is answered with None when a counter changes while it waits.
    """

    seat: int
    topic: str
    options: Sequence[Id]
    default: Id
    overruling: Sequence[Id] = field(default=(), kw_only=True)
    afresh: bool = field(default=False, kw_only=True)


@dataclass(slots=True)
class Report(Choice):
    """The group says what the pieces on their own table show. The default is that nothing happened.

    No bot can see that table: with no people at it, an option is picked by its weight.
    """

    weights: Sequence[float]


@dataclass(slots=True)
class Amount:
    """A player picks a whole number from `low` to `high`."""

    seat: int
    topic: str
    low: int
    high: int
    default: int


@dataclass(slots=True)
class Roll:
    """Some dice of one kind are thrown. The answer is their faces."""

    seat: int
    topic: str
    die: Die[Id]
    count: int
    worth: Callable[[Any], Hashable] | None = field(default=None, compare=False)


@dataclass(slots=True)
class RollForTotal(Roll):
    """Only the sum of what the faces are `worth` matters, so a group may give that for an answer.

    `about` is whatever the view needs to say what the throw is for.
    """

    worth: Callable[[Any], int] = field(default=int, compare=False)
    about: Any = field(default=None, compare=False)
    afresh: ClassVar[bool] = True

    @property
    def most(self) -> int:
        return self.count * max(map(self.worth, self.die.faces))


@dataclass(slots=True)
class Draw:
    """One of the things unseen is turned over. `unseen` says how many there are of each.

    A real box may hold more: the kinds that have `run_out` by our count, and `others`.
    """

    seat: int
    topic: str
    unseen: Mapping[Any, int]
    run_out: Sequence[Id] = ()
    others: Sequence[Id] = ()

    @property
    def accepted(self) -> list[Id]:
        return [*self.unseen, *self.run_out, *self.others]


Decision: TypeAlias = Choice | Amount
Chance: TypeAlias = Roll | Draw
Question: TypeAlias = Decision | Chance


@dataclass(slots=True)
class Event:
    """Something that happened to a seat, or to the whole table if `seat` is None.

    A ruleset makes a subclass for each kind of event, with the rule that it cites and, as fields,
    all the facts that its log line needs. A `minor` event is acted out, but left out of the log
    unless dice led to it. A `momentous` one, such as a lost car, stands out there and in recaps.
    Beside a real table, a `notable` one, such as damage, is the next to be told if room is short.
    """

    rule: ClassVar[str]
    minor: ClassVar[bool] = False
    momentous: ClassVar[bool] = False
    notable: ClassVar[bool] = False
    seat: int | None

    def facts(self, players: Sequence[Player]) -> dict[str, Any]:
        """The fields by name, and the seat's player as `name`, for filling in a sentence."""
        facts = {each.name: getattr(self, each.name) for each in fields(self)}
        return facts if self.seat is None else facts | {"name": players[self.seat].name}


@dataclass(slots=True)
class Aside(Event):
    """A line in the log that is Hairpin's own, and cites none of the game's rules."""

    rule = ""
    words: Callable[[], tuple[str, str]] = field(compare=False)
    """Its title and its text, in the language of whoever reads it."""


Script: TypeAlias = Generator[Question | Event, Any, T]
"""A turn, or a part of one that returns a `T`."""


def choose(
    seat: int,
    topic: str,
    options: Sequence[IdT],
    default: IdT | None = None,
    *,
    wait: bool = False,
    overruling: Sequence[IdT] = (),
) -> Script[IdT]:
    """Ask for one of `options`. A lone option is taken unasked, unless told to `wait`.

    `overruling` are options that the rules refuse, which a group may take all the same.
    """
    if len(options) == 1 and not wait:
        return options[0]
    option: IdT = yield Choice(
        seat, topic, options, options[0] if default is None else default, overruling=overruling
    )
    return option


def choose_afresh(
    seat: int, topic: str, options: Sequence[IdT], default: IdT, overruling: Sequence[IdT] = ()
) -> Script[IdT | None]:
    """As `choose`, for options that depend on counters. None means one has changed: ask again."""
    if len(options) == 1:
        return options[0]
    option: IdT | None = yield Choice(
        seat, topic, options, default, overruling=overruling, afresh=True
    )
    return option


def report(
    seat: int, topic: str, weights: Mapping[IdT, float], overruling: Sequence[IdT] = ()
) -> Script[IdT]:
    """Ask the group what their table shows. The first option is the uneventful one."""
    options = list(weights)
    if len(options) == 1 and not overruling:
        return options[0]
    shares = list(weights.values())
    option: IdT = yield Report(seat, topic, options, options[0], shares, overruling=overruling)
    return option


def amount(seat: int, topic: str, low: int, high: int, default: int) -> Script[int]:
    """Ask for a whole number from `low` to `high`."""
    if low == high:
        return low
    number: int = yield Amount(seat, topic, low, high, default)
    return number


def roll(die: Die[IdT], *, by: int) -> Script[IdT]:
    """Throw one die."""
    faces: tuple[IdT] = yield Roll(by, die.id, die, 1)
    return faces[0]


def roll_many(
    die: Die[IdT], count: int, *, by: int, worth: Callable[[IdT], Hashable] | None = None
) -> Script[tuple[IdT, ...]]:
    """Throw `count` dice of one kind. The order of the faces must not matter to the rules.

    If nothing matters of a face but its `worth`, say so, and the odds of many dice stay exact.
    """
    if count == 0:
        return ()
    faces: tuple[IdT, ...] = yield Roll(by, die.id, die, count, worth)
    return faces


def roll_for_total(
    die: Die[IdT],
    count: Callable[[], int],
    worth: Callable[[IdT], int],
    *,
    by: int,
    about: object = None,
) -> Script[int]:
    """Throw some dice, and add up what they are worth. A group may say the total instead.

    The `count` is taken again if a counter changes before the throw.
    """
    answer: tuple[IdT, ...] | int | None = None
    while answer is None:
        dice = count()
        answer = (yield RollForTotal(by, die.id, die, dice, worth, about)) if dice else 0
    return answer if isinstance(answer, int) else sum(map(worth, answer))


def draw(
    topic: str, unseen: Mapping[IdT, int], *, by: int, others: Sequence[IdT] = ()
) -> Script[IdT]:
    """Turn over one face-down thing. `unseen` says how many are left of each.

    From a real box, one of which none is left may come up too, or one of the `others`.
    """
    run_out = [kind for kind, left in unseen.items() if not left] if 0 in unseen.values() else ()
    if run_out:
        unseen = {kind: left for kind, left in unseen.items() if left}
    thing: IdT = yield Draw(by, topic, unseen, run_out, others)
    return thing


def seats_from(first: int, seats: int) -> list[int]:
    """Every seat once, in order of play: `seats_from(2, 4)` is `[2, 3, 0, 1]`."""
    return [*range(first, seats), *range(first)]


def next_seat(seat: int, seats: int) -> int:
    return (seat + 1) % seats


def roll_off(die: Die[int], seats: int, rolled: Callable[[int, int], Event]) -> Script[int]:
    """The seat with the highest roll; those tied for it roll again. `rolled` tells of each roll."""
    rolling = list(range(seats))
    while len(rolling) > 1:
        numbers = {}
        for seat in rolling:
            numbers[seat] = yield from roll(die, by=seat)
            yield rolled(seat, numbers[seat])
        rolling = [seat for seat in rolling if numbers[seat] == max(numbers.values())]
    return rolling[0]


def known(value: T) -> Script[T]:
    """A script that asks nothing: for a board that can work out what another would have to ask."""
    return value
    yield
