"""The faces of Vendeta's dice."""

from hairpin.api import (
    N_,
    Disc,
    Face,
    Figure,
    Id,
    Label,
    Plate,
    Point,
    Pose,
    Rect,
    Shape,
    pips,
    place,
)
from hairpin_vendeta.components.hexes import Direction
from hairpin_vendeta.components.pieces import Shot, Slammed
from hairpin_vendeta.view import art, names
from hairpin_vendeta.words import _

DICE = {
    "movement": N_("Movement die"),
    "road": N_("Road die"),
    "stunt": N_("Stunt die"),
    "direction": N_("Direction die"),
    "slam": N_("Slam die"),
    "shooting": N_("Shooting die"),
}
ARROW = ((7.5, 0), (1, -5.5), (1, -2), (-7, -2), (-7, 2), (1, 2), (1, 5.5))


def face(die: str, value: Id, player_colour: str) -> Face:
    match die:
        case "road":
            return pips(int(value), "#b9bec8", _("Road"))
        case "stunt":
            return pips(int(value), "#ffb066", _("Stunt"))
        case "direction":
            return _direction(Direction(str(value)))
        case "slam":
            return _slam(Slammed(str(value)))
        case "shooting":
            return _shot(Shot(str(value)))
    return pips(int(value), player_colour)


def _direction(direction: Direction) -> Face:
    """The arrow points as it would on the board."""
    turn = Pose(angle=60 * list(Direction).index(direction))
    arrow = Shape(tuple(place(turn, point) for point in ARROW), art.INK)
    return Face(_(names.DIRECTIONS[direction]), (arrow,), "#cfe6ff", _("Direction"))


def _slam(who: Slammed) -> Face:
    """Two cars nose to tail: the one that is moved is red, under a star."""

    def car(at: Point, moved: bool) -> tuple[Figure, ...]:
        body = Plate(Rect.centred(8, 5.5, at), 1.6, art.RED if moved else None, art.INK, 0.9)
        return (body, art.star((at[0], -4), 4.4)) if moved else (body,)

    arriving = who is Slammed.ARRIVING
    name = _("the arriving vehicle") if arriving else _("the occupant")
    marks = (*car((-4.3, 4), arriving), *car((4.3, 4), not arriving))
    return Face(name, marks, art.PAPER, _("Arriving") if arriving else _("Occupant"))


def _shot(shot: Shot) -> Face:
    # Translators: these are the initials of small, medium and large, on a die.
    small, medium, large = _("S"), _("M"), _("L")
    letters = {
        Shot.SMALL: small,
        Shot.MEDIUM: medium,
        Shot.LARGE: large,
        Shot.SMALL_OR_MEDIUM: small + medium,
        Shot.ANY: small + medium + large,
    }[shot]
    marks = (
        Disc((0, 0), 8.2, None, art.RED, 1.2),
        Label(letters, (0, 0), 12.6 - 2.2 * len(letters), art.WHITE, bold=True, room=(16, 14)),
    )
    return Face(_(names.SHOTS[shot]), marks, "#2b2e36", _("Shot"))
