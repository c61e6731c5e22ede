"""Shows a batch's charts, drawn afresh for the room and the theme."""

from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hairpin.api import as_percent
from hairpin.bots.lab import Batch
from hairpin.bots.results import Results
from hairpin.engine.files.documents import check_picture
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting
from hairpin.words import _


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = QImage()
        self.shown: tuple[Results, Batch] | None = None
        self._redrawing = QTimer(self, singleShot=True, interval=150)
        self._redrawing.timeout.connect(self._redraw)
        self.setAccessibleName(_("Charts"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_results(self, results: Results, batch: Batch) -> None:
        from hairpin.bots.charts import bots_in_words, verdict

        self.shown = results, batch
        seats = {_("Seat {number}").format(number=n): s for n, s in enumerate(results.by_seat, 1)}
        bots = bots_in_words(results, batch)
        shares = (bots | seats if len(bots) > 1 else seats).items()
        spoken = (f"{name}: {as_percent(share.rate)}" for name, share in shares)
        self.setAccessibleDescription(". ".join((*spoken, verdict(results))))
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
            "choice worth it? Press “What if I always…?”, and hold each bot to one answer."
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

            colours, size = theme.colours(), (max(self.width(), 640), max(self.height(), 560))
            inks = Inks(colours.panel.name(), colours.text.name())
            self.picture = QImage.fromData(
                chart(*self.shown, ".png", inks, size, self.devicePixelRatioF())
            )
            self.update()
