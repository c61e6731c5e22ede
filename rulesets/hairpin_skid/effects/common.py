"""What many parts do: find who is near, ask their owner something, and put a vehicle somewhere."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hairpin.api import N_, Die, Id, Script, choose, next_seat, roll
from hairpin_skid import events
from hairpin_skid.board import placing, survey
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, Cause, Topic
from hairpin_skid.content.catalogue import Range
from hairpin_skid.geometry.shapes import TOUCH, TablePose
from hairpin_skid.moments import Effect
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import can_be_shot
from hairpin_skid.rules.consequences import wreck_any
from hairpin_skid.rules.verbs import gain_hazards, gain_votes, lose_hull, wipeout_limit
from hairpin_skid.underway import PartQuestion

_IdT = TypeVar("_IdT", bound=Id)
TOUCHING = None
_WITHIN = {
    TOUCHING: N_("which vehicles touch {vehicle}?"),
    Range.SHORT: N_("which vehicles are within short range of {vehicle}?"),
    Range.MEDIUM: N_("which vehicles are within medium range of {vehicle}?"),
}
FEW_PLACES = N_("On the screen, it goes to a clear place at the full range or at half of it.")
AT_ITS_START = (Topic.TEMPLATE,)
AFTER_THE_ROLL = (Topic.SHIFTS,)
WHILE_DRIVING = (Topic.TEMPLATE, Topic.SKID_DICE, Topic.SHIFTS)


def others(race: Race, me: Vehicle) -> list[Vehicle]:
    """Those in play that count for perks."""
    return [v for v in race.vehicles if v.in_play and v is not me and not v.is_drone]


def rivals(race: Race, me: Vehicle) -> list[Vehicle]:
    return [each for each in others(race, me) if each.seat != me.seat]


def friends(race: Race, me: Vehicle) -> list[Vehicle]:
    return [each for each in others(race, me) if each.seat == me.seat]


def targets(race: Race, me: Vehicle) -> list[Vehicle]:
    """All the others that a weapon can affect."""
    return [each for each in race.vehicles if each is not me and can_be_shot(race, each)]


def named(race: Race, name: str) -> Vehicle:
    vehicle = race.named(name)
    assert vehicle
    return vehicle


def player_left_of(race: Race, me: Vehicle) -> int:
    return next_seat(me.seat, race.seats)


def length_of(race: Race, reach: Range | None) -> float:
    return TOUCH if reach is TOUCHING else race.terms.reaches[reach].length


def _is_within(race: Race, me: Vehicle, reach: Range | None) -> Callable[[Vehicle], bool]:
    return lambda other: survey.gap(race, me, other) <= length_of(race, reach)


def within(
    race: Race, part: Effect, me: Vehicle, reach: Range | None, among: Sequence[Vehicle]
) -> Script[list[Vehicle]]:
    """At a real table this is a question, so leave out of `among` any that would not matter."""
    return which(race, part, me, _WITHIN[reach], among, _is_within(race, me, reach))


def could_be_within(
    race: Race, me: Vehicle, reach: Range, among: Sequence[Vehicle]
) -> list[Vehicle]:
    return board_of(race).could_be(among, _is_within(race, me, reach))


def which(
    race: Race,
    part: Effect,
    me: Vehicle,
    sentence: str,
    among: Sequence[Vehicle],
    measure: Callable[[Vehicle], bool],
) -> Script[list[Vehicle]]:
    return board_of(race).which(PartQuestion(part.id, me.number, sentence), among, measure)


def is_so(
    race: Race, part: Effect, me: Vehicle, sentence: str, measure: Callable[[], bool]
) -> Script[bool]:
    return bool((yield from which(race, part, me, sentence, [me], lambda _me: measure())))


def pick(
    race: Race,
    part: Effect,
    me: Vehicle,
    sentence: str,
    options: Sequence[_IdT],
    by: int | None = None,
) -> Script[_IdT]:
    """The first option is the one that bots and the odds take."""
    before, race.now.asking = race.now.asking, PartQuestion(part.id, me.number, sentence)
    option = yield from choose(me.seat if by is None else by, Topic.PART, options)
    race.now.asking = before
    return option


def pick_vehicle(
    race: Race,
    part: Effect,
    me: Vehicle,
    sentence: str,
    among: Sequence[Vehicle],
    *,
    must: bool = False,
) -> Script[Vehicle | None]:
    """Rivals come first. A lone rival is taken unasked, but a friend can be spared."""
    against = [each.id for each in among if each.seat != me.seat]
    own = [each.id for each in among if each.seat == me.seat]
    options = [*against, DONE, *own] if own and not must else [*against, *own]
    return race.named((yield from pick(race, part, me, sentence, options))) if options else None


def roll_for(race: Race, part: Effect, me: Vehicle, die: Die[_IdT]) -> Script[_IdT]:
    """One die, on the part's own line in the log."""
    race.now.asking = PartQuestion(part.id, me.number, "")
    face = yield from roll(die, by=me.seat)
    race.now.asking = None
    yield part.acts(me)
    return face


def put(
    race: Race,
    part: Effect,
    vehicle: Vehicle,
    by: int,
    reach: Range,
    *,
    must: bool = False,
    suits: Callable[[TablePose], bool] = lambda _pose: True,
) -> Script[bool]:
    """The seat `by` moves it with no travel, to a clear place. Returns whether it did."""
    asked = PartQuestion(part.id, vehicle.number, N_("where is {vehicle} to go?"))
    places = placing.places_to_put
    pose = yield from board_of(race).pick_place(
        by,
        asked,
        lambda: [each for each in places(race, vehicle, length_of(race, reach)) if suits(each[1])],
        must=must,
    )
    if pose:
        vehicle.pose, race.now.measured = pose, ()
        yield events.WasPut(vehicle.seat, vehicle.number)
    return pose is not None


def pay(race: Race, part: Effect, me: Vehicle, hazards: int) -> Script[None]:
    """The part acts, for so many hazards."""
    yield part.acts(me)
    yield from gain_hazards(race, me, int(hazards), Cause.PART)


def earn(race: Race, part: Effect, me: Vehicle, votes: int) -> Script[None]:
    if votes:
        yield part.acts(me)
        yield from gain_votes(race, me.seat, votes, Cause.PART)


def give_hazards(
    race: Race, part: Effect, me: Vehicle, victims: Sequence[Vehicle], count: int = 1
) -> Script[None]:
    if victims:
        yield part.acts(me)
    for victim in victims:
        yield from gain_hazards(race, victim, count, Cause.PART)


def scorch(race: Race, me: Vehicle, count: int, cause: Cause) -> Script[int]:
    """Fire damage that it does to itself. Returns the hull that it lost."""
    lost = yield from lose_hull(race, me, count, cause)
    if lost and not me.on_fire:
        me.on_fire = True
        yield events.CaughtFire(me.seat, me.number)
    yield from wreck_any(race, (me,))
    return lost


def is_starting(race: Race, part: Effect, me: Vehicle) -> bool:
    """Whether it has yet to move, and has not used the part."""
    return not race.now.moves and not part.used(me)


def can_afford(race: Race, me: Vehicle, hazards: int) -> bool:
    """For a bot: whether so many would still leave it room for a collision."""
    return me.hazards + hazards + 2 < wipeout_limit(race, me)


def is_in_a_fight(race: Race, me: Vehicle) -> bool:
    """For a bot: whether a rival is close, as far as is known."""
    return bool(could_be_within(race, me, Range.LONG, rivals(race, me)))
