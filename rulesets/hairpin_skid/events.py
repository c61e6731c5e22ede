"""What can happen in a game, and the rule that each thing cites. `other` is an obstruction's id."""

from dataclasses import dataclass
from enum import StrEnum

from hairpin.api import Event, Point
from hairpin_skid.choices import Favour, Result
from hairpin_skid.geometry.moves import Move
from hairpin_skid.rule_ids import Rule
from hairpin_skid.underway import Laid, Orientation, Smash


class Window(StrEnum):
    """When a collision can happen."""

    MOVE = "move"
    SPIN = "spin"
    FORCED_MOVE = "forced-move"
    PIVOT = "pivot"


@dataclass(slots=True)
class RolledForPole(Event):
    rule = Rule.POLE
    number: int


@dataclass(slots=True)
class TookPole(Event):
    rule = Rule.POLE


@dataclass(slots=True)
class RoundBegan(Event):
    rule = Rule.GEAR_PHASE
    round: int


@dataclass(slots=True)
class PhaseBegan(Event):
    rule = Rule.GEAR_PHASE
    phase: int


@dataclass(slots=True)
class GainedVotes(Event):
    rule = Rule.VOTES
    count: int


@dataclass(slots=True)
class LastStanding(Event):
    rule = Rule.ARENA
    momentous = True


@dataclass(slots=True)
class TimeUp(Event):
    rule = Rule.ROUND_LIMIT
    momentous = True


@dataclass(slots=True)
class OfVehicle(Event):
    """Something that happens to one vehicle."""

    vehicle: int


@dataclass(slots=True)
class Deployed(OfVehicle):
    rule = Rule.DEPLOY


@dataclass(slots=True)
class Activated(OfVehicle):
    rule = Rule.GEAR_PHASE


@dataclass(slots=True)
class BonusBegan(OfVehicle):
    rule = Rule.PARTS
    notable = True


@dataclass(slots=True)
class SpentVotes(OfVehicle):
    rule = Rule.VOTES
    favour: Favour
    for_a_hazard: bool = False


@dataclass(slots=True)
class Calmed(OfVehicle):
    rule = Rule.VOTES
    count: int


@dataclass(slots=True)
class LaidTemplate(OfVehicle):
    rule = Rule.TEMPLATE
    laid: Laid


@dataclass(slots=True)
class Reversed(OfVehicle):
    rule = Rule.REVERSE
    minor = True


@dataclass(slots=True)
class RolledSkidDice(OfVehicle):
    rule = Rule.SKID_DICE
    count: int


@dataclass(slots=True)
class PushedIt(OfVehicle):
    rule = Rule.PUSH_IT
    count: int
    for_a_hazard: bool = True


@dataclass(slots=True)
class Cancelled(OfVehicle):
    rule = Rule.SHIFTS
    result: Result


@dataclass(slots=True)
class ChangedGear(OfVehicle):
    rule = Rule.SHIFTS
    gear: int
    for_a_hazard: bool = True


@dataclass(slots=True)
class ClearedHazard(OfVehicle):
    rule = Rule.SHIFTS


@dataclass(slots=True)
class TookHazards(OfVehicle):
    rule = Rule.HAZARDS
    count: int
    hazards: int


@dataclass(slots=True)
class Slides(OfVehicle):
    rule = Rule.SLIDE


@dataclass(slots=True)
class CutAtNotch(OfVehicle):
    rule = Rule.PAST_THE_NOTCH
    minor = True


@dataclass(slots=True)
class PickedFacing(OfVehicle):
    rule = Rule.SLIDE_FACING
    minor = True


@dataclass(slots=True)
class Ignores(OfVehicle):
    rule = Rule.IGNORED
    other: str


@dataclass(slots=True)
class Forced(OfVehicle):
    rule = Rule.FORCED_MOVE
    laid: Laid


@dataclass(slots=True)
class FiredNitro(OfVehicle):
    rule = Rule.FORCED_MOVE


@dataclass(slots=True)
class InTheWay(OfVehicle):
    rule = Rule.IN_THE_WAY
    other: str


@dataclass(slots=True)
class EndsSideOn(OfVehicle):
    rule = Rule.SLIDE_POSITION
    minor = True


@dataclass(slots=True)
class Moved(OfVehicle):
    """A vehicle has gone as far as it will. On a real table, its `move` is not known."""

    move: Move | None


@dataclass(slots=True)
class Drove(Moved):
    rule = Rule.PLAIN_MOVE
    minor = True


@dataclass(slots=True)
class Slid(Moved):
    rule = Rule.SLIDE_PATH


@dataclass(slots=True)
class Interrupted(Moved):
    rule = Rule.INTERRUPTED


@dataclass(slots=True)
class SlideStopped(Moved):
    rule = Rule.SLIDE_CONTACT


@dataclass(slots=True)
class BackedOff(Moved):
    rule = Rule.BACK_OFF


@dataclass(slots=True)
class Spun(Moved):
    rule = Rule.SPIN


@dataclass(slots=True)
class Pivoted(Moved):
    rule = Rule.WIPEOUT


@dataclass(slots=True)
class Swivelled(Moved):
    """A pivot that a part brings about."""

    rule = Rule.PARTS


@dataclass(slots=True)
class BadGround(OfVehicle):
    rule = Rule.GROUND
    count: int


@dataclass(slots=True)
class LeftTable(OfVehicle):
    rule = Rule.GROUND
    momentous = True


@dataclass(slots=True)
class PassedGate(OfVehicle):
    rule = Rule.RACE
    gate: int


@dataclass(slots=True)
class Finished(OfVehicle):
    rule = Rule.RACE
    momentous = True


@dataclass(slots=True)
class WindowOpened(OfVehicle):
    rule = Rule.COLLISION_WINDOW
    window: Window


@dataclass(slots=True)
class Collided(OfVehicle):
    rule = Rule.ORIENTATION
    other: str
    orientation: Orientation
    at: Point


@dataclass(slots=True)
class HitObstacle(OfVehicle):
    rule = Rule.OBSTACLE
    other: str
    at: Point


@dataclass(slots=True)
class Destroyed(OfVehicle):
    rule = Rule.DESTRUCTIBLE
    other: str


@dataclass(slots=True)
class Reacted(OfVehicle):
    rule = Rule.REACTION
    reaction: str
    """A `Reaction`, or the id of a part that is one."""


@dataclass(slots=True)
class MustEvade(OfVehicle):
    rule = Rule.REACTION


@dataclass(slots=True)
class Smashed(OfVehicle):
    rule = Rule.SMASH
    other: str
    smash: Smash
    hits: int


@dataclass(slots=True)
class Shaken(OfVehicle):
    rule = Rule.SMASH
    count: int


@dataclass(slots=True)
class Distracted(OfVehicle):
    rule = Rule.DISTRACTED


@dataclass(slots=True)
class NotYetArmed(OfVehicle):
    rule = Rule.RACE


@dataclass(slots=True)
class NoTarget(OfVehicle):
    rule = Rule.ARC


@dataclass(slots=True)
class InRange(OfVehicle):
    rule = Rule.ARC
    minor = True
    distance: int


@dataclass(slots=True)
class Lobbed(OfVehicle):
    rule = Rule.INDIRECT


@dataclass(slots=True)
class Splashed(OfVehicle):
    rule = Rule.SPLASH


@dataclass(slots=True)
class Attacked(OfVehicle):
    rule = Rule.ATTACK
    gun: int
    other: str
    line: tuple[Point, Point] | None


@dataclass(slots=True)
class InCover(OfVehicle):
    rule = Rule.COVER


@dataclass(slots=True)
class Fired(OfVehicle):
    """A weapon that takes no target."""

    rule = Rule.ATTACK
    gun: int


@dataclass(slots=True)
class RolledToHit(OfVehicle):
    rule = Rule.TO_HIT
    hits: int


@dataclass(slots=True)
class Evaded(OfVehicle):
    rule = Rule.EVADE
    count: int


@dataclass(slots=True)
class Damaged(OfVehicle):
    rule = Rule.HULL
    notable = True
    count: int
    hull: int


@dataclass(slots=True)
class Blasted(OfVehicle):
    rule = Rule.BLAST
    count: int


@dataclass(slots=True)
class CaughtFire(OfVehicle):
    rule = Rule.FIRE
    notable = True


@dataclass(slots=True)
class Burned(OfVehicle):
    rule = Rule.FIRE


@dataclass(slots=True)
class FireWentOut(OfVehicle):
    rule = Rule.FIRE


@dataclass(slots=True)
class Dropped(OfVehicle):
    rule = Rule.DROPPED
    gun: int


@dataclass(slots=True)
class HitMines(OfVehicle):
    """Or any other drop that does more than bad ground does."""

    rule = Rule.DROPPED
    layer: int
    gun: int


@dataclass(slots=True)
class WipedOut(OfVehicle):
    rule = Rule.WIPEOUT
    limit: int


@dataclass(slots=True)
class CameToRest(OfVehicle):
    rule = Rule.WIPEOUT
    notable = True
    gear: int


@dataclass(slots=True)
class FlipTested(OfVehicle):
    rule = Rule.FLIP
    flips: bool


@dataclass(slots=True)
class Wrecked(OfVehicle):
    rule = Rule.WRECKED
    momentous = True


@dataclass(slots=True)
class Exploded(OfVehicle):
    rule = Rule.EXPLOSION
    momentous = True


@dataclass(slots=True)
class BurntOut(OfVehicle):
    rule = Rule.EXPLOSION


@dataclass(slots=True)
class Acted(OfVehicle):
    """If the part changed a figure, `moment` is that figure's name."""

    rule = Rule.PARTS
    part: str
    moment: str = ""
    before: object = None
    after: object = None


@dataclass(slots=True)
class Marked(OfVehicle):
    """It is given an effect that it was not built with."""

    rule = Rule.PARTS
    part: str


@dataclass(slots=True)
class Switched(OfVehicle):
    rule = Rule.PARTS
    part: str
    is_on: bool


@dataclass(slots=True)
class Shed(OfVehicle):
    rule = Rule.HAZARDS
    count: int
    hazards: int


@dataclass(slots=True)
class Mended(OfVehicle):
    rule = Rule.HULL
    notable = True
    count: int
    hull: int


@dataclass(slots=True)
class Reloaded(OfVehicle):
    rule = Rule.PARTS
    gun: int


@dataclass(slots=True)
class CrewChanged(OfVehicle):
    rule = Rule.PARTS
    crew: int


@dataclass(slots=True)
class Driverless(OfVehicle):
    rule = Rule.PARTS


@dataclass(slots=True)
class WasPut(OfVehicle):
    """It is moved with no travel."""

    rule = Rule.PARTS


@dataclass(slots=True)
class SetDown(OfVehicle):
    rule = Rule.PARTS


@dataclass(slots=True)
class WreckLanded(Event):
    rule = Rule.PARTS
    at: Point


@dataclass(slots=True)
class WonVotes(Event):
    rule = Rule.VOTES
    notable = True
    count: int


@dataclass(slots=True)
class Hitched(OfVehicle):
    rule = Rule.HITCH
    minor = True


@dataclass(slots=True)
class Jackknifed(OfVehicle):
    rule = Rule.HITCH


@dataclass(slots=True)
class SentryFired(OfVehicle):
    """At the vehicle."""

    rule = Rule.SENTRY
    at: Point


@dataclass(slots=True)
class SentryHit(Event):
    rule = Rule.SENTRY
    notable = True
    hits: int
    hull: int
    at: Point


@dataclass(slots=True)
class RanOver(OfVehicle):
    rule = Rule.ROADKILL
    count: int
    left: int


@dataclass(slots=True)
class Spilled(OfVehicle):
    rule = Rule.ROADKILL
    count: int


@dataclass(slots=True)
class LastZombie(Event):
    rule = Rule.ROADKILL
    momentous = True


@dataclass(slots=True)
class TookPennant(OfVehicle):
    rule = Rule.PENNANTS


@dataclass(slots=True)
class DroppedPennant(OfVehicle):
    rule = Rule.PENNANTS


@dataclass(slots=True)
class TwoPennants(OfVehicle):
    rule = Rule.PENNANTS
    momentous = True
