"""The rules that events cite, and their titles."""

from enum import StrEnum

from hairpin.api import N_


class Rule(StrEnum):
    LENGTH = "length"
    FIRST_PLAYER = "first-player"
    DICE = "dice"
    PIT_ENTRY = "pit-entry"
    RAM = "ram"
    CORNER = "corner"
    ALONGSIDE = "alongside"
    LAP = "lap"
    EVENT = "event"
    EVENT_MOVE = "event-move"
    SIT_OUT = "sit-out"
    PIT_CARD = "pit-card"
    PIT_EXIT = "pit-exit"
    SURPLUS_STOP = "surplus-stop"
    RESTART = "restart"
    WIN = "win"
    EXTRA_LAPS = "extra-laps"
    CLAIM = "claim"


TITLES: dict[str, str] = {
    Rule.LENGTH: N_("The length of the race"),
    Rule.FIRST_PLAYER: N_("Who starts"),
    Rule.DICE: N_("Dice"),
    Rule.PIT_ENTRY: N_("Turning into the pits"),
    Rule.RAM: N_("Ramming"),
    Rule.CORNER: N_("Corners"),
    Rule.ALONGSIDE: N_("Alongside"),
    Rule.LAP: N_("Laps"),
    Rule.EVENT: N_("Event cards"),
    Rule.EVENT_MOVE: N_("A move by a card"),
    Rule.SIT_OUT: N_("Sitting out"),
    Rule.PIT_CARD: N_("Fuel and tyres"),
    Rule.PIT_EXIT: N_("Leaving the pits"),
    Rule.SURPLUS_STOP: N_("One stop too many"),
    Rule.RESTART: N_("The fifth penalty"),
    Rule.WIN: N_("Winning"),
    Rule.EXTRA_LAPS: N_("Extra laps"),
    Rule.CLAIM: N_("Claims"),
}
