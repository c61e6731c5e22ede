"""The worst that is certain to follow a move, whatever the dice and the other players then do."""

from enum import IntEnum
from typing import NamedTuple

from hairpin.api import N_, Tone
from hairpin_skid.board import survey
from hairpin_skid.position import WIPEOUT, Laid, Race, Vehicle
from hairpin_skid.rules.consequences import hazards_and_mines


class Peril(IntEnum):
    NONE = 0
    CRASH = 1
    WIPEOUT = 2
    OUT = 3

    @property
    def is_ruinous(self) -> bool:
        return self >= Peril.WIPEOUT

    @property
    def tone(self) -> Tone:
        return Tone.BAD if self.is_ruinous else Tone.PLAIN


PERILS = {Peril.CRASH: N_("Crash"), Peril.WIPEOUT: N_("Wipeout"), Peril.OUT: N_("Off table")}


class Prospect(NamedTuple):
    """`hazards` are those that it gains. The lesser of two prospects is the safer."""

    peril: Peril
    hazards: int
    finishes: bool = False


def is_measured(race: Race) -> bool:
    """Whether players may know where a template leads before the vehicle moves."""
    return race.terms.options.previews and not race.terms.options.at_the_table


def prospect(race: Race, vehicle: Vehicle, laid: Laid, hazards: int) -> Prospect:
    """For a vehicle that gains so many `hazards` before it moves."""
    crashes = False
    if is_measured(race):
        move = survey.drive(race, vehicle, laid, race.now.ignored)
        if 0 < survey.gates_passed(race, vehicle, move) == len(race.terms.gates) - vehicle.gates:
            return Prospect(Peril.NONE, 0, finishes=True)
        if race.is_off_table(vehicle, move.pose):
            return Prospect(Peril.OUT, hazards)
        ground, mines = hazards_and_mines(race, survey.underfoot(race, vehicle, move))
        contacts, build = survey.contacts_of(race, vehicle, move), race.build(vehicle)
        for name, at in contacts.items():
            if not (build.rams and survey.edge_at(race, vehicle, at, move.pose) in build.rams):
                hazards += 1 if race.named(name) else 2  # Two vehicles may both evade.
        hazards, crashes = hazards + ground, bool(contacts or mines)
    if vehicle.hazards + hazards >= WIPEOUT:
        return Prospect(Peril.WIPEOUT, hazards)
    return Prospect(Peril.CRASH if crashes else Peril.NONE, hazards)
