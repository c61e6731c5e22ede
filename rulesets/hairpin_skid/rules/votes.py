"""The crowd's votes, and what they buy."""

from hairpin.api import Script, choose, roll
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, PLAIN_DIE, PRICES, Favour, Topic
from hairpin_skid.position import Race, Status, Vehicle


def gain_votes(race: Race, seat: int, count: int) -> Script[None]:
    if race.terms.gates:
        race.votes[seat] += count
        yield events.GainedVotes(seat, count)


def favours(race: Race, seat: int) -> list[str]:
    """What a player can afford just now."""
    if not race.votes[seat]:
        return []
    open_to_buy: list[tuple[Favour, str]] = []
    for vehicle in race.team(seat):
        build, number = race.build(vehicle), str(vehicle.number)
        if vehicle.gear < build.type.top_gear:
            open_to_buy.append((Favour.GEAR_UP, number))
        if vehicle.gear > 1:
            open_to_buy.append((Favour.GEAR_DOWN, number))
        if vehicle.hazards:
            open_to_buy.append((Favour.CALM, number))
        spent = (i for i, gun in enumerate(build.guns) if vehicle.ammo[i] < (gun.weapon.ammo or 0))
        open_to_buy += [(Favour.RELOAD, f"{number}:{gun}") for gun in spent]
    if not race.team(seat) and race.votes[seat] >= PRICES[Favour.RESPAWN]:
        lost = (v for v in race.vehicles if v.seat == seat and board_of(race).respawn_place(v))
        open_to_buy += [(Favour.RESPAWN, str(vehicle.number)) for vehicle in lost]
    return [
        f"{favour}:{rest}" for favour, rest in open_to_buy if PRICES[favour] <= race.votes[seat]
    ]


def read_favour(race: Race, option: str) -> tuple[Favour, Vehicle, int]:
    """The favour, its vehicle and, for a reload, its gun."""
    favour, number, *gun = option.split(":")
    return Favour(favour), race.vehicle(int(number)), int(gun[0]) if gun else 0


def spend_votes(race: Race, seat: int) -> Script[None]:
    while (option := (yield from choose(seat, Topic.VOTES, [DONE, *favours(race, seat)]))) != DONE:
        favour, vehicle, gun = read_favour(race, option)
        race.votes[seat] -= PRICES[favour]
        if favour is Favour.RELOAD:
            vehicle.add_ammo(gun, 1)
        elif favour is Favour.RESPAWN:
            respawn(race, vehicle)
        elif favour in (Favour.GEAR_UP, Favour.GEAR_DOWN):
            vehicle.gear += 1 if favour is Favour.GEAR_UP else -1
            vehicle.hazards += 1
        yield events.SpentVotes(seat, vehicle.number, favour)
        if favour is Favour.CALM:
            count = min((yield from roll(PLAIN_DIE, by=seat)), vehicle.hazards)
            vehicle.clear_hazards(count)
            yield events.Calmed(seat, vehicle.number, count)


def respawn(race: Race, vehicle: Vehicle) -> None:
    pose = board_of(race).respawn_place(vehicle)
    assert pose
    vehicle.pose, vehicle.status, vehicle.gear = pose, Status.IN_PLAY, 1
    vehicle.hull = (race.build(vehicle).hull + 1) // 2
    vehicle.clear_hazards(vehicle.hazards)
