"""The attack step. An option is a gun's number and, after a colon, a target or a side."""

from hairpin.api import Outline, Script
from hairpin_skid import events
from hairpin_skid.board import Shot
from hairpin_skid.catalogue import Trait
from hairpin_skid.chains import wreck_any
from hairpin_skid.choices import DONE
from hairpin_skid.hits import strike
from hairpin_skid.position import Drop, Race, Vehicle


def gun_of(option: str) -> int:
    return int(option.partition(":")[0])


def possible_attacks(race: Race, vehicle: Vehicle) -> dict[str, Shot | Outline]:
    """Each option, with its shot or with the place where it would be dropped."""
    guns = enumerate(race.build(vehicle).guns)
    loaded = [index for index, gun in guns if gun.weapon.ammo is None or vehicle.ammo[index]]
    return race.board.attacks(race, vehicle, loaded)


def weapons_are_live(race: Race, gates_passed: int) -> bool:
    return race.terms.options.weapons and bool(gates_passed or not race.terms.gates)


def attack(race: Race, vehicle: Vehicle) -> Script[None]:
    """Arcs and cover are settled as the attacks are declared, and wrecks after all are rolled."""
    possible = possible_attacks(race, vehicle) if weapons_are_live(race, vehicle.gates) else {}
    if not possible:
        return
    if race.board.touching(race, vehicle):
        yield events.Distracted(vehicle.seat, vehicle.number)
        return
    for option in (yield from declare(race, vehicle, list(possible))):
        gun, aimed = gun_of(option), possible[option]
        if race.build(vehicle).guns[gun].weapon.ammo is not None:
            vehicle.add_ammo(gun, -1)
        if isinstance(aimed, Shot):
            shot = yield from race.board.confirm(race, vehicle, gun, aimed)
            yield from shoot(race, vehicle, gun, shot)
        else:
            race.drops += (Drop(vehicle.number, gun, aimed),)
            yield events.Dropped(vehicle.seat, vehicle.number, gun)
    yield from wreck_any(race, race.vehicles)


def declare(race: Race, vehicle: Vehicle, options: list[str]) -> Script[tuple[str, ...]]:
    """One for each crew member. Each weapon fires once, but everyone has a handgun."""
    now, build = race.now, race.build(vehicle)
    while len(now.declared) < build.crew:
        option = yield from race.board.declare(vehicle, options)
        if option == DONE:
            break
        now.declared += (option,)
        if gun_of(option) < len(build.guns) - 1:
            options = [other for other in options if gun_of(other) != gun_of(option)]
    declared, now.declared = now.declared, ()
    return declared


def shoot(race: Race, vehicle: Vehicle, gun: int, shot: Shot) -> Script[None]:
    traits = race.build(vehicle).guns[gun].weapon.traits
    if sight := shot.sight:
        yield events.InRange(vehicle.seat, vehicle.number, round(sight.distance))
        if sight.cover and Trait.INDIRECT in traits:
            yield events.Lobbed(vehicle.seat, vehicle.number)
    if len(shot.targets) > 1:
        yield events.Splashed(vehicle.seat, vehicle.number)
    for target in (race.vehicles[number] for number in shot.targets):
        if not target.hull:
            continue
        yield events.Attacked(
            vehicle.seat, vehicle.number, gun, target.id, sight.line if sight else None
        )
        if shot.cover:
            yield events.InCover(target.seat, target.number)
        landed = yield from strike(
            target, shot.dice, vehicle.seat, cover=shot.cover, blast=Trait.BLAST in traits
        )
        if landed and Trait.FIRE in traits and not target.on_fire:
            target.on_fire = True
            yield events.CaughtFire(target.seat, target.number)
