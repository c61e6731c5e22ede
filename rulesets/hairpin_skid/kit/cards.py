"""A vehicle's card: its figures, tracks for gear and hull, and which way everything faces."""

from collections.abc import Sequence
from math import ceil

from hairpin.api import Figure, Label, Line, Plate, Rect, Scene, isolated
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.vehicles import Build, Gun
from hairpin_skid.kit.paper import GREY, RULE, cut_out
from hairpin_skid.view import art, cards
from hairpin_skid.view.stencils import CUT
from hairpin_skid.words import _

_WIDTH, _LEAST_HEIGHT, _EDGE = 90, 56, 3
_INNER = _WIDTH - 2 * _EDGE
_COLUMNS = (29, 15, 28, 12)
_BOX, _BOXES_A_ROW = 4.4, 16
_LETTERS_A_LINE = 52


class _Card:
    """Filled from the top down, so that it is as long as its vehicle needs."""

    def __init__(self) -> None:
        self.figures: list[Figure] = []
        self.top = 2.0

    def line(
        self, text: str, size: float, colour: str = art.INK, *, bold: bool = False, lines: int = 1
    ) -> None:
        height = size * 1.35 * lines + 0.4
        self.figures.append(
            Label(text, (_WIDTH / 2, self.top + height / 2), size, colour, bold, (_INNER, height))
        )
        self.top += height

    def remark(self, text: str) -> None:
        self.line(text, 2.8, lines=ceil(len(text) / _LETTERS_A_LINE))

    def track(self, title: str, count: int) -> None:
        self.top += 1
        self.figures.append(
            Label(title, (_EDGE + 6, self.top + _BOX / 2), 3, art.INK, True, (12, _BOX))
        )
        for index in range(count):
            row, column = divmod(index, _BOXES_A_ROW)
            box = Rect(_EDGE + 13 + column * _BOX, self.top + row * _BOX, _BOX - 0.5, _BOX - 0.5)
            self.figures += [
                Plate(box, 0.6, None, art.INK, 0.2),
                Label(str(index + 1), box.centre, 2.3, GREY),
            ]
        self.top += ceil(count / _BOXES_A_ROW) * _BOX

    def row(self, cells: Sequence[str], colour: str = art.INK) -> None:
        lines = max(
            ceil(len(text) * 1.45 / width) for text, width in zip(cells, _COLUMNS, strict=True)
        )
        left, height = _EDGE, 1 + 3.7 * min(lines, 3)
        for index, (text, width) in enumerate(zip(cells, _COLUMNS, strict=True)):
            at = left + width / 2, self.top + height / 2
            self.figures.append(Label(text, at, 2.8, colour, index == 1, (width - 1, height)))
            left += width
        self.top += height

    def rule(self) -> None:
        self.figures.append(Line(((_EDGE, self.top), (_WIDTH - _EDGE, self.top)), RULE, 0.15))


def card(catalogue: Catalogue, team: str, build: Build) -> Scene:
    face, kind = _Card(), build.type
    face.line(_(build.name), 5, bold=True)
    points = _("Points: {points}").format(points=build.points)
    face.line(" · ".join((isolated(_(team)), _(kind.name), points)), 2.8, GREY)
    face.line(cards.figures(build), 3.2, bold=True)
    face.track(_("Gear"), kind.top_gear)
    face.track(_("Hull"), build.hull)
    face.top += 1
    face.row(cards.headings(), GREY)
    for gun in build.guns:
        face.rule()
        face.row((_(gun.weapon.name), cards.facing(gun), cards.dice(gun, short=True), _ammo(gun)))
    for ram in cards.rams(build):
        face.rule()
        face.row(ram)
    face.rule()
    face.top += 1
    for text in cards.remarks(catalogue, build):
        face.remark(text)
    whole = Rect(0, 0, _WIDTH, max(face.top + 2, _LEAST_HEIGHT))
    return cut_out(whole.corners, (Plate(whole, 2, None, art.INK, CUT), *face.figures))


def _ammo(gun: Gun) -> str:
    return (
        "–" if gun.weapon.ammo is None else " ".join(map(str, range(gun.weapon.ammo, 0, -1))) or "0"
    )
