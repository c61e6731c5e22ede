"""What a referee can change in a game. A place is whole millimetres, and degrees anticlockwise."""

from collections.abc import Iterator, Sequence
from functools import partial

from hairpin.api import (
    Control,
    Count,
    Counts,
    Grip,
    Place,
    Player,
    Pose,
    Question,
    Rect,
    seats_from,
)
from hairpin_skid import names
from hairpin_skid.board import sights
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import Topic
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.geometry.shapes import TablePose, overlapping
from hairpin_skid.moments import Effect, effects_of
from hairpin_skid.position import Drop, Race, Status, Vehicle, Wreck
from hairpin_skid.rules import arrivals, calls
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.words import _

_MOST = 30
"""Of the counters that the rules do not limit."""


def controls(race: Race, players: Sequence[Player]) -> Iterator[Control]:
    players = players[: race.seats]
    yield from _game(race, players)
    for seat, player in enumerate(players):
        yield from _votes(race, seat, player)
        if race.clerk and race.pole is not None:
            yield from arrivals.spares(race, Counts(f"team-{seat}", seat, player.name, race), seat)
    for vehicle in race.vehicles:
        name = names.vehicle_name(race.terms, vehicle.number, players)
        if vehicle.status is not Status.WAITING:
            yield from _counters(race, vehicle, _counts(race, vehicle, players))
        if race.terms.options.at_the_table:
            yield from _mines(race, vehicle, name)
        else:
            yield from _placing(race, vehicle, name)
    if not race.terms.options.at_the_table:
        yield from _litter(race)
        yield from _loose_terrain(race)
    elif race.sentries:
        yield from _sentries(race)


def mid_turn_counts(race: Race, players: Sequence[Player], question: Question) -> Iterator[Count]:
    """The numbers on the dashboards, except while votes are being spent on them."""
    if question.topic == Topic.VOTES:
        return
    for seat, player in enumerate(players[: race.seats]):
        yield from _votes(race, seat, player)
    for vehicle in race.vehicles:
        if vehicle.in_play:
            yield from _numbers(race, vehicle, _counts(race, vehicle, players))


def settle(race: Race) -> None:
    """Refuse what only play may bring about."""
    race.retired = tuple(seat for seat in race.retired if not race.team(seat))
    if race.acting is not None and not race.is_left_to_the_table:
        race.vehicle(race.acting).activated = False
        calls.end(race)
    if not scenario_of(race).respawns:
        left = {v.seat for v in race.vehicles if v.status is not Status.GONE and not v.is_drone}
        if len(left) < 2 and not race.clerk:
            raise ValueError(_("at least two players must still be in"))
    waiting = [vehicle for vehicle in race.vehicles if vehicle.status is Status.WAITING]
    if not board_of(race).grid_has_room(waiting):
        raise ValueError(_("that leaves no room on the grid for those still to deploy"))


def _up_to(value: int, most: int = _MOST) -> range:
    return range(max(value, most) + 1)


def _game(race: Race, players: Sequence[Player]) -> Iterator[Count]:
    def set_phase(phase: int) -> None:
        race.phase = phase
        race.leave_to_the_table(None)
        if race.clerk:
            for vehicle in race.vehicles:
                vehicle.activated = False

    def set_loot(count: int) -> None:
        race.loot = ((0, 0),) * count

    def pass_to(seat: int) -> None:
        race.leave_to_the_table(None)
        if not any(race.is_due(v) or v.number == race.acting for v in race.team(seat)):
            raise ValueError(_("that player has no vehicle left to activate in this gear phase"))
        race.active = seat

    if not race.phase:
        return
    counts = Counts("game", None, _("The game"), race)
    seats = {seat: player.name for seat, player in enumerate(players)}
    due = (
        seat
        for seat in seats_from(race.active, race.seats)
        if any(map(race.is_due, race.team(seat)))
    )
    active = next(due, race.active) if race.acting is None else race.vehicle(race.acting).seat
    yield counts.number("active", _("Whose turn"), seats, active, pass_to)
    yield counts.number("pole", _("Pole"), seats)
    yield counts.number("round", _("Round"), range(1, race.terms.options.round_limit + 1))
    yield counts.number("phase", _("Gear phase"), range(1, TOP_GEAR + 1), set_to=set_phase)
    if (loot := scenario_of(race).loot) and race.terms.options.at_the_table:
        title, lying = _(names.LOOSE[loot]), len(race.loot)
        yield counts.number("loot", title, _up_to(lying, 60), lying, set_loot)


def _votes(race: Race, seat: int, player: Player) -> Iterator[Count]:
    if race.terms.has_votes or race.votes[seat]:
        counts, votes = Counts(f"team-{seat}", seat, player.name, race), race.votes[seat]
        set_votes = partial(race.votes.__setitem__, seat)
        yield counts.number("votes", _("Votes"), _up_to(votes), votes, set_votes)


def _counts(race: Race, vehicle: Vehicle, players: Sequence[Player]) -> Counts:
    name = names.vehicle_name(race.terms, vehicle.number, players)
    return Counts(vehicle.id, vehicle.seat, name, vehicle)


def _counters(race: Race, vehicle: Vehicle, counts: Counts) -> Iterator[Count]:
    def set_in_play(on: bool) -> None:
        vehicle.status = Status.IN_PLAY if on else Status.GONE
        vehicle.hull = max(vehicle.hull, int(on))

    yield counts.switch("in-play", _("In play"), vehicle.in_play, set_in_play)
    if vehicle.in_play:
        yield from _numbers(race, vehicle, counts)
        yield counts.switch("activated", _("Has activated"))


def _numbers(race: Race, vehicle: Vehicle, counts: Counts) -> Iterator[Count]:
    """A group that takes the last of a hull is offered the wreck."""

    def set_ammo(gun: int, count: int) -> None:
        vehicle.add_ammo(gun, count - vehicle.ammo[gun])

    build, least_hull = race.build(vehicle), 0 if race.clerk else min(vehicle.hull, 1)
    yield counts.number("gear", _("Gear"), range(1, build.type.top_gear + 1))
    yield counts.number("hazards", _("Hazards"), _up_to(vehicle.hazards))
    yield counts.number("hull", _("Hull"), range(least_hull, build.hull + 1))
    if race.terms.gates:
        yield counts.number("gates", _("Gates"), _up_to(vehicle.gates, len(race.terms.gates) - 1))
    for index, (gun, ammo) in enumerate(zip(build.guns, vehicle.ammo, strict=True)):
        if gun.weapon.ammo is not None:
            allowed, load = _up_to(ammo, gun.weapon.ammo), partial(set_ammo, index)
            title = _("Ammo: {weapon}").format(weapon=_(gun.weapon.name))
            yield counts.number(f"ammo-{index}", title, allowed, ammo, load)
    yield counts.switch("on_fire", _("On fire"))
    if loot := scenario_of(race).loot:
        yield counts.number("loot", _(names.LOOT[loot]), _up_to(vehicle.loot))
    for effect in effects_of(race, vehicle):
        if effect.ammo:
            yield _used(race, vehicle, effect, counts)


def _used(race: Race, vehicle: Vehicle, effect: Effect, counts: Counts) -> Count:
    def set_used(count: int) -> None:
        effect.note(vehicle, count - effect.used(vehicle))

    name, used, most = f"{effect.id}_used", effect.used(vehicle), effect.full_ammo(race, vehicle)
    title = _("{part} used").format(part=names.part_name(race.terms, effect.id))
    if max(used, most) == 1:
        return counts.switch(name, title, bool(used), set_used)
    return counts.number(name, title, _up_to(used, most), used, set_used)


def _mines(race: Race, vehicle: Vehicle, name: str) -> Iterator[Count]:
    """On a real table, Hairpin knows only how many each gun has laid. Oil is just bad ground."""

    def lay(gun: int, count: int) -> None:
        others = (drop for drop in race.drops if drop[:2] != (vehicle.number, gun))
        race.drops = (*others, *(Drop(vehicle.number, gun, ()) for _each in range(count)))

    counts = Counts(vehicle.id, vehicle.seat, name, vehicle)
    for index, gun in enumerate(race.build(vehicle).guns):
        if Trait.DROPPED in gun.weapon.traits and not gun.weapon.is_just_bad_ground:
            laid = sum(drop[:2] == (vehicle.number, index) for drop in race.drops)
            title = _("On the table: {weapon}").format(weapon=_(gun.weapon.name))
            yield counts.number(f"laid-{index}", title, _up_to(laid), laid, partial(lay, index))


def _placing(race: Race, vehicle: Vehicle, name: str) -> Iterator[Control]:
    def put(place: Place) -> None:
        vehicle.pose, vehicle.status, vehicle.hull = _pose(place), Status.IN_PLAY, vehicle.hull or 1

    def remove() -> None:
        vehicle.status = Status.GONE

    def set_part(part: str, value: int) -> None:
        vehicle.pose = vehicle.pose._replace(**{part: value})

    if not vehicle.in_play:
        yield Grip(vehicle.id, vehicle.seat, name, "", _locate, put)
        return
    yield Grip(vehicle.id, vehicle.seat, name, vehicle.id, _locate, put, remove, turns=True)
    counts, (x, y, heading) = Counts(vehicle.id, vehicle.seat, name, vehicle), vehicle.pose
    width, depth = race.terms.table.size
    for part, title, value, most in (
        ("x", _("From the left (mm)"), x, width),
        ("y", _("From the bottom (mm)"), y, depth),
        ("heading", _("Heading (degrees)"), round(heading) % 360, 359),
    ):
        allowed, now = range(round(most) + 1), min(max(round(value), 0), round(most))
        yield counts.number(part, title, allowed, now, partial(set_part, part))


def _litter(race: Race) -> Iterator[Grip]:
    def put_wreck(index: int, number: int, place: Place) -> None:
        wreck = Wreck(f"wreck-{index}", number, _on_the_table(race, place))
        others = (each for each in race.obstructions() if each.id != wreck.id)
        if overlapping(race.terms.builds[number].body, wreck.pose, others):
            raise ValueError(_("the wreck overlaps something"))
        race.wrecks = (*race.wrecks[:index], wreck, *race.wrecks[index + 1 :])

    def put_drop(index: int, drop: Drop, place: Place | None) -> None:
        moved = [] if place is None else [_moved(drop, _on_the_table(race, place))]
        race.drops = (*race.drops[:index], *moved, *race.drops[index + 1 :])

    for index, (name, number, _where) in enumerate(race.wrecks):
        if name not in race.destroyed:
            put, remove = partial(put_wreck, index, number), partial(_destroy, race, name)
            yield Grip(name, None, _("Wreck"), name, _locate, put, remove, turns=True)
    yield Grip("new-wreck", None, _("Wreck"), "", _locate, partial(put_wreck, len(race.wrecks), 0))
    for index, drop in enumerate(race.drops):
        put, title = partial(put_drop, index, drop), _(race.weapon_of(drop).name)
        yield Grip(
            f"drop-{index}", None, title, drop.piece_id(index), _locate, put, partial(put, None)
        )
    for title, drop in _could_be_dropped(race).items():
        put = partial(put_drop, len(race.drops), drop)
        yield Grip(f"new-drop-{drop.vehicle}-{drop.gun}", None, _(title), "", _locate, put)


def _sentries(race: Race) -> Iterator[Count]:
    def stand(name: str, stands: bool) -> None:
        others = tuple(each for each in race.destroyed if each != name)
        race.destroyed = others if stands else (*others, name)

    counts = Counts("game", None, _("The game"), race)
    for sentry in race.sentries:
        title, stands = names.sentry_name(sentry.id), sentry.id not in race.destroyed
        yield counts.switch(sentry.id, title, stands, partial(stand, sentry.id))


def _loose_terrain(race: Race) -> Iterator[Grip]:
    def refuse(place: Place) -> None:
        raise ValueError(_("a barrel or a fence can be taken off, but not moved"))

    for piece in race.obstructions():
        if piece.destructible and not piece.id.startswith("wreck-"):
            title, remove = (
                names.thing_name(race.terms, piece.id, ()),
                partial(_destroy, race, piece.id),
            )
            yield Grip(piece.id, None, title, piece.id, _locate, refuse, remove)


def _destroy(race: Race, name: str) -> None:
    race.destroyed += (name,)


def _could_be_dropped(race: Race) -> dict[str, Drop]:
    return {
        gun.weapon.name: Drop(
            vehicle.number, index, sights.drop_outline(race, vehicle, gun, left=True)
        )
        for vehicle in race.vehicles
        for index, gun in enumerate(race.build(vehicle).guns)
        if Trait.DROPPED in gun.weapon.traits
    }


def _moved(drop: Drop, to: TablePose) -> Drop:
    x, y = Rect.around(drop.outline).centre
    outline = tuple((round(a + to.x - x, 5), round(b + to.y - y, 5)) for a, b in drop.outline)
    return drop._replace(outline=outline)


def _on_the_table(race: Race, place: Place) -> TablePose:
    pose = _pose(place)
    if not race.terms.table.holds((pose[:2],)):
        raise ValueError(_("that is off the table"))
    return pose


def _pose(place: Place) -> TablePose:
    if len(place) != len(TablePose._fields):
        raise ValueError(_("a place is three numbers: x, y and a heading"))
    x, y, heading = (min(max(part, -9999), 9999) for part in place)
    return TablePose(x, y, heading % 360)


def _locate(pose: Pose) -> Place:
    return round(pose.x), round(-pose.y), round(-pose.angle) % 360
