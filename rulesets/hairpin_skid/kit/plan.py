"""A plan of the table, to set up from."""

from collections.abc import Iterable

from hairpin.api import Disc, Figure, Label, Line, Outline, Point, Rect, Shape, Sheet
from hairpin_skid.content.layouts import GROUND_HAZARDS, SENTRY, Arena, Kind, Layout
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.gates import posts
from hairpin_skid.geometry.shapes import TablePose, polygon
from hairpin_skid.kit.paper import GREY, RULE, cut_out
from hairpin_skid.names import KINDS
from hairpin_skid.options import RaceOptions, Scenario
from hairpin_skid.scenarios.roadkill import gathering
from hairpin_skid.view import art
from hairpin_skid.view.ground import LOOKS
from hairpin_skid.words import _

_SIDE = 176
_SQUARE = 100


def plan_sheet(options: RaceOptions) -> Sheet:
    table = options.table
    obstacles = table.obstacles()
    (width, depth), scale = table.size, _SIDE / max(table.size)

    def small(points: Iterable[Point]) -> Outline:
        return tuple((x * scale, -y * scale) for x, y in points)

    def arrow(pose: TablePose, fill: str | None) -> Shape:
        return Shape(
            small((pose.point(30), pose.point(-20, 15), pose.point(-20, -15))), fill, art.INK, 0.2
        )

    edge = small(Rect(0, 0, width, depth).corners)
    figures: list[Figure] = [Shape(edge, None, art.INK, 0.4)]
    figures += [Line(small(((x, 0), (x, depth))), RULE, 0.1) for x in range(0, int(width), _SQUARE)]
    figures += [Line(small(((0, y), (width, y))), RULE, 0.1) for y in range(0, int(depth), _SQUARE)]
    for piece in table.terrain:
        fill, line, _top = LOOKS[piece.kind]
        figures.append(Shape(small(piece.outline), f"#60{fill[1:]}", line, 0.25))
    for piece in table.terrain:
        if not piece.is_destructible and piece.kind is not Kind.WALL:
            inside = polygon(piece.outline).representative_point()
            ((x, y),) = small([(inside.x, inside.y)])
            # The name of some ground makes way for whatever stands on it.
            if piece.kind in GROUND_HAZARDS and any(o.shape.covers(inside) for o in obstacles):
                y += 9
            figures.append(Label(_(KINDS[piece.kind]), (x, y), 2.6, art.INK, room=(20, 8)))
    figures += [arrow(TablePose(*place), None) for place in table.grid]
    gates = [TablePose(*gate) for gate in table.gates] if isinstance(table, Layout) else []
    for number, gate in enumerate(gates, 1):
        figures += [Line(small(posts(gate)), art.INK, 0.7), arrow(gate.moved(20), art.INK)]
        text = str(number) if number < len(gates) else _("F")
        for post in small(posts(gate)):
            figures += [
                Disc(post, 2.6, art.WHITE, GREY, 0.3),
                Label(text, post, 3.2, art.INK, bold=True),
            ]
    marks = []
    if isinstance(table, Arena) and table.turrets:
        reach = options.templates.template(TemplateId.MEDIUM).length + SENTRY.width / 2
        marks.append(_("Numbered squares are turrets, each in the ring of its range."))
        for number, at in enumerate(small(table.turrets), 1):
            figures += [
                Disc(at, reach * scale, None, art.RED, 0.25),
                Shape(Rect.centred(4.4, 4.4, at).corners, art.INK),
                Label(str(number), at, 3, art.WHITE, bold=True),
            ]
    if options.scenario is Scenario.ROADKILL:
        marks.append(_("Share the zombies between the places that show one."))
        haunts, _spacing = gathering(table.size, options.graveyard.haunts)
        figures += [figure for at in small(haunts) for figure in art.loot("zombie", 4.5, at)]
    if marks:
        across = width * scale
        figures.append(Label(" ".join(marks), (across / 2, 8), 3, art.INK, room=(across, 10)))
    note = _(
        "Not at full size: the table is {width:g} × {depth:g} mm, and each square {square} mm. "
        "White arrows are starting places. Walls are grey, fences brown and barrels red."
    )
    return Sheet(
        _("Plan: {name}").format(name=_(table.name)),
        note.format(width=width, depth=depth, square=_SQUARE),
        [cut_out(Rect.around((*edge, (0, 10 if marks else 0)), 4).corners, figures)],
    )
