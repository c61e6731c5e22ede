"""A vehicle's card: its figures, tracks for gear and hull, and which way everything faces."""

from collections.abc import Iterator, Sequence
from math import ceil

from hairpin.api import N_, Figure, Label, Line, Plate, Rect, Scene, isolated
from hairpin_skid.content.catalogue import Range, Trait, UpgradeId, Weight
from hairpin_skid.content.vehicles import FACINGS, Build, Facing, Gun
from hairpin_skid.kit.paper import GREY, RULE, cut_out
from hairpin_skid.view import art
from hairpin_skid.view.stencils import CUT
from hairpin_skid.words import _

RANGES = {
    Range.SHORT: N_("Short"),
    Range.MEDIUM: N_("Medium"),
    Range.LONG: N_("Long"),
    Range.DOUBLE: N_("Double"),
    Range.SMALL_BURST: N_("Small burst"),
    Range.LARGE_BURST: N_("Large burst"),
}
_WEIGHTS = {
    Weight.LIGHT: N_("Lightweight"),
    Weight.MIDDLE: N_("Middleweight"),
    Weight.HEAVY: N_("Heavyweight"),
}
_TRAITS = {
    Trait.BLAST: N_("Blast"),
    Trait.FIRE: N_("Fire"),
    Trait.INDIRECT: N_("Indirect"),
    Trait.SPLASH: N_("Splash"),
    Trait.DROPPED: N_("Dropped"),
    Trait.TREACHEROUS: N_("Treacherous ground"),
}
_UPGRADES = {
    UpgradeId.ROLL_CAGE: N_("Roll cage: a flip does no damage."),
    UpgradeId.NITRO: N_("Nitro, once: a long straight, then hazards rise to 5."),
    UpgradeId.ARMOUR: N_("Armour: counted in the hull."),
    UpgradeId.EXTRA_CREW: N_("Extra crew: counted in the crew."),
}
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


def card(team: str, build: Build) -> Scene:
    face, kind = _Card(), build.type
    face.line(_(build.name), 5, bold=True)
    points = _("Points: {points}").format(points=build.points)
    face.line(" · ".join((isolated(_(team)), _(kind.name), points)), 2.8, GREY)
    figures = _("{weight} · Handling {handling} · Crew {crew}")
    face.line(
        figures.format(weight=_(_WEIGHTS[kind.weight]), handling=kind.handling, crew=build.crew),
        3.2,
        bold=True,
    )
    face.track(_("Gear"), kind.top_gear)
    face.track(_("Hull"), build.hull)
    face.top += 1
    face.row((_("Weapon"), _("Facing"), _("Dice"), _("Ammo")), GREY)
    for gun in build.guns:
        face.rule()
        face.row((_(gun.weapon.name), _facing(gun), ", ".join(_attack(gun)), _ammo(gun)))
    for edge in build.rams:
        face.rule()
        face.row((_("Ram"), _(FACINGS[Facing(edge)]), _("+2 to smash, no hazards"), ""))
    face.rule()
    face.top += 1
    for text in (
        *(_(text) for name, text in _UPGRADES.items() if name in build.upgrades),
        *build.reminders,
    ):
        face.remark(text)
    whole = Rect(0, 0, _WIDTH, max(face.top + 2, _LEAST_HEIGHT))
    return cut_out(whole.corners, (Plate(whole, 2, None, art.INK, CUT), *face.figures))


def _facing(gun: Gun) -> str:
    if gun.edge:
        return _(FACINGS[Facing(gun.edge)])
    return _("Crew") if Trait.CREW in gun.weapon.traits else _(FACINGS[Facing.TURRET])


def _attack(gun: Gun) -> Iterator[str]:
    for reach, dice in gun.weapon.dice.items():
        yield f"{_(RANGES[reach])} {dice}" if dice else _(RANGES[reach])
    yield from (_(name) for trait, name in _TRAITS.items() if trait in gun.weapon.traits)


def _ammo(gun: Gun) -> str:
    return (
        "–" if gun.weapon.ammo is None else " ".join(map(str, range(gun.weapon.ammo, 0, -1))) or "0"
    )
