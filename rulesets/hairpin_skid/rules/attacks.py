"""The attack step. An option is a gun's number and, after a colon, a target or a side."""

from math import dist

from hairpin.api import Outline, Ruling, Script
from hairpin_skid import events
from hairpin_skid.board.board import Aim
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, Topic
from hairpin_skid.content.catalogue import Range, Trait, Weapon
from hairpin_skid.position import Drop, Race, Vehicle
from hairpin_skid.rules.consequences import offer, wreck_any
from hairpin_skid.rules.hits import lose_hull, strike


def gun_of(option: str) -> int:
    return int(option.partition(":")[0])


def possible_attacks(race: Race, vehicle: Vehicle) -> dict[str, Aim | Outline]:
    """Each option, with its aim or with the place where it would be dropped."""
    board = board_of(race)
    possible: dict[str, Aim | Outline] = {}
    for gun, ammo in enumerate(vehicle.ammo):
        weapon = race.weapon(vehicle, gun)
        if weapon.ammo is not None and not ammo:
            continue
        if Trait.DROPPED in weapon.traits:
            for side, outline in board.drop_places(vehicle, gun).items():
                possible[f"{gun}:{side}"] = outline
            continue
        for aim in board.aims(vehicle, gun):
            blocked = aim.sight and aim.sight.blocked
            if not blocked or is_indirect(weapon):
                possible[f"{gun}:{aim.target.number}"] = aim
    return possible


def is_indirect(weapon: Weapon) -> bool:
    """The rule **indirect**: it fires over tall terrain, and its target has no cover."""
    return Trait.INDIRECT in weapon.traits


def is_burning(vehicle: Vehicle) -> bool:
    """As its activation begins. With no hazards, the fire goes out."""
    vehicle.on_fire = vehicle.on_fire and vehicle.hazards > 0
    return vehicle.on_fire


def burn(race: Race, vehicle: Vehicle) -> Script[bool]:
    """Returns whether the group has put it off."""
    ruled = yield from offer(race, vehicle, Topic.BURN, lambda each: each.in_play)
    if ruled is Ruling.PLAY:
        yield events.Burned(vehicle.seat, vehicle.number)
        yield from lose_hull(vehicle, 1)
        yield from wreck_any(race, (vehicle,))
    return ruled is Ruling.PUT_OFF


def weapons_are_live(race: Race, gates_passed: int) -> bool:
    return race.terms.options.weapons and bool(gates_passed or not race.terms.gates)


def attack(race: Race, vehicle: Vehicle) -> Script[None]:
    """Arcs and cover are settled as the attacks are declared, and wrecks after all are rolled."""
    is_armed = weapons_are_live(race, vehicle.gates)
    possible = possible_attacks(race, vehicle) if is_armed else {}
    if not possible:
        if _might_expect_a_shot(race, vehicle):
            why = events.NoTarget if is_armed else events.NotYetArmed
            yield why(vehicle.seat, vehicle.number)
        return
    if board_of(race).touching(vehicle):
        yield events.Distracted(vehicle.seat, vehicle.number)
        return
    for option in (yield from declare(race, vehicle, list(possible))):
        yield from fire(race, vehicle, gun_of(option), possible[option])
    yield from wreck_any(race, race.vehicles)


def _might_expect_a_shot(race: Race, vehicle: Vehicle) -> bool:
    """With no rival anywhere near, a line on why there is no shot would only fill the log."""
    if not race.terms.options.weapons or race.terms.options.at_the_table:
        return False
    near, here = race.terms.reaches[Range.DOUBLE].length, vehicle.pose[:2]
    return any(dist(here, rival.pose[:2]) < near for rival in race.rivals(vehicle))


def fire(race: Race, vehicle: Vehicle, gun: int, aimed: Aim | Outline) -> Script[None]:
    if race.weapon(vehicle, gun).ammo is not None:
        vehicle.add_ammo(gun, -1)
    if isinstance(aimed, Aim):
        yield from shoot(race, aimed)
    else:
        race.drops += (Drop(vehicle.number, gun, aimed),)
        yield events.Dropped(vehicle.seat, vehicle.number, gun)


def declare(race: Race, vehicle: Vehicle, options: list[str]) -> Script[tuple[str, ...]]:
    """One for each crew member. Each weapon fires once, but everyone has a handgun."""
    now, build = race.now, race.build(vehicle)
    while len(now.declared) < build.crew:
        option = yield from board_of(race).declare(vehicle, options)
        if option == DONE:
            break
        now.declared += (option,)
        if not build.guns[gun_of(option)].is_handgun:
            options = [other for other in options if gun_of(other) != gun_of(option)]
    declared, now.declared = now.declared, ()
    return declared


def shoot(race: Race, aim: Aim) -> Script[None]:
    vehicle, gun, target, sight = aim
    board, weapon = board_of(race), race.weapon(vehicle, gun)
    splashes = Trait.SPLASH in weapon.traits
    if sight:
        yield events.InRange(vehicle.seat, vehicle.number, round(sight.distance))
        if sight.cover and is_indirect(weapon):
            yield events.Lobbed(vehicle.seat, vehicle.number)
    if not target.hull and not splashes:
        return  # An earlier attack has finished the target.
    dice = weapon.dice[(yield from board.range_of(aim))]
    cover = not is_indirect(weapon) and (yield from board.in_cover(aim))
    targets = (yield from board.under_burst(aim)) if splashes else [target]
    if len(targets) > 1:
        yield events.Splashed(vehicle.seat, vehicle.number)
    line = sight.line if sight else None
    for target in targets:
        if not target.hull:
            continue
        yield events.Attacked(vehicle.seat, vehicle.number, gun, target.id, line)
        if cover:
            yield events.InCover(target.seat, target.number)
        landed = yield from strike(
            target, dice, vehicle.seat, cover=cover, blast=Trait.BLAST in weapon.traits
        )
        if landed and Trait.FIRE in weapon.traits and not target.on_fire:
            target.on_fire = True
            yield events.CaughtFire(target.seat, target.number)
