"""Dust, sparks and fire: particles whose places follow from a seed and the time alone."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from hairpin.api import Look
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.transition import Puff
from hairpin.ui.common.drawing import placed

_CONFETTI = ("#ffd75e", "#56b4e9", "#ff6b5e", "#6fe39c", "#ffffff", "#cc79a7")
_UNIT = 100
"""An effect is painted at this size, and scaled."""


def paint_puff(painter: QPainter, puff: Puff, camera: Camera) -> None:
    effect, share = puff.effect, min(max(puff.share, 0), 1)
    at, scale = QPointF(*camera.to_screen(puff.at)), effect.size * camera.scale / _UNIT
    few = 3 if puff.seed else 1
    with placed(painter, at, scale, effect.angle):
        painter.setPen(Qt.PenStyle.NoPen)
        match effect.look:
            case Look.DUST:
                _cloud(painter, "#eadbb8", 0.55, share, puff.seed, 9 // few)
            case Look.SMOKE:
                _cloud(painter, "#34343a", 0.55, share, puff.seed, 9 // few)
            case Look.SPARKS:
                _sparks(painter, share, puff.seed, 21 // few)
            case Look.MUZZLE:
                _muzzle(painter, share)
            case Look.EXPLOSION:
                _explosion(painter, share)
            case Look.CONFETTI:
                paint_confetti(painter, share)


@lru_cache(maxsize=256)
def _scatter(seed: int, count: int) -> tuple[tuple[QPointF, float], ...]:
    """For each particle, where it ends within a unit circle, and a number from 0 to 1."""
    rng = Random(seed)

    def particles() -> Iterator[tuple[QPointF, float]]:
        for index in range(count):
            way, reach = tau * (index + rng.random()) / count, 0.35 + 0.65 * rng.random()
            yield QPointF(cos(way), sin(way)) * reach, rng.random()

    return tuple(particles())


def _ink(colour: str, opacity: float) -> QColor:
    ink = QColor(colour)
    ink.setAlphaF(min(max(opacity, 0), 1))
    return ink


def _outwards(share: float) -> float:
    return 1 - (1 - share) ** 3


def _cloud(
    painter: QPainter, colour: str, opacity: float, share: float, seed: int, count: int
) -> None:
    painter.setBrush(_ink(colour, opacity * (1 - share)))
    for way, own in _scatter(seed, count):
        radius = (16 + 14 * own) * (0.6 + 1.1 * share)
        painter.drawEllipse(way * 62 * _outwards(share), radius, radius)


def _sparks(painter: QPainter, share: float, seed: int, count: int) -> None:
    for way, own in _scatter(seed, count):
        ink = _ink("#fff6c9" if own > 0.5 else "#ffab2e", 1.6 * (1 - share))
        painter.setPen(QPen(ink, 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        tip = way * _UNIT * _outwards(share)
        painter.drawLine(tip * (0.55 + 0.4 * share), tip)


def _muzzle(painter: QPainter, share: float) -> None:
    flicker = (1 - share) * (0.8 + 0.2 * cos(share * 30))
    tips = ((0, 0), (28, -34), (34, -13), (100, 0), (34, 13), (28, 34))
    for colour, size in (("#ff8a2e", 1), ("#fff6c9", 0.6)):
        painter.setBrush(_ink(colour, 2 * flicker))
        painter.drawPolygon(QPolygonF([QPointF(*tip) * size * (0.5 + flicker / 2) for tip in tips]))


def _explosion(painter: QPainter, share: float) -> None:
    _cloud(painter, "#26262b", 0.9, share, 1, 12)
    fire = min(share / 0.7, 1)
    for colour, size, seed in (("#e8452c", 1, 2), ("#ffab2e", 0.7, 3), ("#fff6c9", 0.38, 4)):
        painter.setBrush(_ink(colour, 2.2 * (1 - fire)))
        for way, own in _scatter(seed, 8):
            radius = (22 + 18 * own) * size * (0.4 + _outwards(fire))
            painter.drawEllipse(way * 48 * size * _outwards(fire), radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_ink("#ffffff", 0.8 - 1.8 * share), 4))
    painter.drawEllipse(QPointF(), 130 * _outwards(share), 130 * _outwards(share))
    _sparks(painter, share, 5, 14)


def paint_confetti(painter: QPainter, share: float) -> None:
    for index, (way, own) in enumerate(_scatter(6, 70)):
        at = way * _UNIT * _outwards(share) * (0.4 + own) + QPointF(0, 30 * share**2)
        with placed(painter, at, angle=360 * own + 500 * share):
            ink = _ink(_CONFETTI[index % len(_CONFETTI)], 4 * (1 - share))
            painter.fillRect(QRectF(-2.6, -1.4, 5.2, 2.8), ink)
