"""A message across the top of the window, which interrupts nothing."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from hairpin.ui.common.widgets import Text, announce, button
from hairpin.words import _


class Banner(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setProperty("role", "banner")
        self.message = Text()
        self.remedy = button("", self._remedy_chosen)
        self._on_remedy: Callable[[], object] | None = None
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 8, 8)
        row.addWidget(self.message, 1)
        row.addWidget(self.remedy)
        self._close = button("", self.hide, "flat")
        row.addWidget(self._close)
        self.translate()
        self._over = over
        self._top = 0
        self._bar: QWidget | None = None
        over.installEventFilter(self)
        self.hide()

    def translate(self) -> None:
        self._close.setText(_("Close"))

    def tell(self, text: str, remedy: tuple[str, Callable[[], object]] | None = None) -> None:
        """Show a message until it is closed, perhaps with a button that mends the matter."""
        self._fading.stop()
        self._top = 0
        self.message.setText(text)
        label, self._on_remedy = remedy or ("", None)
        self.remedy.setText(label)
        self.remedy.setVisible(remedy is not None)
        self._place()
        self.show()
        self.raise_()
        announce(self, text)

    def mention(self, text: str, on: QWidget | None = None, seconds: float = 2.5) -> None:
        """Show a message for a moment, perhaps `on` a widget, to leave what is above it in view."""
        self.tell(text)
        if on and on.isVisible():
            self._top = on.mapTo(self._over, QPoint()).y()
            self._place()
        self._fading.start(round(1000 * seconds))

    def keep_under(self, bar: QWidget | None) -> None:
        """Leave a bar of buttons at the top of the page uncovered."""
        self._bar = bar
        if bar:
            bar.installEventFilter(self)

    def drop_mention(self) -> None:
        if self._fading.isActive():
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width = min(720, self._over.width() - 340)
        top = self._top
        if self._bar:
            top = max(top, self._bar.mapTo(self._over, self._bar.rect().bottomLeft()).y())
        self.setGeometry(20, top + 10, width, self.heightForWidth(width))

    def _remedy_chosen(self) -> None:
        self.hide()
        if self._on_remedy:
            self._on_remedy()
