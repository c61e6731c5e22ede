"""The places in a move that the rules have names for, so that a lesson can show and label them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import shapely

from hairpin.api import Disc, Figure, Layer, Line, Outline, Piece, Player, Rect, Shape
from hairpin_skid.board import survey
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import LEFT, Leg, MovePath, Stage, strip
from hairpin_skid.geometry.shapes import Body, TablePose, overlapping
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.view import art, table, vehicles
from hairpin_skid.view.templates import as_shown, template_piece
from hairpin_skid.words import _

_OVERHANG = 14
"""How far a ruled line goes beyond each end of the edge that it picks out."""
_BRIGHT_RED = "#ff2a1f"

_Ghost = Callable[[str, TablePose], Piece]


def landmarks(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    """A teacher who edits a lesson picks them by name."""
    names = {
        "notch": _("The notch"),
        "join": _("The join"),
        "slide-template": _("The slide template"),
        "past-notch": _("The template past the notch"),
        "template-end": _("The template's end"),
        "near-edge": _("The edge against the template"),
        "intended": _("The intended final position"),
        "plain-end": _("The final position with no slide"),
        "at-join": _("The vehicle at the join"),
        "contact": _("The point of contact"),
        "reached": _("The position before backing off"),
        "overlap": _("The overlap"),
    }
    for piece in _places(race, players):
        yield replace(piece, name=names.get(piece.id, piece.name))


def _places(race: Race, players: Sequence[Player]) -> Iterator[Piece]:
    """Those of the template that is laid, until the vehicle sets off."""
    now = race.now
    if race.terms.options.at_the_table or not now.laid or now.vehicle is None:
        return
    vehicle, laid = race.vehicle(now.vehicle), as_shown(now.laid, now.standing)
    if vehicle.pose != laid.start:
        return
    body, _start = survey.leader(race, vehicle, laid)
    ghost = partial(_ghost, race, vehicle, players)
    plain = survey.path_of(race, vehicle, laid._replace(slide=0))
    sliding = survey.path_of(race, vehicle, laid._replace(slide=laid.slide or LEFT))
    move = survey.drive(race, vehicle, laid, now.ignored)
    yield template_piece(race, vehicle, laid, f"template-{vehicle.number}")
    yield from _of_the_notch(plain, sliding)
    yield from _of_the_end(body, move.path)
    if not move.tail_first:
        yield ghost("intended", move.path.end)
        yield ghost("plain-end", plain.end)
        yield ghost("at-join", _pivot(sliding).start)
        yield from _of_the_stop(race, vehicle, move, ghost)


def _pivot(sliding: MovePath) -> Leg:
    return next(leg for leg in sliding.legs if leg.stage is Stage.PIVOT)


def _of_the_notch(plain: MovePath, sliding: MovePath) -> Iterator[Piece]:
    pivot = _pivot(sliding)
    up_to_join = MovePath(sliding.legs[: sliding.legs.index(pivot)], sliding.width)
    across = sliding.legs[sliding.legs.index(pivot) + 1]
    way = across.start.turned(across.crab)
    yield Piece("notch", "", Layer.MARKS, (), table.pose(way.moved(4)))
    dot = Disc((0, 0), 3.5, art.WHITE, art.INK, 1), Disc((0, 0), 1.5, art.INK)
    yield Piece("join", "", Layer.SKY, dot, table.pose(pivot.start))
    yield Piece("slide-template", "", Layer.MARKS, (), table.pose(across.pose(0.6)))
    rest = [leg for leg in plain.after(up_to_join).legs if leg.on_template]
    outline = table.outline(strip(rest, plain.width))
    yield Piece("past-notch", "", Layer.MARKS, (_dashed(outline),), outline=outline)


def _of_the_end(body: Body, path: MovePath) -> Iterator[Piece]:
    """The far end of the last template, and the edge of the final position that lies against it."""
    last = path.legs[-1]
    end = table.pose(last.start.turned(last.crab))
    edge = body.length if last.stage is Stage.SIDEWAYS else body.width
    yield Piece("template-end", "", Layer.SKY, _ruled(path.width / 2, _BRIGHT_RED), end)
    yield Piece("near-edge", "", Layer.SKY, _ruled(edge / 2 + _OVERHANG, art.WHITE), end)


def _of_the_stop(race: Race, vehicle: Vehicle, move: Move, ghost: _Ghost) -> Iterator[Piece]:
    for at in survey.contacts_of(race, vehicle, move).values():
        yield Piece("contact", "", Layer.SKY, art.contact((0, 0)), table.pose(TablePose(*at, 0)))
        break
    if not move.backed_off:
        return
    body, reached = race.build(vehicle).body, move.reached.end
    yield ghost("reached", reached)
    under = [each.shape for each in overlapping(body, reached, race.obstructions(vehicle))]
    patches = [
        table.outline((x, y) for x, y in shapely.get_coordinates(patch).tolist())
        for patch in shapely.get_parts(shapely.intersection(body.at(reached), under))
    ]
    figures = tuple(Shape(patch, "#b0ff2a1f", _BRIGHT_RED, 1.6) for patch in patches)
    if patches:
        yield Piece("overlap", "", Layer.SKY, figures, outline=patches[0])


def _ghost(
    race: Race, vehicle: Vehicle, players: Sequence[Player], name: str, pose: TablePose
) -> Piece:
    piece = vehicles.ghost(race, vehicle, players, pose)
    outline = Rect.centred(*race.build(vehicle).body).corners
    figures = (*piece.figures, _dashed(outline))
    return replace(
        piece, id=name, layer=Layer.TOKENS, figures=figures, outline=outline, opacity=0.5
    )


def _dashed(outline: Outline) -> Line:
    return Line((*outline, outline[0]), art.INK, 1.4, dash=4)


def _ruled(reach: float, colour: str) -> tuple[Figure, ...]:
    ends = (0, -reach), (0, reach)
    return Line(ends, art.INK, 3.6), Line(ends, colour, 2)
