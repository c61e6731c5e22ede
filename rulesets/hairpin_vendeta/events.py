"""What can happen in a game, and the rule that each thing cites. Vehicles go by their numbers."""

from dataclasses import dataclass

from hairpin.api import Event
from hairpin_vendeta.components.hexes import Direction, Space
from hairpin_vendeta.components.pieces import Damage, Hazard
from hairpin_vendeta.rule_ids import Rule


@dataclass(slots=True)
class RoundBegan(Event):
    rule = Rule.ROUND
    round: int


@dataclass(slots=True)
class RolledDice(Event):
    rule = Rule.ROUND
    total: int


@dataclass(slots=True)
class TiedForFirst(Event):
    rule = Rule.FIRST_PLAYER


@dataclass(slots=True)
class GoesFirst(Event):
    rule = Rule.FIRST_PLAYER


@dataclass(slots=True)
class RolledRoadDie(Event):
    rule = Rule.ROUND
    number: int


@dataclass(slots=True)
class Assigned(Event):
    rule = Rule.ASSIGN
    vehicle: int
    die: int


@dataclass(slots=True)
class Coasted(Event):
    rule = Rule.COAST
    vehicle: int
    die: int


@dataclass(slots=True)
class CalledChopper(Event):
    rule = Rule.AIRSTRIKE
    die: int
    space: Space


@dataclass(slots=True)
class FiredNitro(Event):
    rule = Rule.NITRO
    vehicle: int
    die: int


@dataclass(slots=True)
class ReadyToDrift(Event):
    rule = Rule.DRIFT
    vehicle: int
    die: int


@dataclass(slots=True)
class DriftedIn(Event):
    rule = Rule.DRIFT
    vehicle: int
    other: int


@dataclass(slots=True)
class Repaired(Event):
    rule = Rule.REPAIR
    vehicle: int


@dataclass(slots=True)
class Passed(Event):
    rule = Rule.OUT


@dataclass(slots=True)
class PassedOver(Event):
    """A player has no turn, while others do. `stranded` is for one with no operable car."""

    rule = Rule.ROUND
    stranded: bool


@dataclass(slots=True)
class Moved(Event):
    """A vehicle changes its space. `origin` is None for the start area."""

    vehicle: int
    origin: Space | None
    space: Space


@dataclass(slots=True)
class Drove(Moved):
    rule = Rule.MOVE
    minor = True


@dataclass(slots=True)
class DroveInto(Drove):
    """A step that meets something, and so is logged with the `count` of steps that led to it."""

    minor = False
    count: int
    bonus: bool


@dataclass(slots=True)
class Stopped(Event):
    """A drive ends, `count` uneventful steps after its last line in the log."""

    rule = Rule.MOVE
    vehicle: int
    count: int
    bonus: bool


@dataclass(slots=True)
class Pushed(Moved):
    rule = Rule.SLAM
    direction: Direction


@dataclass(slots=True)
class Slid(Moved):
    rule = Rule.HAZARD
    direction: Direction


@dataclass(slots=True)
class Skidded(Moved):
    rule = Rule.DAMAGE
    direction: Direction


@dataclass(slots=True)
class Staggered(Moved):
    rule = Rule.DAMAGE
    direction: Direction


@dataclass(slots=True)
class BlastedOff(Moved):
    rule = Rule.DAMAGE
    direction: Direction
    count: int


@dataclass(slots=True)
class BoggedDown(Event):
    rule = Rule.TERRAIN
    minor = True
    vehicle: int


@dataclass(slots=True)
class TookRoadBonus(Event):
    rule = Rule.ROAD_BONUS
    minor = True
    vehicle: int
    number: int


@dataclass(slots=True)
class Slam(Event):
    rule = Rule.SLAM
    vehicle: int
    other: int
    space: Space


@dataclass(slots=True)
class SlamRolled(Event):
    rule = Rule.SLAM
    notable = True
    vehicle: int
    direction: Direction


@dataclass(slots=True)
class SlamRerolled(Event):
    rule = Rule.SLAM


@dataclass(slots=True)
class Fired(Event):
    rule = Rule.SHOOT
    notable = True
    vehicle: int | None
    other: int
    origin: Space
    space: Space
    hit: bool


@dataclass(slots=True)
class FoundHazard(Event):
    rule = Rule.HAZARD
    vehicle: int
    hazard: Hazard
    space: Space


@dataclass(slots=True)
class BeyondTheCount(Event):
    """The group's own token is of a kind that has run out, by our counts."""

    rule = Rule.HAZARD
    hazard: Hazard


@dataclass(slots=True)
class Damaged(Event):
    rule = Rule.DAMAGE
    notable = True
    vehicle: int
    token: Damage | None


@dataclass(slots=True)
class ShrugsOff(Event):
    rule = Rule.INOPERABLE
    vehicle: int


@dataclass(slots=True)
class Dazed(Event):
    rule = Rule.DAMAGE
    vehicle: int
    moves: int


@dataclass(slots=True)
class Burst(Event):
    rule = Rule.DAMAGE
    vehicle: int
    direction: Direction


@dataclass(slots=True)
class Shrapnel(Event):
    rule = Rule.DAMAGE
    other: int | None
    origin: Space
    space: Space


@dataclass(slots=True)
class Disabled(Event):
    rule = Rule.INOPERABLE
    notable = True
    vehicle: int


@dataclass(slots=True)
class Lost(Event):
    """A car is eliminated, or a wreck removed."""

    momentous = True
    vehicle: int
    space: Space | None


@dataclass(slots=True)
class TakenOff(Lost):
    """The group has seen why."""

    rule = Rule.ELIMINATED


@dataclass(slots=True)
class HadATurn(Event):
    """On the table, with no word to Hairpin of the die or the car."""

    rule = Rule.ROUND
    turn: int


@dataclass(slots=True)
class LeftTheRoad(Lost):
    rule = Rule.EDGES


@dataclass(slots=True)
class HitRock(Lost):
    rule = Rule.TERRAIN


@dataclass(slots=True)
class LeftBehind(Lost):
    rule = Rule.NEW_TILE


@dataclass(slots=True)
class Strafed(Lost):
    rule = Rule.UNDER_CHOPPER


@dataclass(slots=True)
class BlownApart(Lost):
    rule = Rule.DAMAGE


@dataclass(slots=True)
class Eliminated(Event):
    rule = Rule.ELIMINATED
    minor = True
    vehicle: int


@dataclass(slots=True)
class TileLaid(Event):
    rule = Rule.NEW_TILE
    number: int
    side: int | None


@dataclass(slots=True)
class FinalTile(Event):
    rule = Rule.FINISH
    number: int


@dataclass(slots=True)
class WentOut(Event):
    rule = Rule.OUT
    momentous = True


@dataclass(slots=True)
class Finished(Event):
    rule = Rule.FINISH
    momentous = True
    vehicle: int


@dataclass(slots=True)
class LastStanding(Event):
    rule = Rule.LAST_STANDING
    momentous = True
