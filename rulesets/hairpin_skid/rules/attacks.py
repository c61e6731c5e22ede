"""The attack step. An option is a gun's number and, after a colon, a target or a side."""

from collections.abc import Collection
from math import dist
from typing import TypeAlias

from hairpin.api import Outline, Ruling, Script, roll_for_total
from hairpin_skid import events
from hairpin_skid.board.board import Aim
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import ALL, ATTACK_DIE, DONE, Cause, Topic
from hairpin_skid.content.catalogue import Range, Trait, Weapon
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.happenings import HITS_ON, Shot
from hairpin_skid.moments import Effect, at, figure, logged, rule_of
from hairpin_skid.position import Drop, Race, Sentry, Vehicle
from hairpin_skid.rules.consequences import offer, wreck_any
from hairpin_skid.rules.hits import Volley, strike
from hairpin_skid.rules.parts import part_options, passed_by_parts, use_part
from hairpin_skid.rules.verbs import crew_of, lose_hull, tell_of_its_fire
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.terms import ARMOURY

Attack: TypeAlias = Aim | Sentry | Outline | None
"""At a vehicle, at a sentry gun, where it would be dropped, or with no target."""


def gun_of(option: str) -> int:
    return int(option.partition(":")[0])


def guns_of(race: Race, vehicle: Vehicle) -> tuple[int, ...]:
    return figure(race, vehicle, Effect.guns, tuple(range(len(vehicle.ammo))))


def gunners_of(race: Race, vehicle: Vehicle) -> int:
    return figure(race, vehicle, Effect.gunners, crew_of(race, vehicle))


def is_loaded(race: Race, vehicle: Vehicle, gun: int, shots: int = 1) -> bool:
    mounted = race.gun(vehicle, gun)
    if mounted.weapon.ammo is None or gun >= ARMOURY:
        return True
    cost = figure(race, vehicle, Effect.ammo_cost, shots, mounted)
    return vehicle.ammo[gun] >= cost and figure(race, vehicle, Effect.may_spend_ammo, True)


def ammo_of(vehicle: Vehicle, gun: int) -> int:
    return vehicle.ammo[gun] if gun < ARMOURY else 0


def can_run_out(race: Race, vehicle: Vehicle, gun: Gun) -> bool:
    return gun.weapon.ammo is not None and figure(race, vehicle, Effect.ammo_cost, 1, gun) > 0


def can_be_shot(race: Race, vehicle: Vehicle) -> bool:
    return vehicle.in_play and figure(race, vehicle, Effect.takes_part_in_shooting, True)


def possible_attacks(race: Race, vehicle: Vehicle) -> dict[str, Attack]:
    board = board_of(race)
    possible: dict[str, Attack] = {}
    swings = figure(race, vehicle, Effect.swings_a_gun, False)
    for gun in guns_of(race, vehicle):
        weapon = race.weapon(vehicle, gun)
        if not is_loaded(race, vehicle, gun):
            continue
        if Trait.UNAIMED in weapon.traits:
            possible[f"{gun}:{ALL}"] = None
        elif Trait.DROPPED in weapon.traits:
            thrown = figure(race, vehicle, Effect.throws_drops, False)
            for side, outline in board.drop_places(vehicle, gun, thrown=thrown).items():
                possible[f"{gun}:{side}"] = outline
        else:
            swung = board.aims(vehicle, gun, swung=True) if swings else ()
            for aim in (*board.aims(vehicle, gun), *swung):
                blocked = aim.sight and aim.sight.blocked and not is_indirect(weapon)
                if not blocked and can_be_shot(race, aim.target):
                    possible.setdefault(f"{gun}:{aim.target.number}", aim)
            if race.sentries and Trait.HARMLESS not in weapon.traits:
                possible |= {f"{gun}:{s.id}": s for s in board.sentries_in_arc(vehicle, gun)}
    return possible


def is_aimed(weapon: Weapon) -> bool:
    return Trait.DROPPED not in weapon.traits and Trait.UNAIMED not in weapon.traits


def is_indirect(weapon: Weapon) -> bool:
    """The rule **indirect**: it fires over tall terrain, and its target has no cover."""
    return Trait.INDIRECT in weapon.traits


def is_burning(vehicle: Vehicle) -> Script[bool]:
    """As its activation begins. With no hazards, the fire goes out."""
    was_burning, vehicle.on_fire = vehicle.on_fire, vehicle.on_fire and vehicle.hazards > 0
    yield from tell_of_its_fire(vehicle, was_burning)
    return vehicle.on_fire


def burn(race: Race, vehicle: Vehicle) -> Script[bool]:
    """Returns whether the group has put it off."""
    ruled = yield from offer(race, vehicle, Topic.BURN, lambda each: each.in_play)
    if ruled is Ruling.PLAY:
        yield events.Burned(vehicle.seat, vehicle.number)
        yield from lose_hull(race, vehicle, 1, Cause.FIRE)
        yield from wreck_any(race, (vehicle,))
    return ruled is Ruling.PUT_OFF


def weapons_are_live(race: Race, gates_passed: int) -> bool:
    return race.terms.options.weapons and scenario_of(race).allows_shooting(gates_passed)


def attack(race: Race, vehicle: Vehicle) -> Script[None]:
    if race.terms.is_plain:
        yield from open_fire(race, vehicle)
        return
    yield from at(race, vehicle, Effect.attack_start)
    fired = (yield from open_fire(race, vehicle)) if vehicle.in_play and not race.over else ()
    if vehicle.in_play:
        yield from at(race, vehicle, Effect.attack_end, fired)


def open_fire(
    race: Race, vehicle: Vehicle, one_of: Collection[int] = ()
) -> Script[tuple[int, ...]]:
    """Returns the guns that fired. Given some, only `one_of` them may.

    Arcs and cover are settled as the attacks are declared, and wrecks after all are rolled.
    """
    is_armed = weapons_are_live(race, vehicle.gates)
    if not can_be_shot(race, vehicle):
        return ()
    possible = possible_attacks(race, vehicle) if is_armed else {}
    if not possible:
        if _might_expect_a_shot(race, vehicle):
            why = events.NoTarget if is_armed else events.NotYetArmed
            yield why(vehicle.seat, vehicle.number)
        return ()
    if _is_touching(race, vehicle) and (
        yield from logged(race, vehicle, Effect.is_distracted, True)
    ):
        yield events.Distracted(vehicle.seat, vehicle.number)
        return ()
    declared = yield from declare(race, vehicle, possible, one_of)
    for gun, aimed in declared:
        if vehicle.in_play and not race.over:
            yield from fire(race, vehicle, gun, aimed)
    for target in {
        a.target.number: a.target for _gun, a in declared if isinstance(a, Aim)
    }.values():
        if target.in_play:
            yield from at(race, target, Effect.shot_at)
    yield from wreck_any(race, race.vehicles)
    return tuple(gun for gun, _aimed in declared)


def _is_touching(race: Race, vehicle: Vehicle) -> bool:
    """Smoke distracts as much, and what it passes through not at all."""
    board = board_of(race)
    touched = {*board.touching(vehicle)} - passed_by_parts(race, vehicle).keys()
    is_in_smoke = race.drops and board.is_in_smoke(vehicle)
    return bool(touched or (is_in_smoke and figure(race, vehicle, Effect.touches_ground, True)))


def _might_expect_a_shot(race: Race, vehicle: Vehicle) -> bool:
    """With no rival anywhere near, a line on why there is no shot would only fill the log."""
    if not race.terms.options.weapons or race.terms.options.at_the_table:
        return False
    near, here = race.terms.reaches[Range.DOUBLE].length, vehicle.pose[:2]
    return any(dist(here, rival.pose[:2]) < near for rival in race.rivals(vehicle))


def declare(
    race: Race, vehicle: Vehicle, possible: dict[str, Attack], one_of: Collection[int]
) -> Script[list[tuple[int, Attack]]]:
    """One for each crew member."""
    now, declared = race.now, list[tuple[int, Attack]]()
    now.most_attacks = min(gunners_of(race, vehicle), 1) if one_of else gunners_of(race, vehicle)
    while len(declared) < now.most_attacks:
        fired = [gun for gun, _aimed in declared]
        has_swung = any(isinstance(aimed, Aim) and aimed.is_swung for _gun, aimed in declared)
        options = [
            option
            for option, aimed in possible.items()
            if (gun_of(option) in one_of or not one_of)
            and may_fire_again(race, vehicle, gun_of(option), fired)
            and is_loaded(race, vehicle, gun_of(option), fired.count(gun_of(option)) + 1)
            and not (has_swung and isinstance(aimed, Aim) and aimed.is_swung)
        ]
        uses = part_options(race, vehicle, Topic.ATTACK) if options and not one_of else []
        option = yield from board_of(race).declare(vehicle, options, uses)
        if option == DONE:
            break
        if (yield from use_part(race, vehicle, option)):
            now.most_attacks = gunners_of(race, vehicle) if vehicle.in_play else 0
            possible = possible_attacks(race, vehicle)
        else:
            now.declared += (option,)
            declared.append((gun_of(option), possible[option]))
    now.declared = ()
    return declared


def may_fire_again(race: Race, vehicle: Vehicle, gun: int, fired: Collection[int]) -> bool:
    """Each weapon fires once, unless it has **blitz** or is a handgun, and only one is dropped."""
    mounted = race.gun(vehicle, gun)
    if gun in fired:
        return mounted.is_handgun or (Trait.BLITZ in mounted.weapon.traits and gun < ARMOURY)
    is_a_second_drop = _is_a_drop(race, vehicle, gun) and has_dropped(race, vehicle, fired)
    return not is_a_second_drop or figure(
        race, vehicle, Effect.drops_again, race.terms.revision < 2
    )


def _is_a_drop(race: Race, vehicle: Vehicle, gun: int) -> bool:
    return Trait.DROPPED in race.weapon(vehicle, gun).traits


def has_dropped(race: Race, vehicle: Vehicle, fired: Collection[int]) -> bool:
    return any(_is_a_drop(race, vehicle, gun) for gun in fired)


def pull_the_trigger(race: Race, vehicle: Vehicle, gun: int) -> Script[None]:
    """It spends its ammo, and parts hear of it."""
    mounted = race.gun(vehicle, gun)
    if mounted.weapon.ammo is not None and gun < ARMOURY:
        vehicle.add_ammo(gun, -(yield from logged(race, vehicle, Effect.ammo_cost, 1, mounted)))
    if not race.terms.is_plain:
        yield from at(race, vehicle, Effect.firing, gun)
        if mounted.key not in race.weapons_used:
            race.weapons_used += (mounted.key,)


def fire(race: Race, vehicle: Vehicle, gun: int, aimed: Attack) -> Script[None]:
    mounted, ammo = race.gun(vehicle, gun), ammo_of(vehicle, gun)
    yield from pull_the_trigger(race, vehicle, gun)
    if isinstance(aimed, Aim):
        yield from shoot(race, aimed, ammo)
    elif isinstance(aimed, Sentry):
        yield events.Attacked(vehicle.seat, vehicle.number, gun, aimed.id, None)
        yield from _shoot_a_sentry(race, vehicle, mounted.weapon, aimed)
    elif aimed is None:
        yield events.Fired(vehicle.seat, vehicle.number, gun)
    else:
        race.drops += (Drop(vehicle.number, gun, aimed),)
        yield events.Dropped(vehicle.seat, vehicle.number, gun)
    if vehicle.in_play and not race.over:
        yield from rule_of(mounted).fire(race, vehicle, gun)


def shoot(race: Race, aim: Aim, ammo: int) -> Script[None]:
    vehicle, gun, target, sight, is_swung = aim
    board, mounted = board_of(race), race.gun(vehicle, gun)
    weapon = mounted.weapon
    splashes = Trait.SPLASH in weapon.traits
    if is_swung:
        yield from logged(race, vehicle, Effect.swings_a_gun, False)
    if sight:
        yield events.InRange(vehicle.seat, vehicle.number, round(sight.distance))
        if sight.cover and is_indirect(weapon):
            yield events.Lobbed(vehicle.seat, vehicle.number)
    if not (target.hull and target.in_play) and not splashes:
        return  # An earlier attack has finished the target.
    dice = weapon.dice[(yield from board.range_of(aim))]
    allows_cover, shares_cover = bool(dice) and not is_indirect(weapon), race.terms.revision < 2
    cover = allows_cover and shares_cover and (yield from board.in_cover(aim))
    aims = (yield from board.under_burst(aim)) if splashes else [aim]
    if len(aims) > 1:
        yield events.Splashed(vehicle.seat, vehicle.number)
    line = sight.line if sight else None
    for each in aims:
        target = each.target
        if not (target.hull and can_be_shot(race, target)):
            continue
        if allows_cover and not shares_cover:
            cover = yield from board.in_cover(each)
        yield events.Attacked(vehicle.seat, vehicle.number, gun, target.id, line)
        if cover:
            yield events.InCover(target.seat, target.number)
        shot = Shot(target, dice, vehicle.seat, weapon.traits, vehicle, mounted, ammo, sight)
        shot.hits_on += cover
        if dice:
            yield from at(race, vehicle, Effect.aiming, shot)
        yield from strike(race, shot)


def _shoot_a_sentry(race: Race, vehicle: Vehicle, weapon: Weapon, aimed: Sentry) -> Script[None]:
    """It has no cover, and cannot evade."""
    sentry = next((each for each in race.standing_sentries() if each.id == aimed.id), None)
    if sentry is None:
        return
    worth = Shot(vehicle, 0, vehicle.seat, hits_on=HITS_ON).worth
    hits = yield from roll_for_total(
        ATTACK_DIE, lambda: weapon.most_dice, worth, by=vehicle.seat, about=Volley(None)
    )
    hull = max(sentry.hull - hits, 0)
    race.sentries = tuple(s._replace(hull=hull) if s is sentry else s for s in race.sentries)
    race.destroyed += () if hull else (sentry.id,)
    yield events.SentryHit(vehicle.seat, hits, hull, sentry.pose[:2])
