"""Templates as they lie on the table, and where a move along one would end."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hairpin.api import (
    Figure,
    Layer,
    Line,
    Note,
    Outline,
    Piece,
    Player,
    Point,
    Preview,
    Shape,
    Tone,
)
from hairpin_skid import names
from hairpin_skid.board import survey
from hairpin_skid.choices import Result
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import LEFT, Stage, Stretch, Template, lay, strip
from hairpin_skid.geometry.shapes import ORIGIN, Body
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import weapons_are_live
from hairpin_skid.rules.consequences import can_score, hazards_and_mines
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.underway import Laid
from hairpin_skid.view import art, table, weapons
from hairpin_skid.view.vehicles import ghost, trailer_ghost
from hairpin_skid.words import _


def as_shown(laid: Laid, standing: Sequence[Result]) -> Laid:
    """An uncancelled slide is shown at once."""
    return laid._replace(slide=LEFT) if Result.SLIDE in standing and not laid.slide else laid


def template_piece(race: Race, vehicle: Vehicle, laid: Laid, name: str = "template") -> Piece:
    (body, start), template = (
        survey.leader(race, vehicle, laid),
        race.terms.templates[laid.template],
    )
    along = survey.slide_path(race, laid)
    figures = _template_figures(body, template, laid.hand or LEFT, laid.reverse, laid.slide, along)
    return Piece(name, _("Template"), Layer.MARKS, figures, table.pose(start))


@lru_cache(maxsize=512)
def _template_figures(
    body: Body,
    template: Template,
    hand: int,
    reverse: bool,
    slides: int,
    along: tuple[Stretch, ...],
) -> tuple[Figure, ...]:
    """In a slide, the part past the notch fades, and the slide template lies in the notch."""
    [whole] = lay(body, ORIGIN, template, hand, reverse=reverse).templates()
    slides, is_sliding = slides or LEFT, bool(slides)
    sliding = lay(body, ORIGIN, template, hand, reverse=reverse, slide=slides, slide_along=along)
    up_to_notch, slide = sliding.templates()
    figures: list[Figure]
    if is_sliding:
        figures = [
            Shape(table.outline(whole), "#187fc4ff", "#501d4f80", 0.8),
            Shape(table.outline(up_to_notch), "#b07fc4ff", "#1d4f80", 1.2),
            Shape(table.outline(slide), "#d0ffb62e", "#7a4a00", 1.2),
        ]
    else:
        figures = [Shape(table.outline(whole), "#b07fc4ff", "#1d4f80", 1.2)]
    across = next(leg for leg in sliding.legs if leg.stage is Stage.SIDEWAYS)
    way = across.start.turned(across.crab)
    figures.append(
        Shape(table.outline((way.point(9), way.point(0, 5), way.point(0, -5))), "#1d4f80")
    )
    return tuple(figures)


class Blade(NamedTuple):
    """One template of the fan that is offered, as it lies before a vehicle at the origin."""

    shape: Shape
    end: Point
    to_click: Outline


@lru_cache(maxsize=512)
def blade(body: Body, template: Template, hand: int, reverse: bool) -> Blade:
    path = lay(body, ORIGIN, template, hand, reverse=reverse)
    _lead_in, *along, beyond = path.legs
    tab = beyond.part(10 / beyond.length)  # The letter overhangs the end.
    return Blade(
        Shape(table.outline(path.templates()[0]), "#387fc4ff", "#a01d4f80", 2.2),
        table.spot(beyond.start[:2]),
        table.outline(strip([*along, tab], path.width)),
    )


def outcome(race: Race, vehicle: Vehicle, move: Move, players: Sequence[Player]) -> Preview:
    """A ghost where it would stop, an outline where it was heading, and a mark at each contact."""
    pieces = [ghost(race, vehicle, players, move.pose)]
    if move.hitches:
        pieces += trailer_ghost(race, vehicle, players, move.pose, move.hitches[1])
    notes = []
    if move.stopped_on and not move.tail_first:
        corners = table.outline(race.build(vehicle).body.corners(move.path.end))
        pieces.append(
            Piece("heading", "", Layer.SKY, (Line((*corners, corners[0]), art.INK, 1.2, dash=4),))
        )
    for name, at in survey.contacts_of(race, vehicle, move).items():
        pieces.append(Piece(f"contact-{name}", "", Layer.SKY, art.contact(table.spot(at))))
    if text := consequences(race, vehicle, move, players):
        # Behind the vehicle, where it hides nothing that the move is about.
        start = move.path.legs[0]
        behind = start.start.turned(start.crab).point(-race.build(vehicle).body.reach - 45)
        trouble = move.stopped_on or move.smashed or race.is_off_table(vehicle, move.pose)
        notes.append(Note(table.spot(behind), text, Tone.BAD if trouble else Tone.PLAIN))
    return Preview(tuple(pieces), tuple(notes))


def consequences(race: Race, vehicle: Vehicle, move: Move, players: Sequence[Player]) -> str:
    parts = [_("Backs off")] if move.backed_off else []
    things = (names.thing_name(race.terms, name, players) for name in move.hit + move.smashed)
    parts += [_("Hits {thing}").format(thing=thing) for thing in things]
    if move.path.legs[0].stage is Stage.DRIVE:
        hazards, mines = hazards_and_mines(race, vehicle, survey.underfoot(race, vehicle, move))
        if hazards:
            parts.append(_("Bad ground: {hazards}").format(hazards=names.hazards(hazards)))
        parts += (names.weapon_name(race.terms, drop.vehicle, drop.gun) for drop in mines)
        parts += (_("Sentry gun") for _each in survey.sentries_covering(race, vehicle, move))
    if gate := at_the_gate(race, vehicle, move):
        parts.append(gate)
    if race.is_off_table(vehicle, move.pose):
        parts.append(_("Off the table: out"))
    return " · ".join(
        f"{part} ×{count}" if count > 1 else part for part, count in Counter(parts).items()
    )


def at_the_gate(race: Race, vehicle: Vehicle, move: Move) -> str:
    """Empty for a move that has nothing to do with the vehicle's next gate, or with any loot."""
    if not can_score(race, vehicle):
        return ""
    if race.loot and (count := len(survey.loot_met(race, vehicle, move))):
        return f"{_(names.LOOT[scenario_of(race).loot])} +{count}"
    passed, last = survey.gates_passed(race, vehicle, move), len(race.terms.gates)
    gate = vehicle.gates + max(passed, 1)
    if passed:
        return _("Finishes") if gate == last else _("Passes gate {gate}").format(gate=gate)
    if not survey.misses_its_gate(race, vehicle, move):
        return ""
    return _("Misses the finish") if gate == last else _("Misses gate {gate}").format(gate=gate)


def with_template(race: Race, vehicle: Vehicle, laid: Laid, players: Sequence[Player]) -> Preview:
    """The template laid and, unless the table plays unmeasured, what would come of it."""
    template = template_piece(race, vehicle, laid, "trial")
    if not race.terms.options.previews:
        return Preview((template,))
    move = survey.drive(race, vehicle, laid, race.now.ignored)
    result, pieces = outcome(race, vehicle, move, players), [template]
    gates = vehicle.gates + survey.gates_passed(race, vehicle, move)
    if weapons_are_live(race, gates) and not move.hit:  # The rule **distracted**.
        pieces.append(weapons.arcs(race, vehicle, move.pose, move.hitches and move.hitches[1]))
    return Preview((*pieces, *result.pieces), result.notes)
