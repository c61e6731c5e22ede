"""The log, turn by turn, newest line last. It holds only the page that is in view."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from hairpin.engine.play.log import LogLine
from hairpin.host.messages.updates import Log
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import badge, painting, panel, wrap, write, write_lines
from hairpin.ui.common.widgets import CONFIRM_KEYS, announce, is_read_aloud
from hairpin.ui.table.side.transcript import Transcript
from hairpin.words import _

_LINE = 18
_GAP = 7
_BETWEEN_TURNS = 7
_DIE = 15
_LINES_ON_OPENING = 8


def _height(rows: Sequence[str]) -> int:
    """Of a line of the log, with the row for its dice and its rule."""
    return _LINE * (len(rows) + 1) + _GAP


class LogView(QAbstractScrollArea):
    """`rule_wanted` carries the id of the rule that a line cites.

    `page_wanted` carries how many of the newest lines have been scrolled past.
    """

    page_wanted = Signal(int)
    rule_wanted = Signal(str)

    def __init__(self, colours: list[str], linked: Collection[str]) -> None:
        super().__init__()
        self.lines: Sequence[LogLine] = ()
        self._colours = colours
        self._count = 0
        self._transcript: Transcript | None = None
        self._pictures: dict[LogLine, QPixmap] = {}
        self._look: object = None
        self._linked = linked
        self.links: list[tuple[QRectF, str]] = []
        self.viewport().setMouseTracking(True)
        self.zoom = 1.0
        self.setAccessibleName(_("Log"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setPageStep(4)
        self.verticalScrollBar().setInvertedAppearance(True)
        self.verticalScrollBar().setInvertedControls(False)
        self.verticalScrollBar().valueChanged.connect(self.page_wanted)

    def show_latest(self, log: Log) -> None:
        bar, added = self.verticalScrollBar(), log.length - self._count
        news = log.lines[: max(added, 0) if self._count else _LINES_ON_OPENING]
        self._count = log.length
        self._offer_a_transcript()
        if bar.value():  # Someone is reading back: keep their place.
            self._transcribe(log)
            self._fit_the_bar()
            bar.setValue(bar.value() + added)
            self.page_wanted.emit(bar.value())
        else:
            self.show_page(log)
            self._fit_the_bar()
        self.setAccessibleDescription(log.lines[0].text if log.lines else "")
        if news and is_read_aloud():
            announce(self, " ".join(line.text for line in reversed(news)))

    def show_page(self, log: Log) -> None:
        self._transcribe(log)
        if log.skip == self.verticalScrollBar().value() and log.lines != self.lines:
            self.lines = log.lines
            if log.skip:
                self._fit_the_bar()
            self.viewport().update()

    def _offer_a_transcript(self) -> None:
        """Painted lines are nothing to a screen reader, so it is given a list of them."""
        if self._transcript is None and is_read_aloud():
            self._transcript = transcript = Transcript(self)
            transcript.setGeometry(self.viewport().rect())
            transcript.show()
            transcript.currentRowChanged.connect(self._follow_the_reader)
            self.setTabOrder(self, transcript)
            self.setFocusProxy(transcript)

    def _transcribe(self, log: Log) -> None:
        if (transcript := self._transcript) is None:
            return
        with QSignalBlocker(transcript):
            wants_more = transcript.take(log)
            if not transcript.hasFocus() or transcript.currentRow() < 0:
                transcript.setCurrentRow(log.length - 1)
        if wants_more:
            self.page_wanted.emit(log.skip + len(log.lines))

    def _follow_the_reader(self, row: int) -> None:
        self.verticalScrollBar().setValue(self._count - 1 - row)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._transcript is None and is_read_aloud():
            self._offer_a_transcript()
            self.page_wanted.emit(0)

    def _fit_the_bar(self) -> None:
        """It scrolls back no farther than to have the first line in view."""
        bar = self.verticalScrollBar()
        has_the_first = bar.value() + len(self.lines) >= self._count
        room, in_view = self.viewport().height() / self.zoom, 0
        for line in reversed(self.lines) if has_the_first else ():
            room -= _height(self._rows(line)) + _BETWEEN_TURNS
            in_view += room >= 0
        bar.setMaximum(max(self._count - max(in_view, 1), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_bar()
        if self._transcript is not None:
            self._transcript.setGeometry(self.viewport().rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        room, self.links = QRectF(self.viewport().rect()), []
        look = (self.viewport().width(), self.zoom, self.devicePixelRatioF(), theme.colours())
        known = self._pictures if look == self._look else {}
        self._pictures, self._look = {}, look
        with painting(self.viewport()) as painter:
            rects, top = [], 0.0
            for index, line in enumerate(self.lines):
                picture = self._pictures[line] = known.get(line) or self._picture(line)
                size = picture.deviceIndependentSize()
                top -= size.height() + self._gap_under(index)
                rects.append(QRectF(QPointF(0, top), size))
                if -top > room.height():
                    break
            foot = min(-top, room.height())
            for index, (line, rect) in enumerate(zip(self.lines, rects, strict=False)):
                rect.translate(0, round(foot))
                painter.drawPixmap(rect.topLeft(), self._pictures[line])
                if gap := self._gap_under(index):
                    rule = QRectF(3, rect.bottom() + gap / 2 - 1, room.width() - 6, 1)
                    painter.fillRect(rule, theme.colours().outline)
                if line.cited in self._linked:
                    self.links.append((rect, line.cited))
            if self.hasFocus():
                panel(painter, room, 6, None, theme.colours().focus)

    def _gap_under(self, index: int) -> float:
        """A rule is drawn under the last line of each turn."""
        ends_a_turn = index and self.lines[index].turn != self.lines[index - 1].turn
        return round(_BETWEEN_TURNS * self.zoom) if ends_a_turn else 0

    @property
    def _text_width(self) -> float:
        return self.viewport().width() / self.zoom - 32

    def _rows(self, line: LogLine) -> list[str]:
        return wrap(line.text, theme.font(13, bold=line.momentous), self._text_width, 5)

    def _picture(self, line: LogLine) -> QPixmap:
        rows, width, density = self._rows(line), self._text_width, self.devicePixelRatioF()
        picture = QPixmap((QSizeF(width + 32, _height(rows)) * self.zoom * density).toSize())
        picture.setDevicePixelRatio(density)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture, self.zoom) as painter:
            self._paint_line(painter, line, rows, QRectF(28, 4, width, _height(rows) - _GAP))
        return picture

    def _paint_line(self, painter: QPainter, line: LogLine, rows: list[str], rect: QRectF) -> None:
        colours, mark = theme.colours(), QPointF(12, rect.top() + 9)
        if line.momentous:
            plate = QRectF(0, 1, rect.right() + 4, rect.height() + 5)
            panel(painter, plate, 6, colours.raised, colours.focus, 1.5)
        if line.seat is None:
            panel(painter, QRectF(8, mark.y() - 4, 8, 8), 4, QColor(colours.outline))
        else:
            badge(painter, mark, 18, line.seat, self._colours[line.seat])
        write_lines(
            painter,
            rect.adjusted(0, 0, 0, -_LINE),
            rows,
            theme.font(13, bold=line.momentous),
            colours.text,
        )
        foot = QRectF(rect.left(), rect.bottom() - _LINE, rect.width(), _LINE)
        pitch = min(_DIE + 3, foot.width() * 0.75 / max(len(line.faces), 1))
        for face in line.faces:
            paint_die(painter, face, QPointF(foot.left() + _DIE / 2, foot.center().y() + 1), _DIE)
            foot.setLeft(foot.left() + pitch)
        foot.setLeft(foot.left() + 3 * bool(line.faces))
        linked = line.cited in self._linked
        write(painter, foot, line.rule, theme.font(12), colours.link if linked else colours.muted)

    def _link_at(self, event: QMouseEvent) -> str:
        at = event.position()
        return next((rule for rect, rule in self.links if rect.contains(at)), "")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        self.viewport().setCursor(
            shape.PointingHandCursor if self._link_at(event) else shape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(bool(self._link_at(event)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if rule := self._link_at(event):
            self.rule_wanted.emit(rule)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter opens the rule of the newest line in view, or of the one that is being read."""
        transcript = self._transcript
        if event.key() in CONFIRM_KEYS and transcript is not None and transcript.lines:
            line = transcript.lines[transcript.currentRow()]
            if line and line.cited in self._linked:
                self.rule_wanted.emit(line.cited)
        elif event.key() in CONFIRM_KEYS and self.links:
            self.rule_wanted.emit(self.links[0][1])
        else:
            super().keyPressEvent(event)
