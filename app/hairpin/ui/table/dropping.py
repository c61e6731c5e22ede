"""Dragging one offer onto another, such as a die onto a car, in place of a click on each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from hairpin.api import Figure
from hairpin.host.messages.updates import Offered
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common.drawing import painting, placed
from hairpin.ui.table.side.gauges import Gauges

_SIZE, _SCALE = 110, 1.8


def joint_offer(one: Offered, other: Offered) -> Offered | None:
    """What a click on both comes to: the one's further offer that is in the other's slot."""
    for first, second in ((one, other), (other, one)):
        for offer in first.more:
            if set(offer.slots) & set(second.slots):
                return offer
    return None


class _Press(NamedTuple):
    offer: Offered
    at: QPoint


class Dropping(QWidget):
    """It is the thing in the hand. Any press that can lead to no drop is left to its widget."""

    def __init__(
        self,
        page: QWidget,
        canvas: Canvas,
        gauges: Sequence[Gauges],
        choose: Callable[[Offered], None],
    ) -> None:
        super().__init__(page)
        self._canvas, self._choose = canvas, choose
        self._widgets: list[Canvas | Gauges] = [canvas, *gauges]
        self._press: _Press | None = None
        self._figures: Sequence[Figure] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_SIZE, _SIZE)
        self.hide()
        for widget in self._widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(watched, Canvas | Gauges)):
            return False
        at, is_left = event.globalPosition().toPoint(), event.button() is Qt.MouseButton.LeftButton
        if event.type() is QEvent.Type.MouseMove:
            if self._press:
                self._carry(self._press, at)
        elif event.type() is not QEvent.Type.MouseButtonRelease:
            offer = watched.offer_at(event.position()) if is_left else None
            self._press = None
            self.hide()
            if offer and any(joint_offer(offer, other) for other in self._canvas.offers):
                self._press, self._figures = _Press(offer, at), watched.figures_at(event.position())
        elif press := self._press:
            self._let_go(press.offer, at)
            return True
        return self._press is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter, placed(painter, QPointF(self.rect().center()), _SCALE):
            painter.setOpacity(0.85)
            paint_figures(painter, self._figures)

    def _carry(self, press: _Press, at: QPoint) -> None:
        if self.isHidden() and (at - press.at).manhattanLength() < QApplication.startDragDistance():
            return
        self.move(self.pos() + self.mapFromGlobal(at) - self.rect().center())
        self.show()
        self.raise_()
        target = self._offer_at(at)
        self._canvas.single_out(target if target and joint_offer(press.offer, target) else None)

    def _let_go(self, held: Offered, at: QPoint) -> None:
        """Put back where it was, it has been clicked; put down on nothing, nothing happens."""
        target, self._press = self._offer_at(at), None
        self.hide()
        if target is None or held not in self._canvas.offers:
            return
        if target is held or target.refusal:
            self._choose(target)
        elif offer := joint_offer(held, target):
            self._choose(offer)

    def _offer_at(self, at: QPoint) -> Offered | None:
        for widget in self._widgets:
            if widget.visibleRegion().contains(own := widget.mapFromGlobal(at)):
                return widget.offer_at(QPointF(own))
        return None
