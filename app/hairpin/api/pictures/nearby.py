"""What is near each vehicle of a scene, in words, from the pieces' outlines alone."""

from collections.abc import Iterator
from math import dist

from hairpin.api.pictures.curves import bearing, place
from hairpin.api.pictures.scene import Layer, Outline, Piece, Point, Scene
from hairpin.words import _

_REACH = 300
_TOUCHING = 2
_MOST_THINGS = 5


def nearby(scene: Scene) -> list[str]:
    """A line for each vehicle, from the middle of the scene's focus outwards.

    Pieces with a vehicle's name, such as its counters or its trailer, count as parts of it.
    """
    named = [piece for piece in scene.pieces if piece.name and piece.outline]
    vehicles = {each.name: each for each in reversed(named) if each.layer is Layer.VEHICLES}
    things = [
        (piece, tuple(place(piece.pose, point) for point in piece.outline))
        for piece in named
        if piece.layer is Layer.VEHICLES or piece.name not in vehicles
    ]
    middle = (scene.focus or scene.bounds).centre
    in_order = sorted(vehicles.values(), key=lambda each: dist(each.pose[:2], middle))
    return [_around(vehicle, things) for vehicle in in_order]


def _around(vehicle: Piece, things: list[tuple[Piece, Outline]]) -> str:
    body, centre = next(each for piece, each in things if piece is vehicle), vehicle.pose[:2]
    near = []
    for piece, outline in things:
        spot = min(_nearest_on_each_side(outline, centre), key=lambda each: dist(each, centre))
        if piece.name != vehicle.name and dist(spot, centre) < _REACH:
            is_on_it = _holds(outline, centre)
            gap = 0 if is_on_it else min(_gap(body, outline), _gap(outline, body))
            hour = round((bearing(centre, spot) - vehicle.pose.angle) / 30) % 12 or 12
            near.append((gap, _in_words(piece, gap, None if is_on_it else hour)))
    words = [text for _gap, text in sorted(near)[:_MOST_THINGS]]
    return ". ".join([vehicle.name, *(words or [_("Nothing is near")])])


def _in_words(piece: Piece, gap: float, hour: int | None) -> str:
    """Without what its name goes on to say: a vehicle's state, or the rule for anything else."""
    thing = piece.name.partition(" · " if piece.layer is Layer.VEHICLES else ": ")[0]
    if hour is None:
        text = _("{thing}: under it")
    elif gap < _TOUCHING:
        text = _("{thing}: touching, at {hour} o’clock")
    else:
        text = _("{thing}: {distance} cm away, at {hour} o’clock")
    return text.format(thing=thing, hour=hour, distance=max(round(gap / 10), 1))


def _sides(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(outline, outline[1:] + outline[:1], strict=True)


def _nearest_on_each_side(outline: Outline, point: Point) -> Iterator[Point]:
    for (x, y), (next_x, next_y) in _sides(outline):
        across, down = next_x - x, next_y - y
        along = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
        share = min(max(along, 0), 1)
        yield x + share * across, y + share * down


def _gap(corners: Outline, outline: Outline) -> float:
    if any(_holds(outline, corner) for corner in corners):
        return 0
    return min(dist(c, spot) for c in corners for spot in _nearest_on_each_side(outline, c))


def _holds(outline: Outline, point: Point) -> bool:
    """A ray from inside crosses the outline an odd number of times."""
    crossings = sum(
        point[0] < x + (next_x - x) * (point[1] - y) / (next_y - y)
        for (x, y), (next_x, next_y) in _sides(outline)
        if (y > point[1]) != (next_y > point[1])
    )
    return crossings % 2 == 1
