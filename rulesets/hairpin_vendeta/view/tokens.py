"""Pictures of the cardboard that a game on the screen never shows: damage tokens, hazard marks."""

from hairpin.api import Disc, Figure, Label, Line, Point, Pose, Shape, place
from hairpin_vendeta.components.hexes import Direction
from hairpin_vendeta.components.pieces import SKIDS, Damage
from hairpin_vendeta.view import art
from hairpin_vendeta.view.faces import ARROW

EVERYONE = 4
"""The `up_to` of a mark that is always filled."""
_SPIRAL = tuple(place(Pose(angle=24 * step), (0.19 * step, 0)) for step in range(40))


def damage_sign(token: Damage) -> tuple[Figure, ...]:
    """It is 16 across. A skid's arrow points as it would on the board."""
    if token in SKIDS:
        turn = Pose(angle=60 * list(Direction).index(SKIDS[token]))
        return (Shape(tuple(place(turn, point) for point in ARROW), art.RED),)
    match token:
        case Damage.SHRAPNEL:
            turns = (Pose(angle=angle) for angle in range(0, 360, 45))
            shard = ((2, 0), (7.5, -1.4), (6.5, 1.4))
            return tuple(Shape(tuple(place(t, point) for point in shard), art.RED) for t in turns)
        case Damage.DAZED:
            return (Line(_SPIRAL, art.RED, 1.3),)
        case Damage.BLAST_OFF:
            return (art.star((0, 0.6), 8.5),)
    return art.damage_pip((0, 0), 7)


def hazard_mark(up_to: int, at: Point = (0, 0)) -> tuple[Figure, ...]:
    """One that is left empty in larger games shows the numbers of players that fill it."""
    x, y = at
    sign = (
        Disc(at, 13, art.WHITE, art.INK, 0.6),
        Shape(((x, y - 9.5), (x + 8, y + 4), (x - 8, y + 4)), "#f2c14e", art.INK, 0.5),
        Label("?", (x, y - 0.6), 8, art.INK, bold=True),
    )
    players = {2: "2", 3: "2–3"}.get(up_to)
    return (*sign, Label(players, (x, y + 7.8), 5.6, art.INK, bold=True)) if players else sign
