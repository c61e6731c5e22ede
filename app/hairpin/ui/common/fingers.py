"""Lets a finger do what the wheel and a resting pointer do: scroll, zoom, and read a tip."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QInputDevice, QKeyEvent, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QApplication, QToolTip, QWidget

_A_SWIPE = 14
"""In pixels. A finger that only taps wobbles less."""
_A_LONG_PRESS = 600
"""In milliseconds."""
_NOWHERE = QPointF(-1e4, -1e4)


class Fingers(QObject):
    """Filters a window's events. Qt turns the first finger into a mouse, and a tap stays a click.

    A widget with a `pinch` method is told of two fingers, and keeps its drags to itself.
    """

    in_use: ClassVar[bool] = False
    """Whether the last press was a finger's, and not a key or a mouse button."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._start, self._span = window, QPointF(), 0.0
        self._scrolled_from, self._is_a_tap = QPoint(), True
        self._resting = QTimer(self, singleShot=True, interval=_A_LONG_PRESS)
        self._resting.timeout.connect(self._show_the_tip)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            self._follow_a_pinch(event)
        elif isinstance(event, QKeyEvent):
            Fingers.in_use = False
        elif isinstance(event, QMouseEvent):
            Fingers.in_use = event.deviceType() is QInputDevice.DeviceType.TouchScreen
            return Fingers.in_use and self._take(watched, event)
        return False

    def _take(self, window: QObject, event: QMouseEvent) -> bool:
        at = event.position()
        if event.type() is QEvent.Type.MouseButtonRelease:
            self._resting.stop()
            if not self._is_a_tap:  # Let go off the button or the board, so that it is no click.
                self._is_a_tap, none = True, Qt.MouseButton.NoButton
                away = (event.type(), _NOWHERE, _NOWHERE, event.button(), none, event.modifiers())
                QApplication.sendEvent(window, QMouseEvent(*away, event.pointingDevice()))
                return True
        elif event.type() is not QEvent.Type.MouseMove:
            self._start, self._is_a_tap = at, True
            self._resting.start()
            if area := self._area():
                bars = area.horizontalScrollBar(), area.verticalScrollBar()
                self._scrolled_from = QPoint(*(bar.value() for bar in bars))
        elif event.buttons() and (at - self._start).manhattanLength() > _A_SWIPE:
            self._resting.stop()
            if area := self._area():
                self._is_a_tap = False
                _scroll(area, self._scrolled_from, at - self._start)
        return not self._is_a_tap

    def _touched(self) -> QWidget | None:
        return self._window.childAt(self._start.toPoint())

    def _area(self) -> QAbstractScrollArea | None:
        """The nearest that can scroll, unless the finger is on something that is dragged itself."""
        widget = self._touched()
        while widget and not (isinstance(widget, QAbstractSlider) or hasattr(widget, "pinch")):
            if isinstance(widget, QAbstractScrollArea) and (
                widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum()
            ):
                return widget
            widget = widget.parentWidget()
        return None

    def _follow_a_pinch(self, event: QTouchEvent) -> None:
        before, self._span = self._span, 0
        if len(points := event.points()) == 2 and (widget := self._touched()):
            line = QLineF(points[0].position(), points[1].position())
            self._span, self._is_a_tap = line.length(), False
            self._resting.stop()
            if before and self._span and (pinch := getattr(widget, "pinch", None)):
                pinch(self._span / before, widget.mapFrom(self._window, line.center()))

    def _show_the_tip(self) -> None:
        if widget := self._touched():
            at = widget.mapFrom(self._window, self._start.toPoint())
            asking = QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at))
            QApplication.sendEvent(widget, asking)
            self._is_a_tap &= not QToolTip.isVisible()


def _scroll(area: QAbstractScrollArea, start: QPoint, by: QPointF) -> None:
    """A bar may count pixels or lines, but its page is always the size of the view."""
    view = area.viewport()
    for bar, value, share in (
        (area.horizontalScrollBar(), start.x(), by.x() / view.width()),
        (area.verticalScrollBar(), start.y(), by.y() / view.height()),
    ):
        way = 1 if bar.invertedAppearance() else -1
        bar.setValue(round(value + way * share * bar.pageStep()))
