"""A teacher's pointer and pen: a clear sheet over the board, whose strokes are tied to it."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from hairpin.api import Disc, Figure, Layer, Line, Piece, Point
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.board.surface import Surface
from hairpin.ui.common.drawing import painting, placed

_RED, _EDGE = "#e5133a", "#ffffff"
_PEN_PIXELS = 4
_POINTER_PIXELS = 26


class Tool(Enum):
    POINTER = auto()
    PEN = auto()


class Ink(QWidget):
    """All but the pen's left button goes through to the board. `changed` is for the strokes."""

    changed = Signal()

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self._camera = canvas.camera
        self.strokes: list[tuple[list[Point], float]] = []
        """The points and the width of each, in the board's millimetres."""
        self.pointed: QPointF | None = None
        self._is_drawing = False
        self.setMouseTracking(True)
        self.lower()
        self.take_up(None)
        canvas.installEventFilter(self)

    @property
    def piece(self) -> Piece:
        """Each stroke has a white edge, so that it shows on any ground."""
        figures: list[Figure] = [
            Line(tuple(points), colour, width * share)
            if len(points) > 1
            else Disc(points[0], width * share, colour)
            for colour, share in ((_EDGE, 1.8), (_RED, 1))
            for points, width in self.strokes
        ]
        return Piece("ink", "", Layer.SKY, tuple(figures))

    def take_up(self, tool: Tool | None) -> None:
        self.tool, self.pointed, self._is_drawing = tool, None, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, tool is None)
        shapes = Qt.CursorShape
        self.setCursor(shapes.BlankCursor if tool is Tool.POINTER else shapes.CrossCursor)
        if tool is Tool.POINTER:
            self._point_at(QPointF(self.mapFromGlobal(self.cursor().pos())))
        self.update()

    def wipe(self) -> None:
        if self.strokes:
            self.strokes, self._is_drawing = [], False
            self.changed.emit()
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_drawing = self.tool is Tool.PEN and event.button() is Qt.MouseButton.LeftButton
        event.setAccepted(self._is_drawing)
        if self._is_drawing:
            self.strokes.append(([], _PEN_PIXELS / self._camera.scale))
            self._draw_to(event.position())
            self.changed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(self._is_drawing)
        if self._is_drawing:
            self._draw_to(event.position())
        elif self.tool is Tool.POINTER:
            self._point_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(self._is_drawing)
        self._is_drawing = False

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.strokes or self.pointed):
            return
        with painting(self) as painter:
            with placed(painter, QPointF(*self._camera.to_screen((0, 0))), self._camera.scale):
                paint_figures(painter, self.piece.figures)
            if self.pointed:
                _paint_pointer(painter, self.pointed)

    def _draw_to(self, at: QPointF) -> None:
        points, point = self.strokes[-1][0], self._camera.to_table((at.x(), at.y()))
        if point not in points[-1:]:
            points.append(point)
            self.update()

    def _point_at(self, at: QPointF | None) -> None:
        reach = _POINTER_PIXELS + 3
        for each in filter(None, (self.pointed, at)):
            self.update(round(each.x()) - reach, round(each.y()) - reach, 2 * reach, 2 * reach)
        self.pointed = at


def _paint_pointer(painter: QPainter, at: QPointF) -> None:
    glow = QColor(_RED)
    glow.setAlpha(70)
    painter.setPen(QPen(QColor(_RED), 2))
    painter.setBrush(glow)
    painter.drawEllipse(at, _POINTER_PIXELS, _POINTER_PIXELS)
    painter.setPen(QPen(QColor(_EDGE), 2))
    painter.setBrush(QColor(_RED))
    painter.drawEllipse(at, 7, 7)
