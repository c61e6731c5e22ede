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
    fears_a_smash: bool = False
    """Whether it wipes out unless both sides of a collision evade."""
    passes_no_gate: bool = True


def is_measured(race: Race) -> bool:
    """Whether players may know where a template leads before the vehicle moves."""
    return race.terms.options.previews and not race.terms.options.at_the_table


def prospect(race: Race, vehicle: Vehicle, laid: Laid, hazards: int) -> Prospect:
    """For a vehicle that gains so many `hazards` before it moves."""
    crashes, if_smashed, gates = False, 0, 0
    if is_measured(race):
        move = survey.drive(race, vehicle, laid, race.now.ignored)
        if survey.finishes(race, vehicle, move):
            return Prospect(Peril.NONE, 0, finishes=True)
        if race.is_off_table(vehicle, move.pose):
            return Prospect(Peril.OUT, hazards)
        gates = survey.gates_passed(race, vehicle, move)
        ground, mines = hazards_and_mines(race, survey.underfoot(race, vehicle, move))
        met = move.hit + move.smashed
        if rams := race.build(vehicle).rams:
            contacts = survey.contacts_of(race, vehicle, move).items()
            edges = {name: survey.edge_at(race, vehicle, at, move.pose) for name, at in contacts}
            met = tuple(name for name in edges if edges[name] not in rams)
        # A collision gives 2 hazards, or 1 if it is with a vehicle and both evade.
        if_smashed = sum(race.named(name) is not None for name in met)
        hazards += ground + 2 * len(met) - if_smashed
        crashes = bool(move.hit or move.smashed or mines)
    if vehicle.hazards + hazards >= WIPEOUT:
        return Prospect(Peril.WIPEOUT, hazards)
    fears = vehicle.hazards + hazards + if_smashed >= WIPEOUT
    return Prospect(Peril.CRASH if crashes else Peril.NONE, hazards, False, fears, not gates)
