"""What is settled before the first roll: the ruleset, its options, the seats and the seed."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pydantic import AfterValidator, StringConstraints

from hairpin.api import N_, Content, Keyword, Model, Name, Options, Player, Position, View
from hairpin.api.rules.options import values_in_use
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.plugins import AnyRuleset, latest
from hairpin.words import _

COLOURS = {
    "#e69f00": N_("Orange"),
    "#56b4e9": N_("Sky blue"),
    "#cc79a7": N_("Pink"),
    "#f0e442": N_("Yellow"),
    "#009e73": N_("Green"),
    "#d55e00": N_("Vermilion"),
    "#0072b2": N_("Blue"),
}
"""Okabe and Ito's set, which colour-blind people can tell apart."""

BOT_NAMES = (N_("Sprocket"), N_("Gasket"), N_("Piston"), N_("Rivet"), N_("Hubcap"), N_("Turbo"))

MAX_SEED = 2**63 - 1


class Driver(Keyword):
    """Who answers for a seat."""

    PERSON = "person"
    RANDOM = "random"
    EASY = "easy"
    STEADY = "steady"
    SEARCH = "search"


def driver_name(driver: Driver) -> str:
    return {
        Driver.PERSON: _("Person"),
        Driver.RANDOM: _("Random bot"),
        Driver.EASY: _("Easy bot"),
        Driver.STEADY: _("Medium bot"),
        Driver.SEARCH: _("Hard bot"),
    }[driver]


def drivers_on_offer(present: Driver) -> list[Driver]:
    """To a seat in a game. The random bot belongs in the lab, but keeps a seat that it has."""
    return [driver for driver in Driver if driver is present or driver is not Driver.RANDOM]


def _one_line(name: str) -> str:
    return " ".join(name.split())


class Seat(Model):
    name: Annotated[Name, AfterValidator(_one_line)]
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
    driver: Driver = Driver.PERSON
    real_dice: bool = False
    """Whether its rolls and draws are made by hand, and entered."""
    guided: bool = False
    """Whether Hairpin takes it through each step, where its turns could be left to the table."""

    @classmethod
    def usual(cls, index: int, driver: Driver = Driver.PERSON) -> "Seat":
        """The seat as it is until someone changes it."""
        name = _("Player {number}") if driver is Driver.PERSON else _("Bot {number}")
        colour = list(COLOURS)[index % len(COLOURS)]
        return cls(name=name.format(number=index + 1), colour=colour, driver=driver)

    @classmethod
    def named(cls, index: int, driver: Driver = Driver.PERSON) -> "Seat":
        """As `usual`, for a game with people in it, where a bot has a name."""
        seat = cls.usual(index, driver)
        if driver is Driver.PERSON:
            return seat
        return seat.model_copy(update={"name": _(BOT_NAMES[index % len(BOT_NAMES)])})

    @classmethod
    def row(cls, drivers: Iterable[Driver]) -> tuple["Seat", ...]:
        return tuple(cls.usual(index, driver) for index, driver in enumerate(drivers))

    def called(self, name: str) -> "Seat":
        return self.model_copy(update={"name": name})

    def driven_by(self, driver: Driver) -> "Seat":
        return self.model_copy(update={"driver": driver})

    def with_real_dice(self, real: bool) -> "Seat":
        return self.model_copy(update={"real_dice": real})


class TableRules(Model):
    """What the group agrees whatever the ruleset."""

    undo_after_roll: bool = True


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


@dataclass(frozen=True)
class Setup:
    """The `ruleset` is at the revision that the game was begun under.

    `start` and `rolls_before` are for a game that does not begin at the beginning. The last so many
    seats are `late`: each joins by a step.
    """

    ruleset: AnyRuleset
    options: Options
    seats: tuple[Seat, ...]
    seed: int = field(default_factory=fresh_seed)
    table: TableRules = field(default_factory=TableRules)
    start: Position | None = None
    rolls_before: int = 0
    late: int = 0

    def __post_init__(self) -> None:
        check_seat_count(self.ruleset, len(self.seats))
        check_seat_count(self.ruleset, len(self.seats) - self.late)
        try:
            self.options.check(len(self.seats))
        except ValueError as error:
            raise HairpinError(str(error)) from error

    @classmethod
    def new(
        cls,
        ruleset: AnyRuleset,
        options: Options,
        seats: tuple[Seat, ...],
        seed: int | None = None,
        table: TableRules | None = None,
    ) -> "Setup":
        """For a game that begins now: under today's rules, and on content that has no fault."""
        for value in values_in_use(options, len(seats)).values():
            if isinstance(value, Content) and (faults := value.why_unplayable()):
                raise HairpinError(f"{brief(value.name)}: {faults[0]}")
        seed = fresh_seed() if seed is None else seed
        return cls(latest(ruleset), options, seats, seed, table or TableRules())

    def rematch(self) -> "Setup":
        return Setup.new(self.ruleset, self.options, self.seats, table=self.table)

    def first_position(self) -> Position:
        if self.start is not None:
            return self.start.copy()
        position: Position = self.ruleset.start(self.options, len(self.seats) - self.late)
        return position

    def with_seats(self, seats: tuple[Seat, ...]) -> "Setup":
        """The same game, with more or fewer of those who come late."""
        return replace(self, seats=seats, late=max(self.late + len(seats) - len(self.seats), 0))

    def is_light(self, seat: int) -> bool:
        """Whether the seat wants its turns left to the table."""
        sitter = self.seats[seat]
        return self.options.light_hand and sitter.driver is Driver.PERSON and not sitter.guided

    def players(self, longest_name: int = 80) -> list[Player]:
        return [Player(brief(seat.name, longest_name), seat.colour) for seat in self.seats]

    def view(self, longest_name: int = 80) -> View[Any]:
        return self.ruleset.view(self.options, self.players(longest_name))


def check_seat_count(ruleset: AnyRuleset, count: int) -> None:
    if count not in ruleset.players:
        raise HairpinError(
            _("{game} is for {fewest} to {most} players, not {count}").format(
                game=ruleset.title, fewest=ruleset.players[0], most=ruleset.players[-1], count=count
            )
        )
