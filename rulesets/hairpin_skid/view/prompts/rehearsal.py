"""The figures on buttons, found by running a step of the real rules on a copy of the position.

So they allow for every part, even one that acts in a script. Choices on the way take their
defaults, and a rehearsal stops at the first throw of dice.
"""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import Choice, Event, Question, Script
from hairpin_skid.board.board import Aim
from hairpin_skid.choices import Cause, Reaction
from hairpin_skid.happenings import Dodge, Shot, Side
from hairpin_skid.moments import Effect, at, hooks
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules import attacks, calls, collisions, skid_roll
from hairpin_skid.rules.verbs import change_gear, gain_hazards
from hairpin_skid.underway import Underway


def _run(script: Script[object]) -> Question | None:
    """Returns the question that it stops at, if any."""
    try:
        step = next(script)
        while isinstance(step, Event | Choice):
            step = script.send(step.default) if isinstance(step, Choice) else next(script)
    except StopIteration:
        return None
    return step


def _copies(race: Race, vehicle: Vehicle) -> tuple[Race, Vehicle]:
    twin = race.copy()
    return twin, twin.vehicle(vehicle.number)


def hazards_gained(race: Race, vehicle: Vehicle, count: int, cause: Cause) -> int:
    """What so many would come to. Below 0, they are lost."""
    twin, me = _copies(race, vehicle)
    _run(gain_hazards(twin, me, count, cause))
    return me.hazards - vehicle.hazards


def once_under_way(race: Race, vehicle: Vehicle) -> tuple[Race, Vehicle]:
    """With the light hand, parts may not hear that an activation has begun until its first call."""
    twin, me = _copies(race, vehicle)
    _run(calls.get_under_way(twin, me))
    return twin, me


def hazards_of_a_shift(race: Race, vehicle: Vehicle, by: int) -> int:
    """For changing so many gears up, with the light hand."""
    twin, me = once_under_way(race, vehicle)
    before = me.hazards
    _run(change_gear(twin, me, by, Cause.SHIFT))
    return me.hazards - before


def hazards_before_moving(race: Race, vehicle: Vehicle, now: Underway, use: str = "") -> int:
    """For the template and the results that stand in `now`, after any one `use` of a shift."""
    twin, me = _copies(race, vehicle)
    twin.now = replace(now)
    if use:
        _run(skid_roll.spend_a_shift(twin, me, use))
    _run(skid_roll.take_hazards(twin, me))
    return me.hazards - vehicle.hazards


def hazards_of_the_collision(race: Race, vehicle: Vehicle, own: str, theirs: str) -> int:
    """With these two reactions. `theirs` counts only for a rival that has yet to declare."""
    twin, me = _copies(race, vehicle)
    clash = twin.now.clash
    assert clash
    mover = collisions.side_of(twin, twin.vehicle(clash.vehicle), clash.edges[0])
    struck = Side(clash.other, twin.named(clash.other), clash.edges[1], 0, smashes=True)
    mover.how = struck.how = clash.orientation
    if mover.vehicle is me:
        to_declare = [(mover, struck, own), (struck, mover, theirs)]
    else:
        mover.reaction, mover.smashes = clash.reaction, clash.is_smashing
        to_declare = [(struck, mover, own)]
    for side, rival, reaction in to_declare:
        if side.vehicle:
            side.reaction, side.smashes = reaction, reaction == Reaction.SMASH
            _run(at(twin, side.vehicle, Effect.reacted, side, rival))
    _run(collisions.aftermath(twin, mover, struck, {}))
    return me.hazards - vehicle.hazards


def evade_dice(race: Race, vehicle: Vehicle) -> int:
    """Against a smash."""
    twin, me = _copies(race, vehicle)
    dodge = Dodge(Shot(me, 0, me.seat, is_a_smash=True), 1)
    _run(at(twin, me, Effect.evading, dodge))
    return me.gear + dodge.more_dice


def attack_dice(race: Race, aim: Aim, dice: int, earlier: Sequence[int] | None) -> int:
    """For a shot of so many `dice`, after the `earlier` guns. None means that it is being fired."""
    if not (dice and hooks(race, aim.shooter, Effect.aiming)):
        return dice
    twin, me = _copies(race, aim.shooter)
    target = twin.vehicle(aim.target.number)

    def aimed(gun: int, dice: int) -> int:
        mounted, ammo = twin.gun(me, gun), attacks.ammo_of(me, gun)
        if earlier is not None:
            _run(attacks.pull_the_trigger(twin, me, gun))
        shot = Shot(target, dice, me.seat, mounted.weapon.traits, me, mounted, ammo, aim.sight)
        if dice:
            _run(at(twin, me, Effect.aiming, shot))
        return shot.dice

    for gun in earlier or ():
        weapon = twin.weapon(me, gun)
        aimed(gun, weapon.most_dice if attacks.is_aimed(weapon) else 0)
    return aimed(aim.gun, dice)
