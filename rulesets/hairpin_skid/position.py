"""The state of a game."""

from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from math import isfinite
from typing import Any, NamedTuple

from hairpin.api import CompanionPosition, Outline, Point
from hairpin_skid.content.catalogue import Weapon
from hairpin_skid.content.layouts import SENTRY
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.content.vehicles import Build, Gun
from hairpin_skid.geometry import rigs
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import HAIR, Obstruction, TablePose, overlapping, parked
from hairpin_skid.terms import DRONES, SPARES, Terms
from hairpin_skid.underway import SoFar, Underway
from hairpin_skid.words import _

WIPEOUT = 6
SENTRY_HULL = 2


class Status(StrEnum):
    WAITING = "waiting"
    IN_PLAY = "in-play"
    WRECKED = "wrecked"
    """At 0 hull, and still making its last move."""
    GONE = "gone"


@dataclass(slots=True)
class Vehicle:
    number: int
    seat: int
    hull: int
    ammo: tuple[int, ...]
    """For each of its guns; 0 for one that needs none."""
    pose: TablePose = TablePose(0, 0, 0)  # noqa: RUF009 (a tuple cannot change)
    status: Status = Status.WAITING
    gear: int = 1
    hazards: int = 0
    gates: int = 0
    on_fire: bool = False
    activated: bool = False
    """In this gear phase."""
    waived: int = 0
    """The hazards that it had when the group waived its wipeout. With more, it is offered again."""
    hitch: float = 0
    loot: int = 0
    """The zombies or the pennants that it has."""
    counters: dict[str, int] = field(default_factory=dict)
    """What its parts remember. Copies of the vehicle share it, so it is replaced, never changed."""

    @classmethod
    def new(cls, number: int, terms: Terms) -> "Vehicle":
        build = terms.builds[number]
        ammo = tuple(gun.weapon.ammo or 0 for gun in build.guns)
        return cls(number, terms.owners[number], build.hull, ammo)

    @property
    def id(self) -> str:
        return f"vehicle-{self.number}"

    @property
    def in_play(self) -> bool:
        return self.status is Status.IN_PLAY

    @property
    def on_table(self) -> bool:
        return self.status is Status.IN_PLAY or self.status is Status.WRECKED

    @property
    def is_drone(self) -> bool:
        """Whether a weapon set it down. It then counts for no scoring, votes or perks."""
        return self.number >= DRONES

    def set_counter(self, name: str, count: int) -> None:
        counters = self.counters | {name: int(count)}
        self.counters = {key: value for key, value in counters.items() if value}

    def clear_hazards(self, count: int) -> None:
        self.hazards = max(self.hazards - count, 0)
        self.on_fire = self.on_fire and self.hazards > 0
        self.waived = min(self.waived, self.hazards)

    def add_ammo(self, gun: int, count: int) -> None:
        self.ammo = (*self.ammo[:gun], max(self.ammo[gun] + count, 0), *self.ammo[gun + 1 :])


class Wreck(NamedTuple):
    id: str
    vehicle: int
    pose: TablePose


class Sentry(NamedTuple):
    """A gun that stands on the table. An arena's own have no `seat`."""

    id: str
    seat: int | None
    pose: TablePose
    dice: int
    hull: int = SENTRY_HULL


class Drop(NamedTuple):
    """Mines, oil or the like, from a vehicle's gun."""

    vehicle: int
    gun: int
    outline: Outline

    def piece_id(self, index: int) -> str:
        """The index alone would not do: when one is taken away, the next would glide over."""
        return f"drop-{index}-{self.outline[0]}"


@dataclass(slots=True)
class Race(CompanionPosition):
    terms: Terms = field(compare=False, repr=False)
    vehicles: list[Vehicle]
    votes: list[int]
    now: Underway
    wrecks: tuple[Wreck, ...] = ()
    drops: tuple[Drop, ...] = ()
    destroyed: tuple[str, ...] = ()
    """The ids of the terrain and the wrecks that have been smashed."""
    round: int = 0
    phase: int = 0
    """0 between rounds."""
    pole: int | None = None
    active: int = 0
    over: bool = False
    winner: int | None = None
    acting: int | None = None
    """The vehicle whose activation has been left to the table."""
    so_far: SoFar = SoFar()  # noqa: RUF009 (a tuple cannot change)
    retired: tuple[int, ...] = ()
    sentries: tuple[Sentry, ...] = ()
    loot: tuple[Point, ...] = ()
    """The zombies or the pennants that lie on the table."""
    weapons_used: tuple[str, ...] = ()
    pole_is_held: bool = False
    bonuses: tuple[int, ...] = ()
    """The vehicles that activate next, out of turn."""

    @classmethod
    def upgraded(cls, saved: dict[str, Any]) -> dict[str, Any]:
        for vehicle in saved.get("vehicles", ()):
            if "nitro_used" in vehicle:
                vehicle["counters"] = {"nitro_used": 1} if vehicle.pop("nitro_used") else {}
        return saved

    @classmethod
    def before_deployment(cls, terms: Terms) -> "Race":
        vehicles = [Vehicle.new(number, terms) for number in terms.builds if number < SPARES]
        return cls(terms, vehicles, [0] * terms.seats, Underway())

    def copy(self) -> "Race":
        twin = copy(self)
        twin.vehicles, twin.votes, twin.now = (
            [copy(v) for v in self.vehicles],
            list(self.votes),
            copy(self.now),
        )
        return twin

    @property
    def seats(self) -> int:
        return len(self.votes)

    def vehicle(self, number: int) -> Vehicle:
        if number < SPARES:
            return self.vehicles[number]
        return next(vehicle for vehicle in self.vehicles if vehicle.number == number)

    def fleet(self, seat: int) -> list[Vehicle]:
        """All of a player's vehicles, in play or not, apart from drones."""
        return [each for each in self.vehicles if each.seat == seat and not each.is_drone]

    def runners(self, seat: int) -> list[Vehicle]:
        """Those of the fleet that are in play."""
        return [each for each in self.team(seat) if not each.is_drone]

    def bring_on(self, number: int) -> Vehicle:
        """Put a spare or a drone in play, as new."""
        vehicle = Vehicle.new(number, self.terms)
        vehicle.status = Status.IN_PLAY
        others = (each for each in self.vehicles if each.number != number)
        self.vehicles = sorted([*others, vehicle], key=lambda each: each.number)
        return vehicle

    def build(self, vehicle: Vehicle) -> Build:
        return self.terms.builds[vehicle.number]

    def team(self, seat: int) -> list[Vehicle]:
        """A player's vehicles that are in play."""
        return [vehicle for vehicle in self.vehicles if vehicle.seat == seat and vehicle.in_play]

    def rivals(self, vehicle: Vehicle) -> list[Vehicle]:
        return [other for other in self.vehicles if other.seat != vehicle.seat and other.in_play]

    def gun(self, vehicle: Vehicle, gun: int) -> Gun:
        return self.terms.gun(vehicle.number, gun)

    def weapon(self, vehicle: Vehicle, gun: int) -> Weapon:
        return self.terms.gun(vehicle.number, gun).weapon

    def weapon_of(self, drop: Drop) -> Weapon:
        return self.terms.gun(drop.vehicle, drop.gun).weapon

    def is_activating(self, vehicle: Vehicle) -> bool:
        return vehicle.number in (self.acting, self.now.activating)

    def standing_sentries(self) -> list[Sentry]:
        return [each for each in self.sentries if each.id not in self.destroyed]

    def set_up_sentry(self, seat: int | None, pose: TablePose, dice: int) -> None:
        self.sentries += (Sentry(f"sentry-{len(self.sentries)}", seat, pose, dice),)

    def leave_wreck(self, like: int, pose: TablePose) -> None:
        self.wrecks += (Wreck(f"wreck-{len(self.wrecks)}", like, pose),)

    def is_due(self, vehicle: Vehicle) -> bool:
        """Whether it has yet to activate in this gear phase."""
        return vehicle.gear >= self.phase > 0 and not vehicle.activated and vehicle.in_play

    def named(self, name: str) -> Vehicle | None:
        """The vehicle that an obstruction's id stands for, if any."""
        kind, _dash, number = name.partition("-")
        return self.vehicle(int(number)) if kind == "vehicle" else None

    def shape(self, vehicle: Vehicle) -> Obstruction:
        build = self.terms.builds[vehicle.number]
        if build.rig:
            return rigs.parked(vehicle.id, build.rig, vehicle.pose, vehicle.hitch)
        return parked(vehicle.id, build.body, vehicle.pose)

    def bodies(self, vehicle: Vehicle, pose: TablePose | None = None) -> tuple[Placed, ...]:
        """Its own and any trailer's, where they are or as they would be."""
        build, pose = self.build(vehicle), pose or vehicle.pose
        return build.rig.bodies(pose, vehicle.hitch) if build.rig else ((build.body, pose),)

    def obstructions(self, besides: Vehicle | None = None) -> list[Obstruction]:
        vehicles = [self.shape(v) for v in self.vehicles if v is not besides and v.on_table]
        return [*_still_things(self.terms, self.wrecks, self.sentries, self.destroyed), *vehicles]

    def is_off_table(self, vehicle: Vehicle, pose: TablePose) -> bool:
        body, table = self.build(vehicle).body, self.terms.table
        (width, depth), (x, y, _heading) = table.size, pose
        near_the_edge = min(x, y, width - x, depth - y) < body.reach
        return near_the_edge and not table.holds(body.corners(pose, HAIR))

    def check(self) -> None:
        seats, terms = range(self.seats), self.terms
        numbers = [vehicle.number for vehicle in self.vehicles]
        if (
            numbers != sorted({*numbers, *(number for number in terms.builds if number < SPARES)})
            or any(terms.owners.get(vehicle.number) != vehicle.seat for vehicle in self.vehicles)
            or len(seats) != terms.seats
            or self.acting not in (None, *numbers)
            or any(seat not in seats for seat in (self.pole or 0, self.active, self.winner or 0))
            or not (0 <= self.phase <= TOP_GEAR and self.round >= 0 and min(self.votes) >= 0)
            or self.now != Underway()
            or not {*self.bonuses} <= {*numbers}
            or any(
                each.id != f"sentry-{index}" or each.seat not in (None, *seats) or each.dice < 0
                for index, each in enumerate(self.sentries)
            )
            or any(
                wreck.vehicle not in terms.builds or not wreck.id.startswith("wreck-")
                for wreck in self.wrecks
            )
            or any(
                n not in numbers
                or gun not in (*range(len(terms.builds[n].guns)), *terms.armoury)
                or (len(o) < 3 and not terms.options.at_the_table)
                for n, gun, o in self.drops
            )
        ):
            raise ValueError(_("its vehicles or its turn order are not those of the game"))
        for vehicle in self.vehicles:
            self._check_vehicle(vehicle, self.build(vehicle))

    def _check_vehicle(self, vehicle: Vehicle, build: Build) -> None:
        if not (
            1 <= vehicle.gear <= build.type.top_gear
            and (vehicle.in_play and not self.clerk) <= vehicle.hull <= build.hull
            and 0 <= vehicle.gates <= max(len(self.terms.gates) - (not self.over), 0)
            and len(vehicle.ammo) == len(build.guns)
            and min(vehicle.hazards, vehicle.loot, *vehicle.ammo) >= 0
            and abs(vehicle.hitch) <= rigs.MOST_BEND
            and all(abs(count) < 10_000 for count in vehicle.counters.values())
            and vehicle.status is not Status.WRECKED
            and all(isfinite(part) and abs(part) < 10_000 for part in vehicle.pose)
        ):
            raise ValueError(_("{name} has more or less than it can").format(name=build.name))
        if vehicle.in_play and not self.terms.options.at_the_table:
            self._check_place(vehicle, build)

    def _check_place(self, vehicle: Vehicle, build: Build) -> None:
        facts = {"seat": vehicle.seat + 1, "name": _(build.name)}
        for thing in self.obstructions(vehicle):
            # A move trims its own body by a hair, which leaves a corner up to √2 hairs deep.
            if not any(
                overlapping(body, pose, [thing], 2 * HAIR) for body, pose in self.bodies(vehicle)
            ):
                continue
            if other := self.named(thing.id):
                reason = _("player {seat}’s {name} overlaps player {other_seat}’s {other}")
                facts |= {"other_seat": other.seat + 1, "other": _(self.build(other).name)}
            else:
                reason = _("player {seat}’s {name} overlaps terrain or a wreck")
            raise ValueError(reason.format(**facts))
        if self.is_off_table(vehicle, vehicle.pose) and not self.over:
            raise ValueError(_("player {seat}’s {name} is off the table").format(**facts))


@lru_cache(maxsize=16)
def _still_things(
    terms: Terms,
    wrecks: tuple[Wreck, ...],
    sentries: tuple[Sentry, ...],
    destroyed: tuple[str, ...],
) -> tuple[Obstruction, ...]:
    hulks = (parked(name, terms.builds[number].body, pose, True) for name, number, pose in wrecks)
    guns = (parked(each.id, SENTRY, each.pose, True) for each in sentries)
    return tuple(each for each in (*terms.obstacles, *hulks, *guns) if each.id not in destroyed)
