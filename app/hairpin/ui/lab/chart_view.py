"""Shows a batch's charts, drawn afresh for the room and the theme."""

from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hairpin.api import as_percent
from hairpin.bots.results import Results
from hairpin.engine.files.documents import check_picture
from hairpin.engine.play.setup import Setup
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting
from hairpin.words import _


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = QImage()
        self.shown: tuple[Results, Setup] | None = None
        self._redrawing = QTimer(self, singleShot=True, interval=150)
        self._redrawing.timeout.connect(self._redraw)
        self.setAccessibleName(_("Charts"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_results(self, results: Results, setup: Setup) -> None:
        self.shown = results, setup
        shares = (f"{bot}: {as_percent(share.rate)}" for bot, share in results.by_bot.items())
        self.setAccessibleDescription(", ".join(shares))
        self._redraw()

    def file(self, path: Path) -> bytes:
        from hairpin.bots.charts import chart

        assert self.shown
        check_picture(path)
        return chart(*self.shown, path.suffix.lower())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redrawing.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._redrawing.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        about = _(
            "Is your track fair? Give every seat the same bot, and look at the wins by seat. Is a "
            "choice worth it? Let easy bots play, and see whether the keenest on it wins more."
        )
        with painting(self) as painter:
            if self.shown:
                painter.drawImage(QRectF(self.rect()), self.picture)
                return
            painter.setFont(theme.font(17))
            painter.setPen(theme.colours().muted)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(70, 0, -70, 0), flags, about)

    def _redraw(self) -> None:
        if self.shown:
            from hairpin.bots.charts import Inks, chart

            colours, size = theme.colours(), (max(self.width(), 760), max(self.height(), 560))
            inks = Inks(colours.panel.name(), colours.text.name())
            self.picture = QImage.fromData(
                chart(*self.shown, ".png", inks, size, self.devicePixelRatioF())
            )
            self.update()
