"""Bolidy's colours, and the small pictures that the board and the dashboards share."""

from hairpin.api import Art, Disc, Face, Figure, Label, Line, Plate, Rect, Sprite
from hairpin_bolidy.choices import Colour, Pile
from hairpin_bolidy.words import _

CAR = Art("hairpin_assets", "bolidy/car.svg")
FUEL = Art("hairpin_assets", "bolidy/fuel.svg")
TYRES = Art("hairpin_assets", "bolidy/tyres.svg")
TOWER = Art("hairpin_assets", "bolidy/tower.svg")

INK = "#16181d"
PAPER = "#fbf7ec"
WHITE = "#ffffff"
SHADOW = "#38000000"
GRASS = "#3d7f47"
PURPLE = "#7a4bc2"
RED = "#d63b32"
GREEN = "#17824a"
LIGHT = "#ffd75e"

TICK = ((-4, 0.3), (-1.2, 3.2), (4.2, -3))
PENALTY_TOKEN: tuple[Figure, ...] = (
    Plate(Rect.centred(17, 17), 3.5, RED, "#ffb4ad", 1),
    Label("!", (0, 0), 13, WHITE, bold=True),
)


def _pit_card(kind: Art) -> tuple[Figure, ...]:
    picture = Sprite(kind, Rect.centred(17, 17))
    return Plate(Rect.centred(18, 19), 3, PAPER, "#9aa1ad", 0.7), picture


TOKENS: dict[Pile, tuple[Figure, ...]] = {
    Pile.LAP: (
        Disc((0, 0), 8.5, "#1f9d57", "#a6edc1", 1),
        Line(TICK, WHITE, 2),
    ),
    Pile.FUEL: _pit_card(FUEL),
    Pile.TYRES: _pit_card(TYRES),
}


def colour_face(colour: Colour) -> Face:
    if colour is Colour.GREEN:
        return Face(
            _("green"), (Disc((0, 0), 8, GREEN), Label("×2", (0, 0), 8.5, WHITE, bold=True))
        )
    return Face(_("red"), (Disc((0, 0), 8, RED), Plate(Rect.centred(10, 3), 1, WHITE)))
