"""What can happen in a race, and the rule that each thing cites."""

from dataclasses import dataclass

from hairpin.api import Event
from hairpin_bolidy.board.board import Trip
from hairpin_bolidy.choices import Colour, Pile
from hairpin_bolidy.content.deck import Card
from hairpin_bolidy.rule_ids import Rule


@dataclass(slots=True)
class RaceSet(Event):
    rule = Rule.LENGTH
    laps: int
    fuel: int
    tyres: int


@dataclass(slots=True)
class RolledForFirst(Event):
    rule = Rule.FIRST_PLAYER
    number: int


@dataclass(slots=True)
class GoesFirst(Event):
    rule = Rule.FIRST_PLAYER


@dataclass(slots=True)
class Threw(Event):
    rule = Rule.DICE
    number: int
    colour: Colour | None
    steps: int


@dataclass(slots=True)
class Moved(Event):
    rule = Rule.DICE
    minor = True
    trip: Trip


@dataclass(slots=True)
class StayedOut(Event):
    rule = Rule.PIT_ENTRY
    minor = True


@dataclass(slots=True)
class TurnedIn(Event):
    rule = Rule.PIT_ENTRY
    origin: int | None


@dataclass(slots=True)
class TurnedInToFinish(TurnedIn):
    """The race is over for the car before it reaches its box, so this is no pit stop."""


@dataclass(slots=True)
class Rammed(Event):
    rule = Rule.RAM
    notable = True
    trip: Trip
    rival: int | None
    penalties: int


@dataclass(slots=True)
class SpunOff(Event):
    rule = Rule.CORNER
    notable = True
    trip: Trip
    turns: int


@dataclass(slots=True)
class Alongside(Event):
    rule = Rule.ALONGSIDE
    rival: int


@dataclass(slots=True)
class SatOut(Event):
    rule = Rule.SIT_OUT
    turns_left: int


@dataclass(slots=True)
class CrossedLine(Event):
    rule = Rule.LAP


@dataclass(slots=True)
class LapEarned(Event):
    rule = Rule.LAP
    notable = True
    laps: int


@dataclass(slots=True)
class DrewCard(Event):
    rule = Rule.EVENT
    notable = True
    card: Card


@dataclass(slots=True)
class MovedByCard(Event):
    rule = Rule.EVENT_MOVE
    trip: Trip


@dataclass(slots=True)
class TookCard(Event):
    rule = Rule.PIT_CARD
    notable = True
    kind: Pile


@dataclass(slots=True)
class PitLight(Event):
    rule = Rule.PIT_EXIT
    colour: Colour


@dataclass(slots=True)
class StoppedTooOften(Event):
    rule = Rule.SURPLUS_STOP
    momentous = True
    returned: Pile


@dataclass(slots=True)
class Restarted(Event):
    rule = Rule.RESTART
    momentous = True


@dataclass(slots=True)
class DrivesOn(Event):
    rule = Rule.EXTRA_LAPS


@dataclass(slots=True)
class Finished(Event):
    rule = Rule.WIN
    momentous = True
    place: int


@dataclass(slots=True)
class Claimed(Event):
    rule = Rule.CLAIM
    minor = True
    pile: Pile


@dataclass(slots=True)
class ForgotLap(Event):
    rule = Rule.CLAIM


@dataclass(slots=True)
class ForgotCard(Event):
    rule = Rule.CLAIM


@dataclass(slots=True)
class HadATurn(Event):
    """On the table, with no word to Hairpin of the dice."""

    rule = Rule.DICE
