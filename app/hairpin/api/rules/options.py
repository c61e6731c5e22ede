"""What a group agrees before a game, and the keys by which forms and commands name it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args, get_origin

from pydantic import Field, model_validator
from pydantic.fields import FieldInfo

from hairpin.api.pictures.scene import Figure
from hairpin.api.rules.content import Keyword, Stored
from hairpin.words import N_


def for_each_seat(default: Callable[[], object], most_seats: int, *, title: str) -> Any:
    """The field for an option such as `team: tuple[Team, ...]`, which has a value for each seat.

    Its keys are `team_1`, `team_2` and so on, and its `title` has the seat's `{number}`.
    """
    return Field(
        default_factory=lambda: (default(),) * most_seats,
        min_length=most_seats,
        max_length=most_seats,
        title=title,
    )


class Portrait(NamedTuple):
    """What a seat brings to a game, such as a team. `figures` fit 120 by 36 round the origin."""

    name: str
    worth: str
    figures: tuple[Figure, ...]


class Options(Stored):
    """What a group agrees before a game. Every field has a default, a title and a description.

    A field is a `bool`, an `int` with bounds, a `Keyword` or a `Content`; or a tuple of these,
    made by `for_each_seat`.
    """

    @model_validator(mode="before")
    @classmethod
    def _gather_the_seats(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = dict(given)
        for key, place in option_keys(cls).items():
            if place.seat is not None and key in given:
                usual = place.info.get_default(call_default_factory=True)
                values = given.get(place.field, usual)
                if isinstance(values, list | tuple):
                    given[place.field] = _replaced(values, place.seat, given.pop(key))
        return given

    @property
    def at_the_table(self) -> bool:
        """Whether the pieces are on a real table, with Hairpin as its companion."""
        return False

    @property
    def light_hand(self) -> bool:
        """Whether turns can be left to the table. The position is then a `CompanionPosition`."""
        return False

    def check(self, seats: int) -> None:
        """Raise `ValueError`, with the reason, if so many players cannot play with these."""

    def remedy(self, seats: int) -> tuple[str, int] | None:
        """An `int` field and a value for it, which set-up offers when `check` refuses."""
        return None

    def unused(self, seats: int) -> set[str]:
        """The fields that the others, or the number of players, leave with no effect."""
        return set()

    def remark(self) -> str:
        """A translated note on these options, for the set-up page."""
        return ""

    def caution(self, seats: int) -> str:
        """A translated warning, as of an uneven match, which does not stop the game starting."""
        return ""

    def portrait(self, value: object, colour: str) -> Portrait | None:
        """How set-up shows one seat's value of a `for_each_seat` option, in the seat's colour."""
        return None


class Where(Keyword):
    SCREEN = N_("screen")
    TABLE = N_("table")


class CompanionOptions(Options):
    """The options of a ruleset that can also keep the books for a game on a real table."""

    TABLE_DEFAULTS: ClassVar[Mapping[str, Keyword]] = {}
    """By field, what the set-up page starts on for a game at the table, if not the field's default.

    Commands and files always take the field's own default.
    """

    board: Where = Field(
        default=Where.SCREEN,
        title=N_("Board"),
        description=N_("On the screen, or on your own table with Hairpin keeping the books."),
    )

    @property
    def at_the_table(self) -> bool:
        return self.board is Where.TABLE


def for_the_table(options: type[CompanionOptions]) -> CompanionOptions:
    """What the set-up page starts on for a game at the table."""
    return options(board=Where.TABLE, **options.TABLE_DEFAULTS)


_OptionsT = TypeVar("_OptionsT", bound=Options)


class OptionKey(NamedTuple):
    """Where an option's value is kept: in a field or, with a `seat`, in one place of it."""

    field: str
    seat: int | None
    type: Any
    info: FieldInfo

    def value_in(self, options: Options) -> Any:
        value = getattr(options, self.field)
        return value if self.seat is None else value[self.seat]

    def set_in(self, options: _OptionsT, value: object) -> _OptionsT:
        if self.seat is not None:
            value = _replaced(getattr(options, self.field), self.seat, value)
        return options.model_copy(update={self.field: value})


def option_keys(options: type[Options]) -> dict[str, OptionKey]:
    keys: dict[str, OptionKey] = {}
    for name, info in options.model_fields.items():
        if get_origin(info.annotation) is tuple:
            seats = next(each.max_length for each in info.metadata if hasattr(each, "max_length"))
            kind = get_args(info.annotation)[0]
            keys |= {f"{name}_{n + 1}": OptionKey(name, n, kind, info) for n in range(seats)}
        else:
            keys[name] = OptionKey(name, None, info.annotation, info)
    return keys


def values_in_use(options: Options, seats: int) -> dict[str, Any]:
    """By key, the values that have some effect on a game for so many players."""
    unused = options.unused(seats)
    return {
        key: place.value_in(options)
        for key, place in option_keys(type(options)).items()
        if not unused & {key, place.field} and (place.seat or 0) < seats
    }


def _replaced(values: Any, index: int, value: object) -> tuple[object, ...]:
    return (*values[:index], value, *values[index + 1 :])
