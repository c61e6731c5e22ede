"""The rules that events cite, and their titles."""

from enum import StrEnum

from hairpin.api import N_


class Rule(StrEnum):
    TERRAIN = "terrain"
    EDGES = "edges"
    NEW_TILE = "new-tile"
    ROUND = "round"
    FIRST_PLAYER = "first-player"
    ASSIGN = "assign"
    COAST = "coast"
    COMMAND = "command"
    AIRSTRIKE = "airstrike"
    NITRO = "nitro"
    DRIFT = "drift"
    REPAIR = "repair"
    MOVE = "move"
    ROAD_BONUS = "road-bonus"
    SHOOT = "shoot"
    UNDER_CHOPPER = "under-chopper"
    SLAM = "slam"
    HAZARD = "hazard"
    DAMAGE = "damage"
    INOPERABLE = "inoperable"
    ELIMINATED = "eliminated"
    FINISH = "finish"
    LAST_STANDING = "last-standing"
    OUT = "out"


TITLES: dict[str, str] = {
    Rule.TERRAIN: N_("Terrain"),
    Rule.EDGES: N_("The edges"),
    Rule.NEW_TILE: N_("The rolling road"),
    Rule.ROUND: N_("A round"),
    Rule.FIRST_PLAYER: N_("Who starts"),
    Rule.ASSIGN: N_("Assigning a die"),
    Rule.COAST: N_("Coasting"),
    Rule.COMMAND: N_("Commands"),
    Rule.AIRSTRIKE: N_("Airstrike"),
    Rule.NITRO: N_("Nitro"),
    Rule.DRIFT: N_("Drift"),
    Rule.REPAIR: N_("Repair"),
    Rule.MOVE: N_("Moving"),
    Rule.ROAD_BONUS: N_("The road bonus"),
    Rule.SHOOT: N_("Shooting"),
    Rule.UNDER_CHOPPER: N_("Under a chopper"),
    Rule.SLAM: N_("Slams"),
    Rule.HAZARD: N_("Hazards"),
    Rule.DAMAGE: N_("Damage"),
    Rule.INOPERABLE: N_("Inoperable cars"),
    Rule.ELIMINATED: N_("Elimination"),
    Rule.FINISH: N_("The finish"),
    Rule.LAST_STANDING: N_("The last one standing"),
    Rule.OUT: N_("Out of the game"),
}
