"""The large buttons of the turn panel."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from hairpin.api import Offer, Tone
from hairpin.ui import theme
from hairpin.ui.drawing import CENTRE, painting, panel, text_width, wrap, write, write_lines
from hairpin.ui.widgets import set_tip, without_mnemonic


@dataclass(frozen=True)
class Action:
    """What a button says, and what it does."""

    offer: Offer
    run: Callable[[], object]


class ActionButton(QAbstractButton):
    """`pointer_moved` carries the pointer's place on the screen."""

    pointer_moved = Signal(QPointF)
    focused = Signal()

    def __init__(self, action: Action, key: str) -> None:
        super().__init__()
        self.action, self.key = action, key
        offer = action.offer
        self._refused = offer.refusal is not None and not offer.quiet
        self._detail = offer.refusal.reason if offer.refusal and self._refused else offer.detail
        self.setText(without_mnemonic(offer.label))
        self.setAccessibleDescription(self._detail)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        offer = self.action.offer
        label = text_width(offer.label, theme.font(16, bold=True))
        return QSize(round(max(label, text_width(self._detail, theme.font(13)) / 1.7)) + 60, 30)

    def share_of_row(self, *, compact: bool) -> int:
        """Large buttons are of one width unless their words need more; compact ones fit theirs."""
        if compact:
            return round(text_width(self.action.offer.label, theme.font(11, bold=True))) + 28
        return max(self.sizeHint().width(), 230)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The turn panel has the keys, so that they all pass the same guard.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointer_moved.emit(event.globalPosition())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, offer = theme.colours(), QRectF(self.rect()), self.action.offer
        subdued = self._refused or offer.quiet
        fill = colours.hover if self.hasFocus() else colours.panel if subdued else colours.raised
        ink = colours.bad if offer.tone is Tone.BAD else colours.text
        roomy = rect.height() > 48
        # In a narrow window, the words matter more than the key.
        key = self.key if roomy or rect.width() >= self.share_of_row(compact=True) - 2 else ""
        with painting(self) as painter:
            if self.hasFocus():
                panel(painter, rect, 9, fill, colours.focus, 2.5)
            else:
                panel(painter, rect, 9, fill, colours.line, 1)
            cap = (
                QRectF(10, rect.center().y() - 11, 22, 22)
                if roomy
                else QRectF(4, rect.center().y() - 9, 15 * bool(key), 18)
            )
            if key:
                panel(painter, cap, 5, colours.window)
                write(painter, cap, key, theme.font(12, bold=True), colours.muted, CENTRE)
            words = rect.adjusted(cap.right() + (10 if roomy else 4), 0, -3, 0)
            small = theme.font(13)
            lines = wrap(self._detail, small, words.width(), 2) if roomy and self._detail else []
            top = (rect.height() - 22 - 16 * len(lines)) / 2
            sizes = (
                theme.font(size, bold=True)
                for size in ((16, 15, 14, 13) if roomy else (13, 12, 11))
            )
            large = next(
                (font for font in sizes if text_width(offer.label, font) <= words.width()),
                theme.font(13 if roomy else 11, bold=True),
            )
            row = QRectF(words.left(), top, words.width(), 22)
            write(painter, row, offer.label, large, colours.muted if subdued else ink)
            below = QRectF(words.left(), row.bottom(), words.width(), 16 * len(lines))
            write_lines(painter, below, lines, small, colours.muted)

    def resizeEvent(self, event: QEvent) -> None:
        cramped = self.height() <= 48 or self.width() < self.sizeHint().width()
        words = filter(None, (self.action.offer.label, self._detail))
        set_tip(self, " · ".join(words) if cramped else "")
