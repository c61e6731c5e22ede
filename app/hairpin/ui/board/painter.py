"""Paints a scene's figures, the same way on the screen, in an image, in SVG and in PDF."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil, hypot, log2

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPaintEngine, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from hairpin.api import (
    Art,
    Disc,
    Face,
    Figure,
    Label,
    Line,
    Outline,
    Piece,
    Plate,
    Rect,
    Scene,
    Shape,
    Sprite,
)
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel, placed

_TYPE_SIZE = 32
"""Labels are set at one size and scaled, so that they wrap alike at every zoom."""
_LARGEST_STAMP = 1024
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap

DIE_BODY = QRectF(-10, -10, 20, 20)

colour = lru_cache(maxsize=512)(QColor)


def paint_scene(painter: QPainter, scene: Scene, target: QRectF, part: Rect | None = None) -> None:
    """Fill `target` with the scene, or a part of it, as large as will fit."""
    part = part or scene.bounds
    scale = min(target.width() / part.width, target.height() / part.height)
    painter.save()
    painter.setClipRect(target, Qt.ClipOperation.IntersectClip)
    painter.fillRect(target, colour(scene.cloth))
    with placed(painter, target.center() - QPointF(*part.centre) * scale, scale):
        paint_pieces(painter, scene.pieces)
    painter.restore()


def paint_pieces(painter: QPainter, pieces: Iterable[Piece]) -> None:
    for piece in sorted(pieces, key=lambda piece: piece.layer):
        paint_piece(painter, piece)


def paint_piece(painter: QPainter, piece: Piece, flip: float = 1) -> None:
    """`flip` narrows the piece as it turns over."""
    x, y, angle, scale = piece.pose
    with placed(painter, QPointF(x, y), scale, angle):
        painter.scale(flip, 1)
        painter.setOpacity(painter.opacity() * piece.opacity)
        paint_figures(painter, piece.figures, angle)


def paint_figures(painter: QPainter, figures: Iterable[Figure], turned: float = 0) -> None:
    for figure in figures:
        match figure:
            case Label():
                _label(painter, figure, turned)
            case Sprite():
                _sprite(painter, figure)
            case Line():
                _line(painter, figure)
            case _:
                _body(painter, figure)


def paint_die(
    painter: QPainter, face: Face, middle: QPointF, size: float, angle: float = 0
) -> None:
    body = colour(face.colour)
    with placed(painter, middle, size / 20, angle):
        panel(painter, DIE_BODY, 4, body, body.darker(135), 0.6)
        paint_figures(painter, face.marks)


@lru_cache(maxsize=4096)
def polygon(points: Outline) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def _pen(stroke: str, width: float) -> QPen:
    cap, join = Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin
    return QPen(colour(stroke), width, Qt.PenStyle.SolidLine, cap, join)


def _body(painter: QPainter, figure: Shape | Disc | Plate) -> None:
    painter.setBrush(colour(figure.fill) if figure.fill else Qt.BrushStyle.NoBrush)
    painter.setPen(_pen(figure.stroke, figure.width) if figure.stroke else Qt.PenStyle.NoPen)
    match figure:
        case Shape():
            painter.drawPolygon(polygon(figure.points))
        case Disc():
            painter.drawEllipse(QPointF(*figure.at), figure.radius, figure.radius)
        case Plate():
            painter.drawRoundedRect(QRectF(*figure.rect), figure.radius, figure.radius)


def _line(painter: QPainter, line: Line) -> None:
    pen = _pen(line.stroke, line.width)
    if line.dash:
        pen.setDashPattern([line.dash / line.width] * 2)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if len(line.points) > 2 and line.points[0] == line.points[-1]:
        painter.drawPolygon(polygon(line.points[:-1]))
    else:
        painter.drawPolyline(polygon(line.points))


def _label(painter: QPainter, label: Label, turned: float) -> None:
    text, scale, room = _fit(label.text, label.size, label.bold, label.room)
    painter.setFont(theme.font(_TYPE_SIZE, bold=label.bold))
    painter.setPen(colour(label.colour))
    with placed(painter, QPointF(*label.at), scale, -turned):
        painter.drawText(room, _WRAPPED | Qt.TextFlag.TextDontClip, text)


@lru_cache(maxsize=2048)
def _fit(
    text: str, size: float, bold: bool, room: tuple[float, float] | None
) -> tuple[str, float, QRectF]:
    """The text that fits the room, the scale to draw it at, and the room at that scale."""
    if room is None:
        return text, size / _TYPE_SIZE, QRectF(*Rect.centred(4000, 200))
    metrics = QFontMetricsF(theme.font(_TYPE_SIZE, bold=bold))

    def fits(words: str, box: QRectF) -> bool:
        taken = metrics.boundingRect(box, _WRAPPED, words)
        return taken.width() <= box.width() and taken.height() <= box.height()

    for shrink in (1, 0.9, 0.8, 0.7, 0.6):
        scale = size * shrink / _TYPE_SIZE
        box = QRectF(*Rect.centred(room[0] / scale, room[1] / scale))
        if fits(text, box):
            return text, scale, box
    while text and not fits(text + "…", box):
        text = text[: len(text) * 9 // 10]
    return text + "…", scale, box


def _sprite(painter: QPainter, sprite: Sprite) -> None:
    rect, matrix = QRectF(*sprite.rect), painter.deviceTransform()
    if not painter.worldTransform().mapRect(rect).intersects(QRectF(painter.window())):
        return
    pixels = max(rect.width(), rect.height()) * hypot(matrix.m21(), matrix.m22())
    # A stamp is 1.4 to 2 times the size needed, which stays sharp when it is turned.
    size = ceil(2 ** (ceil(2 * log2(max(pixels, 1)) + 1) / 2))
    if painter.paintEngine().type() is QPaintEngine.Type.Raster and size <= _LARGEST_STAMP:
        painter.drawImage(rect, _stamp(sprite.art, sprite.tint, size))
    else:
        _renderer(sprite.art, sprite.tint).render(painter, rect)


@cache
def _renderer(art: Art, tint: str) -> QSvgRenderer:
    svg = (files(art.package) / art.path).read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", colour(tint).name().encode()))


@lru_cache(maxsize=96)
def _stamp(art: Art, tint: str, size: int) -> QImage:
    renderer = _renderer(art, tint)
    shape = renderer.defaultSize().scaled(size, size, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(shape, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        renderer.render(painter)
    return image
