"""What to print for a race on a real table: the board, the cards, the pieces and the buildings."""

from collections.abc import Sequence

from hairpin.api import (
    Art,
    Disc,
    Figure,
    Kit,
    Label,
    Layer,
    Line,
    Piece,
    Plate,
    Player,
    Pose,
    Rect,
    Scene,
    Sheet,
    Sprite,
)
from hairpin_bolidy.board.circuit import CAR, Circuit, circuit_of
from hairpin_bolidy.choices import Pile
from hairpin_bolidy.content.deck import Card
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.kit.buildings import pit_buildings, tower
from hairpin_bolidy.kit.reference import reference
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.view import art, ground
from hairpin_bolidy.view.cars import body
from hairpin_bolidy.view.infield import infield_of
from hairpin_bolidy.view.organiser import CARD, IN_THE_BOX, PENALTY_TOKENS, card_face
from hairpin_bolidy.view.scenery.landscapes import site_of
from hairpin_bolidy.words import _

_CUT, _HAIR = "#7c8490", 0.2
_EVENT_CARD = Rect.centred(56, 56)
"""With its cutting line, twelve fit a page of either size."""
_PIT_CARD = Rect.centred(33, 42)
_CAR = Rect.centred(CAR.width + 2, ROAD / 3)
_TOKEN = Rect.centred(17, 17)


def kit(options: RaceOptions, players: Sequence[Player]) -> Kit:
    cars = [
        _cut_out(_CAR, Plate(_CAR, 3, None, _CUT, _HAIR), *body(seat, player, _CAR.height - 1))
        for seat, player in enumerate(players)
    ]
    fuel = [_pit_card(art.FUEL, _("Fuel"))] * IN_THE_BOX[Pile.FUEL]
    tyres = [_pit_card(art.TYRES, _("Tyres"))] * IN_THE_BOX[Pile.TYRES]
    lap = _cut_out(_TOKEN, Disc((0, 0), 8, None, art.GREEN, 1), Line(art.TICK, art.GREEN, 2))
    penalty = _cut_out(
        _TOKEN,
        Plate(Rect.centred(16, 16), 3.5, None, art.RED, 1),
        Label("!", (0, 0), 13, art.RED, bold=True),
    )
    sheets = [
        Sheet(
            _(options.track.name),
            _("Trim each page's top and left margins, and lay it on its neighbours' dashed lines."),
            [_board(options.track)],
        ),
        Sheet(
            _("Event cards"),
            _("Print on card, so that they cannot be read from the back."),
            [_event_card(card) for card in options.deck.cards],
        ),
        Sheet(
            _("Pit cards"),
            _("Each stop earns one card."),
            fuel + tyres,
        ),
        Sheet(
            _("Tokens and cars"),
            _("Green tokens are laps, and red ones penalties. In the pits, park across your box."),
            [lap] * IN_THE_BOX[Pile.LAP] + [penalty] * PENALTY_TOKENS + cars,
        ),
        Sheet(
            _("Pit buildings"),
            _(
                "Cut along the solid lines, fold back along the dashed ones, and glue the grey "
                "tabs inside. Stand each building on its number, with its doors to the pit lane."
            ),
            list(pit_buildings(circuit_of(options.track), players)),
        ),
        Sheet(
            _("Observation tower"),
            _(
                "Cut along the solid lines, fold back along the dashed ones, and glue the grey "
                "tabs inside. Glue A to A, and stand the tower on its picture on the board."
            ),
            tower(),
        ),
    ]
    return Kit(reference(options), sheets)


def _cut_out(bounds: Rect, *figures: Figure, scale: float = 1) -> Scene:
    piece = Piece("cut-out", "", Layer.TOKENS, figures, Pose(scale=scale))
    return Scene(Rect.around(bounds.corners, _HAIR), art.WHITE, (piece,))


def _event_card(card: Card) -> Scene:
    scale = _EVENT_CARD.width / CARD.width
    cut = Plate(CARD, 6, None, _CUT, _HAIR / scale)
    return _cut_out(_EVENT_CARD, *card_face(card, art.WHITE), cut, scale=scale)


def _pit_card(picture: Art, name: str) -> Scene:
    return _cut_out(
        _PIT_CARD,
        Plate(_PIT_CARD, 3, None, _CUT, _HAIR),
        Sprite(picture, Rect.centred(22, 22, (0, -5))),
        Label(name, (0, 13), 5, art.INK, bold=True, room=(30, 8)),
    )


def _board(track: Track) -> Scene:
    circuit = circuit_of(track)
    infield = infield_of(circuit)
    # The terrain is left out, to spare ink.
    props = (
        each for each in site_of(circuit).props if all(map(infield.bounds.holds, each.rect.corners))
    )
    deck = Rect.around(Rect.centred(*_EVENT_CARD[2:], infield.cards.centre).corners, 3)
    marks = (
        *_place_for(_("Event cards"), deck),
        *_place_for(_("Tokens and pit cards"), infield.piles),
        *_signs(circuit),
    )
    pieces = (
        *ground.paving(circuit, (), ground.SPARING_INK),
        Piece("props", "", Layer.GROUND, tuple(props)),
        ground.tower(infield.tower),
        Piece("marks", "", Layer.MARKS, marks),
    )
    return Scene(infield.bounds, art.WHITE, pieces)


def _place_for(name: str, rect: Rect) -> tuple[Figure, ...]:
    room = (rect.width - 6, rect.height - 6)
    return Plate(rect, 5, None, _CUT, 0.5), Label(name, rect.centre, 8, _CUT, room=room)


def _signs(circuit: Circuit) -> list[Figure]:
    """On paper, the players must see for themselves which way to drive and where the pits are."""
    track = circuit.track
    side = circuit.pit_side * (ROAD / 2 - 9)
    signs: list[Figure] = []
    for square, words in ((track.pit_entry, _("PIT IN")), (track.pit_exit, _("PIT OUT"))):
        sign = Rect.centred(15, 11, circuit.point(square, side))
        signs += [
            Plate(sign, 2, art.LIGHT, art.INK, 0.3),
            Label(words, sign.centre, 3.8, art.INK, bold=True, room=(11, 11)),
        ]
    arrow = (circuit.point(0.8, -8), circuit.point(1.2), circuit.point(0.8, 8))
    start = Rect.centred(22, 8, circuit.point(0))
    if 1 not in track.events + track.corners:
        signs.append(Line(arrow, art.INK, 2))
    if 0 not in track.events + track.corners:
        signs += [
            Plate(start, 2, art.WHITE),
            Label(_("START"), start.centre, 5.5, art.INK, bold=True, room=(21, 8)),
        ]
    return signs
