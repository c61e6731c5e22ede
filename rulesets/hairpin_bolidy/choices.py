"""The dice, and the ids of what players can choose."""

from enum import StrEnum

from hairpin.api import Die


class Colour(StrEnum):
    GREEN = "green"
    RED = "red"


NUMBER_DIE = Die("number", (1, 2, 3, 4, 5, 6))
COLOUR_DIE = Die("colour", (Colour.GREEN,) * 3 + (Colour.RED,) * 3)


class Topic:
    """What a question is about. Plain constants: an enum's members are slow to look up."""

    DICE = "dice"
    PIT_LANE = "pit-lane"
    TAKE_CARD = "take-card"
    RETURN_CARD = "return-card"
    CLAIM = "claim"
    EVENT_CARD = "event-card"
    LANDING = "landing"
    PAST_THE_LINE = "past-the-line"
    STARTER = "starter"
    CALL = "call"
    RESTART = "restart"


class Call(StrEnum):
    """What a group can call on Hairpin for."""

    LAP = "lap"
    FUEL = "fuel"
    TYRES = "tyres"
    SURPLUS_STOP = "surplus-stop"
    LEAVE_THE_PITS = "leave-the-pits"
    SPIN = "spin"
    RAM = "ram"
    CARD = "card"
    CAREFUL = "careful"
    FLAT_OUT = "flat-out"
    PIT_LIGHT = "pit-light"


class Pace(StrEnum):
    CAREFUL = "careful"
    FLAT_OUT = "flat-out"


class Lane(StrEnum):
    STAY_OUT = "stay-out"
    TURN_IN = "turn-in"


class Landing(StrEnum):
    """What a group can say of a move on their own table."""

    NOTHING = "nothing"
    LINE = "line"
    EVENT = "event"
    RAM = "ram"
    PITS = "pits"
    CORNER = "corner"


class Pile(StrEnum):
    """What the organiser hands out."""

    LAP = "lap"
    FUEL = "fuel"
    TYRES = "tyres"


END_TURN = "end-turn"


def car_id(seat: int) -> str:
    """The id of a car's piece on the board, and of the referee's controls for it."""
    return f"car-{seat}"
