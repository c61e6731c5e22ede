"""The manual's picture of slides, from real moves."""

from dataclasses import replace

from hairpin.api import Label, Layer, Piece, Player, Pose, Rect, Scene
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.underway import Laid
from hairpin_skid.view import ground, vehicles
from hairpin_skid.view.templates import with_template
from tests.skid.tables import box, car, table_with

PLAYERS = [Player("", "#e69f00")] * 2
PANEL = (290, 165)
SLIDES = [
    ("1. From a straight, you pick the facing", "medium", []),
    ("2. From a bend, it keeps the nearer facing", "turn", []),
    ("3. Past the notch, nothing counts", "hard", [box("rock", 70, 54, 92, 75)]),
    ("4. The pivot can be interrupted", "medium", [box("rock", 125, 24, 140, 40)]),
    ("5. Sideways, the whole body counts", "medium", [box("rock", 157, 20, 165, 40)]),
    ("6. It backs off what it would overlap", "medium", [box("wall", 70, 13, 165, 28)]),
]


def panel(index, caption, template, terrain):
    race = table_with(car(0, 0), terrain=terrain)
    vehicle = race.vehicles[0]
    laid = Laid(TemplateId(template), LEFT, False, vehicle.pose, slide=LEFT)
    start = vehicles.vehicle_piece(race, vehicle, PLAYERS)
    pieces = (
        *ground.ground(race)[2:],
        replace(start, figures=vehicles.ghost(race, vehicle, PLAYERS, vehicle.pose).figures),
        *with_template(race, vehicle, laid, PLAYERS).pieces,
        Piece("caption", "", Layer.SKY, (Label(caption, (85, 55), 11, "#16181d", bold=True),)),
    )
    row, column = divmod(index, 3)
    right, down = column * PANEL[0] + 55, row * PANEL[1] + 92
    return [replace(p, pose=Pose(p.pose.x + right, p.pose.y + down, p.pose.angle)) for p in pieces]


def slides():
    pieces = tuple(piece for index, slide in enumerate(SLIDES) for piece in panel(index, *slide))
    return Scene(Rect(0, 0, 3 * PANEL[0], 2 * PANEL[1]), "#d9c59c", pieces)
