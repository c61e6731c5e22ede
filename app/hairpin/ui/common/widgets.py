"""Small widgets in the house style. None of them reads a text as markup."""

from collections.abc import Callable
from html import escape
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from hairpin.engine.files.folders import legible
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, write
from hairpin.words import isolated

CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Text(QLabel):
    """A paragraph. Its `role` in the style sheet gives its colour."""

    def __init__(
        self, text: str = "", size: int = 14, role: str = "", *, bold: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(theme.font(size, bold=bold))
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText("\n".join(map(isolated, legible(text).split("\n"))))


class Headline(Text):
    """One line, which is elided where a paragraph would wrap."""

    def __init__(
        self, text: str = "", size: int = 14, role: str = "", *, bold: bool = True
    ) -> None:
        super().__init__(text, size, role, bold=bold)
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            colour = self.palette().color(QPalette.ColorRole.WindowText)
            side = self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask
            write(painter, QRectF(self.rect()), self.text(), self.font(), colour, side)


class Caption(Text):
    """A paragraph in a room of two lines. Its type shrinks a little to fit, and then it grows."""

    _largest, _usual_height = 18, 46

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.enlarge(1)

    def enlarge(self, zoom: float) -> None:
        self._largest, self._usual_height = round(18 * zoom), round(46 * zoom)
        self._make_room()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    @property
    def type_size(self) -> int:
        sizes = range(self._largest, 10, -1)
        return next((size for size in sizes if self._height_at(size) <= self.height()), 10)

    def _make_room(self) -> None:
        wanted = self._height_at(round(self._largest * 0.8)) if self.isVisible() else 0
        self.setFixedHeight(min(max(wanted, self._usual_height), self._usual_height * 3 // 2))

    def _height_at(self, size: int) -> int:
        metrics, room = QFontMetricsF(theme.font(size)), QRectF(self.rect())
        return ceil(metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text()).height())

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        flags, size = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.type_size
        with painting(self) as painter:
            painter.setFont(theme.font(size))
            painter.setPen(theme.colours().text)
            painter.drawText(QRectF(self.rect()), flags, self.text())


def card() -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    return frame


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    pressable = QPushButton(without_mnemonic(text))
    pressable.setProperty("role", role)
    pressable.setCursor(Qt.CursorShape.PointingHandCursor)
    # With this, Enter presses the button that has the focus, as Space does.
    pressable.setAutoDefault(True)
    if on_click:
        pressable.clicked.connect(lambda: on_click())
    return pressable


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def without_mnemonic(text: str) -> str:
    """For buttons and menus, where "&" would underline the next letter."""
    return isolated(text).replace("&", "&&")


def as_tip(text: str) -> str:
    lines = escape(isolated(text)).replace("\n", "<br>")
    return f"<qt>{lines}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))


def is_read_aloud() -> bool:
    """Whether a screen reader may be listening."""
    from PySide6.QtGui import QAccessible  # Slow to load.

    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say the text."""
    if text and is_read_aloud():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
