"""What stands on the road: cars, wrecks, choppers and hazard tokens."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from hairpin.api import Disc, Figure, Label, Layer, Line, Piece, Plate, Player, Pose, Rect, Shape
from hairpin_vendeta.components.hexes import ROW, TILE_ROWS, Space
from hairpin_vendeta.components.pieces import Size
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.words import _

_BODY = Rect.centred(36, 26).corners
_RING = (Disc((0, 0), 21, "#40ffffff", art.WHITE, 1.3),)
_SMOKE = ("#70d8d8dc", "#80131316")
_NEAR_THE_FRONT = 7
"""The rows from the front edge within which a car threatens the rear tile."""


def vehicle_id(number: int) -> str:
    return f"vehicle-{number}"


def vehicles(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    """One that shares a space is the newcomer, and is drawn mounting the other."""
    standing = [vehicle for vehicle in race.vehicles if not vehicle.eliminated]
    taken = set()
    for vehicle in sorted(standing, key=lambda vehicle: vehicle.number == race.now.last_moved):
        pose = layout.pose(race, vehicle)
        if vehicle.space is not None and vehicle.space in taken:
            pose = Pose(pose.x - 15, pose.y - 10, pose.angle - 14)
        taken.add(vehicle.space)
        name = describe(vehicle, players)
        yield Piece(
            vehicle_id(vehicle.number),
            name,
            Layer.VEHICLES,
            _figures(vehicle, players),
            pose,
            _BODY,
        )
    if layout.is_crumbling(race):
        for number, space in race.now.falling or ():
            if all(vehicle.number != number for vehicle in standing):
                pose = Pose(*layout.spot(number, space, len(race.teams)))
                figures = _figures(Vehicle.numbered(number), players)
                yield Piece(vehicle_id(number), "", Layer.VEHICLES, figures, pose)


def ghost(vehicle: Vehicle, players: Sequence[Player], space: Space) -> Piece:
    return Piece(
        "ghost",
        "",
        Layer.SKY,
        _figures(vehicle, players),
        Pose(*layout.middle(space)),
        opacity=0.65,
    )


def _figures(vehicle: Vehicle, players: Sequence[Player]) -> tuple[Figure, ...]:
    if vehicle.seat is None:
        return art.WRECK
    return _car(vehicle.seat, vehicle.size, players[vehicle.seat].colour, len(vehicle.damage))


@lru_cache(maxsize=256)
def _car(seat: int, size: Size, colour: str, damage: int) -> tuple[Figure, ...]:
    """The damage tokens lie beside it, and each adds to its smoke."""
    length, width = art.CAR_SIZES[size]
    spots = [(7 - 8.5 * index, -width / 2 - 3.5) for index in range(damage)]
    pips = (figure for spot in spots for figure in art.damage_pip(spot, 4))
    smoke = (
        Disc((-length / 2 - 1.7 * puff, -3 - 3.2 * puff), 3 + 0.9 * puff, _SMOKE[damage - 1])
        for puff in range(2 + 2 * damage if damage else 0)
    )
    return *smoke, *art.car(seat, size, colour), *pips


def describe(vehicle: Vehicle, players: Sequence[Player]) -> str:
    parts = [names.vehicle_name(vehicle.number, players, opening=True)]
    parts.append(_("Start area") if vehicle.space is None else names.space_name(vehicle.space))
    if vehicle.damage:
        parts.append(_("Damaged") if vehicle.operable else _("Inoperable"))
    return " · ".join(parts)


def choppers(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    for team in race.teams:
        if team.chopper is not None:
            yield from chopper(team.seat, players[team.seat], team.chopper)


def chopper(seat: int, player: Player, space: Space, opacity: float = 1) -> tuple[Piece, Piece]:
    """A chopper hangs above its shadow, which is what marks its space."""
    x, y = layout.middle(space)
    shadow, body = _shadow_and_body(seat, player.colour)
    name = _("{name}’s chopper: whatever ends a turn under it is eliminated").format(
        name=player.name
    )
    return (
        Piece(
            f"shadow-{seat}",
            name,
            Layer.TOKENS,
            shadow,
            Pose(x, y),
            layout.hexagon(0),
            opacity=opacity,
        ),
        Piece(f"chopper-{seat}", "", Layer.SKY, body, chopper_pose(space), opacity=opacity),
    )


def chopper_pose(space: Space) -> Pose:
    x, y = layout.middle(space)
    return Pose(x + 2, y - 9)


@lru_cache(maxsize=64)
def _shadow_and_body(seat: int, colour: str) -> tuple[tuple[Figure, ...], tuple[Figure, ...]]:
    shadow = (
        Disc((0, 3), 14, "#55000000"),
        Shape(layout.hexagon(0, 0.9), None, colour, 1.6),
    )
    body = (
        art.picture("chopper", Rect.centred(45, 36, (-3, 0)), colour),
        *art.number(seat, 1, 4.2),
    )
    return shadow, body


def tokens(race: Race) -> Iterator[Piece]:
    hazards, outline = race.hazards, layout.hexagon(0)
    for space in hazards.face_down:
        name, pose = _("A face-down hazard: entering turns it over"), Pose(*layout.middle(space))
        yield Piece(f"token-{space}", name, Layer.TOKENS, art.FACE_DOWN, pose, outline)
    found = dict([race.now.found]) if race.now.found else {}
    for space, hazard in (hazards.face_up | found).items():
        x, y = layout.middle(space)
        # The one just found is held up, over the vehicle that found it.
        layer, pose = (
            (Layer.SKY, Pose(x, y - 34, 0, 1.4)) if space in found else (Layer.TOKENS, Pose(x, y))
        )
        name = _(names.HAZARDS[hazard])
        yield Piece(f"token-{space}", name, layer, art.FACE_UP[hazard], pose, outline, hazard)


def ring(race: Race, car: Vehicle) -> Piece:
    return Piece("mover", "", Layer.MARKS, _RING, layout.pose(race, car))


def marks(race: Race, focus: Rect) -> Iterator[Piece]:
    if race.now.car is not None and not race.vehicles[race.now.car].eliminated:
        yield ring(race, race.vehicles[race.now.car])
    lead = max((v.space or 0 for v in race.vehicles if v.seat is not None), default=0)
    if race.road.laid and not race.road.final and lead >= race.road.front - _NEAR_THE_FRONT * ROW:
        yield from _doom(race, focus)


def _doom(race: Race, focus: Rect) -> Iterator[Piece]:
    """Stripes on the rear tile, and a sign that stays in view wherever that tile is."""
    first_row = race.road.rear // ROW
    text = _("Tile {number} goes when a car leaves the front")
    text = text.format(number=first_row // TILE_ROWS + 1)
    yield Piece(f"doom-{first_row}", "", Layer.MARKS, _stripes(), Pose(first_row * layout.HEX))
    sign = Rect.centred(230, 20)
    words = Label(text, sign.centre, 10, art.WHITE, bold=True, room=(sign.width - 8, 18))
    pose = Pose(focus.centre[0], layout.TOP - layout.SIGN)
    yield Piece("doom", text, Layer.MARKS, (Plate(sign, 4, "#a3231b"), words), pose)


@cache
def _stripes() -> tuple[Figure, ...]:
    """Its outline follows the spaces, so that it is plain which cars are on it."""
    outline = (*layout.seam(0), *reversed(layout.seam(1)))
    top, bottom = layout.TOP + 14, layout.BOTTOM - 14
    stripes = (Line(((x, top), (x + 40, bottom)), "#38d01f14", 9) for x in range(8, 270, 26))
    return Shape(outline, "#22d01f14", art.RED, 2), *stripes
