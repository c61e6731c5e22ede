"""The ids of what players can choose. A space and a target are chosen by their numbers."""

from enum import StrEnum

from hairpin.api import Die
from hairpin_vendeta.components.pieces import Hazard, Size

MOVEMENT_DIE = Die("movement", (1, 2, 3, 4, 5, 6))


class Topic:
    """What a question is about. Plain constants: an enum's members are slow to look up."""

    DIE = "die"
    CAR = "car"
    COMMAND = "command"
    COMMAND_DIE = "command-die"
    AIRSTRIKE = "airstrike"
    REPAIR = "repair"
    STEP = "step"
    ROAD_BONUS = "road-bonus"
    REROLL = "reroll"
    TARGET = "target"
    TILE = "tile"
    HAZARD = "hazard"
    DISCARD = "discard"
    DAMAGE = "damage"
    MET = "met"
    SHRAPNEL = "shrapnel"
    UNDER_CHOPPER = "under-chopper"
    LEFT_BEHIND = "left-behind"
    STARTER = "starter"
    CALL = "call"
    WHOSE = "whose"
    SLAMMED = "slammed"
    SHOT_AT = "shot-at"
    HAS_MOVED = "has-moved"


class Call(StrEnum):
    """What a group can call on Hairpin for. Most go on to ask which vehicle."""

    SLAM = "slam"
    SLAM_DICE = "slam-dice"
    ROLL_THE_SLAM = "roll-the-slam"
    SHOOT = "shoot"
    DAMAGE = "damage"
    LOST = "lost"
    FRONT = "front"
    REPAIR = "repair"
    ROLL = "roll"


class Met(StrEnum):
    """What a group can say that a vehicle on their own table met, if it was no other vehicle."""

    NOTHING = "nothing"
    HAZARD = "hazard"
    OIL = "oil"
    MUD = "mud"
    FRONT = "front"
    ROCK = "rock"
    EDGE = "edge"


FOUND = {f"found-{token}": token for token in Hazard}
"""What a group can say that their own token showed, instead of having one drawn."""

NOBODY = "nobody"
A_WRECK = "wreck"
CHOPPER = "chopper"
YES = "yes"
NO = "no"
"""Also no command, no repair and no shot."""

DRIVE = {size: size.name.lower() for size in Size}
COAST = {size: f"coast-{name}" for size, name in DRIVE.items()}
SIZE_OF = {option: size for options in (DRIVE, COAST) for size, option in options.items()}
