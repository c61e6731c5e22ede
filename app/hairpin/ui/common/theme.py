"""Colours and type: the light and the dark theme."""

import json
from functools import cache
from importlib.resources import files
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

ASSETS = files("hairpin_assets")
INK = QColor("#16181d")


class Colours(NamedTuple):
    window: QColor
    panel: QColor
    raised: QColor
    hover: QColor
    line: QColor
    outline: QColor
    text: QColor
    muted: QColor
    accent: QColor
    on_accent: QColor
    focus: QColor
    link: QColor
    bad: QColor
    felt: QColor
    on_felt: QColor


@cache
def colours_of(look: str) -> Colours:
    named = json.loads((ASSETS / "theme" / "colours.json").read_bytes())[look]
    return Colours(**{name: QColor(value) for name, value in named.items()})


_applied: str | None = None


def colours() -> Colours:
    return colours_of(_applied or "light")


def apply(look: str, window: QWidget) -> None:
    """Dress the application: in "light", in "dark", or else as the system is."""
    global _applied
    if look not in ("light", "dark"):
        dark = QApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
        look = "dark" if dark else "light"
    if look == _applied and window.styleSheet():
        return
    _applied = look
    QApplication.setFont(font(14))
    QApplication.setPalette(_palette(colours()))
    names = {name: colour.name() for name, colour in colours()._asdict().items()}
    sheet = Template((ASSETS / "theme" / "style.qss").read_text("utf-8"))
    # On the application, the sheet would be worked out again each time that a part of a page is
    # put into a larger part, which takes longer than all the rest of building the page.
    window.setStyleSheet(sheet.substitute(names, icons=str(ASSETS / "icons").replace("\\", "/")))
    window.update()


def _palette(theme: Colours) -> QPalette:
    palette = QPalette(theme.raised, theme.window)
    role = QPalette.ColorRole
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText)),
        (theme.panel, (role.Base,)),
        (theme.raised, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight,)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    return palette


@cache
def _family() -> str:
    """Inter, from its package, so that text takes the same room on every computer."""
    face = files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
    loaded = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(face)))
    return loaded[0] if loaded else QFont().family()


@cache
def font(pixels: int, *, bold: bool = False) -> QFont:
    face = QFont(_family())
    face.setStyleHint(QFont.StyleHint.SansSerif)
    face.setPixelSize(pixels)
    # Qt sees only the regular weight of a variable font. From Bold up it thickens the outlines
    # itself, which blots small text, so the weight stays below that and goes to the font's axis.
    weight = QFont.Weight.DemiBold if bold else QFont.Weight.Normal
    face.setWeight(weight)
    face.setVariableAxis(QFont.Tag("wght"), weight.value)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


def contrast(one: QColor, other: QColor) -> float:
    """The WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: QColor) -> float:
    parts = ((0.2126, colour.redF()), (0.7152, colour.greenF()), (0.0722, colour.blueF()))
    return float(
        sum(
            weight * (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4)
            for weight, level in parts
        )
    )


def ink_on(colour: QColor) -> QColor:
    """Dark or white, whichever reads better on a player's colour."""
    return max(INK, QColor("white"), key=lambda ink: contrast(ink, colour))


def logo() -> QIcon:
    return QIcon(str(ASSETS / "icons" / "hairpin.svg"))
