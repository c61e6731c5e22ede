"""The players' words for Vendeta's things."""

from collections.abc import Sequence

from hairpin.api import N_, Player
from hairpin_vendeta.components.hexes import Direction, Space, lane_and_row
from hairpin_vendeta.components.pieces import SKIDS, Command, Damage, Hazard, Shot, Size, Terrain
from hairpin_vendeta.components.team import seat_and_size
from hairpin_vendeta.words import _

SIZES = {Size.SMALL: N_("Small"), Size.MEDIUM: N_("Medium"), Size.LARGE: N_("Large")}
CARS = {Size.SMALL: N_("Small car"), Size.MEDIUM: N_("Medium car"), Size.LARGE: N_("Large car")}
_OWNED = {
    Size.SMALL: N_("{name}’s small car"),
    Size.MEDIUM: N_("{name}’s medium car"),
    Size.LARGE: N_("{name}’s large car"),
}
_OWNED_OPENING = {  # Where the car comes before its owner, as in Czech, these have a capital.
    Size.SMALL: N_("{Name}’s small car"),
    Size.MEDIUM: N_("{Name}’s medium car"),
    Size.LARGE: N_("{Name}’s large car"),
}
DIRECTIONS = {
    Direction.AHEAD: N_("ahead"),
    Direction.AHEAD_RIGHT: N_("ahead-right"),
    Direction.BEHIND_RIGHT: N_("back-right"),
    Direction.BEHIND: N_("back"),
    Direction.BEHIND_LEFT: N_("back-left"),
    Direction.AHEAD_LEFT: N_("ahead-left"),
}
TERRAINS = {
    Terrain.ROAD: N_("Road"),
    Terrain.OFF_ROAD: N_("Off-road"),
    Terrain.MUD: N_("Mud, which costs 2"),
    Terrain.ROCK: N_("Rock, which is deadly"),
}
GROUNDS = {
    Terrain.ROAD: N_("Road"),
    Terrain.OFF_ROAD: N_("Off-road"),
    Terrain.MUD: N_("Mud"),
    Terrain.ROCK: N_("Rock"),
}
HAZARDS = {
    Hazard.CLEAR: N_("Clear road"),
    Hazard.MUD: N_("Mud"),
    Hazard.OIL: N_("Oil"),
    Hazard.MINE: N_("Mine"),
    Hazard.WRECK: N_("Wreck"),
}
COMMANDS = {
    Command.AIRSTRIKE: N_("Airstrike"),
    Command.NITRO: N_("Nitro"),
    Command.DRIFT: N_("Drift"),
    Command.REPAIR: N_("Repair"),
}
COMMAND_EFFECTS = {
    Command.AIRSTRIKE: N_("Any die: place your chopper"),
    Command.NITRO: N_("A 1 to 3: add it to this move"),
    Command.DRIFT: N_("A 3 to 5: pass through a car"),
    Command.REPAIR: N_("A 6: remove one damage"),
}
SHOTS = {
    Shot.SMALL: N_("small"),
    Shot.MEDIUM: N_("medium"),
    Shot.LARGE: N_("large"),
    Shot.SMALL_OR_MEDIUM: N_("small or medium"),
    Shot.ANY: N_("any size"),
}
_DAMAGE = {
    Damage.SHRAPNEL: N_("Shrapnel"),
    Damage.DAZED: N_("Dazed"),
    Damage.BLAST_OFF: N_("Blast-off"),
}


def damage_name(token: Damage | None) -> str:
    if token in SKIDS:
        return _("Skid")
    return _(_DAMAGE[token]) if token in _DAMAGE else _("Dent")


def full_damage_name(token: Damage) -> str:
    if token in SKIDS:
        return _("Skid: {direction}").format(direction=_(DIRECTIONS[SKIDS[token]]))
    return damage_name(token)


def side_code(number: int) -> str:
    """The two sides of the first tile are 1A and 1B."""
    return f"{number // 2 + 1}{'AB'[number % 2]}"


def vehicle_name(number: int, players: Sequence[Player], *, opening: bool = False) -> str:
    """`opening` is for the start of a sentence."""
    seat, size = seat_and_size(number)
    if seat is None:
        return _("The wreck") if opening else _("the wreck")
    if opening:
        return _(_OWNED_OPENING[size]).format(Name=players[seat].name)
    return _(_OWNED[size]).format(name=players[seat].name)


def space_name(space: Space) -> str:
    lane, row = lane_and_row(space)
    return _("Lane {lane}, row {row}").format(lane=lane + 1, row=row + 1)
