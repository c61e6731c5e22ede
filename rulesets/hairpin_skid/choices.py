"""The dice, and the ids of what players can choose. A vehicle is chosen by its number."""

from enum import StrEnum
from functools import cache

from hairpin.api import Die, Id
from hairpin_skid.content.catalogue import Weight
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.paths import LEFT, RIGHT


class Result(StrEnum):
    HAZARD = "hazard"
    SPIN = "spin"
    SLIDE = "slide"
    SHIFT = "shift"


SKID_DIE = Die("skid", (Result.HAZARD, Result.SPIN, Result.SLIDE, *(Result.SHIFT,) * 3))
PLAIN_DIE = Die("plain", (1, 2, 3, 4, 5, 6))
ATTACK_DIE = Die("attack", PLAIN_DIE.faces)
EVADE_DIE = Die("evade", PLAIN_DIE.faces)
DICE: tuple[Die[Id], ...] = SKID_DIE, ATTACK_DIE, EVADE_DIE, PLAIN_DIE


class Topic:
    """What a question is about. Plain constants: an enum's members are slow to look up."""

    DEPLOY = "deploy"
    VEHICLE = "vehicle"
    VOTES = "votes"
    TEMPLATE = "template"
    REVERSE = "reverse"
    SKID_DICE = "skid-dice"
    SHIFTS = "shifts"
    PUSH_IT = "push-it"
    FACING = "facing"
    SPIN = "spin"
    ORDER = "order"
    REACTION = "reaction"
    ATTACK = "attack"
    PIVOT = "pivot"
    MOVE = "move"
    EDGE = "edge"
    RANGE = "range"
    COVER = "cover"
    SPLASH = "splash"
    BLAST = "blast"
    NEAREST = "nearest"
    POLE = "pole"
    CALL = "call"
    WEAPON = "weapon"
    TARGET = "target"
    STRUCK = "struck"
    CONTACT = "contact"
    BURN = "burn"
    WIPEOUT = "wipeout"
    WRECK = "wreck"
    PART = "part"
    PLACE = "place"
    SWIVEL = "swivel"
    WHICH = "which"


class Cause(StrEnum):
    """Why a counter changes, for the parts that care."""

    TEMPLATE = "template"
    BEND = "bend"
    HAZARD = "hazard"
    SPIN = "spin"
    SLIDE = "slide"
    MOVE = "move"
    """All of the five above, together."""
    PUSH = "push"
    GEAR_UP = "gear-up"
    GEAR_DOWN = "gear-down"
    SHIFT = "shift"
    GROUND = "ground"
    COLLISION = "collision"
    BLAST = "blast"
    HITS = "hits"
    FIRE = "fire"
    FLIP = "flip"
    SACRIFICE = "sacrifice"
    """Damage that nothing reduces."""
    PITY = "pity"
    VOTES = "votes"
    PART = "part"
    TABLE = "table"
    """The group says so, and has allowed for any parts."""


class Call(StrEnum):
    """What a group can call on Hairpin for. Some options go on, as "wipeout:2" for vehicle 2."""

    GEAR_UP = "gear-up"
    GEAR_DOWN = "gear-down"
    HAZARD = "hazard"
    CLEAR = "clear"
    GATE = "gate"
    ATTACK = "attack"
    COLLISION = "collision"
    ROLL = "roll"
    VOTES = "votes"
    WIPEOUT = "wipeout"
    WRECK = "wreck"
    OFF_TABLE = "off-table"
    INSTEAD = "instead"
    MINES = "mines"
    BURN = "burn"
    SPARE = "spare"
    LOOT = "loot"
    SENTRY = "sentry"


DONE = "done"
VOTES = "votes"
ON, OFF = "on", "off"
CALL = "call"
"""Has a part act that would have to measure, in a turn that is left to the table."""
ALL = "all"
"""The target of a weapon that takes none."""
REVERSE = "reverse"
PUSH_IT = "push-it"
HANDS = {"left": LEFT, "right": RIGHT}


OBSTACLES = {f"obstacle-{weight}": weight for weight in Weight}
"""On a real table, terrain and wrecks are known by their weight alone."""


def obstacle_weight(name: str) -> Weight | None:
    """From an id such as "obstacle-light", or "obstacle-light:2" for the second in one move."""
    return OBSTACLES.get(name.partition(":")[0])


class Met(StrEnum):
    """What a group can say that a move on their own table met, besides mines and collisions."""

    GATE = "gate"
    ROUGH = "rough"
    TREACHEROUS = "treacherous"
    OFF_TABLE = "off-table"
    LOOT = "loot"


class Cover(StrEnum):
    OPEN = "open"
    COVER = "cover"


class Shift(StrEnum):
    """What a shift can be spent on, besides cancelling a `Result`."""

    GEAR_UP = "gear-up"
    GEAR_DOWN = "gear-down"
    CLEAR = "clear"


class Reaction(StrEnum):
    EVADE = "evade"
    SMASH = "smash"


class Favour(StrEnum):
    """What votes buy. An option is such as "calm:2", or "reload:2:0" for vehicle 2's gun 0."""

    GEAR_UP = "gear-up"
    GEAR_DOWN = "gear-down"
    CALM = "calm"
    RELOAD = "reload"
    RESPAWN = "respawn"
    MOVE_POLE = "move-pole"
    HOLD_POLE = "hold-pole"
    INTERVENE = "intervene"


PRICES = {
    Favour.GEAR_UP: 1,
    Favour.GEAR_DOWN: 1,
    Favour.CALM: 1,
    Favour.RELOAD: 2,
    Favour.RESPAWN: 3,
    Favour.MOVE_POLE: 2,
    Favour.HOLD_POLE: 2,
    Favour.INTERVENE: 2,
}


@cache
def template_and_hand(option: str) -> tuple[TemplateId, int]:
    """From an option such as "medium" or "hard-left". The hand is 0 if it is not said."""
    name, _dash, hand = option.partition("-")
    return TemplateId(name), HANDS.get(hand, 0)
