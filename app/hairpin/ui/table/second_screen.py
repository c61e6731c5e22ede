"""The dashboards in a window of their own, for a screen that the whole table can see."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hairpin.host.messages.updates import Ask, Ended, Frame
from hairpin.ui.common import theme
from hairpin.ui.common.fingers import Fingers
from hairpin.ui.common.widgets import Headline
from hairpin.ui.table.counters import CountersView
from hairpin.ui.table.page import TablePage
from hairpin.ui.table.side.dashboards import DashboardCard
from hairpin.ui.table.side.order_strip import OrderStrip
from hairpin.ui.table.side.racks import DashboardWall
from hairpin.words import _


class SecondScreen(QWidget):
    """It stays where it was put from game to game. Its counters take taps as the table's do."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setWindowTitle(_("Hairpin: dashboards"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(1000, 620)
        self.wall: DashboardWall | None = None
        self._content: QWidget | None = None
        self._order: OrderStrip | None = None
        self._fingers = Fingers(self)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def put_up(self) -> None:
        """It fills another screen if there is one. If not, it is a window to drag."""
        window = self.parentWidget()
        own = window.screen() if window else None
        if other := next((each for each in QGuiApplication.screens() if each is not own), None):
            self.setGeometry(other.geometry())
            self.showFullScreen()
        else:
            self.show()
        self.windowHandle().installEventFilter(self._fingers)

    def follow(self, table: TablePage | None) -> None:
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self._content = self._order = self.wall = None
        if table is None:
            return
        self._content = content = QWidget()
        cards = [DashboardCard(index, seat) for index, seat in enumerate(table.welcome.seats)]
        self._order, self.wall = order, wall = OrderStrip(table.welcome.seats), DashboardWall(cards)
        column = QVBoxLayout(content)
        column.addWidget(order)
        column.addWidget(wall, 1)
        self.caption = caption = Headline()
        column.addWidget(caption)
        self._column.addWidget(content)
        self.counters = CountersView(table, table.link, content)
        table.wire(cards, order, self.counters)

        def show(frame: Frame) -> None:
            if content is self._content:
                order.setVisible(bool(frame.order))
                order.show_order(frame.order)
                wall.show_frame(frame, with_places=not table.at_the_table)

        def say(words: str) -> None:
            if content is self._content and table.shown:
                caption.setText(" · ".join(filter(None, (table.shown.heading, words))))

        def say_the_end(ended: Ended) -> None:
            names = [seat.name for seat in table.welcome.seats]
            say(f"{ended.verdict} {ended.score.in_words(names)}" if ended.score else ended.verdict)
            if content is self._content and table.shown:
                wall.show_frame(table.shown, with_places=True)

        table.link.on(Frame, show)
        table.link.on(Frame, lambda frame: say(frame.event.story if frame.event else ""))
        table.link.on(Ask, lambda ask: say(ask.sentence))
        table.link.on(Ended, say_the_end)
        self._enlarge()
        if table.shown:
            show(table.shown)
            say(table.panel.header.sentence)

    def _enlarge(self) -> None:
        if self._order:
            self._order.enlarge(max(self.width() / 900, 1))
            self.caption.setFont(theme.font(max(self.width() // 45, 16), bold=True))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._enlarge()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
