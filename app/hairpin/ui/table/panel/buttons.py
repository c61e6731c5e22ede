"""The large buttons of the turn panel."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from hairpin.api import Face, Tone
from hairpin.host.messages.updates import Offered
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import (
    CENTRE,
    fitting,
    painting,
    panel,
    room_in,
    text_width,
    wrap,
    write,
    write_lines,
)
from hairpin.ui.common.widgets import set_tip, without_mnemonic
from hairpin.ui.table.panel.tiles import Tile

_ROOMY = 44
_RIGHT, _OTHER = "#2f9e5b", "#858c99"


@dataclass(frozen=True)
class Action:
    """What a button says, and what it does. Any of its `keys` presses it, in place of its own.

    A `share` of the button is filled, as a bar in a chart.
    """

    offer: Offered
    run: Callable[[], object]
    keys: str = ""
    share: float = 0


class ActionButton(QAbstractButton):
    """`pointer_moved` carries the pointer's place on the screen."""

    pointer_moved = Signal(QPointF)
    focused = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.zoom = 1.0
        self.stacked = False
        self.last_pressed = ""
        """The label of whichever button of the panel was pressed last."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def take_up(self, action: Action, keys: str) -> None:
        """Stand for another action. A press that began on the last one does not count for it."""
        offer = action.offer
        self.action, self.keys, self.risks, self.rating = action, keys, "", offer.rating
        self.is_refused = offer.refusal is not None and not offer.quiet
        self._detail = offer.refusal.reason if offer.refusal and self.is_refused else offer.detail
        self.setDown(False)
        self.setText(without_mnemonic(offer.label))
        self._describe()
        self.update()

    @property
    def is_a_die(self) -> bool:
        """Whether it is a face or a bare number, and so needs little room."""
        return bool(self.action.offer.face) or self.action.offer.label.isdigit()

    @property
    def small_print(self) -> str:
        return " · ".join(filter(None, (self._detail, self.risks)))

    @property
    def is_cramped(self) -> bool:
        """Whether some of its words are left out."""
        if self.action.offer.picture:
            return self._tile.is_cut
        room = room_in(self, self.zoom)
        width, font = room.width() - 48, theme.font(13)
        lines = self._lines(self.small_print, width)
        cut = any(text_width(line, font) > width for line in lines)
        return bool(self.small_print) and (cut or not lines or bool(self.action.offer.face))

    @property
    def _tile(self) -> Tile:
        return Tile.laid_out(room_in(self, self.zoom), self.small_print, stacked=self.stacked)

    def show_risks(self, risks: str) -> None:
        self.risks = risks
        self._describe()
        self.set_tip()
        self.update()

    def share_of_row(self, *, compact: bool) -> int:
        """Large buttons are of one width unless their words need more; compact ones fit theirs."""
        offer = self.action.offer
        if offer.picture:
            return 230
        if compact:
            return round(text_width(offer.label, theme.font(11, bold=True))) + 28
        if self.is_a_die:
            return max(round(text_width(offer.label, theme.font(13, bold=True))) + 30, 110)
        label = text_width(offer.label, theme.font(16, bold=True))
        return max(round(max(label, text_width(self._detail, theme.font(13)) / 1.7)) + 60, 230)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The turn panel has the keys, so that they all pass the same guard.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click does not press a tile that has only just come up."""
        if self.action.offer.deliberate:
            return
        if not self.action.offer.picture or self.action.offer.label == self.last_pressed:
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointer_moved.emit(event.globalPosition())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.set_tip()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, offer = theme.colours(), room_in(self, self.zoom), self.action.offer
        subdued = self.is_refused or offer.quiet
        fill = colours.hover if self.hasFocus() else colours.panel if subdued else colours.raised
        ink = colours.muted if subdued else colours.bad if offer.tone is Tone.BAD else colours.text
        with painting(self, self.zoom) as painter:
            if offer.large:
                self._paint_large(painter, rect)
                return
            if self.hasFocus():
                panel(painter, rect, 9, fill, colours.focus, 2.5)
            else:
                panel(painter, rect, 9, fill, colours.line, 1)
            if self.action.share:
                self._paint_share(painter, rect)
            if offer.picture:
                self._paint_tile(painter, rect, ink)
            elif self.is_a_die and not offer.face and not self.small_print:
                write(painter, rect, offer.label, theme.font(24, bold=True), ink, CENTRE)
            elif rect.height() <= _ROOMY:
                self._paint_compact(painter, rect, ink)
            elif offer.face:
                self._paint_with_face(painter, rect, offer.face, ink)
            else:
                self._paint_roomy(painter, rect, ink)
            if self.rating:
                font = theme.font(11 if rect.height() > _ROOMY else 8, bold=True)
                pill = QRectF(0, 0, text_width(self.rating, font) + 8, font.pixelSize() + 3)
                pill.moveTopRight(rect.topRight())
                panel(painter, pill, 5, colours.accent)
                write(painter, pill, self.rating, font, colours.on_accent, CENTRE)

    def _paint_share(self, painter: QPainter, rect: QRectF) -> None:
        bar = QRectF(4, 4, (rect.width() - 8) * self.action.share, rect.height() - 8)
        colour = QColor(_RIGHT if self.action.offer.tone is Tone.GOOD else _OTHER)
        panel(painter, bar.adjusted(0, bar.height() - 7, 0, 0), 3, colour)
        colour.setAlphaF(0.2)
        panel(painter, bar, 5, colour)

    def _paint_tile(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        offer, muted = self.action.offer, theme.colours().muted
        self._tile.paint(painter, offer, ink, ink if offer.tone is Tone.BAD else muted)
        key = QRectF(rect.right() - 16, 3, 13, 14)
        write(painter, key, self.keys[:1], theme.font(12), muted, CENTRE)

    def _paint_compact(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        # In a narrow window, the words matter more than the key.
        keyed = bool(self.keys) and rect.width() >= self.share_of_row(compact=True) - 2
        cap = QRectF(4, rect.center().y() - 9, 15 * keyed, 18)
        if keyed:
            _paint_cap(painter, cap, self.keys[0])
        label, words = self.action.offer.label, rect.adjusted(cap.right() + 4, 0, -3, 0)
        write(painter, words, label, fitting(label, words.width(), 13, 11), ink)

    def _paint_large(self, painter: QPainter, rect: QRectF) -> None:
        colours, label = theme.colours(), self.action.offer.label
        panel(painter, rect, 9, colours.accent, colours.text if self.hasFocus() else None, 2.5)
        lines = wrap(self.small_print, theme.font(13), rect.width() - 12, 2) if self._detail else []
        words = rect.adjusted(6, 0, -6, -18 * len(lines))
        write(
            painter, words, label, fitting(label, words.width(), 28, 16), colours.on_accent, CENTRE
        )
        for index, line in enumerate(lines):
            below = QRectF(6, words.center().y() + 20 + 16 * index, words.width(), 16)
            write(painter, below, line, theme.font(13), colours.on_accent, CENTRE)

    def _paint_roomy(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        narrow, label = rect.width() < 170, self.action.offer.label
        cap = QRectF(6 if narrow else 10, rect.center().y() - 11, 17 if narrow else 22, 22)
        if self.keys:
            _paint_cap(painter, cap, self.keys[0])
        words = rect.adjusted(cap.right() + cap.left() if self.keys else 12, 0, -6, 0)
        small, large = theme.font(13), fitting(label, words.width(), 16, 13)
        lines = self._lines(self.small_print, words.width())
        if self.risks and lines and text_width(lines[-1], small) > words.width():
            lines = self._lines(self.risks, words.width())
        title = wrap(label, large, words.width(), 2 if rect.height() - 16 * len(lines) > 44 else 1)
        height = 4 + 18 * len(title)
        top = (rect.height() - height - 16 * len(lines)) / 2
        row = QRectF(words.left(), top, words.width(), height)
        write_lines(painter, row, title, large, ink)
        below = QRectF(words.left(), row.bottom(), words.width(), 16 * len(lines))
        write_lines(painter, below, lines, small, theme.colours().muted)

    def _paint_with_face(self, painter: QPainter, rect: QRectF, face: Face, ink: QColor) -> None:
        """The face between its keys and its name. One that is its own name needs no other."""
        label = self.action.offer.label
        named = not label.isdigit()
        keys = self.keys if len(self.keys) < 2 else " ".join(self.keys)
        cap = QRectF(5, 5, text_width(keys, theme.font(12, bold=True)) + 9, 17)
        above = rect.adjusted(0, 6, 0, -21 if named else -6)
        if cap.right() > rect.center().x() - min(above.height(), 46) / 2:
            above.setTop(min(cap.bottom() + 2, above.bottom() - 22))
        paint_die(painter, face, above.center(), min(above.height(), 46))
        if keys:
            _paint_cap(painter, cap, keys)
        if named:
            line = QRectF(3, rect.bottom() - 21, rect.width() - 6, 18)
            write(painter, line, label, fitting(label, line.width(), 13, 10), ink, CENTRE)

    def _lines(self, text: str, width: float) -> list[str]:
        height = self.height() / self.zoom
        most = min(int(height - 28) // 16, 3) if height > _ROOMY else 0
        return wrap(text, theme.font(13), width, most) if text and most else []

    def _describe(self) -> None:
        self.setAccessibleDescription(f"{self.rating} {self.small_print}".strip())

    def set_tip(self) -> None:
        words = filter(None, (self.action.offer.label, self.small_print))
        small = self.stacked or self.height() <= _ROOMY * self.zoom
        set_tip(self, " · ".join(words) if small or self.is_cramped else "")


def _paint_cap(painter: QPainter, cap: QRectF, key: str) -> None:
    panel(painter, cap, 5, theme.colours().window)
    write(painter, cap, key, theme.font(12, bold=True), theme.colours().muted, CENTRE)
