"""What stands on the table: vehicles, trailers, wrecks, drops, sentry guns and loot."""

from collections.abc import Iterator, Sequence
from math import dist

from hairpin.api import Disc, Figure, Label, Layer, Line, Piece, Player, Point, Rect, Shape, bearing
from hairpin_skid import names
from hairpin_skid.content.catalogue import Range, Trait, Weapon
from hairpin_skid.content.vehicles import trailer_picture
from hairpin_skid.geometry.shapes import Body, TablePose, overlapping
from hairpin_skid.moments import Effect, figure
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import can_run_out
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.view import art, ground, icons, table
from hairpin_skid.words import _

_COUNTER = Body(14, 14)
_DROPS = {
    "caltrop-dropper": ("caltrops", "#60505860"),
    "glue-dropper": ("glue", "#70b7d98a"),
}
"""The picture and the colour of a drop that its traits would not tell from another."""


def vehicle_piece(race: Race, vehicle: Vehicle, players: Sequence[Player]) -> Piece:
    figures = _model(race, vehicle, players)
    outline = Rect.centred(*race.build(vehicle).body).corners
    name = describe(race, vehicle, players)
    pose, opacity = table.pose(vehicle.pose), _opacity(race, vehicle)
    return Piece(vehicle.id, name, Layer.VEHICLES, figures, pose, outline, opacity=opacity)


def _opacity(race: Race, vehicle: Vehicle) -> float:
    """One that nothing can shoot is seen through."""
    return 1 if figure(race, vehicle, Effect.takes_part_in_shooting, True) else 0.5


def trailer_id(vehicle: Vehicle) -> str:
    return f"trailer-{vehicle.number}"


def trailers(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    for vehicle in race.vehicles:
        if vehicle.on_table and race.build(vehicle).rig:
            body, pose = race.bodies(vehicle)[1]
            yield Piece(
                trailer_id(vehicle),
                describe(race, vehicle, players),
                Layer.VEHICLES,
                trailer_model(body, players[vehicle.seat].colour),
                table.pose(pose),
                Rect.centred(*body).corners,
                opacity=_opacity(race, vehicle),
            )


def trailer_model(body: Body, colour: str) -> tuple[Figure, ...]:
    base = Rect.centred(*body)
    picture = art.picture(trailer_picture(body), base, colour)
    return Shape(base.corners, "#e0585049", art.INK, 0.8), picture


def trailer_ghost(
    race: Race, vehicle: Vehicle, players: Sequence[Player], cab: TablePose, hitch: float
) -> list[Piece]:
    if not (rig := race.build(vehicle).rig):
        return []
    figures = trailer_model(rig.trailer, players[vehicle.seat].colour)
    pose = table.pose(rig.trailer_pose(cab, hitch))
    return [Piece("ghost-trailer", "", Layer.SKY, figures, pose, opacity=0.6)]


def ghost(race: Race, vehicle: Vehicle, players: Sequence[Player], pose: TablePose) -> Piece:
    return Piece(
        "ghost", "", Layer.SKY, _model(race, vehicle, players), table.pose(pose), opacity=0.6
    )


def _model(race: Race, vehicle: Vehicle, players: Sequence[Player]) -> tuple[Figure, ...]:
    """The miniature on its base. The base is the outline that collides, with a white front edge."""
    build, colour = race.build(vehicle), players[vehicle.seat].colour
    base = Rect.centred(*build.body)
    length, width = build.body
    number = Label(str(vehicle.seat + 1), (-4, 0), 11, art.INK, bold=True)
    return (
        Shape(base.corners, "#e0585049", art.INK, 0.8),
        Line(((length / 2 - 1, -width / 2), (length / 2 - 1, width / 2)), art.WHITE, 2),
        art.picture(build.model, Rect.centred(length - 3, width - 1, (-1, 0)), colour),
        *(() if vehicle.is_drone else (Disc((-4, 0), 7, art.WHITE, art.INK, 0.8), number)),
    )


def status_id(vehicle: Vehicle) -> str:
    return f"status-{vehicle.number}"


def status_piece(race: Race, vehicle: Vehicle, players: Sequence[Player], at: Point) -> Piece:
    """Its smoke, and its gear, hazards and hull. They lie under the vehicles, and hide none."""
    figures = (*_smoke(race, vehicle), *_counters(vehicle, at))
    if vehicle.loot and scenario_of(race).loot == "pennant":
        figures += art.loot("pennant", 14, (0, -at[1] * 1.15) if at[1] else (0, -31))
    size = (60, 20) if at[1] else (20, 60)
    name, outline = describe(race, vehicle, players), Rect.centred(*size, at).corners
    return Piece(status_id(vehicle), name, Layer.TOKENS, figures, table.pose(vehicle.pose), outline)


def room_for_counters(race: Race, vehicle: Vehicle) -> Point:
    """To its right, to its left or behind it: the first that hides no vehicle or obstacle."""
    length, width = race.build(vehicle).body
    places = (0, width / 2 + 12), (0, -width / 2 - 12), (-length / 2 - 12, 0)
    others = [
        each
        for each in race.vehicles
        if each is not vehicle and each.on_table and dist(each.pose[:2], vehicle.pose[:2]) < 150
    ]
    obstacles = [each for each in race.obstructions(vehicle) if each.id in race.terms.terrain]

    def covered(at: Point) -> int:
        spots = [vehicle.pose.point(*table.spot(spot)) for spot in _row(at, 3)]
        on_obstacles = (overlapping(_COUNTER, TablePose(*spot, 0), obstacles) for spot in spots)
        return sum(map(bool, on_obstacles)) + sum(
            abs(ahead) < race.build(other).body.length / 2 + 18
            and abs(aside) < race.build(other).body.width / 2 + 18
            for other in others
            for ahead, aside in map(other.pose.sees, spots)
        )

    return min(places, key=covered)


def _row(at: Point, count: int) -> list[Point]:
    steps = [(index - (count - 1) / 2) * 21 for index in range(count)]
    return [(step, at[1]) if at[1] else (at[0], step) for step in steps]


def _counters(vehicle: Vehicle, at: Point) -> Iterator[Figure]:
    tokens = [(f"▲{vehicle.hazards}", art.AMBER, art.INK)] if vehicle.hazards else []
    is_sound = vehicle.hull and not vehicle.on_fire
    tokens.append((f"♥{vehicle.hull}", art.GREEN if is_sound else art.RED, art.WHITE))
    first, *others = _row(at, 1 + len(tokens))
    yield from icons.gear(vehicle.gear, first, 10.5)
    for spot, (text, fill, ink) in zip(others, tokens, strict=True):
        yield Disc(spot, 10.3, fill)
        yield Label(text, spot, 11, ink, bold=True, room=(20, 14))


def is_smoking(race: Race, vehicle: Vehicle) -> bool:
    return vehicle.on_fire or 2 * vehicle.hull <= race.build(vehicle).hull


def _smoke(race: Race, vehicle: Vehicle) -> Iterator[Figure]:
    if not is_smoking(race, vehicle):
        return
    tail = -race.build(vehicle).body.length / 2
    for back, aside, radius, opacity in ((2, 2, 9, 170), (13, -3, 11, 120), (27, 3, 13, 70)):
        yield Disc((tail - back, aside), radius, f"#{opacity:02x}2e2c2b")
    if vehicle.on_fire:
        for length, fill in ((22, "#f0642d"), (12, art.LIGHT)):
            tongues = ((0, -9), (-0.7, -7), (-0.4, -3), (-1, 0), (-0.4, 3), (-0.7, 7), (0, 9))
            yield Shape(tuple((tail + x * length, y) for x, y in tongues), fill)


def describe(race: Race, vehicle: Vehicle, players: Sequence[Player]) -> str:
    build = race.build(vehicle)
    state = _("gear {gear}, hazards {hazards}, hull {hull} of {full}").format(
        gear=vehicle.gear, hazards=vehicle.hazards, hull=vehicle.hull, full=build.hull
    )
    guns = (
        _(gun.weapon.name) + (f" ({ammo})" if can_run_out(race, vehicle, gun) else "")
        for gun, ammo in zip(build.guns, vehicle.ammo, strict=True)
        if not gun.is_handgun
    )
    name = names.vehicle_name(race.terms, vehicle.number, players)
    fire = _("on fire") if vehicle.on_fire else ""
    return names.listed(name, _(build.type.name), state, fire, ", ".join(guns))


def litter(race: Race) -> Iterator[Piece]:
    for name, number, pose in race.wrecks:
        if name not in race.destroyed:
            base = Rect.centred(*race.terms.builds[number].body)
            figures = (Shape(base.corners, "#c0403a35", art.INK, 0.8), art.picture("wreck", base))
            about = _("Wreck: it never stops a move, but it is a collision")
            yield Piece(name, about, Layer.TOKENS, figures, table.pose(pose), base.corners)
    for index, drop in enumerate(race.drops):
        weapon, outline = (
            race.weapon_of(drop),
            table.outline(drop.outline),
        )
        name, fill = _DROPS.get(race.terms.gun(drop.vehicle, drop.gun).key) or _look(weapon)
        size = 44 if Range.LARGE_BURST in weapon.dice else 28
        icon = art.picture(name, Rect.centred(size, size, Rect.around(outline).centre))
        patch = Shape(outline, fill, art.INK, 0.8)
        yield Piece(
            drop.piece_id(index),
            names.weapon_name(race.terms, drop.vehicle, drop.gun),
            Layer.MARKS,
            (patch, icon),
            outline=outline,
        )


def _look(weapon: Weapon) -> tuple[str, str]:
    if Trait.SMOKE in weapon.traits:
        return "smoke", "#a0b9bcc2"
    if Trait.FIRE in weapon.traits:
        return "napalm", "#80f0642d"
    return ("oil", "#90201c30") if Trait.TREACHEROUS in weapon.traits else ("mine", "#60d63b32")


def sentries_and_loot(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    for sentry in race.standing_sentries():
        colour = art.RED if sentry.seat is None else players[sentry.seat].colour
        about = _("Sentry gun: {dice} at a rival that stops within its ring. Hull {hull}").format(
            dice=names.dice(sentry.dice), hull=sentry.hull
        )
        pose, reach = table.pose(sentry.pose), race.terms.reaches[Range.MEDIUM].length
        yield ground.sentry_piece(sentry.id, about, pose, colour)
        yield ground.sentry_ring(f"ring-{sentry.id}", pose, colour, reach)
    for at in dict.fromkeys(race.loot):
        yield ground.loot_piece(scenario_of(race).loot, at)


def marks(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    """A ring for each vehicle that has yet to activate, and the way to a gate or to loot."""
    for vehicle in filter(race.is_due, race.vehicles):
        ring = (
            Disc(
                (0, 0),
                race.build(vehicle).body.reach + 5,
                "#30ffffff",
                players[vehicle.seat].colour,
                2.2,
            ),
        )
        yield Piece(f"due-{vehicle.number}", "", Layer.MARKS, ring, table.pose(vehicle.pose))
    if race.now.vehicle is None or not race.phase:
        return
    vehicle = race.vehicle(race.now.vehicle)
    gates = [gate[:2] for gate in race.terms.gates[vehicle.gates :][:1]]
    if vehicle.in_play and (goals := gates or race.loot):
        goal = min(goals, key=lambda at: dist(at, vehicle.pose[:2]))
        start = vehicle.pose._replace(heading=bearing(vehicle.pose[:2], goal)).point(60)
        line = Line(table.outline((start, goal)), "#70ffffff", 2, dash=7)
        yield Piece(f"way-{vehicle.number}-{vehicle.pose}", "", Layer.MARKS, (line,))
