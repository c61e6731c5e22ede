"""The kinds of things in the box: terrain, tokens, commands, sizes and the dice's faces."""

from enum import IntEnum, StrEnum

from hairpin.api import Keyword
from hairpin_vendeta.components.hexes import Direction


class Terrain(Keyword):
    ROAD = "road"
    OFF_ROAD = "off-road"
    MUD = "mud"
    ROCK = "rock"


COSTS = {Terrain.ROAD: 1, Terrain.OFF_ROAD: 1, Terrain.MUD: 2, Terrain.ROCK: 1}


class Hazard(Keyword):
    CLEAR = "clear"
    MUD = "mud"
    OIL = "oil"
    MINE = "mine"
    WRECK = "wreck"


STAYS_AS = {Hazard.CLEAR: Terrain.ROAD, Hazard.MUD: Terrain.MUD, Hazard.OIL: Terrain.ROAD}
"""The tokens that stay on the road, and the terrain that each makes of its space."""


class Damage(Keyword):
    DENT = "dent"
    SHRAPNEL = "shrapnel"
    DAZED = "dazed"
    BLAST_OFF = "blast-off"
    SKID_AHEAD = "skid-ahead"
    SKID_AHEAD_RIGHT = "skid-ahead-right"
    SKID_BEHIND_RIGHT = "skid-behind-right"
    SKID_BEHIND = "skid-behind"
    SKID_BEHIND_LEFT = "skid-behind-left"
    SKID_AHEAD_LEFT = "skid-ahead-left"


SKIDS = {Damage(f"skid-{direction}"): direction for direction in Direction}


class Command(StrEnum):
    AIRSTRIKE = "airstrike"
    NITRO = "nitro"
    DRIFT = "drift"
    REPAIR = "repair"


PAID_WITH = {
    Command.AIRSTRIKE: range(1, 7),
    Command.NITRO: range(1, 4),
    Command.DRIFT: range(3, 6),
    Command.REPAIR: range(6, 7),
}


class Size(IntEnum):
    SMALL = 0
    MEDIUM = 1
    LARGE = 2


class Slammed(Keyword):
    """A face of the slam die: which vehicle is moved."""

    ARRIVING = "arriving"
    OCCUPANT = "occupant"


class Shot(Keyword):
    """A face of the shooting die."""

    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    SMALL_OR_MEDIUM = "small-or-medium"
    ANY = "any"


HITS = {
    Shot.SMALL: (Size.SMALL,),
    Shot.MEDIUM: (Size.MEDIUM,),
    Shot.LARGE: (Size.LARGE,),
    Shot.SMALL_OR_MEDIUM: (Size.SMALL, Size.MEDIUM),
    Shot.ANY: tuple(Size),
}
