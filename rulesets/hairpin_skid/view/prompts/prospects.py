"""The worst that is certain to follow a move, whatever the dice and the other players then do."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from hairpin.api import N_, Tone
from hairpin_skid.board import survey
from hairpin_skid.choices import Cause
from hairpin_skid.events import Window
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.happenings import Side
from hairpin_skid.moments import Effect, figure
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules import collisions
from hairpin_skid.rules.consequences import can_score, hazards_and_mines
from hairpin_skid.rules.verbs import wipeout_limit
from hairpin_skid.underway import Laid
from hairpin_skid.view.prompts.rehearsal import hazards_gained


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
        if (scores := can_score(race, vehicle)) and survey.finishes(race, vehicle, move):
            return Prospect(Peril.NONE, 0, finishes=True)
        if race.is_off_table(vehicle, move.pose):
            return Prospect(Peril.OUT, hazards)
        gates = scores and survey.gates_passed(race, vehicle, move)
        ground, mines = hazards_and_mines(race, vehicle, survey.underfoot(race, vehicle, move))
        collides = bool(move.hit or move.smashed) and figure(race, vehicle, Effect.collides, True)
        least, most = _from_collisions(race, vehicle, move) if collides else (0, 0)
        ground = ground and hazards_gained(race, vehicle, ground, Cause.PART)
        hazards, if_smashed = hazards + ground + least, most - least
        crashes = collides or any(race.weapon_of(drop).most_dice for drop in mines)
    limit = wipeout_limit(race, vehicle)
    if vehicle.hazards + hazards >= limit:
        return Prospect(Peril.WIPEOUT, hazards)
    fears = vehicle.hazards + hazards + if_smashed >= limit
    return Prospect(Peril.CRASH if crashes else Peril.NONE, hazards, False, fears, not gates)


def _from_collisions(race: Race, vehicle: Vehicle, move: Move) -> tuple[int, int]:
    """The hazards if every vehicle evades, and if they smash."""
    edges: dict[str, Edge | None] = dict.fromkeys(move.hit + move.smashed)
    if any(fitting.edge for fitting in race.build(vehicle).fittings):
        for name, at in survey.contacts_of(race, vehicle, move).items():
            edges[name] = survey.edge_at(race, vehicle, at, move.pose)
    least = most = 0
    for name, edge in edges.items():
        own = collisions.side_of(race, vehicle, edge, Window.MOVE)
        rival = Side(name, race.named(name), None, 0)
        least += _fewest_hazards(race, own, rival)
        most += _fewest_hazards(race, own, replace(rival, smashes=True))
    return least, most


def _fewest_hazards(race: Race, own: Side, rival: Side) -> int:
    """With whichever reaction brings fewer."""
    assert own.vehicle
    both_evade = rival.vehicle and not rival.smashes
    if_evading = collisions.HAZARDS_IF_BOTH_EVADE if both_evade else collisions.HAZARDS
    count = min(
        collisions.hazards_from(race, own, rival, if_evading),
        collisions.hazards_from(race, replace(own, smashes=True), rival, collisions.HAZARDS),
    )
    return hazards_gained(race, own.vehicle, count, Cause.PART)
