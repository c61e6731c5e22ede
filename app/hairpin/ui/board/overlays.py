"""What is laid over the board, at the same weight whatever the zoom: lights, notes and flashes."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF, QRadialGradient, QTransform

from hairpin.api import (
    Figure,
    Flash,
    Layer,
    Line,
    Note,
    Piece,
    Pose,
    Rect,
    Shape,
    Showcase,
    Streak,
    Tone,
)
from hairpin.host.messages.updates import Offered, Ring, Slider
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, fitting, panel, placed, text_width, write

# The board looks the same in both themes, and so does what lies on it.
LIGHT = QColor("#ffd75e")
_PILL = QColor("#e616181d")
_WHITE = QColor("#ffffff")
_EDGES = {Tone.PLAIN: LIGHT, Tone.GOOD: QColor("#6fe39c"), Tone.BAD: QColor("#ff8a7a")}
_SHIFTS = sorted(range(-280, 281, 7), key=abs)


def place_notes(
    notes: Iterable[Note], camera: Camera, view: QRectF, bodies: Sequence[QRectF] = ()
) -> list[tuple[Note, QRectF]]:
    """Each note is moved, if it must be, into view and the least way off the bodies and others."""
    font = theme.font(13, bold=True)
    taken: list[tuple[Note, QRectF]] = []
    for note in notes:
        at = QPointF(*camera.to_screen(note.at))
        if not view.adjusted(-40, -40, 40, 40).contains(at):
            continue
        rect = QRectF(0, 0, text_width(note.text, font) + 22, 25)
        rect.moveCenter(at)
        others = [*bodies, *(other for _note, other in taken)]
        tries = (_inside(rect.translated(0, shift), view) for shift in _SHIFTS)
        clear = (r for r in tries if not any(map(r.adjusted(-2, -2, 2, 2).intersects, others)))
        rect = next(clear, _inside(rect, view))
        taken.append((note, rect))
    return taken


def paint_notes(painter: QPainter, notes: Sequence[tuple[Note, QRectF]], camera: Camera) -> None:
    for note, rect in notes:
        if note.about:
            painter.setPen(QPen(_EDGES[note.tone], 1.5))
            painter.drawLine(rect.center(), QPointF(*camera.to_screen(note.about)))
    for note, rect in notes:
        panel(painter, rect, 12, _PILL, _EDGES[note.tone], 1.5)
        write(painter, rect, note.text, theme.font(13, bold=True), _WHITE, CENTRE)


def paint_cue(
    painter: QPainter, cue: Flash | Streak | Showcase, share: float, camera: Camera, view: QRectF
) -> None:
    if isinstance(cue, Streak):
        _paint_streak(painter, cue, share, camera)
    elif isinstance(cue, Showcase):
        _paint_showcase(painter, cue, share, view)
    elif cue.large:
        _paint_banner(painter, cue, share, camera, view)
    else:
        _paint_flash(painter, cue, share, camera, view)


def _paint_banner(
    painter: QPainter, flash: Flash, share: float, camera: Camera, view: QRectF
) -> None:
    """In the half of the board that the moment is not in."""
    is_low = camera.to_screen(flash.at)[1] > view.center().y()
    height = min(view.height() / 6, 96)
    band = QRectF(
        0, view.height() * (0.1 if is_low else 0.9) - height * (not is_low), view.width(), height
    )
    arriving = max(1 - share * 7, 0) ** 2
    painter.save()
    painter.setOpacity(min(1, (1 - share) * 6, share * 12))
    painter.fillRect(band, _PILL)
    for y in (band.top(), band.bottom() - 3):
        painter.fillRect(QRectF(0, y, band.width(), 3), _EDGES[flash.tone])
    font = fitting(flash.text, band.width() - 40, round(height * 0.55), 16)
    words = band.translated(-band.width() * arriving / 2, 0)
    write(painter, words, flash.text, font, _EDGES[flash.tone], CENTRE)
    painter.restore()


def _paint_showcase(painter: QPainter, shown: Showcase, share: float, view: QRectF) -> None:
    there = min(share * shown.seconds / 0.22, (1 - share) * shown.seconds / 0.18, 1)
    width, height = shown.size
    scale = min(view.width() * 0.7 / width, (view.height() * 0.86 - 50) / height, 5)
    middle = view.center() + QPointF(0, 22)
    painter.save()
    painter.setOpacity(there)
    painter.fillRect(view, QColor(0, 0, 0, 130))
    with placed(painter, middle, scale * (0.6 + 0.4 * there), -8 * (1 - there)):
        paint_figures(painter, shown.figures)
    font = theme.font(20, bold=True)
    rect = QRectF(0, 0, min(text_width(shown.caption, font) + 36, view.width()), 38)
    rect.moveCenter(middle - QPointF(0, height * scale / 2 + 27))
    panel(painter, rect, 19, _PILL, LIGHT)
    write(painter, rect, shown.caption, font, _WHITE, CENTRE)
    painter.restore()


def _paint_flash(
    painter: QPainter, flash: Flash, share: float, camera: Camera, view: QRectF
) -> None:
    at = QPointF(*camera.to_screen(flash.at))
    painter.save()
    painter.setOpacity(min(1, (1 - share) * 5))
    if flash.tone is Tone.BAD:
        with placed(painter, at, min(1, 0.3 + share * 5), share * 25):
            _burst(painter)
    if flash.text:
        font = theme.font(19, bold=True)
        rect = QRectF(0, 0, text_width(flash.text, font) + 30, 36)
        rect.moveCenter(at - QPointF(0, 44 + 14 * share))
        rect = _inside(rect, view)
        panel(painter, rect, 18, _PILL, _EDGES[flash.tone])
        write(painter, rect, flash.text, font, _WHITE, CENTRE)
    painter.restore()


def _paint_streak(painter: QPainter, streak: Streak, share: float, camera: Camera) -> None:
    path = QLineF(*camera.to_screen(streak.start), *camera.to_screen(streak.end))
    for ink, width in ((_EDGES[Tone.BAD], 7), (_WHITE, 3)):
        painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(path.pointAt(max(share - 0.45, 0)), path.pointAt(share))


def light_for(offer: Offered, scale: float, *, marked: bool) -> Piece:
    """An offer's places, lit. A dangerous one is red, and dashed for those who cannot see that.

    Lights of one shape have one id, and so share a picture.
    """
    x, y = offer.places[0][0]
    places = tuple(
        tuple((round(a - x, 2), round(b - y, 2)) for a, b in each) for each in offer.places
    )
    bad = offer.tone is Tone.BAD
    edge = {Tone.BAD: "#ff3b30", Tone.GOOD: _EDGES[Tone.GOOD].name()}.get(offer.tone, LIGHT.name())
    glow = f"#{120 if marked else 0 if offer.faint else 85:02x}{edge[1:] if bad else 'fff1b8'}"
    width = (4 if marked else 1.3 if offer.faint else 2.6) / scale
    figures: list[Figure] = []
    for outline in places:
        figures += [
            Shape(outline, glow, None if offer.faint else "#aa000000", width + 2.2 / scale),
            Line((*outline, outline[0]), edge, width, 3 * width * bad),
        ]
    return Piece(
        f"light-{hash((places, edge, glow, marked))}", "", Layer.MARKS, tuple(figures), Pose(x, y)
    )


def paint_dial(painter: QPainter, dial: Ring, slider: Slider, camera: Camera) -> None:
    radius, low, high = dial.radius * camera.scale, slider.low, slider.high
    with placed(painter, QPointF(*camera.to_screen(dial.at)), angle=dial.zero):
        ring = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        for ink, width in ((_PILL, 7), (LIGHT, 3)):
            painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, -16 * low, -16 * (high - low))
        painter.rotate(slider.value)
        panel(painter, QRectF(radius - 11, -11, 22, 22), 11, LIGHT, _PILL, 2.5)


def paint_spotlight(painter: QPainter, lit: Rect, camera: Camera, view: QRectF) -> None:
    """All of the rectangle is in the full light."""
    least = view.height() * 0.28
    across, down = (max(side * camera.scale * 0.71 + 20, least) for side in lit[2:])
    beam = QRadialGradient(0, 0, 1.7)
    beam.setColorAt(1 / 1.7, QColor(0, 0, 0, 0))
    beam.setColorAt(1, QColor(0, 0, 0, 95))
    brush = QBrush(beam)
    brush.setTransform(QTransform(across, 0, 0, down, *camera.to_screen(lit.centre)))
    painter.fillRect(view, brush)


def place_hint(text: str, view: QRectF) -> QRectF:
    width = text_width(text, theme.font(13)) + 24
    return QRectF(10, view.bottom() - 36, min(width, view.width() - 20), 26)


def paint_hint(painter: QPainter, text: str, view: QRectF) -> None:
    rect, font = place_hint(text, view), theme.font(13)
    panel(painter, rect, 8, _PILL)
    write(painter, rect.adjusted(12, 0, -11, 0), text, font, _WHITE)


def _burst(painter: QPainter) -> None:
    for reach, fill in ((30, "#e8452c"), (17, "#ffd75e")):
        radii = (reach * (0.5 if tip % 2 else 1) for tip in range(18))
        tips = [QPointF(cos(tip * pi / 9), sin(tip * pi / 9)) * r for tip, r in enumerate(radii)]
        painter.setPen(QPen(_WHITE, 1))
        painter.setBrush(QColor(fill))
        painter.drawPolygon(QPolygonF(tips))


def _inside(rect: QRectF, view: QRectF) -> QRectF:
    left = max(min(rect.left(), view.right() - rect.width() - 6), 6)
    top = max(min(rect.top(), view.bottom() - rect.height() - 6), 6)
    return QRectF(QPointF(left, top), rect.size())
